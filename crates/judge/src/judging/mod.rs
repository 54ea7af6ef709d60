//! Runs one program: first for the verdict, and then for the diagnosis.
//!
//! The verdict is that of the first failing input in a fixed order. Timing decides only how far
//! along that order a right program is taken.

mod questions;

use std::time::Duration;

use super::case::{Case, Verdict};
use super::conversation::Requests;
use super::plan::{Event, Plan};
use super::protocol::{Built, Job, ProgramId};
use super::report::{Basis, Report};
use yut_analysis::random::Random;
use yut_analysis::suite::further;
use yut_engine::dice::Dice;
use yut_source::{Language, Source};
use yut_text::error::Error;

const DEFAULT_RANDOM: usize = 20;
/// The program's processor time for the further inputs.
const FURTHER_TIME: Duration = Duration::from_secs(2);

pub(super) struct Judging<'a> {
    plan: &'a Plan<'a>,
    requests: &'a Requests,
    program: ProgramId,
    pub report: Report,
    /// Every run, in order.
    pub cases: Vec<Case>,
    /// Whether cases may share a warm JVM, whose word is then not the last.
    may_be_warm: bool,
    /// How many more runs may pass a limit. At 0, going on would teach little and take long.
    patience: usize,
}

impl<'a> Judging<'a> {
    pub fn new(
        plan: &'a Plan,
        requests: &'a Requests,
        built: Built,
        source: Option<Source>,
    ) -> Self {
        let language = source.as_ref().map(|source| source.language);
        Self {
            plan,
            requests,
            program: built.program,
            report: Report::new(built, source),
            cases: Vec::new(),
            may_be_warm: matches!(language, Some(Language::Java | Language::Kotlin)),
            patience: 1,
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

    fn unanswered(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| case.number.is_none())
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

    async fn seek_failure(&mut self) -> Result<(), Error> {
        let Plan { catalogue, suite, quick, random, seed, leads, .. } = *self.plan;
        let first = leads.map(|it| &it.counterexample);
        let is_complete = suite.is_complete() && catalogue.typo_stride == 1;
        self.report.basis = Basis::Suite { quick, inputs: self.planned().len(), is_complete };

        let random = random.unwrap_or(if quick { 0 } else { DEFAULT_RANDOM });
        let rest = self.planned().iter().filter(|&dice| Some(dice) != first);
        let mut inputs: Vec<_> = first.into_iter().chain(rest).cloned().collect();
        inputs.extend(Random::new(seed).uniform(catalogue.game.shape).take(random));
        self.ask(&inputs, true).await?;

        let (mut further, start) = (further(catalogue, &suite.inputs), self.time_spent());
        while !quick && self.report.failure.is_none() && !self.requests.is_stopped() {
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

    /// One run in a process of its own, with `prefix` before the dice. It is not recorded.
    async fn run_alone(&self, dice: &Dice, prefix: &str) -> Result<Option<Case>, Error> {
        let input = format!("{prefix}{dice}\n");
        let job = Job { input, fresh: true, ..Job::new(self.program, dice) };
        let expected = self.plan.catalogue.game.best_score(dice)?;
        Ok(self
            .requests
            .start([job])
            .next()
            .await
            .map(|run| Case::new(dice.clone(), expected, &run)))
    }

    async fn ask(&mut self, mut inputs: &[Dice], until_failure: bool) -> Result<(), Error> {
        (self.plan.observe)(Event::Planned(inputs.len()));
        let is_over = |judging: &Self| {
            judging.patience == 0 || until_failure && judging.report.failure.is_some()
        };
        let start = |judging: &Self, inputs: &[Dice]| {
            let fresh = !judging.may_be_warm;
            judging
                .requests
                .start(inputs.iter().map(|it| Job { fresh, ..Job::new(judging.program, it) }))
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
        let is_past_limit = matches!(case.verdict, TimeLimit | MemoryLimit | OutputLimit);
        self.patience = self.patience.saturating_sub(is_past_limit.into());
        if case.verdict != Verdict::Accepted && self.report.failure.is_none() {
            (self.plan.observe)(Event::FirstFailure(&case, self.report.limits));
            self.report.failure = Some(case.clone());
        }
        self.cases.push(case);
    }

    fn sum_up(&mut self) {
        let unanswered = (self.unanswered().count(), self.unanswered().next().cloned());
        let (report, cases) = (&mut self.report, &self.cases);
        report.cases_run = cases.len();
        report.passed = cases.iter().filter(|case| case.verdict == Verdict::Accepted).count();
        (report.unanswered, report.first_unanswered) = unanswered;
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
