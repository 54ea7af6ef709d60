//! A fault as tests: what is wrong, before anything is known of its cause.

use yut_analysis::mistake::{Catalogue, Kind};
use yut_analysis::plays::{Deed, Group, Opening, Pick, WrongMove, easy_plays, group, rule_on};
use yut_analysis::spread;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::instrument::Status;
use yut_text::{Message, message};

use crate::case::Case;
use crate::conversation::Halted;
use crate::fault::{Evidence, Fault};
use crate::steer::{EditId, Steered, Survey, Test};

/// How many tests of its own a symptom has.
const TESTS: usize = 12;

#[derive(Clone)]
pub struct Symptom {
    pub fault: Fault,
    /// Never empty. An edit is looked at only if it passes the first.
    pub tests: Vec<Test>,
    /// The first test's play without its last move.
    pub before: Option<Test>,
    /// Tests that an edit must pass, though the unedited copy was not run on them.
    pub further: Vec<Test>,
    /// The first test's play with one more move. An edit that only makes the total look right, or
    /// sends the piece to a square that scores alike, passes none of these.
    pub onward: Vec<Test>,
}

impl Symptom {
    fn new(fault: Fault, tests: Vec<Test>) -> Self {
        Self { fault, tests, before: None, further: Vec::new(), onward: Vec::new() }
    }

    /// Whether it looks like more of the same.
    pub fn is_like(&self, other: &Self) -> bool {
        match (&self.fault.evidence, &other.fault.evidence) {
            (Evidence::Moves(own), Evidence::Moves(others)) => others
                .iter()
                .any(|other| other.picks == own[0].picks || other.is_like(&own[0].ruling)),
            (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
        }
    }
}

/// What a survey showed. A lone piece comes first, since its faults can look like any other.
pub fn seen(catalogue: &Catalogue, steered: &Steered, survey: &Survey) -> Vec<Symptom> {
    let mut groups = group(catalogue, survey.wrong_moves.clone(), &survey.right_plays);
    groups.sort_by_key(|group| {
        let first = &group.moves[0];
        (first.ruling.others().next().is_some() || first.ruling.bar.is_some(), first.picks.len())
    });
    let mut symptoms =
        Vec::from_iter(groups.into_iter().map(|group| of_moves(steered, survey, group)));
    symptoms.extend(survey.spoilt_search.as_ref().map(|(opening, test, got)| {
        let is_small = |(other, _): &&(Opening, Test)| {
            other != opening && other.rest.len() <= opening.rest.len() + 1
        };
        let others =
            survey.wrong_searches.iter().filter(is_small).filter(|_| survey.wrong_moves.is_empty());
        let tests =
            [test].into_iter().chain(others.map(|(_, test)| test)).take(TESTS).cloned().collect();
        Symptom::new(
            Fault::new(None, search_sentence(opening, *got), Evidence::Search(opening.clone())),
            tests,
        )
    }));
    symptoms
}

/// A cure may mend more than the symptom that it was sought for. The fault is all of that, and has
/// a name only if one mistake accounts for most of it.
pub async fn of_all_mended(
    catalogue: &Catalogue<'_>,
    steered: &mut Steered<'_>,
    survey: &Survey,
    cures: &[EditId],
    symptom: Symptom,
) -> Result<Symptom, Halted> {
    let tests = Vec::from_iter(survey.wrong_moves.iter().map(|wrong| steered.test(&wrong.picks)));
    let mut passes = steered.passes_with(cures, &tests).await?.into_iter();
    let mended =
        Vec::from_iter(survey.wrong_moves.iter().filter(|_| passes.next() == Some(true)).cloned());
    let count = mended.len();
    if 3 * symptom.fault.moves().len() >= 2 * count {
        return Ok(symptom);
    }
    let groups = group(catalogue, mended, &survey.right_plays);
    let mut parts =
        Vec::from_iter(groups.into_iter().map(|group| of_moves(steered, survey, group)));
    let share = |kind| {
        parts
            .iter()
            .filter(|part| part.fault.kind == kind)
            .map(|part| part.fault.moves().len())
            .sum::<usize>()
    };
    let is_named = 2 * share(parts[0].fault.kind) >= count;
    let is_whole = 2 * parts[0].fault.moves().len() >= count;
    let mut whole = if is_named { parts.swap_remove(0) } else { symptom.clone() };
    whole.fault.places = symptom.fault.places;
    whole.fault.kind.take_if(|_| !is_named);
    whole.fault.mistakes.retain(|_| is_whole);
    Ok(whole)
}

fn of_moves(steered: &Steered, survey: &Survey, Group { mistake, mut moves }: Group) -> Symptom {
    let game = steered.game;
    // Among thousands of mistakes, some always fit one move that other pieces had a part in.
    let mistake = mistake.filter(|_| !matches!(&moves[..], [only] if only.ruling.bar.is_none() && only.ruling.others().next().is_some() && only.deed != Deed::Drops));
    // A mistake of the catalogue accounts for the move itself.
    moves.iter_mut().for_each(|wrong| wrong.is_right_elsewhere &= mistake.is_none());
    let (first, tests) =
        (&moves[0], spread(&moves, TESTS).map(|wrong| steered.test(&wrong.picks)).collect());
    let before =
        (first.picks.len() > 1).then(|| steered.test(&first.picks[..first.picks.len() - 1]));
    let onward = steered.onward_tests(first);
    let (kind, text) = match turns_played(game, survey, &moves) {
        Some(played) => (
            Some(Kind::WrongCount),
            message!("fault-last-turn", played = played, turn = played + 1),
        ),
        None => (
            mistake.map(|mistake| mistake.kind()).or(first.kind(&game.board)),
            first.sentence(&game.board),
        ),
    };
    let fault = Fault {
        mistakes: Vec::from_iter(mistake),
        ..Fault::new(kind, text, Evidence::Moves(moves))
    };
    Symptom { before, onward, ..Symptom::new(fault, tests) }
}

/// How many turns it gets right, if no move scores rightly at the next, where these go wrong.
fn turns_played(game: &Game, survey: &Survey, moves: &[WrongMove]) -> Option<usize> {
    let turn = moves[0].ruling.turn;
    let mut right = survey.right_plays.iter().flat_map(|play| rule_on(game, play));
    let is_ever_right =
        right.any(|ruling| ruling.turn >= turn && ruling.bar.is_none() && ruling.gain > 0);
    (moves.len() > 2
        && turn > 0
        && !is_ever_right
        && moves.iter().all(|wrong| wrong.ruling.turn == turn))
    .then_some(turn)
}

fn search_sentence(Opening { picks, rest, totals, .. }: &Opening, got: Option<i64>) -> Message {
    let dice = Dice(picks.iter().map(|pick| pick.die).chain(rest.iter().copied()).collect());
    let pieces = Vec::from_iter(picks.iter().map(|pick| (pick.piece + 1).to_string())).join(" ");
    let got = got.map_or(message!("no-number"), |got| message!("verbatim", text = got));
    let id = if picks.is_empty() { "fault-whole-search" } else { "fault-search" };
    message!(id, dice = &dice, pieces = pieces, free = rest.len(), got = got, best = *totals.end())
}

/// A fault that spoils every total also spoils the proof of the way. The gates that control flow
/// suggests still make a run brief, and a cure is an edit under which the way is proved.
pub async fn without_way(
    steered: &mut Steered<'_>,
    first: &Case,
) -> Result<Option<Symptom>, Halted> {
    if !steered.has_way() || first.is_right() {
        return Ok(None);
    }
    let lone = vec![Pick { die: 1, piece: 0 }; steered.game.turns()];
    let mut tests = Vec::from_iter(
        easy_plays(steered.game).iter().chain([&lone]).map(|play| steered.test(play)),
    );
    tests.retain(|test| *test.wanted.start() > 0);
    let records =
        steered.records(&Vec::from_iter(tests.iter().map(|test| test.setup.clone()))).await?;
    let mut failed = Vec::from_iter(
        tests.into_iter().zip(&records).filter(|(test, record)| !test.is_passed_by(record)),
    );
    failed.sort_by_key(|(_, record)| std::cmp::Reverse(record.steps));
    let Some((test, record)) = failed.first() else { return Ok(None) };

    // If it scores well when left alone and nothing when steered, it is the guess that is wrong.
    let scores_alone = first.number.is_some_and(|got| got >= i64::from(first.expected) * 3 / 4);
    let scores = test.number_in(record) > Some(0);
    if scores_alone && !scores {
        return Ok(None);
    }
    // No other fault can make a lone piece block itself.
    let any_total =
        Test { wanted: 1..=4 * test.wanted.end(), goes_on: None, ..steered.test(&lone) };
    let text = match record.status {
        Status::Ended if first.number.is_some() => message!("fault-no-play"),
        _ => message!("fault-no-answer"),
    };
    let tests =
        (!scores).then_some(any_total).into_iter().chain(failed.into_iter().map(|(test, _)| test));
    Ok(Some(Symptom::new(Fault::new(None, text, Evidence::NoPlay), tests.collect())))
}

/// Wrong answers, as whole runs. So few of those can come right by chance that a cure must also be
/// right on `inputs`.
pub async fn of_answers(
    steered: &mut Steered<'_>,
    fault: Fault,
    cases: &[Case],
    inputs: &[Dice],
) -> Result<Option<Symptom>, Halted> {
    const WRONG: usize = 3;
    let wrong = cases.iter().filter(|case| !case.is_right()).take(WRONG);
    let mut tests = Vec::new();
    for case in wrong {
        let test = steered.whole_test(&case.dice, case.expected.into());
        let record = steered.record(&test.setup).await?;
        if record.status == Status::Unending {
            return Ok(None);
        }
        tests.extend((!test.is_passed_by(&record)).then_some((test, record)));
    }
    tests.sort_by_key(|(_, record)| std::cmp::Reverse(record.fuel_left));
    let right = |dice| Some(steered.whole_test(dice, steered.game.best_score(dice).ok()?.into()));
    let further = spread(inputs, TESTS / 2).filter_map(right).collect();
    let tests = Vec::from_iter(tests.into_iter().map(|(test, _)| test));
    Ok((!tests.is_empty()).then(|| Symptom { further, ..Symptom::new(fault, tests) }))
}

/// Whatever it prints must stay what was taken for the answer.
pub async fn of_output(steered: &mut Steered<'_>, noisy: &Case) -> Result<Option<Symptom>, Halted> {
    let plays = easy_plays(steered.game).into_iter().filter(|_| steered.has_way()).take(1);
    let mut tests = Vec::from_iter(plays.map(|play| steered.test(&play)));
    tests.extend(
        Opening::of_best(steered.game, &noisy.dice, 3)
            .filter(|_| steered.is_proved)
            .and_then(|opening| steered.search_test(&opening)),
    );
    tests.push(steered.whole_test(&noisy.dice, noisy.expected.into()));
    for test in tests {
        let record = steered.record(&test.setup).await?;
        let wanted = test.number_in(&record).map_or(i64::MIN..=i64::MAX, |number| number..=number);
        let test = Test { wanted, may_print_more: false, goes_on: None, ..test };
        if record.status == Status::Ended && !test.is_passed_by(&record) {
            return Ok(Some(Symptom::new(
                Fault::new(None, message!("fault-output"), Evidence::Output),
                vec![test],
            )));
        }
    }
    Ok(None)
}
