//! The order in which edits are tried for one fault: the likely and the cheap before the rest.

use yut_source::changes::{ANY_VALUE, Change, Family};
use yut_source::instrument::{Record, Status};

use super::cures::{Complaint, Found, Search, is_deletion, some_of};
use super::edits::{NUDGE_COST, wants_code};
use crate::budgets;
use crate::steer::Test;

/// More entries than this were not read by one move, but by every play.
const MAX_READ: usize = 8;
/// How many passing tests an entry that is filled in must leave as they are.
const GAP_TESTS: usize = 14;

impl Search<'_, '_> {
    pub async fn cure(&mut self, complaint: &Complaint<'_>) -> Found {
        let mut found = Found::default();
        self.go_through_stages(complaint, &mut found).await;
        found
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
        let (mut likely, unlikely) = others.split_at(others.len().min(budgets::SWITCHES));
        let (dear_nudges, nudges): (Vec<_>, Vec<_>) =
            self.edits.nudges().into_iter().partition(|change| self.copies.is_dear(change));
        let is_code_first =
            wants_code(complaint.kind) || self.copies.has_dear_runs() && complaint.kind.is_none();
        if is_code_first {
            let likeliest = likely.split_off(..likely.len().min(budgets::LIKELIEST_EDITS))?;
            for stage in [likeliest, likely] {
                (!self.sift(complaint, stage, found).await?).then_some(())?;
            }
        }
        if self.copies.has_dear_runs() {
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
        if self.fill_gap(complaint, found).await? || self.is_brief {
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
        let mut read = self.affecting(&complaint.tests[0], nudges, records).await?;
        read.retain(|change| change.family == Family::Entry);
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

    /// A table lacks an entry if filling that in changes the first test, and no passing one. Every
    /// likely value is then tried there. The result is whether one is a cure.
    async fn fill_gap(&mut self, complaint: &Complaint<'_>, found: &mut Found) -> Option<bool> {
        let (test, rows) = (&complaint.tests[0], self.edits.of_family(Family::Row));
        let probes = rows.iter().filter(|row| row.cost < ANY_VALUE).take(budgets::LIKELIEST_EDITS);
        let probes = Vec::from_iter(probes.cloned());
        if probes.is_empty() {
            return Some(false);
        }
        let records = self.run(&probes, std::slice::from_ref(test)).await?;
        let (probes, passing) =
            (self.affecting(test, &probes, &records).await?, some_of(self.passing, GAP_TESTS));
        let passes = self.passes(&probes, &passing).await?;
        found.gap = probes
            .into_iter()
            .zip(passes)
            .find(|(_, passes)| *passes == passing.len())
            .map(|(gap, _)| gap);
        let at = found.gap.as_ref().map(|gap| gap.at.clone());
        let fillings = Vec::from_iter(rows.into_iter().filter(|row| Some(&row.at) == at.as_ref()));
        self.sift(complaint, &fillings, found).await
    }

    /// Those of `changes` whose records of `test` are not that of the plain copy.
    async fn affecting(
        &mut self,
        test: &Test,
        changes: &[Change],
        records: &[Record],
    ) -> Option<Vec<Change>> {
        let plain = self.copies.run(std::slice::from_ref(&test.setup)).await?.remove(0);
        let outcome = |record: &Record| (record.status, test.number_in(record));
        let differing =
            changes.iter().zip(records).filter(|(_, record)| outcome(record) != outcome(&plain));
        Some(differing.map(|(change, _)| change.clone()).collect())
    }
}
