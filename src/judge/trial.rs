//! Runs the user's own program: first for the verdict, and then for the diagnosis.
//!
//! The verdict is that of the first failing input in a fixed order, so timing cannot change it.

use std::time::Duration;

use super::case::{Case, Verdict};
use super::lab::Lab;
use super::plan::{Event, Plan};
use super::protocol::{Built, Job, ProgramId};
use super::report::{Basis, Fate, Report};
use crate::analysis::diagnose::{Diagnosis, Inquiry, Round, diagnose};
use crate::analysis::random::Random;
use crate::engine::dice::Dice;
use crate::source::Source;
use crate::text::error::Error;
use crate::text::message;

const DEFAULT_RANDOM: usize = 20;

pub(super) struct Trial<'a> {
    plan: &'a Plan<'a>,
    lab: &'a Lab,
    program: ProgramId,
    report: Report,
    answers: Vec<(Dice, i64)>,
    total_time: Duration,
    /// Running more would teach nothing, or take too long.
    given_up: bool,
}

impl<'a> Trial<'a> {
    pub fn new(plan: &'a Plan, lab: &'a Lab, built: Built, source: Option<Source>) -> Self {
        let (program, report) = (built.program, Report::new(built, source));
        let total_time = Duration::ZERO;
        Self { plan, lab, program, report, answers: Vec::new(), total_time, given_up: false }
    }

    pub async fn judge(&mut self) -> Result<(), Error> {
        let Plan { catalogue, suite, quick, random, seed, .. } = *self.plan;
        let random = random.unwrap_or(if quick { 0 } else { DEFAULT_RANDOM });
        let mut inputs = suite.part(quick).to_vec();
        self.report.basis = Basis::Suite {
            quick,
            inputs: inputs.len(),
            is_complete: suite.is_complete() && catalogue.typo_stride == 1,
        };
        inputs.extend(Random::new(seed).uniform(catalogue.game.shape).take(random));
        self.run(&inputs, true).await
    }

    pub async fn diagnose(&mut self) -> Result<(), Error> {
        let Plan { catalogue, suite, quick, .. } = *self.plan;
        self.report.diagnosis = match &self.report.failure {
            None => Some(diagnose(catalogue, &self.answers)?),
            Some(case) if case.verdict != Verdict::WrongAnswer => None,
            Some(case) if case.number.is_none() => Some(Diagnosis::without_answers()),
            Some(case) => {
                // A second answer to the same input shows a program that is not deterministic.
                self.run(&[case.dice.clone()], false).await?;
                let pace = self.total_time.as_secs_f64() / self.report.cases_run as f64;
                let mut inquiry = Inquiry::new(catalogue, suite, quick, pace);
                loop {
                    let Round { diagnosis, questions } = inquiry.round(&self.answers)?;
                    if questions.is_empty() {
                        break Some(diagnosis);
                    }
                    self.run(&questions, false).await?;
                }
            }
        };
        Ok(())
    }

    pub fn into_fate(self) -> Fate {
        match self.report.failure {
            None if self.lab.is_stopped() => Fate::NotJudged(message!("check-stopped")),
            _ => Fate::Ran(Box::new(self.report)),
        }
    }

    async fn run(&mut self, inputs: &[Dice], until_failure: bool) -> Result<(), Error> {
        (self.plan.observe)(Event::Planned(inputs.len()));
        let mut runs = self.lab.start(inputs.iter().map(|dice| Job {
            program: self.program,
            input: format!("{dice}\n"),
            switch: String::new(),
            time_limit: None,
            fresh: false,
        }));
        for dice in inputs {
            if self.given_up || until_failure && self.report.failure.is_some() {
                break;
            }
            let Some(run) = runs.next().await else { break };
            self.report.add_notes(&run.notes);
            self.record(Case::new(dice.clone(), self.plan.catalogue.game.best_score(dice)?, &run));
        }
        Ok(())
    }

    fn record(&mut self, case: Case) {
        (self.plan.observe)(Event::Ran);
        let report = &mut self.report;
        report.cases_run += 1;
        report.unanswered += usize::from(case.number.is_none());
        report.slowest = report.slowest.max(case.time);
        report.peak_memory = report.peak_memory.max(case.peak_memory);
        self.total_time += case.time;
        self.answers.extend(case.number.map(|number| (case.dice.clone(), number)));
        self.given_up |= matches!(
            case.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        );
        if case.verdict != Verdict::Accepted && report.failure.is_none() {
            self.given_up |= case.number.is_none();
            (self.plan.observe)(Event::FirstFailure(&case, report.limits));
            report.failure = Some(case);
        }
    }
}
