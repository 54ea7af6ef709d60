//! What a program is asked after its first wrong answer.

use std::time::Duration;

use super::Judging;
use crate::case::{Case, Verdict};
use crate::plan::{Event, Plan};
use yut_analysis::diagnose::{Diagnosis, Inquiry, Round, diagnose};
use yut_engine::dice::Dice;
use yut_source::adapt::Note;
use yut_text::error::Error;

/// A wrong program that can do the whole suite in this time gets it, to show a second fault.
const SUITE_TIME: Duration = Duration::from_millis(600);
/// The same for one that has given no number, so that the count of such runs means something.
const SUITE_TIME_IF_UNANSWERED: Duration = Duration::from_secs(5);
/// A program close to a limit passes it now and then, which should not cost it its diagnosis.
const PATIENCE_FOR_DIAGNOSIS: usize = 3;

impl Judging<'_> {
    pub(super) async fn diagnose(&mut self) -> Result<Option<Diagnosis>, Error> {
        let Plan { catalogue, suite, quick, own_inputs, leads, observe, .. } = *self.plan;
        let Some(failure) = self.report.failure.clone() else {
            return diagnose(catalogue, &self.answers()).map(Some);
        };
        if self.report.is_about_files() {
            return Ok(None);
        } else if own_inputs.is_empty() && self.reads_a_count_first(&failure).await? {
            self.report.add_notes(&[Note::CountFirst]);
            return Ok(None);
        } else if failure.number.is_none() {
            return Ok((failure.verdict == Verdict::WrongAnswer).then(Diagnosis::without_answers));
        } else if !own_inputs.is_empty() {
            return diagnose(catalogue, &self.answers()).map(Some);
        }

        self.patience = PATIENCE_FOR_DIAGNOSIS;
        let mut inquiry = Inquiry::new(catalogue, suite, quick);
        let is_as_before = match leads.and_then(|it| it.explanation.as_ref()) {
            Some(earlier) => inquiry.recall(earlier, &self.answers())?,
            None => false,
        };
        // A warm JVM's clock is too coarse to tell what its cases cost.
        if !is_as_before && !self.may_be_warm {
            self.finish_suite_within(SUITE_TIME).await?;
        }
        let mut likely = Vec::new();
        loop {
            inquiry.seconds_a_case = self.pace().as_secs_f64();
            inquiry.pass_over(self.unanswered().map(|case| case.dice.clone()));
            let Round { diagnosis, questions } = inquiry.round(&self.answers())?;
            if questions.is_empty() {
                return Ok(Some(diagnosis));
            }
            if std::mem::replace(&mut likely, diagnosis.mistakes()) != likely && !likely.is_empty()
            {
                observe(Event::Likely(&diagnosis));
            }
            let before = self.cases.len();
            self.ask(&questions, false).await?;
            if let unrun @ [_, ..] = &questions[self.cases.len() - before..] {
                return inquiry.cut_short(&self.answers(), unrun).map(Some);
            }
            if self.unanswered().next().is_some() {
                self.finish_suite_within(SUITE_TIME_IF_UNANSWERED).await?;
            }
        }
    }

    async fn finish_suite_within(&mut self, time: Duration) -> Result<(), Error> {
        let rest = self.unasked();
        if self.pace() * rest.len() as u32 <= time {
            self.ask(&rest, false).await?;
        }
        Ok(())
    }

    /// Whether a program that fails from the start is right once a 1 comes before the dice.
    async fn reads_a_count_first(&mut self, failure: &Case) -> Result<bool, Error> {
        const TRIES: usize = 3;
        if self.cases.len() > TRIES || failure.verdict == Verdict::OutputLimit {
            return Ok(false);
        }
        let others = self.planned().iter().filter(|&dice| *dice != failure.dice);
        for dice in [&failure.dice].into_iter().chain(others).take(TRIES) {
            let case = self.run_alone(dice, "1\n").await?;
            if case.is_none_or(|case| !case.is_right()) {
                return Ok(false);
            }
        }
        Ok(!failure.is_right())
    }

    fn unasked(&self) -> Vec<Dice> {
        let is_new = |dice: &&Dice| self.cases.iter().all(|case| case.dice != **dice);
        self.planned().iter().filter(is_new).cloned().collect()
    }
}
