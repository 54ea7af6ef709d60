//! Judges a program on the suite, and if it is wrong, finds out why.
//!
//! The verdict is that of the first failing input in a fixed order, so timing cannot change it.
//! Timing decides only how much more is asked for the diagnosis.

mod case;
mod cases;
mod report;

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

pub(crate) use self::case::{Case, Verdict};
pub(crate) use self::report::{Checked, Fate, Report};
use crate::diagnose::{Diagnosis, diagnose, investigate};
use crate::dice::Dice;
use crate::error::Error;
use crate::mistake::Catalogue;
use crate::random::Random;
use crate::runner::Program;
use crate::suite::Suite;

/// A wrong program that takes less than this for a case still gets the whole suite.
const FAST: Duration = Duration::from_millis(300);
/// The most further runs for a diagnosis. With the quick suite, a slow program runs 40 times.
const FOLLOW_UPS_IF_SLOW: usize = 24;
const FOLLOW_UPS_IF_FAST: usize = 100;

pub(crate) struct Plan<'a> {
    pub catalogue: &'a Catalogue<'a>,
    pub suite: &'a Suite,
    pub quick: bool,
    /// How many random inputs follow a clean suite.
    pub random: usize,
    pub seed: u64,
    pub jobs: usize,
}

pub(crate) enum Event<'a> {
    /// This many more cases are about to run.
    Planned(usize),
    Ran,
    FirstFailure(&'a Case),
}

#[derive(Debug)]
pub(crate) enum CheckError {
    System(io::Error),
    Game(Error),
}

struct Trial<'a> {
    plan: &'a Plan<'a>,
    program: &'a Program,
    observe: &'a dyn Fn(Event),
    report: Report,
    answers: Vec<(Dice, i64)>,
    total_time: Duration,
    /// Running more would teach nothing, or take too long.
    given_up: bool,
}

pub(crate) fn check(
    plan: &Plan,
    program: &Program,
    observe: &dyn Fn(Event),
) -> Result<Report, CheckError> {
    let report = Report {
        language: program.language(),
        limits: program.limits(),
        notes: Vec::new(),
        failure: None,
        diagnosis: None,
        cases_run: 0,
        slowest: Duration::ZERO,
        peak_memory: None,
    };
    let mut trial = Trial {
        plan,
        program,
        observe,
        report,
        answers: Vec::new(),
        total_time: Duration::ZERO,
        given_up: false,
    };
    trial.judge()?;
    let diagnosis = trial.diagnose()?;
    Ok(Report { diagnosis, notes: program.notes(), ..trial.report })
}

impl Trial<'_> {
    fn judge(&mut self) -> Result<(), CheckError> {
        let Plan { catalogue, suite, quick, random, seed, .. } = *self.plan;
        let (first, rest) = suite.part(quick).split_at(suite.quick);
        self.run(first, false)?;
        if self.report.failure.is_none() || self.is_fast() {
            self.run(rest, !self.is_fast())?;
        }
        if self.report.failure.is_none() {
            self.run(
                &Vec::from_iter(Random::new(seed).uniform(catalogue.game.shape).take(random)),
                true,
            )?;
        }
        Ok(())
    }

    fn diagnose(&mut self) -> Result<Option<Diagnosis>, CheckError> {
        let catalogue = self.plan.catalogue;
        let counterexample = match &self.report.failure {
            None => return diagnose(catalogue, &self.answers).map(Some).map_err(CheckError::Game),
            Some(case) if case.verdict != Verdict::WrongAnswer => return Ok(None),
            Some(case) if case.number.is_none() => return Ok(Some(Diagnosis::without_answers())),
            Some(case) => case.dice.clone(),
        };
        if self.is_fast() {
            // A second answer to the same input shows a program that is not deterministic.
            self.run(&[counterexample], false)?;
        }
        let budget = if self.is_fast() { FOLLOW_UPS_IF_FAST } else { FOLLOW_UPS_IF_SLOW };
        let mut trouble = Ok(());
        let diagnosis =
            investigate(catalogue, std::mem::take(&mut self.answers), budget, |inputs| {
                if trouble.is_ok() {
                    trouble = self.run(inputs, false);
                }
                std::mem::take(&mut self.answers)
            });
        trouble.and(diagnosis.map(Some).map_err(CheckError::Game))
    }

    fn is_fast(&self) -> bool {
        self.total_time < FAST * self.report.cases_run as u32
    }

    fn run(&mut self, inputs: &[Dice], until_failure: bool) -> Result<(), CheckError> {
        if self.given_up {
            return Ok(());
        }
        (self.observe)(Event::Planned(inputs.len()));
        cases::run_in_order(
            self.program,
            self.plan.catalogue.game,
            inputs,
            self.plan.jobs,
            |case| {
                let failed = case.verdict != Verdict::Accepted;
                self.record(case);
                if self.given_up || (failed && until_failure) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        )
    }

    fn record(&mut self, case: Case) {
        (self.observe)(Event::Ran);
        let report = &mut self.report;
        report.cases_run += 1;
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
            (self.observe)(Event::FirstFailure(&case));
            report.failure = Some(case);
        }
    }
}
