//! Runs the program itself, unedited, for the verdict.
//!
//! The verdict is that of the first failing input in a fixed order. Timing decides only how far
//! along that order a right program is taken.

mod diagnosis;
mod form;

use std::time::Duration;

use yut_analysis::mistake::{Baseline, Mistake, Predictor};
use yut_analysis::random::Random;
use yut_analysis::suite::further;
use yut_engine::dice::Dice;
use yut_source::adapt::Note;
use yut_source::{Language, Source};
use yut_text::error::Error;

use super::budgets;
use super::case::{Case, Verdict};
use super::conversation::Requests;
use super::plan::{Event, Inputs, Plan};
use super::protocol::{Built, Delivery, Job, ProgramId};
use super::report::{Basis, Report};
use super::run::Run;
use super::steer::Sightings;

pub(super) struct Judging<'a> {
    plan: &'a Plan<'a>,
    requests: &'a Requests,
    program: ProgramId,
    pub delivery: Delivery,
    pub report: Report,
    /// Every run, in order.
    pub cases: Vec<Case>,
    /// The runs from before it was seen to want a count of cases.
    cases_as_judged: Vec<Case>,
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
            delivery: Delivery { has_files: built.names_files, ..Delivery::PLAIN },
            report: Report::new(built, source),
            cases: Vec::new(),
            cases_as_judged: Vec::new(),
            may_be_warm: matches!(language, Some(Language::Java | Language::Kotlin)),
            patience: if matches!(plan.inputs, Inputs::Tests(_)) { usize::MAX } else { 1 },
        }
    }

    /// The user's own inputs, or the first of the quick suite, up to a wrong answer.
    pub async fn begin(&mut self) -> Result<(), Error> {
        let Plan { catalogue, suite, inputs, own_inputs, leads, .. } = *self.plan;
        let mut first = own_inputs.to_vec();
        if first.is_empty() {
            let is_complete = suite.is_complete() && catalogue.typo_stride == 1;
            self.report.basis = Basis::Suite {
                quick: inputs == Inputs::Quick,
                inputs: self.planned().len(),
                is_complete,
            };
            first.extend(leads.and_then(|leads| leads.counterexample.clone()));
            first.extend(
                suite
                    .part(true)
                    .iter()
                    .filter(|dice| !first.contains(dice))
                    .cloned()
                    .collect::<Vec<_>>(),
            );
        }
        if own_inputs.is_empty() && self.is_script() {
            first.truncate(budgets::RUNS_BEFORE_STEERING);
        }
        self.withhold_unneeded_files(&first[0]).await;
        self.ask(&first, own_inputs.is_empty()).await?;
        if inputs != Inputs::Own && self.reads_a_count_first().await? {
            self.report.add_notes(&[Note::CountFirst]);
            (self.delivery.has_count, self.patience) = (true, 1);
            self.cases_as_judged = std::mem::take(&mut self.cases);
            self.ask(&first, true).await?;
        }
        Ok(())
    }

    /// The rest of the inputs, for a program that is right so far. `is_steered` means through every
    /// play. If it was seen to go wrong in one, the first are those on which `mistakes` would show.
    pub async fn go_on(
        &mut self,
        is_steered: bool,
        mistakes: &[Mistake],
        was_seen: bool,
    ) -> Result<(), Error> {
        let Plan { catalogue, suite, inputs, random, seed, .. } = *self.plan;
        if self.wrong_case().is_some() || matches!(inputs, Inputs::Own | Inputs::Tests(_)) {
            return Ok(());
        }
        // One that a judge rejects already may print so much that the whole suite takes minutes.
        let is_brief =
            inputs == Inputs::Quick || self.report.failure.is_some() && is_steered && !was_seen;
        let mut rest = self.unasked();
        let quick = suite.part(true);
        rest.retain(|dice| !is_brief || quick.contains(dice));
        let witnesses = self.witnesses(mistakes);
        rest.retain(|dice| !witnesses.contains(dice));
        rest.splice(..0, witnesses);
        let random = random.unwrap_or(if is_brief { 0 } else { budgets::RANDOM_INPUTS });
        rest.extend(Random::new(seed).uniform(catalogue.game.shape).take(random));
        self.ask(&rest, true).await?;

        let (least, time) = match (is_steered, was_seen) {
            (_, true) => (budgets::FURTHER_INPUTS_IF_SEEN, budgets::FURTHER_TIME),
            (true, _) => (0, budgets::FURTHER_TIME_IF_STEERED),
            _ => (budgets::FURTHER_INPUTS, budgets::FURTHER_TIME),
        };
        let (mut further, start, before) =
            (further(catalogue, &suite.inputs), self.time_spent(), self.cases.len());
        while !is_brief && self.wrong_case().is_none() && !self.requests.is_stopped() {
            let (done, left) =
                (self.cases.len() - before, time.saturating_sub(self.time_spent() - start));
            let affordable =
                least.saturating_sub(done).max(left.div_duration_f64(self.pace()).ceil() as usize);
            // Finding the first of them takes time, which a program that soon fails need not wait.
            let batch: Vec<_> = further.by_ref().take(affordable.min(done.max(8))).collect();
            if batch.is_empty() {
                break;
            }
            self.ask(&batch, true).await?;
        }
        Ok(())
    }

    /// Inputs whose answer `mistakes` would change: from the suite, or else from a sweep of them all.
    fn witnesses(&self, mistakes: &[Mistake]) -> Vec<Dice> {
        const ENOUGH: usize = 3;
        let Plan { catalogue, suite, seed, .. } = *self.plan;
        let Some(predictor) = Predictor::new(catalogue, mistakes).filter(|_| !mistakes.is_empty())
        else {
            return Vec::new();
        };
        let differs = |dice: &&Dice| predictor.answer(dice) != catalogue.game.best_score(dice).ok();
        let mut witnesses =
            Vec::from_iter(suite.inputs.iter().filter(differs).take(ENOUGH).cloned());
        if witnesses.is_empty() {
            let real = Baseline::new(catalogue, &catalogue.game.rules, seed);
            let target = real.contrast(&predictor.mistaken.rules).target();
            witnesses.extend(target.into_iter().flat_map(|target| target.witnesses).take(ENOUGH));
        }
        witnesses
    }

    fn is_script(&self) -> bool {
        let language = self.report.source.as_ref().map(|source| source.language);
        self.report.is_editable()
            && matches!(language, Some(Language::Python | Language::JavaScript))
    }

    /// The first run whose answer is wrong or missing.
    pub fn wrong_case(&self) -> Option<&Case> {
        self.cases.iter().find(|case| !case.is_right())
    }

    /// What a run costs.
    pub fn pace(&self) -> Duration {
        self.time_spent() / self.cases.len().max(1) as u32
    }

    fn answers(&self) -> Vec<(Dice, i64)> {
        self.cases.iter().filter_map(|case| Some((case.dice.clone(), case.number?))).collect()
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
            [] => self.plan.suite.part(self.plan.inputs == Inputs::Quick),
            own => own,
        }
    }

    fn unasked(&self) -> Vec<Dice> {
        let is_new = |dice: &&Dice| self.cases.iter().all(|case| case.dice != **dice);
        self.planned().iter().filter(is_new).cloned().collect()
    }

    fn job(&self, dice: &Dice, fresh: bool) -> Job {
        Job { fresh, ..self.delivery.job(self.program, self.delivery.input(dice)) }
    }

    fn case(&self, dice: &Dice, run: &Run) -> Result<Case, Error> {
        let expected = self.plan.catalogue.game.best_score(dice)?;
        Ok(Case::new(dice.clone(), expected, run, self.report.notes.contains(&Note::VoidMain)))
    }

    /// One run in a process of its own. It is not recorded.
    async fn run_alone(&self, dice: &Dice) -> Result<Option<Case>, Error> {
        self.requests
            .start([self.job(dice, true)])
            .next()
            .await
            .map(|run| self.case(dice, &run))
            .transpose()
    }

    async fn ask(&mut self, mut inputs: &[Dice], until_wrong: bool) -> Result<(), Error> {
        (self.plan.observe)(Event::Planned(inputs.len()));
        let start = |judging: &Self, inputs: &[Dice]| {
            judging
                .requests
                .start(inputs.iter().map(|dice| judging.job(dice, !judging.may_be_warm)))
        };
        let (mut runs, mut has_failed) = (start(self, inputs), self.wrong_case().is_some());
        while let Some(dice) =
            inputs.split_off_first().filter(|_| self.patience > 0 && !(until_wrong && has_failed))
        {
            let Some(run) = runs.next().await else { break };
            self.report.add_notes(&run.notes);
            let mut case = self.case(dice, &run)?;
            if self.may_be_warm
                && case.verdict == Verdict::WrongAnswer
                && self.report.failure.is_none()
            {
                let Some(fresh) = self.run_alone(dice).await? else { break };
                self.may_be_warm = fresh.stdout == case.stdout;
                (case, runs) = (fresh, start(self, inputs));
            }
            (self.plan.observe)(Event::Ran);
            has_failed |= !case.is_right();
            self.record(case);
        }
        Ok(())
    }

    fn record(&mut self, case: Case) {
        use Verdict::{MemoryLimit, OutputLimit, TimeLimit};
        let is_past_limit = matches!(case.verdict, TimeLimit | MemoryLimit | OutputLimit);
        self.patience = self.patience.saturating_sub(is_past_limit.into());
        if case.verdict != Verdict::Accepted && self.report.failure.is_none() {
            (self.plan.observe)(Event::FirstFailure(&case));
            self.report.failure = Some(case.clone());
        }
        self.cases.push(case);
    }

    async fn time_slowest_afresh(&mut self) -> Result<(), Error> {
        let slowest = (0..self.cases.len()).max_by_key(|&index| self.cases[index].time);
        if let Some(index) = slowest.filter(|_| self.may_be_warm)
            && let Some(case) = self.run_alone(&self.cases[index].dice).await?
        {
            self.cases.remove(index);
            self.record(case);
        }
        Ok(())
    }

    /// Fills in the report, with the diagnosis from what was seen, or failing that from answers.
    pub async fn conclude(&mut self, sightings: &Sightings, was_seen: bool) -> Result<(), Error> {
        if self.report.failure.is_none() {
            self.time_slowest_afresh().await?;
        }
        self.report.diagnosis = match was_seen {
            true => self.diagnosis_of_seen(sightings).await?,
            false => self.diagnose().await?,
        };

        // The report has one counterexample throughout: the one that the diagnosis speaks of.
        let row =
            self.report.diagnosis.as_ref().and_then(|diagnosis| diagnosis.counterexample.as_ref());
        let is_row = |case: &&Case| {
            row.is_some_and(|row| row.dice == case.dice && Some(row.got) == case.number)
        };
        let first_wrong = self.wrong_case();
        let shown = first_wrong
            .and_then(|first| first.number.and(self.cases.iter().find(is_row)))
            .or(first_wrong)
            .cloned();
        let unanswered = (self.unanswered().count(), self.unanswered().next().cloned());
        let (report, cases) = (&mut self.report, &self.cases);
        report.plays_rightly = shown.is_none();
        report.failure = shown.or(report.failure.take());
        let as_judged = if self.delivery.has_count { &self.cases_as_judged } else { cases };
        let builds = report.verdict() != Verdict::CompileError;
        let passes =
            |case: &&Case| builds && case.verdict == Verdict::Accepted && !case.used_a_file;
        report.passed = as_judged.iter().filter(passes).count();
        report.cases_run = if matches!(self.plan.inputs, Inputs::Tests(_)) {
            as_judged.len()
        } else {
            cases.len()
        };
        (report.unanswered, report.first_unanswered) = unanswered;
        report.slowest = cases.iter().map(|case| case.time).max().unwrap_or_default();
        report.peak_memory = cases.iter().filter_map(|case| case.peak_memory).max();
        Ok(())
    }
}
