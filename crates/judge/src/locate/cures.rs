//! Tries edits against tests, for one after which the failing tests pass and the passing ones still do.

use std::cmp::Reverse;

use yut_analysis::mistake::Kind;
use yut_source::Source;
use yut_source::changes::{Change, Family, Form};
use yut_source::instrument::{Record, Status};
use yut_text::message;

use super::edits::{Edits, NUDGE_COST, wants_code};
use crate::budgets;
use crate::fault::Place;
use crate::steer::{Copies, Test};

/// How many edits that pass the first test go on to each later sieve, and how many tests that has.
const SIEVES: [(usize, usize); 2] = [(120, 3), (24, 14)];
const FINALISTS: usize = 6;
/// How many failing tests tell the finalists apart.
const FAILING_TESTS: usize = 24;
/// More entries than this were not read by one move, but by every play.
const MAX_READ: usize = 8;

pub struct Search<'s, 'a> {
    pub copies: &'s mut Copies<'a>,
    pub edits: &'s Edits<'s>,
    /// What the copy passes with no edit.
    pub passing: &'s [Test],
    /// Whole plays that it fails, for any of its faults.
    pub failing: &'s [Test],
    /// No other fault has been mended, so a cure that leaves many of those may yet be bettered.
    pub may_be_only_fault: bool,
    /// An index into the budgets: 1 with `--fix`.
    pub effort: usize,
    /// How many edits are run before any is looked at. Where runs are dear, it is few.
    pub stride: usize,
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
    /// They break no passing test that they were tried on. The first broke none at all.
    pub cures: Vec<Change>,
    /// How many failing tests the first mends.
    mended: usize,
    /// They pass the first test, and break the fewest others.
    pub near: Vec<Change>,
    /// The entries of tables that the wrong play reads, and the values that only its last move does.
    pub read: Vec<Change>,
    pub read_last: Vec<Change>,
}

impl Search<'_, '_> {
    pub async fn cure(&mut self, complaint: &Complaint<'_>) -> Found {
        let mut found = Found::default();
        self.go_through_stages(complaint, &mut found).await;
        found
    }

    fn has_dear_runs(&self) -> bool {
        self.stride != usize::MAX
    }

    async fn go_through_stages(
        &mut self,
        complaint: &Complaint<'_>,
        found: &mut Found,
    ) -> Option<()> {
        let (mut dear, mut others): (Vec<_>, Vec<_>) = self
            .edits
            .others(complaint.kind)
            .into_iter()
            .partition(|change| self.copies.is_dear(change));
        others.truncate(budgets::EDITS[self.effort]);
        let (likely, unlikely) = others.split_at(others.len().min(budgets::SWITCHES));
        let (dear_nudges, nudges): (Vec<_>, Vec<_>) =
            self.edits.nudges().into_iter().partition(|change| self.copies.is_dear(change));
        let is_code_first =
            wants_code(complaint.kind) || self.has_dear_runs() && complaint.kind.is_none();
        if is_code_first && self.sift(complaint, likely, found).await? {
            return Some(());
        }
        if self.has_dear_runs() {
            let (data, logic): (Vec<_>, Vec<_>) =
                nudges.into_iter().partition(|change| change.family == Family::Entry);
            for stage in [&logic[..], if is_code_first { &[] } else { likely }, &data] {
                (!self.sift(complaint, stage, found).await?).then_some(())?;
            }
            return Some(());
        }

        let records = self.run(&nudges, &complaint.tests[..1]).await?;
        self.find_entries_read(complaint, &nudges, &records, found).await?;
        let passed = nudges
            .iter()
            .zip(&records)
            .filter(|(_, record)| complaint.tests[0].is_passed_by(record));
        let is_cured =
            self.confirm(complaint, passed.map(|(change, _)| change).collect(), found).await?;
        let read = Vec::from_iter(found.read.iter().map(|change| change.at.start));
        let has_crashed =
            2 * records.iter().filter(|record| record.status == Status::Crashed).count()
                > records.len();
        let mut retyped = if is_cured || is_code_first {
            Vec::new()
        } else {
            self.edits.retyped(&read, has_crashed)
        };
        retyped.retain(|change| !self.copies.is_dear(change));
        let is_cured = is_cured || self.sift(complaint, &retyped, found).await?;
        // A number that does away with a special case is no cure, if the case itself can go.
        let is_in_logic = found.cures.first().is_some_and(|cure| cure.family != Family::Entry)
            && complaint.kind.is_none();
        if is_cured && is_in_logic {
            let deletions =
                Vec::from_iter(others.iter().filter(|change| is_deletion(change)).cloned());
            self.sift(complaint, &deletions, found).await?;
        }
        if is_cured
            || !is_code_first && self.sift(complaint, likely, found).await?
            || !found.cures.is_empty()
        {
            return Some(());
        }
        let is_read = |change: &Change| read.iter().any(|at| change.at.start.abs_diff(*at) < 8);
        dear.sort_by_key(|change| change.family == Family::Entry && !is_read(change));
        let lengthened = self.edits.lengthened(&read, &complaint.scores);
        let (mut dearest, cheap): (Vec<_>, Vec<_>) = lengthened
            .into_iter()
            .chain(dear)
            .chain(dear_nudges)
            .partition(|change| self.copies.is_dear(change));
        dearest.truncate(budgets::LONE_BUILDS[self.effort]);
        for stage in [unlikely, &cheap, &dearest] {
            (!self.sift(complaint, stage, found).await?).then_some(())?;
        }
        Some(())
    }

    /// An entry is read if nudging it changes the first test.
    async fn find_entries_read(
        &mut self,
        complaint: &Complaint<'_>,
        nudges: &[Change],
        records: &[Record],
        found: &mut Found,
    ) -> Option<()> {
        let test = &complaint.tests[0];
        let plain = self.copies.run(std::slice::from_ref(&test.setup)).await?.remove(0);
        let differs = |record: &Record| {
            (record.status, test.number_in(record)) != (plain.status, test.number_in(&plain))
        };
        let read = nudges
            .iter()
            .zip(records)
            .filter(|(change, record)| change.family == Family::Entry && differs(record));
        let mut read = Vec::from_iter(read.map(|(change, _)| change.clone()));
        let is_value = |change: &Change| change.cost <= NUDGE_COST;
        let mut passes = match &complaint.before {
            Some(before) => self.passes(&read, std::slice::from_ref(before)).await?,
            None => vec![1; read.len()],
        }
        .into_iter();
        let (mut last, mut earlier): (Vec<_>, Vec<_>) =
            read.drain(..).partition(|_| passes.next() == Some(1));
        found.read_last = last.iter().filter(|change| is_value(change)).cloned().collect();
        // The move before may have scored rightly, and still have put the piece elsewhere.
        last.extend(earlier.drain(..).rev());
        last.sort_by_key(|change| !is_value(change));
        found.read = last.into_iter().take(MAX_READ).collect();
        Some(())
    }

    /// Whether one of `changes` is a cure.
    pub async fn sift(
        &mut self,
        complaint: &Complaint<'_>,
        changes: &[Change],
        found: &mut Found,
    ) -> Option<bool> {
        for changes in changes.chunks(self.stride) {
            let passes = self.passes(changes, &complaint.tests[..1]).await?;
            let passed = changes.iter().zip(passes).filter(|(_, passes)| *passes == 1);
            if self.confirm(complaint, passed.map(|(change, _)| change).collect(), found).await? {
                return Some(true);
            }
        }
        Some(false)
    }

    async fn confirm(
        &mut self,
        complaint: &Complaint<'_>,
        changes: Vec<&Change>,
        found: &mut Found,
    ) -> Option<bool> {
        let mut changes = Vec::from_iter(changes.into_iter().cloned());
        for (index, (most, tests)) in SIEVES.into_iter().enumerate() {
            // Where little was right to begin with, few edits break anything.
            if index > 0 && changes.len() > 2 * FINALISTS {
                let mended = self.passes(&changes, &spread(self.failing, 3)).await?;
                let mut rated = Vec::from_iter(mended.into_iter().zip(changes));
                rated.sort_by_key(|(mended, _)| Reverse(*mended));
                changes = rated.into_iter().map(|(_, change)| change).collect();
            }
            changes.truncate(most);
            let tests = spread(self.passing.get(index..).unwrap_or_default(), tests);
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
        let failing = spread(self.failing, FAILING_TESTS);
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
        while let Some((mended, change)) = finalists.next() {
            if self.passes(std::slice::from_ref(&change), self.passing).await?
                == [self.passing.len()]
            {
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

/// At most `most` of `tests`, from all along them.
fn spread(tests: &[Test], most: usize) -> Vec<Test> {
    tests.iter().step_by(tests.len().div_ceil(most).max(1)).cloned().collect()
}

fn is_deletion(change: &Change) -> bool {
    change.family == Family::Statement
        && change.edits.iter().all(|edit| edit.replacement.is_empty())
}

/// Where an edit is, with what sort of edit it is. It does not give the edit away.
pub fn place_of(change: &Change, source: &Source) -> Place {
    let id = match change.family {
        Family::PieceGuard | Family::SquareGuard | Family::Exception | Family::Case => {
            "place-missing"
        }
        Family::Forgotten => "place-forgotten",
        Family::Undo => "place-undo",
        Family::Silence => "place-output",
        _ if matches!(change.form, Form::Number(_)) => "place-value",
        _ => "place-change",
    };
    Place::at(source, change.at.clone(), message!(id))
}

/// The line after which an undo belongs, which may be far from the change that it undoes.
pub fn gap_of(change: &Change, source: &Source) -> Option<Place> {
    let added = change.edits.last().filter(|_| change.family == Family::Undo)?;
    let line = source.text[..added.span.end].trim_end().lines().count();
    Place::on_line(source, line, message!("place-undo-here"))
}
