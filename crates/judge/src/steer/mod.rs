//! Makes a copy of a program play chosen plays, and sees where it departs from the rules.
//!
//! Nearly every solution has a loop that chooses the piece, and a test that ends the game. A copy
//! that takes one round of that loop at each turn, and ends when we say, prints the total of one play.

mod copies;
mod finding;
mod moves;
mod replay;
mod rounds;
mod survey;
mod test;
mod values;
mod way;

use std::collections::HashMap;

use yut_analysis::plays::{Deed, Opening, Pick, easy_plays, rule_on, total};
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::edits;
use yut_source::instrument::{EVERY_ROUND, Instruments, Orders, Record, Status, Stop};
use yut_source::syntax::Syntax;

pub(super) use self::copies::{Copies, EditId, Means, Setup};
pub use self::replay::{Replayed, ReplayedTurn};
use self::rounds::Step;
pub(super) use self::survey::Survey;
pub(super) use self::test::Test;
use self::way::{Choice, Stuck, Way};
use super::case::{Case, answer_in};
use super::conversation::{Halted, Requests};
use super::protocol::Delivery;

/// A copy that plays what it is told to.
pub(super) struct Steered<'a> {
    pub game: &'a Game,
    pub syntax: &'a Syntax<'a>,
    pub copies: Copies<'a>,
    pub instruments: Instruments,
    /// The edits that are made in every run.
    pub cures: Vec<EditId>,
    way: Option<Way>,
    /// The way obeys the laws, so that what it shows of a move may be told.
    pub is_proved: bool,
    /// One whose whole run burns little fuel.
    quick_input: Option<Dice>,
    /// The plays that every survey begins with.
    every_move: Option<Vec<Vec<Pick>>>,
    /// For each play that was followed, if round `i` is not piece `i`.
    steps: Option<HashMap<Vec<Pick>, Step>>,
    records: HashMap<(Vec<EditId>, Setup), Record>,
}

fn total_of(game: &Game, play: &[Pick]) -> i64 {
    total(&rule_on(game, play))
}

impl<'a> Steered<'a> {
    /// Nothing is built yet.
    pub fn new(requests: &'a Requests, syntax: &'a Syntax<'a>, game: &'a Game) -> Self {
        let mut instruments = Instruments::new(syntax, game.pieces());
        let (wraps, edits) =
            (std::mem::take(&mut instruments.wraps), edits::all(syntax, game.pieces()));
        let copies = Copies::new(requests, syntax.source, wraps, edits);
        let (cures, way, is_proved, quick_input, every_move, steps, records) = Default::default();
        Self {
            game,
            syntax,
            copies,
            instruments,
            cures,
            way,
            is_proved,
            quick_input,
            every_move,
            steps,
            records,
        }
    }

    /// Whether there is a copy that is the program: with every gate open it does what the program
    /// did in `case`, or is still at work when its fuel ends.
    pub async fn begin(&mut self, delivery: Delivery, case: &Case) -> Result<bool, Halted> {
        self.copies.delivery = delivery;
        if !self.copies.build_first().await? {
            return Ok(false);
        }
        let mut whole = self.whole_test(&case.dice, case.expected.into());
        whole.setup.orders.fuel = self.copies.fuel().quick_run;
        // Those that the gates need are run beside it, on another core.
        let setups = [whole.setup.clone()].into_iter().chain(self.lone_setups().1);
        let record = self.records(&Vec::from_iter(setups)).await?.remove(0);
        let is_faithful = match record.status {
            Status::Ended => whole.number_in(&record) == case.number || case.number.is_none(),
            Status::Crashed => !case.is_right(),
            Status::Unending => true,
        };
        self.quick_input = (record.status == Status::Ended).then(|| case.dice.clone());
        if is_faithful {
            self.find_way().await?;
        }
        Ok(is_faithful)
    }

    /// From now on every run has `cures`.
    pub fn set_cures(&mut self, cures: Vec<EditId>) {
        self.cures = cures;
        self.steps
            .iter_mut()
            .for_each(|steps| steps.retain(|_, step| matches!(step, Step::Right(_))));
    }

    pub async fn record(&mut self, setup: &Setup) -> Result<Record, Halted> {
        Ok(self.records(std::slice::from_ref(setup)).await?.remove(0))
    }

    pub async fn records(&mut self, setups: &[Setup]) -> Result<Vec<Record>, Halted> {
        self.records_with(&self.cures.clone(), setups).await
    }

    pub async fn records_with(
        &mut self,
        edits: &[EditId],
        setups: &[Setup],
    ) -> Result<Vec<Record>, Halted> {
        let keys = Vec::from_iter(setups.iter().map(|setup| (edits.to_vec(), setup.clone())));
        let mut new = Vec::new();
        for key in &keys {
            if !self.records.contains_key(key) {
                self.records.insert(key.clone(), Record::bare(Status::Unending));
                new.push((edits, &key.1));
            }
        }
        self.copies.prepare(edits, &[]).await?;
        let records = self.copies.run(&new).await?;
        self.records
            .extend(new.iter().map(|&(edits, setup)| (edits.to_vec(), setup.clone())).zip(records));
        Ok(keys.iter().map(|key| self.records[key].clone()).collect())
    }

    pub async fn passes(&mut self, tests: &[Test]) -> Result<Vec<bool>, Halted> {
        self.passes_with(&self.cures.clone(), tests).await
    }

    pub async fn passes_with(
        &mut self,
        edits: &[EditId],
        tests: &[Test],
    ) -> Result<Vec<bool>, Halted> {
        let setups = Vec::from_iter(tests.iter().map(|test| test.setup.clone()));
        let records = self.records_with(edits, &setups).await?;
        Ok(tests.iter().zip(&records).map(|(test, record)| test.is_passed_by(record)).collect())
    }

    /// Each of `edits` beside the cures, on each of `tests`. So many runs are not worth keeping.
    pub async fn try_edits(
        &mut self,
        edits: &[EditId],
        tests: &[Test],
    ) -> Result<Vec<Record>, Halted> {
        let edits = Vec::from_iter(edits.iter().map(|&edit| [&self.cures[..], &[edit]].concat()));
        let runs =
            edits.iter().flat_map(|edits| tests.iter().map(move |test| (&edits[..], &test.setup)));
        self.copies.run(&Vec::from_iter(runs)).await
    }

    /// Which of some easy plays would be right if these were the cures. `None` unless a way would be
    /// proved, and would get some total right.
    pub async fn easy_plays_with(
        &mut self,
        edits: Vec<EditId>,
    ) -> Result<Option<Vec<bool>>, Halted> {
        let (way, cures) = (self.way.clone(), std::mem::replace(&mut self.cures, edits));
        let results = match self.find_way().await {
            Ok(0) => Ok(None),
            Ok(_) => self.are_right(&easy_plays(self.game)).await.map(Some),
            Err(halted) => Err(halted),
        };
        (self.way, self.cures, self.is_proved) = (way, cures, false);
        results
    }

    /// Where the piece is chosen.
    pub fn gate(&self) -> Option<usize> {
        self.way().gates.first().copied()
    }

    /// Where the game was found to end.
    pub fn last_test(&self) -> Option<usize> {
        self.way().stop.map(|(Stop::AtStep(at) | Stop::AtTest(at) | Stop::AtRound(at))| at)
    }

    pub fn has_way(&self) -> bool {
        self.way.is_some()
    }

    fn way(&self) -> &Way {
        self.way.as_ref().expect("a play is asked only of a program that has a way")
    }

    /// A play that the game itself ends is left to end as the program has it.
    fn setup(&self, play: &[Pick], rounds: &[u32]) -> Setup {
        let mut setup =
            self.way().setup(self.game, &Vec::from_iter(play.iter().map(|pick| pick.die)), rounds);
        let ends_game =
            rule_on(self.game, play).last().is_some_and(|last| last.ends_game(self.game));
        setup.orders.stop.take_if(|_| ends_game);
        setup.orders.later_steps = u32::from(!self.is_proved);
        setup
    }

    /// Of a play that was followed, whose moves are all legal but perhaps the last.
    pub fn test(&self, play: &[Pick]) -> Test {
        let setup = self.setup(play, &self.rounds_for(play).unwrap_or_default());
        let (rulings, stuck) = (rule_on(self.game, play), self.way().when_stuck);
        let (sum, last) = (total(&rulings), rulings[play.len() - 1]);
        let is_shown =
            self.test_shows_going_on(play.len()) && !last.ends_game(self.game) && sum > 0;
        match last.bar {
            None => Test {
                goes_on: (is_shown && last.gain == 0).then_some(true),
                ..Test::new(setup, sum..=sum)
            },
            Some(_) => Test {
                goes_on: is_shown.then_some(false),
                may_crash: matches!(stuck, Stuck::Crashes(_)),
                ..Test::new(setup, i64::MIN..=sum)
            },
        }
    }

    fn test_shows_going_on(&self, turns: usize) -> bool {
        turns < self.game.turns() && self.way().when_stuck != Stuck::Skips
    }

    /// `None` unless its moves were followed.
    pub fn search_test(&self, Opening { picks, rest, totals, .. }: &Opening) -> Option<Test> {
        let mut rounds = self.rounds_for(picks)?;
        rounds.resize(self.game.turns(), EVERY_ROUND);
        let dice = Vec::from_iter(picks.iter().map(|pick| pick.die).chain(rest.iter().copied()));
        Some(Test::new(self.way().setup(self.game, &dice, &rounds), totals.clone()))
    }

    /// A whole run is a test with no orders.
    pub fn whole_test(&self, dice: &Dice, answer: i64) -> Test {
        let orders = Orders { fuel: self.copies.fuel().most, ..Orders::default() };
        Test::new(Setup { orders, dice: dice.clone() }, answer..=answer)
    }

    /// A run that tells the conditions and the values of a play's last move.
    pub fn watching(&self, play: &[Pick]) -> Setup {
        let mut setup = self.test(play).setup;
        setup.orders.watched_step = Some(self.way().steps_for(play.len()));
        setup
    }

    /// What the program did at the last move of a play whose earlier moves it got right.
    fn deed(&self, play: &[Pick], record: &Record) -> Deed {
        let before = total_of(self.game, &play[..play.len() - 1]);
        self.deed_after(before, play.len(), record)
    }

    fn deed_after(&self, before: i64, turns: usize, record: &Record) -> Deed {
        let way = self.way();
        let number = answer_in(&record.output, before).unwrap_or(i64::MIN);
        let went_on = record.went_on && way.when_stuck != Stuck::Skips;
        let can_count =
            way.choice == Choice::Round && !way.is_reversed && turns < self.game.turns();
        // The last level of a queue is a step too, with nothing in it.
        let is_queue = matches!(way.stop, Some(Stop::AtRound(_))) && self.steps.is_some();
        match record.status {
            Status::Unending => Deed::Hangs,
            Status::Crashed if way.when_stuck != Stuck::Crashes(record.line) => {
                Deed::Crashes { line: record.line, error: record.error.clone() }
            }
            // JavaScript goes on where other languages would stop.
            Status::Ended if record.output.contains("NaN") => {
                Deed::Crashes { line: None, error: "NaN".into() }
            }
            Status::Ended if number > before || went_on && number > 0 => {
                Deed::Scores { gain: number - before, landing: None }
            }
            Status::Ended if can_count && !is_queue && record.steps < way.steps_for(turns) => {
                Deed::NeverTries
            }
            _ => Deed::Drops,
        }
    }
}
