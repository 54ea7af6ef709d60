//! Runs the program itself, unedited, for the verdict.
//!
//! The verdict is that of the first failing input in a fixed order. What steering showed decides how
//! far along that order a right program is taken.

mod diagnosis;
mod form;

use std::collections::HashSet;
use std::time::Duration;

use yut_analysis::plays::{group, likely_inputs, witnesses};
use yut_analysis::random::Random;
use yut_analysis::suite::further;
use yut_engine::dice::Dice;
use yut_source::adapt::Note;
use yut_source::{Language, Source};
use yut_text::error::Error;

use super::budgets::{self, Doubt};
use super::case::{Case, Verdict};
use super::conversation::Requests;
use super::plan::{Event, Inputs, Plan};
use super::protocol::{Built, Delivery, Job, ProgramId};
use super::report::{Basis, Report};
use super::run::Run;
use super::steer::Survey;

pub(super) struct Judging<'a> {
    pub plan: &'a Plan<'a>,
    pub requests: &'a Requests,
    program: ProgramId,
    pub delivery: Delivery,
    pub report: Report,
    /// An input that is run before the suite, since another version of the program failed it.
    pub first: Option<Dice>,
    /// Every run, in order.
    pub cases: Vec<Case>,
    /// The runs from before it was seen to want a count of cases.
    cases_as_judged: Vec<Case>,
    /// Whether cases may share a warm JVM, whose word is then not the last.
    may_be_warm: bool,
    /// How many more runs may pass a limit. At 0, going on would teach little and take long.
    patience: usize,
    /// What the runs that follow the planned ones have taken.
    further_time: Duration,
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
            first: plan.earlier.and_then(|earlier| earlier.counterexample.clone()),
            further_time: Duration::ZERO,
            cases: Vec::new(),
            cases_as_judged: Vec::new(),
            may_be_warm: matches!(language, Some(Language::Java | Language::Kotlin)),
            patience: if matches!(plan.inputs, Inputs::Tests(_)) { usize::MAX } else { 1 },
        }
    }

    /// The user's own inputs, or the first of the quick suite, up to a wrong answer.
    pub async fn begin(&mut self) -> Result<(), Error> {
        let Plan { catalogue, suite, inputs, own_inputs, .. } = *self.plan;
        let mut first = own_inputs.to_vec();
        if first.is_empty() {
            let is_complete = suite.is_complete() && catalogue.typo_stride == 1;
            self.report.basis = Basis::Suite {
                quick: inputs == Inputs::Quick,
                inputs: self.planned().len(),
                is_complete,
            };
            first.extend(self.first.clone());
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

    /// The rest of the inputs, for a program that is right so far. If `survey` saw it go wrong, the
    /// first are those on which that is likeliest to change the answer.
    pub async fn go_on(&mut self, survey: Option<&Survey>) -> Result<(), Error> {
        let Plan { catalogue, suite, inputs, random, seed, observe, .. } = *self.plan;
        if self.wrong_case().is_some() || matches!(inputs, Inputs::Own | Inputs::Tests(_)) {
            return Ok(());
        }
        let doubt = survey.map_or(Doubt::NotSteered, Survey::doubt);
        if let Some(survey) = survey.filter(|_| doubt == Doubt::Seen) {
            let groups = group(catalogue, survey.wrong_moves.clone(), &survey.right_plays);
            let mistakes = Vec::from_iter(groups.iter().filter_map(|group| group.mistake));
            let searches = survey
                .wrong_searches
                .iter()
                .take(budgets::RANDOM_INPUTS)
                .map(|(_, test)| test.setup.dice.clone());
            let mut hunted =
                [witnesses(catalogue, &suite.inputs, &mistakes), searches.collect()].concat();
            self.ask_new(&hunted, true).await?;
            if self.wrong_case().is_none() && groups.iter().any(|group| group.mistake.is_none()) {
                hunted = likely_inputs(catalogue, &survey.wrong_moves, &survey.innocent);
                self.ask_new(&hunted, true).await?;
            }
        } else if survey.is_some() && self.report.verdict() == Verdict::Accepted {
            observe(Event::RightSoFar);
        }

        // One that a judge rejects already may print so much that the whole suite takes minutes.
        let is_rejected =
            self.report.failure.is_some() && !matches!(doubt, Doubt::Seen | Doubt::NotSteered);
        let (has_suite, count) = match inputs == Inputs::Quick || is_rejected {
            true => (false, 0),
            false => doubt.whole_runs(self.is_script()),
        };
        let planned = suite.part(!has_suite);
        if let Basis::Suite { quick, inputs, .. } = &mut self.report.basis {
            (*quick, *inputs) = (!has_suite, planned.len());
        }
        let random = random.unwrap_or(if has_suite { budgets::RANDOM_INPUTS } else { 0 });
        let random = Random::new(seed).uniform(catalogue.game.shape).take(random);
        let rest = planned.iter().filter(|dice| self.is_new(dice)).cloned().chain(random);
        self.ask(&Vec::from_iter(rest), true).await?;

        let (mut further, before) =
            (further(catalogue, &suite.inputs).take(count), self.cases.len());
        while self.wrong_case().is_none()
            && !self.requests.is_stopped()
            && !self.requests.is_cut_short()
        {
            // Finding the first of them takes time, which a program that soon fails need not wait.
            let batch = Vec::from_iter(further.by_ref().take((self.cases.len() - before).max(16)));
            if batch.is_empty() {
                break;
            }
            self.ask_further(&batch, true).await?;
        }
        Ok(())
    }

    async fn ask_new(&mut self, inputs: &[Dice], until_wrong: bool) -> Result<(), Error> {
        let mut seen = HashSet::new();
        let new = inputs.iter().filter(|dice| self.is_new(dice) && seen.insert(*dice));
        self.ask_further(&Vec::from_iter(new.cloned()), until_wrong).await
    }

    /// As many of `inputs` as the clock allows.
    async fn ask_further(&mut self, inputs: &[Dice], until_wrong: bool) -> Result<(), Error> {
        const BETWEEN_LOOKS: usize = 32;
        for inputs in inputs.chunks(BETWEEN_LOOKS) {
            if self.further_time > budgets::FURTHER_TIME {
                self.requests.cut_short();
                break;
            }
            let before = self.cases.len();
            self.ask(inputs, until_wrong).await?;
            self.further_time += self.cases[before..].iter().map(|case| case.time).sum();
        }
        Ok(())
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

    fn answers(&self) -> Vec<(Dice, i64)> {
        self.cases.iter().filter_map(|case| Some((case.dice.clone(), case.number?))).collect()
    }

    fn unanswered(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(|case| case.number.is_none())
    }

    /// The inputs that are run whatever they cost.
    fn planned(&self) -> &'a [Dice] {
        match self.plan.own_inputs {
            [] => self.plan.suite.part(self.plan.inputs == Inputs::Quick),
            own => own,
        }
    }

    fn is_new(&self, dice: &Dice) -> bool {
        self.cases.iter().all(|case| case.dice != *dice)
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
        if until_wrong && self.wrong_case().is_some() {
            return Ok(());
        }
        (self.plan.observe)(Event::Planned(inputs.len()));
        let start = |judging: &Self, inputs: &[Dice]| {
            judging
                .requests
                .start(inputs.iter().map(|dice| judging.job(dice, !judging.may_be_warm)))
        };
        let (mut runs, mut has_failed) = (start(self, inputs), false);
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

    pub async fn conclude(mut self) -> Result<Report, Error> {
        if self.report.failure.is_none() {
            self.time_slowest_afresh().await?;
        }
        if self.wrong_case().is_none() {
            self.report.diagnosis = self.inquire().await?;
        }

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
        Ok(self.report)
    }
}
