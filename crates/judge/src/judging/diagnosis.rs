//! What a program's answers say about it. One that was not seen to go wrong is asked for more.

use std::time::Duration;

use yut_analysis::diagnose::{Diagnosis, Inquiry, Round, Status, diagnose};
use yut_analysis::mistake::{Kind, Mistake};
use yut_text::error::Error;

use super::Judging;
use crate::budgets;
use crate::case::Verdict;
use crate::plan::{Event, Inputs, Plan};
use crate::steer::Sightings;

impl Judging<'_> {
    /// The mistakes that were seen. No rule table has a fault of the search, so for one of those
    /// each slip is tried beside them. A program whose runs cost little first gives more answers.
    pub(super) async fn diagnosis_of_seen(
        &mut self,
        sightings: &Sightings,
    ) -> Result<Option<Diagnosis>, Error> {
        let (catalogue, mistakes) = (self.plan.catalogue, sightings.mistakes());
        let seen = Diagnosis::seen(catalogue, &self.answers(), &mistakes)?;
        if seen.status != Status::Unexplained {
            return Ok((seen.wrong > 0).then_some(seen));
        }
        // Single plays cannot tell some mistakes of one form apart.
        for (index, mistake) in mistakes.iter().enumerate() {
            let concepts = catalogue.concepts.iter().map(|concept| concept.mistake);
            for twin in concepts.filter(|twin| {
                twin.form() == mistake.form() && twin.squares().eq(mistake.squares())
            }) {
                let others = [&mistakes[..index], &[twin], &mistakes[index + 1..]].concat();
                let diagnosis = Diagnosis::seen(catalogue, &self.answers(), &others)?;
                if diagnosis.status == Status::Explained {
                    return Ok(Some(diagnosis));
                }
            }
        }
        let quick = self.plan.suite.part(true);
        let rest = Vec::from_iter(self.unasked().into_iter().filter(|dice| quick.contains(dice)));
        let is_cheap = self.pace() * rest.len() as u32 <= budgets::SUITE_TIME;
        if is_cheap && self.patience > 0 && self.plan.own_inputs.is_empty() {
            self.ask(&rest, false).await?;
        }
        let answers = self.answers();
        let is_suspect = |slip: &Mistake| match slip.kind() {
            Kind::WrongCount => sightings.last_turn.is_some(),
            _ => sightings.search.is_some() || answers.len() >= quick.len(),
        };
        for slip in catalogue.slips.iter().map(|slip| slip.mistake).filter(is_suspect) {
            let diagnosis =
                Diagnosis::seen(catalogue, &answers, &[&mistakes[..], &[slip]].concat())?;
            if diagnosis.status == Status::Explained {
                return Ok(Some(diagnosis));
            }
        }
        Diagnosis::seen(catalogue, &answers, &mistakes).map(Some)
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
