//! Takes one program from its file to its judgement.

use std::cell::OnceCell;
use std::sync::atomic::AtomicBool;

use super::cases::OwnInputs;
use super::obstacle::{self, Obstacle};
use super::options::Options;
use super::programs::Candidate;
use super::progress::Progress;
use crate::cli::signals::Hold;
use crate::cli::{Context, Failure};
use yut_analysis::mistake::Catalogue;
use yut_analysis::suite::Suite;
use yut_engine::dice::Dice;
use yut_judge::{Checked, Earlier, Judgement, Plan, Replay, Verdict, judge, replay};
use yut_runner::{Confinement, Runner};
use yut_text::message;

/// All that the user has asked for.
pub(super) struct Task<'a> {
    pub context: &'a Context,
    pub options: &'a Options,
    pub candidates: Vec<Candidate<'a>>,
    pub own_inputs: OwnInputs,
    pub catalogue: Catalogue<'a>,
    pub confinement: Confinement,
    /// Whether a program is run that can reach files.
    pub admits_readers: bool,
}

pub(super) struct Checker<'a> {
    task: &'a Task<'a>,
    /// Raised to end the check that is under way.
    stop: &'a AtomicBool,
    /// Not made until something can be read, since a suite may take a while.
    tools: OnceCell<Tools<'a>>,
}

struct Tools<'a> {
    suite: Suite,
    runner: Runner<'a>,
    /// The last to be dropped, so that no signal keeps the runner from clearing up.
    _hold: Hold,
}

impl<'a> Checker<'a> {
    pub fn new(task: &'a Task, stop: &'a AtomicBool) -> Self {
        Self { task, stop, tools: OnceCell::new() }
    }

    /// What became of the candidate at `index`, and why, if it could not be judged.
    pub fn check(
        &self,
        index: usize,
        earlier: Option<&Earlier>,
    ) -> Result<(Checked, Option<Obstacle>), Failure> {
        let (name, inputs) =
            (self.task.candidates[index].name(), self.task.own_inputs.basis(self.task.options));
        let (judgement, obstacle) = match self.judgement(index, earlier)? {
            Ok(judgement) => (judgement, None),
            Err(obstacle) => (Judgement::NotJudged(obstacle.cause.clone()), Some(obstacle)),
        };
        Ok((Checked { name, inputs, judgement }, obstacle))
    }

    /// Takes the only candidate through one play.
    pub fn replay(&self, dice: &Dice, pieces: &[usize]) -> Result<Replay, Failure> {
        let candidate = &self.task.candidates[0];
        let refusal = |obstacle: Obstacle| obstacle.into_failure(&candidate.name());
        let Some(path) = candidate.files().first().copied() else { return Ok(Replay::NotSteered) };
        let source = match obstacle::read_source(path).map_err(refusal)? {
            Ok(source) => source,
            Err(rejection) => return Ok(Replay::NotCompiled(rejection)),
        };
        let Tools { suite, runner, .. } = self.tools().map_err(|error| refusal(error.into()))?;
        let plan = Plan::new(&self.task.catalogue, suite);
        let talk = || replay(plan, source.clone(), dice.clone(), pieces.to_vec());
        Ok(runner.serve(candidate.subject(), talk).map_err(|error| refusal(error.into()))??)
    }

    fn judgement(
        &self,
        index: usize,
        earlier: Option<&Earlier>,
    ) -> Result<Result<Judgement, Obstacle>, Failure> {
        let Task { context, options, candidates, own_inputs, catalogue, .. } = self.task;
        let candidate = &candidates[index];
        let source = match candidate {
            Candidate::Command(_) => None,
            Candidate::Named(path) | Candidate::Found { path, .. } => {
                match obstacle::read_source(path) {
                    Ok(Ok(source)) => Some(source),
                    Ok(Err(rejection)) => return Ok(Ok(Judgement::NotCompiled(rejection))),
                    Err(obstacle) => return Ok(Err(obstacle)),
                }
            }
        };
        if !self.task.admits_readers && candidate.can_reach_outside() {
            return Ok(Err(Obstacle {
                cause: message!("check-reader-left-out"),
                is_machine: true,
            }));
        }
        let Tools { suite, runner, .. } = match self.tools() {
            Ok(tools) => tools,
            Err(error) => return Ok(Err(error.into())),
        };
        let progress = Progress::new(context, &candidate.name(), index, candidates.len());
        let plan = Plan {
            catalogue,
            suite,
            inputs: own_inputs.basis(options),
            random: options.random.map(|count| count as usize),
            seed: options.seed,
            own_inputs: &own_inputs.dice,
            earlier,
            fix: options.fix,
            observe: &|event| progress.show(event),
        };
        match runner.serve(candidate.subject(), || judge(plan, source.clone())) {
            Ok(judgement) => Ok(Ok(with_version(judgement?, runner))),
            Err(error) => Ok(Err(error.into())),
        }
    }

    fn tools(&self) -> Result<&Tools<'a>, yut_runner::Error> {
        if let Some(tools) = self.tools.get() {
            return Ok(tools);
        }
        let Task { context, options, catalogue, confinement, .. } = self.task;
        let suite = context.suite(catalogue);
        let _hold = Hold::new();
        let builds_often = options.watch || options.fix || options.is_group();
        let runner = Runner::new(options.runner(*confinement), self.stop)?.lasting(builds_often);
        Ok(self.tools.get_or_init(|| Tools { suite, runner, _hold }))
    }
}

/// Names the tool's version where another might not have given the error.
fn with_version(mut judgement: Judgement, runner: &Runner) -> Judgement {
    match &mut judgement {
        Judgement::NotCompiled(rejection) => rejection.tool = runner.tool_version(),
        Judgement::Ran(report)
            if report.verdict() == Verdict::RuntimeError
                && report.faults.iter().all(|fault| fault.kind.is_none())
                && !matches!(report.language, Some("C" | "C++")) =>
        {
            report.tool = runner.tool_version();
        }
        _ => {}
    }
    judgement
}
