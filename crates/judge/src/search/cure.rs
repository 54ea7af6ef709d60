//! The one rule for a cure: the copy fails a test, passes it with the edit, and still gets every
//! play right that it did before. Of several, the best makes the most go right.

use std::cmp::Reverse;

use yut_analysis::plays::{Pick, WrongMove, rule_on};
use yut_analysis::spread;
use yut_source::Span;
use yut_source::edits::{Family, Form};
use yut_source::instrument::Record;

use super::queue::Queue;
use super::symptom::Symptom;
use crate::budgets;
use crate::conversation::Halted;
use crate::fault::Evidence;
use crate::steer::{EditId, Steered, Survey, Test};

/// How many edits go on to each sieve of right plays, and how many of those it has.
const SIEVES: [(usize, usize); 2] = [(150, 3), (30, 16)];
/// How many edits are rated, and on how many other failing tests and right searches.
const RATED: usize = 8;
const OTHER_TESTS: usize = 24;
/// How many of the best are put to all the tests.
const FINALISTS: usize = 4;
/// No more right plays than this are so by luck.
const LUCKY_PLAYS: usize = 16;
/// Of edits, in the queue.
const LIKELY_COST: u32 = 4;
const ANY_COST: u32 = 8;

/// What the copy does with the cures so far.
#[derive(Default)]
pub struct Tests {
    right_plays: Vec<Vec<Pick>>,
    /// A search can be right by luck, which a cure of one fault may take away.
    right_searches: Vec<Test>,
    wrong_moves: Vec<WrongMove>,
    /// Some of those, and then some searches.
    failing: Vec<Test>,
    /// Whole plays, in which a wrong move has many others after it.
    wrong_plays: Vec<Test>,
}

impl Tests {
    pub fn new(steered: &Steered, survey: &Survey) -> Self {
        let is_small = |test: &&Test| test.setup.orders.fuel < 4 * steered.copies.fuel().play;
        let wrong_searches = survey.wrong_searches.iter().map(|(_, test)| test).filter(is_small);
        let moves =
            spread(&survey.wrong_moves, OTHER_TESTS).map(|wrong| steered.test(&wrong.picks));
        let is_mostly_right = survey.right_searches.len() > survey.wrong_searches.len();
        let right_searches =
            survey.right_searches.iter().filter(|test| is_mostly_right && is_small(test));
        Self {
            right_plays: survey.right_plays.clone(),
            right_searches: right_searches.take(2 * OTHER_TESTS).cloned().collect(),
            wrong_moves: survey.wrong_moves.clone(),
            wrong_plays: spread(&survey.wrong_plays, OTHER_TESTS)
                .map(|play| steered.test(play))
                .collect(),
            failing: moves.chain(wrong_searches.take(OTHER_TESTS / 4).cloned()).collect(),
        }
    }
}

#[derive(Clone)]
pub struct Cure {
    pub edit: EditId,
    /// For each of the symptom's tests, whether it now passes.
    pub mended: Vec<bool>,
    pub is_whole: bool,
    /// Edits on other lines that do as well.
    pub rivals: Vec<EditId>,
    /// How many tests it makes right, less those that it spoils.
    gain: isize,
    /// Of two with the same gain, the better gets more whole plays right. It is counted last.
    mended_plays: isize,
    /// It passes every test that failed.
    mends_all: bool,
    /// While moves like its own stay wrong it may only be a patch, so edits below this cost are tried too.
    may_be_bettered_below: u32,
}

impl Cure {
    fn rating(&self) -> (bool, isize, isize) {
        (self.is_whole, self.gain, self.mended_plays)
    }
}

/// The search for one symptom's cure.
pub struct Trial<'t, 'a> {
    steered: &'t mut Steered<'a>,
    symptom: &'t Symptom,
    tests: &'t Tests,
    /// The right plays that have refuted an edit. They are likely to refute the next.
    refuting: Vec<Test>,
    pub best: Option<Cure>,
    /// The entries of tables that only the wrong move reads.
    pub read: Vec<Span>,
}

impl<'t, 'a> Trial<'t, 'a> {
    pub fn new(steered: &'t mut Steered<'a>, symptom: &'t Symptom, tests: &'t Tests) -> Self {
        Self { steered, symptom, tests, refuting: Vec::new(), best: None, read: Vec::new() }
    }

    /// Goes through the queue until it has a cure, or has done `work`.
    pub async fn run(&mut self, work: u64) -> Result<(), Halted> {
        let (mut target, fuel) = (self.symptom.tests[0].clone(), self.steered.copies.fuel());
        let limit = self.steered.copies.work + work;
        let unedited = self.steered.record(&target.setup).await?;
        // An edit that hangs may not burn much more than the program does.
        let burnt = u32::try_from(i64::from(target.setup.orders.fuel) - unedited.fuel_left)
            .unwrap_or(u32::MAX);
        target.setup.orders.fuel =
            target.setup.orders.fuel.min(burnt.saturating_mul(8).saturating_add(fuel.play));
        let at_once = (work / 8 / (1 + u64::from(burnt) / fuel.per_work)).max(2) as usize;

        let mut queue = Queue::new(self.steered, &self.symptom.fault);
        while let Some(cost) = queue.cheapest()
            && self.goes_on(cost, limit)
        {
            let (edits, to_build) = queue.next(self.steered);
            self.steered.copies.prepare(&self.steered.cures, &to_build).await?;
            for edits in edits.chunks(at_once) {
                let records = self.steered.try_edits(edits, std::slice::from_ref(&target)).await?;
                let having = |is_wanted: &dyn Fn(&Record) -> bool| {
                    Vec::from_iter(
                        edits
                            .iter()
                            .zip(&records)
                            .filter(|(_, record)| is_wanted(record))
                            .map(|(&edit, _)| edit),
                    )
                };
                self.follow_up(
                    having(&|record| target.outcome(record) != target.outcome(&unedited)),
                    &mut queue,
                )
                .await?;
                self.rate(having(&|record| target.is_passed_by(record))).await?;
                if !self.goes_on(cost, limit) {
                    break;
                }
            }
        }
        Ok(())
    }

    fn goes_on(&self, cost: u32, limit: u64) -> bool {
        let is_enough = |cure: &Cure| cure.is_whole && cost >= cure.may_be_bettered_below;
        self.steered.copies.work < limit && !self.best.as_ref().is_some_and(is_enough)
    }

    /// Where another value changes what the wrong play does, the queue gets more values.
    async fn follow_up(
        &mut self,
        mut probes: Vec<EditId>,
        queue: &mut Queue<'a>,
    ) -> Result<(), Halted> {
        probes.retain(|&probe| {
            let edit = &self.steered.copies.edits[probe];
            let has_values = matches!(edit.family, Family::Entry | Family::Row)
                || matches!(edit.form, Form::Number(_));
            has_values && !self.symptom.fault.moves().is_empty() && !queue.is_awake(&edit.at)
        });
        let before = self.passes(&probes, self.symptom.before.as_slice()).await?;
        for (probe, before) in probes.into_iter().zip(before) {
            let (edit, is_last) = (&self.steered.copies.edits[probe], !before.contains(&false));
            let is_entry = edit.family != Family::OffByOne;
            self.read.extend(
                (is_entry && is_last && !self.read.contains(&edit.at)).then(|| edit.at.clone()),
            );
            // What only the last move reads is likeliest. The move before may have put the piece elsewhere.
            let cost = if is_last { 2 } else { 5 } + if is_entry { 0 } else { 3 };
            queue.wake(self.steered, probe, cost, &self.symptom.fault);
        }
        Ok(())
    }

    /// `hopeful` pass the symptom's first test. The likeliest come first.
    async fn rate(&mut self, hopeful: Vec<EditId>) -> Result<(), Halted> {
        let (symptom, tests) = (self.symptom, self.tests);
        let hopeful = self.sift(hopeful).await?;
        let (own, others) = (
            self.passes(&hopeful, &symptom.tests).await?,
            self.passes(&hopeful, &tests.failing).await?,
        );
        let mut cures = Vec::new();
        for ((edit, mended), others) in hopeful.into_iter().zip(own).zip(others) {
            let is_whole =
                !mended.contains(&false) || matches!(symptom.fault.evidence, Evidence::NoPlay);
            let left = spread(&tests.wrong_moves, OTHER_TESTS)
                .zip(&others)
                .filter(|(_, passes)| !**passes);
            let doubt = |(left, _): (&WrongMove, _)| match symptom.fault.moves().first() {
                Some(own) if own.is_of_one_sort_with(left) => ANY_COST,
                Some(own) if own.ruling.bar.is_some() == left.ruling.bar.is_some() => LIKELY_COST,
                _ => 0,
            };
            let may_be_bettered_below = left.map(doubt).max().unwrap_or(0);
            let is_worth_it = is_whole
                || 3 * count(&mended) >= mended.len() as isize
                    && !matches!(symptom.fault.evidence, Evidence::Answers);
            let gain = count(&mended) + count(&others);
            cures.extend(is_worth_it.then_some(Cure {
                edit,
                mended,
                is_whole,
                rivals: Vec::new(),
                gain,
                mended_plays: isize::MAX,
                mends_all: !others.contains(&false),
                may_be_bettered_below,
            }));
        }
        cures.sort_by_key(|cure| Reverse(cure.rating()));

        for mut cure in cures.into_iter().take(FINALISTS) {
            let is_rival = |best: &Cure| {
                let line = |edit: &EditId| self.steered.copies.line_of(*edit);
                let is_new = [best.edit]
                    .iter()
                    .chain(&best.rivals)
                    .all(|known| line(known) != line(&cure.edit));
                is_new && best.rivals.len() + 1 < budgets::PLACES
            };
            let is_rival = self.best.as_ref().is_none_or(is_rival);
            let adds_nothing = |best: &Cure| {
                let is_settled = (best.is_whole, best.gain) == (cure.is_whole, cure.gain)
                    && best.may_be_bettered_below == 0;
                cure.rating() < best.rating() || is_settled && !is_rival
            };
            if self.best.as_ref().is_some_and(adds_nothing) || !self.holds(&mut cure).await? {
                continue;
            }
            match &mut self.best {
                Some(best) if best.rating() == cure.rating() => {
                    best.rivals.extend(is_rival.then_some(cure.edit))
                }
                Some(best) if best.rating() > cure.rating() => {}
                best => *best = Some(cure),
            }
        }
        Ok(())
    }

    /// Those that break the fewest of a few right plays, and mend the most of the symptom.
    async fn sift(&mut self, mut hopeful: Vec<EditId>) -> Result<Vec<EditId>, Halted> {
        let mut results = self.passes(&hopeful, &self.refuting.clone()).await?.into_iter();
        hopeful.retain(|_| results.next().is_some_and(|passed| !passed.contains(&false)));
        for (round, (most, size)) in SIEVES.into_iter().enumerate() {
            hopeful.truncate(most);
            let plays = spread(self.tests.right_plays.get(round..).unwrap_or_default(), size);
            let sieve = Vec::from_iter(plays.map(|play| self.steered.test(play)));
            let broken = self
                .passes(&hopeful, &sieve)
                .await?
                .into_iter()
                .map(|passed| sieve.len() - count(&passed) as usize);
            // A play can be right by luck, and the last test allows for that.
            let mut rated = Vec::from_iter(
                broken.zip(hopeful).filter(|&(broken, _)| broken <= sieve.len().div_ceil(8)),
            );
            rated.sort_by_key(|&(broken, _)| broken);
            hopeful = rated.into_iter().map(|(_, edit)| edit).collect();
            if hopeful.len() > RATED {
                let own = Vec::from_iter(spread(&self.symptom.tests[1..], 3 + 3 * round).cloned());
                let mut results = self.passes(&hopeful, &own).await?.into_iter();
                hopeful
                    .sort_by_cached_key(|_| Reverse(results.next().map(|passed| count(&passed))));
            }
        }
        hopeful.truncate(RATED);
        Ok(hopeful)
    }

    /// Puts a cure to all the tests, and lowers its gain for each search that it spoils.
    async fn holds(&mut self, cure: &mut Cure) -> Result<bool, Halted> {
        let (edits, tests) = ([&self.steered.cures[..], &[cure.edit]].concat(), self.tests);
        if self.steered.passes_with(&edits, &self.refuting).await?.contains(&false) {
            return Ok(false);
        }
        let onward = self.steered.passes_with(&edits, &self.symptom.onward).await?;
        if !onward.is_empty() && !onward.contains(&true) {
            return Ok(false);
        }
        let broken = self.steered.broken_by(edits.clone(), &tests.right_plays).await?;
        // Beside another fault, a stray play may go right only because of this one.
        let is_stray =
            broken.len() == 1 && !cure.mends_all && cure.is_whole && cure.mended.len() > 4;
        for play in broken.iter().filter(|_| !is_stray) {
            // A piece that goes astray may be stopped there, and so seem to be rightly blocked.
            let last = rule_on(self.steered.game, play)[play.len() - 1];
            let is_near = |wrong: &WrongMove| {
                wrong.ruling.bar.is_none()
                    && (wrong.ruling.to == last.to || wrong.ruling.from == last.from)
            };
            let is_astray = last.bar.is_some() && tests.wrong_moves.iter().any(is_near);
            if !is_astray && self.steered.are_right_throughout(std::slice::from_ref(play)).await?[0]
            {
                self.refuting.push(self.steered.test(play));
                return Ok(false);
            }
        }
        let results = self.steered.passes_with(&edits, &tests.right_searches).await?;
        cure.gain -= 2 * (results.len() as isize - count(&results));
        if broken.len() > LUCKY_PLAYS || cure.gain <= 0 {
            return Ok(false);
        }
        // Plays that are wrong though every known wrong move is mended may be the edit's own doing.
        let results = self.steered.passes_with(&edits, &tests.wrong_plays).await?;
        cure.mended_plays = count(&results) - broken.len() as isize;
        if cure.mends_all && results.contains(&false) || !broken.is_empty() {
            cure.may_be_bettered_below = ANY_COST;
        }
        for tests in self.symptom.further.chunks(2) {
            if self.steered.passes_with(&edits, tests).await?.contains(&false) {
                return Ok(false);
            }
        }
        match self.symptom.fault.evidence {
            Evidence::NoPlay => {
                let Some(results) = self.steered.easy_plays_with(edits).await? else {
                    return Ok(false);
                };
                cure.mended_plays = count(&results);
                cure.may_be_bettered_below = if results.contains(&false) { LIKELY_COST } else { 0 };
                Ok(true)
            }
            _ => Ok(true),
        }
    }

    /// For each edit, which of `tests` it passes.
    async fn passes(&mut self, edits: &[EditId], tests: &[Test]) -> Result<Vec<Vec<bool>>, Halted> {
        let records = self.steered.try_edits(edits, tests).await?;
        let of_edit = |index: usize| {
            tests
                .iter()
                .zip(&records[index * tests.len()..])
                .map(|(test, record)| test.is_passed_by(record))
                .collect()
        };
        Ok((0..edits.len()).map(of_edit).collect())
    }
}

fn count(passed: &[bool]) -> isize {
    passed.iter().filter(|&&passed| passed).count() as isize
}
