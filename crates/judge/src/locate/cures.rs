//! Tries edits against tests, for one after which the failing tests pass and the passing ones still do.

use std::cmp::Reverse;

use yut_analysis::mistake::Kind;
use yut_analysis::spread;
use yut_source::changes::{Change, Family};
use yut_source::instrument::Record;

use super::edits::Edits;
use crate::budgets;
use crate::steer::{Copies, Test};

/// How many edits that pass the first test go on to each later sieve, and how many tests that has.
const SIEVES: [(usize, usize); 2] = [(120, 3), (24, 14)];
const FINALISTS: usize = 6;
/// How many failing tests tell the finalists apart.
const FAILING_TESTS: usize = 24;
/// Where runs are dear, this many edits are run before any is looked at: enough to keep the cores busy.
const STRIDE: usize = 24;

pub struct Search<'s, 'a> {
    pub copies: &'s mut Copies<'a>,
    pub edits: &'s Edits<'s>,
    /// What the copy passes with no edit.
    pub passing: &'s [Test],
    /// Whole plays that it fails, for any of its faults.
    pub failing: &'s [Test],
    /// No other fault has been mended, so a cure that leaves many of those may yet be bettered.
    pub may_be_only_fault: bool,
    /// Far-fetched edits are not tried.
    pub is_brief: bool,
    /// An index into the budgets: 1 with `--fix`.
    pub effort: usize,
}

/// One fault, as tests.
pub struct Complaint<'s> {
    pub kind: Option<Kind>,
    /// Never empty. An edit must pass the first.
    pub tests: &'s [Test],
    /// How many of the others it must pass too.
    pub least: usize,
    /// The first test's play without its last move.
    pub before: Option<Test>,
    /// The scores along the wrong move.
    pub scores: Vec<i64>,
}

impl<'s> Complaint<'s> {
    pub fn new(kind: Option<Kind>, tests: &'s [Test]) -> Self {
        Self { kind, tests, least: 0, before: None, scores: Vec::new() }
    }
}

#[derive(Default)]
pub struct Found {
    /// They break no passing test that they were tried on. The first was tried on the most.
    pub cures: Vec<Change>,
    /// How many failing tests the first mends.
    mended: usize,
    /// They pass the first test, and break the fewest others.
    pub near: Vec<Change>,
    /// The entries of tables that the wrong play reads, and the values that only its last move does.
    pub read: Vec<Change>,
    pub read_last: Vec<Change>,
    /// An entry that it reads, and that the program never fills in.
    pub gap: Option<Change>,
}

impl<'s, 'a> Search<'s, 'a> {
    /// One with no other tests to go by.
    pub fn new(copies: &'s mut Copies<'a>, edits: &'s Edits<'s>, effort: usize) -> Self {
        let (passing, failing) = Default::default();
        Self { copies, edits, passing, failing, may_be_only_fault: false, is_brief: false, effort }
    }

    /// Whether one of `changes` is a cure.
    pub async fn sift(
        &mut self,
        complaint: &Complaint<'_>,
        changes: &[Change],
        found: &mut Found,
    ) -> Option<bool> {
        let stride = if self.copies.has_dear_runs() { STRIDE } else { usize::MAX };
        for changes in changes.chunks(stride) {
            let passes = self.passes(changes, &complaint.tests[..1]).await?;
            let passed = changes.iter().zip(passes).filter(|(_, passes)| *passes == 1);
            if self.confirm(complaint, passed.map(|(change, _)| change).collect(), found).await? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// The same for `changes` that pass the first test.
    pub async fn confirm(
        &mut self,
        complaint: &Complaint<'_>,
        changes: Vec<&Change>,
        found: &mut Found,
    ) -> Option<bool> {
        let mut changes = Vec::from_iter(changes.into_iter().cloned());
        for (index, (most, tests)) in SIEVES.into_iter().enumerate() {
            // Where little was right to begin with, few edits break anything.
            if index > 0 && changes.len() > 2 * FINALISTS {
                let mended = self.passes(&changes, &some_of(self.failing, 3)).await?;
                let mut rated = Vec::from_iter(mended.into_iter().zip(changes));
                rated.sort_by_key(|(mended, _)| Reverse(*mended));
                changes = rated.into_iter().map(|(_, change)| change).collect();
            }
            changes.truncate(most);
            let tests = some_of(self.passing.get(index..).unwrap_or_default(), tests);
            let mut passes = self.passes(&changes, &tests).await?.into_iter();
            let mut rated = Vec::from_iter(
                changes
                    .into_iter()
                    .map(|change| (tests.len() - passes.next().unwrap_or(0), change)),
            );
            rated.sort_by_key(|(broken, _)| *broken);
            let is_near = |(broken, _): &&(usize, Change)| index > 0 && (1..=2).contains(broken);
            found.near.extend(rated.iter().filter(is_near).map(|(_, change)| change.clone()));
            changes = rated
                .into_iter()
                .filter(|(broken, _)| *broken == 0)
                .map(|(_, change)| change)
                .collect();
        }

        changes.truncate(2 * FINALISTS);
        let own = &complaint.tests[1..complaint.tests.len().min(FAILING_TESTS)];
        let failing = some_of(self.failing, FAILING_TESTS);
        let all = own.len();
        let (own, others) =
            (self.passes(&changes, own).await?, self.passes(&changes, &failing).await?);
        let rated = own
            .into_iter()
            .zip(others)
            .zip(changes)
            .filter(|((own, _), _)| *own >= complaint.least.min(FAILING_TESTS / 3));
        let mut rated = Vec::from_iter(rated.map(|((own, others), change)| (own + others, change)));
        rated.sort_by_key(|(mended, change)| (Reverse(*mended), change.cost));
        let (most, mut finalists) =
            (rated.first().map_or(0, |(mended, _)| *mended), rated.into_iter().take(FINALISTS));
        let passing = some_of(self.passing, budgets::PASSING_TESTS[self.effort]);
        while let Some((mended, change)) = finalists.next() {
            if self.passes(std::slice::from_ref(&change), &passing).await? == [passing.len()] {
                let rivals =
                    finalists.filter(|(mended, _)| *mended == most).map(|(_, rival)| rival);

                if mended > found.mended {
                    found.cures.clear();
                }
                let rank = if is_deletion(&change) { 0 } else { found.cures.len() };
                found.cures.splice(
                    rank..rank,
                    [change].into_iter().chain(rivals).filter(|_| mended >= found.mended),
                );
                found.mended = found.mended.max(mended);
                return Some(!self.may_be_only_fault || 10 * mended >= 9 * (all + failing.len()));
            }
            found.near.insert(0, change);
        }
        Some(false)
    }

    /// How many of `tests` each of `changes` passes.
    pub async fn passes(&mut self, changes: &[Change], tests: &[Test]) -> Option<Vec<usize>> {
        let records = self.run(changes, tests).await?;
        let count = |index: usize| {
            tests
                .iter()
                .zip(&records[index * tests.len()..])
                .filter(|(test, record)| test.is_passed_by(record))
                .count()
        };
        Some((0..changes.len()).map(count).collect())
    }

    pub async fn run(&mut self, changes: &[Change], tests: &[Test]) -> Option<Vec<Record>> {
        let runs = changes
            .iter()
            .flat_map(|change| tests.iter().map(move |test| (Some(change), &test.setup)));
        self.copies.run_edited(&Vec::from_iter(runs)).await
    }
}

pub fn some_of(tests: &[Test], most: usize) -> Vec<Test> {
    spread(tests, most).cloned().collect()
}

pub fn is_deletion(change: &Change) -> bool {
    change.family == Family::Statement
        && change.edits.iter().all(|edit| edit.replacement.is_empty())
}
