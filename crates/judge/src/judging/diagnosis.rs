//! What a program's answers say about it. One that was not seen to go wrong is asked for more.

use std::time::Duration;

use yut_analysis::diagnose::{Diagnosis, Inquiry, Round, Status, diagnose};
use yut_analysis::mistake::{Kind, Mistake};
use yut_text::error::Error;

use super::Judging;
use crate::budgets;
use crate::case::Verdict;
use crate::plan::{Event, Inputs, Plan};

impl Judging<'_> {
    /// No rule table has a fault of the search, so for one of those each slip is tried in its place.
    pub(super) fn diagnosis_of_seen(
        &self,
        mistakes: Vec<Mistake>,
        is_in_search: bool,
    ) -> Result<Option<Diagnosis>, Error> {
        let (catalogue, answers) = (self.plan.catalogue, self.answers());
        let slips = catalogue.slips.iter().map(|slip| slip.mistake);
        for slip in slips.filter(|slip| is_in_search && slip.kind() != Kind::WrongCount) {
            let diagnosis =
                Diagnosis::seen(catalogue, &answers, &[&mistakes[..], &[slip]].concat())?;
            if diagnosis.status == Status::Explained {
                return Ok(Some(diagnosis));
            }
        }
        let diagnosis = Diagnosis::seen(catalogue, &answers, &mistakes)?;
        Ok((diagnosis.wrong > 0).then_some(diagnosis))
    }

    pub(super) async fn diagnose(&mut self) -> Result<Option<Diagnosis>, Error> {
        let Plan { catalogue, suite, inputs, own_inputs, observe, .. } = *self.plan;
        match self.wrong_case() {
            _ if self.report.is_about_files() => return Ok(None),
            Some(case) if case.number.is_none() => {
                return Ok((case.verdict == Verdict::WrongAnswer).then(Diagnosis::without_answers));
            }
            Some(_) if own_inputs.is_empty() => {}
            _ => return diagnose(catalogue, &self.answers()).map(Some),
        }

        self.patience = budgets::LIMITS_PASSED;
        // A warm JVM's clock is too coarse to tell what its cases cost.
        if !self.may_be_warm {
            self.finish_suite_within(budgets::SUITE_TIME).await?;
        }
        let mut inquiry = Inquiry::new(catalogue, suite, inputs == Inputs::Quick);
        loop {
            inquiry.seconds_a_case = self.pace().as_secs_f64();
            inquiry.pass_over(self.unanswered().map(|case| case.dice.clone()));
            let Round { diagnosis, questions } = inquiry.round(&self.answers())?;
            if questions.is_empty() {
                return Ok(Some(diagnosis));
            }
            let likely = diagnosis
                .mistakes()
                .into_iter()
                .map(|mistake| mistake.sentence(&catalogue.game.board));
            observe(Event::Named(&Vec::from_iter(likely)));
            let before = self.cases.len();
            self.ask(&questions, false).await?;
            if let unrun @ [_, ..] = &questions[self.cases.len() - before..] {
                return inquiry.cut_short(&self.answers(), unrun).map(Some);
            }
            if self.unanswered().next().is_some() {
                self.finish_suite_within(budgets::SUITE_TIME_IF_UNANSWERED).await?;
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
}
