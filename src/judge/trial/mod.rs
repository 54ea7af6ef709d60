//! Runs one program: first for the verdict, and then for the diagnosis.
//!
//! The verdict is that of the first failing input in a fixed order. Timing decides only how far
//! along that order a right program is taken.

use std::time::Duration;

use super::case::{Case, Verdict};
use super::lab::Lab;
use super::plan::{Event, Plan};
use super::protocol::{Built, Job, ProgramId};
use super::report::{Basis, Report};
use crate::analysis::diagnose::{Diagnosis, Inquiry, Round, diagnose};
use crate::analysis::random::Random;
use crate::analysis::suite::further;
use crate::engine::dice::Dice;
use crate::source::adapt::Note;
use crate::source::{Language, Source};
use crate::text::error::Error;

const DEFAULT_RANDOM: usize = 20;
/// The program's processor time for the further inputs.
const FURTHER_TIME: Duration = Duration::from_secs(2);
/// A wrong program that can do the whole suite in this time gets it, to show a second fault.
const SUITE_TIME: Duration = Duration::from_millis(600);
/// The same for one that has given no number, so that the count of such runs means something.
const SUITE_TIME_IF_UNANSWERED: Duration = Duration::from_secs(5);

pub(super) struct Trial<'a> {
    plan: &'a Plan<'a>,
    lab: &'a Lab,
    program: ProgramId,
    pub report: Report,
    /// Every run, in order.
    pub cases: Vec<Case>,
    /// Whether cases may share a warm JVM, whose word is then not the last.
    may_be_warm: bool,
    /// Running more would teach nothing, or take too long.
    given_up: bool,
}

impl<'a> Trial<'a> {
    pub fn new(plan: &'a Plan, lab: &'a Lab, built: Built, source: Option<Source>) -> Self {
        let language = source.as_ref().map(|source| source.language);
        Self {
            plan,
            lab,
            program: built.program,
            report: Report::new(built, source),
            cases: Vec::new(),
            may_be_warm: matches!(language, Some(Language::Java | Language::Kotlin)),
            given_up: false,
        }
    }

    pub async fn run(&mut self) -> Result<(), Error> {
        if self.plan.own_inputs.is_empty() {
            self.seek_failure().await?;
        } else {
            self.ask(self.plan.own_inputs, false).await?;
        }
        if self.report.failure.is_none() {
            self.time_slowest_afresh().await?;
        }
        self.report.diagnosis = self.diagnose().await?;
        self.sum_up();
        Ok(())
    }

    /// What a run costs.
    pub fn pace(&self) -> Duration {
        self.time_spent() / self.cases.len().max(1) as u32
    }

    pub fn answers(&self) -> Vec<(Dice, i64)> {
        self.cases.iter().filter_map(|case| Some((case.dice.clone(), case.number?))).collect()
    }

    /// A run that printed more than its answer.
    pub fn noisy_case(&self) -> Option<&Case> {
        self.cases.iter().find(|it| it.has_extra_output() || it.verdict == Verdict::OutputLimit)
    }

    fn time_spent(&self) -> Duration {
        self.cases.iter().map(Case::cost).sum()
    }

    /// The inputs that are run whatever they cost.
    fn planned(&self) -> &'a [Dice] {
        match self.plan.own_inputs {
            [] => self.plan.suite.part(self.plan.quick),
            own => own,
        }
    }

    fn unasked(&self) -> Vec<Dice> {
        let is_new = |dice: &&Dice| self.cases.iter().all(|case| case.dice != **dice);
        self.planned().iter().filter(is_new).cloned().collect()
    }

    async fn seek_failure(&mut self) -> Result<(), Error> {
        let Plan { catalogue, suite, quick, random, seed, first, .. } = *self.plan;
        let is_complete = suite.is_complete() && catalogue.typo_stride == 1;
        self.report.basis = Basis::Suite { quick, inputs: self.planned().len(), is_complete };

        let random = random.unwrap_or(if quick { 0 } else { DEFAULT_RANDOM });
        let rest = self.planned().iter().filter(|&dice| Some(dice) != first);
        let mut inputs: Vec<_> = first.into_iter().chain(rest).cloned().collect();
        inputs.extend(Random::new(seed).uniform(catalogue.game.shape).take(random));
        self.ask(&inputs, true).await?;

        let (mut further, start) = (further(catalogue, &suite.inputs), self.time_spent());
        while !quick && self.report.failure.is_none() && !self.lab.is_stopped() {
            let left = FURTHER_TIME.saturating_sub(self.time_spent() - start);
            let affordable = left.div_duration_f64(self.pace()).ceil() as usize;
            // Finding the first of them takes time, which a program that soon fails need not wait.
            let batch = affordable.min(8.max(self.cases.len() - inputs.len()));
            let batch: Vec<_> = further.by_ref().take(batch).collect();
            if batch.is_empty() {
                break;
            }
            self.ask(&batch, true).await?;
        }
        Ok(())
    }

    async fn time_slowest_afresh(&mut self) -> Result<(), Error> {
        let slowest = (0..self.cases.len()).max_by_key(|&index| self.cases[index].time);
        if let Some(index) = slowest.filter(|_| self.may_be_warm) {
            let dice = self.cases[index].dice.clone();
            if let Some(case) = self.run_alone(&dice, "").await? {
                self.cases.remove(index);
                self.record(case);
            }
        }
        Ok(())
    }

    async fn diagnose(&mut self) -> Result<Option<Diagnosis>, Error> {
        let Plan { catalogue, suite, quick, own_inputs, observe, .. } = *self.plan;
        let Some(failure) = self.report.failure.clone() else {
            return diagnose(catalogue, &self.answers()).map(Some);
        };
        if own_inputs.is_empty() && self.reads_a_count_first(&failure).await? {
            self.report.add_notes(&[Note::CountFirst]);
            return Ok(None);
        } else if failure.number.is_none() {
            return Ok((failure.verdict == Verdict::WrongAnswer).then(Diagnosis::without_answers));
        } else if !own_inputs.is_empty() {
            return diagnose(catalogue, &self.answers()).map(Some);
        }

        // A warm JVM's clock is too coarse to tell what its cases cost.
        if !self.may_be_warm {
            self.finish_suite_within(SUITE_TIME).await?;
        }
        let mut inquiry = Inquiry::new(catalogue, suite, quick, self.pace().as_secs_f64());
        let mut likely = Vec::new();
        loop {
            let Round { diagnosis, questions } = inquiry.round(&self.answers())?;
            if questions.is_empty() {
                return Ok(Some(diagnosis));
            }
            if std::mem::replace(&mut likely, diagnosis.parts()) != likely && !likely.is_empty() {
                observe(Event::Likely(&diagnosis));
            }
            self.ask(&questions, false).await?;
            if self.cases.iter().any(|case| case.number.is_none()) {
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

    /// One run in a process of its own, with `prefix` before the dice. It is not recorded.
    async fn run_alone(&self, dice: &Dice, prefix: &str) -> Result<Option<Case>, Error> {
        let input = format!("{prefix}{dice}\n");
        let job = Job { input, fresh: true, ..Job::new(self.program, dice) };
        let expected = self.plan.catalogue.game.best_score(dice)?;
        Ok(self.lab.start([job]).next().await.map(|run| Case::new(dice.clone(), expected, &run)))
    }

    async fn ask(&mut self, mut inputs: &[Dice], until_failure: bool) -> Result<(), Error> {
        (self.plan.observe)(Event::Planned(inputs.len()));
        let is_over =
            |trial: &Self| trial.given_up || until_failure && trial.report.failure.is_some();
        let start = |trial: &Self, inputs: &[Dice]| {
            let fresh = !trial.may_be_warm;
            trial.lab.start(inputs.iter().map(|it| Job { fresh, ..Job::new(trial.program, it) }))
        };
        let mut runs = start(self, inputs);
        while let Some(dice) = inputs.split_off_first().filter(|_| !is_over(self)) {
            let Some(run) = runs.next().await else { break };
            self.report.add_notes(&run.notes);
            let mut case =
                Case::new(dice.clone(), self.plan.catalogue.game.best_score(dice)?, &run);
            let is_first_failure =
                case.verdict != Verdict::Accepted && self.report.failure.is_none();
            if is_first_failure && self.may_be_warm && case.verdict == Verdict::WrongAnswer {
                let Some(fresh) = self.run_alone(dice, "").await? else { break };
                self.may_be_warm = fresh.stdout == case.stdout;
                (case, runs) = (fresh, start(self, inputs));
            }
            (self.plan.observe)(Event::Ran);
            self.record(case);
        }
        Ok(())
    }

    fn record(&mut self, case: Case) {
        use Verdict::{MemoryLimit, OutputLimit, TimeLimit};
        self.given_up |= matches!(case.verdict, TimeLimit | MemoryLimit | OutputLimit);
        if case.verdict != Verdict::Accepted && self.report.failure.is_none() {
            (self.plan.observe)(Event::FirstFailure(&case, self.report.limits));
            self.report.failure = Some(case.clone());
        }
        self.cases.push(case);
    }

    fn sum_up(&mut self) {
        let (report, cases) = (&mut self.report, &self.cases);
        let unanswered = || cases.iter().filter(|case| case.number.is_none());
        report.cases_run = cases.len();
        report.passed = cases.iter().filter(|case| case.verdict == Verdict::Accepted).count();
        (report.unanswered, report.first_unanswered) =
            (unanswered().count(), unanswered().next().cloned());
        report.slowest = cases.iter().map(|case| case.time).max().unwrap_or_default();
        report.peak_memory = cases.iter().filter_map(|case| case.peak_memory).max();

        // The report has one counterexample throughout: the one that the diagnosis speaks of.
        let row = report.diagnosis.as_ref().and_then(|it| it.counterexample.as_ref());
        let is_row = |case: &&Case| {
            row.is_some_and(|it| it.dice == case.dice && Some(it.got) == case.number)
        };
        if let Some(case) = cases.iter().find(is_row) {
            report.failure = Some(case.clone());
        }
    }
}
