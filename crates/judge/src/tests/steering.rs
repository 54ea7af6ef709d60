//! Each control of the steering and of the search, against a scripted driver that makes it fail.

use yut_analysis::mistake::{Catalogue, Kind};
use yut_analysis::plays::{Pick, rule_on};
use yut_analysis::suite::Suite;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::Source;
use yut_source::instrument::EVERY_ROUND;

use super::converse_about;
use crate::*;

/// The script stands for this program. The table has what outer-6 scores, and a bonus on outer-6
/// and outer-8 alike.
const TEXT: &str = "table = [0, 7]
def go(turn, total):
    for piece in range(4):
        go(turn + 1, total + table[piece])
";

#[derive(Clone, Copy, PartialEq)]
enum Quirk {
    None,
    /// With every gate open, the copy prints what the program does not.
    OtherResult,
    /// The gate is entered far more often than once a turn.
    Branches,
    HeedsLaterDice,
    /// Totals are multiplied where they should be added.
    DoesNotAddUp,
    /// Round `i` is the `i`-th piece from the back.
    Sorts,
    /// It goes on after a blocked move, and counts nothing more.
    GoesOnInVain,
    /// No other number in the table mends outer-6 alone.
    OnlyBonus,
    /// Outer-6 scores wrongly only for a piece that comes from outer-2.
    OneWayThere,
}

struct Script<'a> {
    game: &'a Game,
    quirk: Quirk,
}

/// What the orders say, and what the run has done.
#[derive(Default)]
struct Run<'r> {
    dice: &'r [u8],
    steps: &'r [i64],
    later: i64,
    table: [i64; 2],
    entries: usize,
    deepest: usize,
    went_on: bool,
}

impl Script<'_> {
    fn print(&self, input: &str, is_copy: bool) -> String {
        let numbers = |text: &str| {
            Vec::<i64>::from_iter(text.split_whitespace().map(|word| word.parse().unwrap()))
        };
        let dice = |text: &str| {
            Vec::from_iter(numbers(&text.replace('/', " ")).into_iter().map(|die| die as u8))
        };
        if !is_copy {
            let dice = Dice(dice(input).into());
            return (self.game.best_score(&dice).unwrap_or(0) + 1).to_string();
        }
        let record = |line: &str| {
            let fields = Vec::from_iter(line.split('\t'));
            self.record(&numbers(fields[0]), &dice(fields[1]))
        };
        input.lines().map(record).collect()
    }

    fn record(&self, orders: &[i64], dice: &[u8]) -> String {
        let (gates, lists) = orders[13..].split_at(orders[10] as usize);
        let (steps, switches) = lists.split_at(orders[11] as usize);
        let at = |text| TEXT.find(text).unwrap() as i64;
        let number = |text, own| {
            switches.chunks(2).find(|switch| switch[0] == at(text)).map_or(own, |switch| switch[1])
        };
        let mut run = Run {
            dice,
            steps,
            later: orders[9],
            table: [number("0", 0), number("7", 7)],
            ..Run::default()
        };
        let free = steps.iter().filter(|&&step| step == i64::from(EVERY_ROUND)).count();
        if gates != [at("for")] || orders[0] != 0 || free > 5 {
            let status = if self.quirk == Quirk::OtherResult { 0 } else { 2 };
            return format!("@yut\t{status} 0 0 0 -1 0\t1\t\n");
        }
        let mut total = self.best(&mut run, &mut Vec::new());
        total += if self.quirk == Quirk::HeedsLaterDice { dice[9].into() } else { 0 };
        let entries = run.entries * if self.quirk == Quirk::Branches { 16 } else { 1 };
        format!("@yut\t0 {entries} {} {} 0 0\t{total}\t\n", run.deepest, u8::from(run.went_on))
    }

    fn best(&self, run: &mut Run, play: &mut Vec<Pick>) -> i64 {
        let Some(&die) = run.dice.get(play.len()) else { return 0 };
        let rounds = run.steps.get(play.len()).copied().unwrap_or(run.later);
        (run.entries, run.went_on) =
            (run.entries + 1, run.went_on || play.len() >= run.steps.len());
        let ruling =
            |piece| rule_on(self.game, &[&play[..], &[Pick { die, piece }]].concat())[play.len()];
        let mut rulings = Vec::from_iter((0..4).map(ruling));
        if self.quirk == Quirk::Sorts {
            rulings.sort_by_key(|ruling| ruling.from);
        }
        let mut best = 0;
        for (_, ruling) in rulings.iter().enumerate().filter(|(round, _)| rounds >> round & 1 == 1)
        {
            run.deepest = run.deepest.max(play.len() + 1);
            if ruling.bar.is_some() {
                run.went_on |= self.quirk == Quirk::GoesOnInVain;
                continue;
            }
            let [bonus, six] = run.table;
            let gain = match (ruling.gain, self.quirk) {
                (6, Quirk::OnlyBonus) => 7 + bonus,
                (6, Quirk::OneWayThere) => {
                    6 + i64::from(ruling.pick.die == 2 && ruling.pick.piece == 1)
                }
                (6, _) => six + bonus,
                (8, _) => 8 + bonus,
                (gain, _) => gain.into(),
            };
            play.push(ruling.pick);
            let rest = self.best(run, play);
            play.pop();
            best = best.max(if self.quirk == Quirk::DoesNotAddUp {
                gain * (rest + 3)
            } else {
                gain + rest
            });
        }
        best
    }
}

fn report_with(quirk: Quirk) -> Report {
    let game = Game::classic();
    let catalogue = Catalogue::new(&game).unwrap();
    let (suite, script) = (Suite::new(&catalogue, &|_, _| {}), Script { game: &game, quirk });
    let plan = Plan { inputs: Inputs::Quick, ..Plan::new(&catalogue, &suite) };
    let source = Source::new("a.py", TEXT.as_bytes()).ok();
    converse_about(plan, source, &|job| Ok(script.print(&job.input, job.program != ProgramId(0)))).0
}

#[track_caller]
fn assert_only_the_wrong_score(report: &Report) {
    let [fault] = &report.faults[..] else { panic!("{} faults", report.faults.len()) };
    let places = Vec::from_iter(
        fault.places.iter().map(|place| (place.line, place.span.clone(), place.is_tested)),
    );
    assert_eq!((fault.kind, places), (Some(Kind::WrongScore), vec![(1, 12..13, true)]));
}

#[test]
fn a_faithful_copy_shows_the_fault_and_the_entry_that_cures_it() {
    assert_only_the_wrong_score(&report_with(Quirk::None));
}

#[test]
fn a_copy_that_breaks_a_law_is_not_believed() {
    for quirk in [Quirk::OtherResult, Quirk::Branches, Quirk::HeedsLaterDice, Quirk::DoesNotAddUp] {
        let report = report_with(quirk);
        assert!(!report.is_steered && !report.has_seen_faults() && report.places().is_empty());
    }
}

#[test]
fn pieces_that_are_sorted_are_followed_by_their_totals() {
    assert_only_the_wrong_score(&report_with(Quirk::Sorts));
}

#[test]
fn a_play_that_goes_on_and_counts_nothing_has_lost_no_turn() {
    assert_only_the_wrong_score(&report_with(Quirk::GoesOnInVain));
}

#[test]
fn an_edit_that_breaks_a_right_play_is_no_cure() {
    let report = report_with(Quirk::OnlyBonus);
    assert!(
        matches!(&report.faults[..], [only] if only.kind == Some(Kind::WrongScore) && !only.is_cured())
    );
}

#[test]
fn a_move_that_is_right_in_other_plays_is_not_blamed() {
    let report = report_with(Quirk::OneWayThere);
    let [fault] = &report.faults[..] else { panic!("{} faults", report.faults.len()) };
    assert!(fault.kind.is_none() && fault.moves()[0].is_right_elsewhere);
}
