//! Takes one program from its file to its judgement.

use std::cell::OnceCell;
use std::sync::atomic::AtomicBool;

use super::obstacle::{self, Obstacle};
use super::options::Options;
use super::programs::Candidate;
use super::progress::Progress;
use crate::cli::signals::Hold;
use crate::cli::{Context, Failure};
use yut_analysis::mistake::Catalogue;
use yut_analysis::suite::Suite;
use yut_engine::dice::Dice;
use yut_judge::{Checked, Judgement, Leads, Plan, judge};
use yut_runner::{Confinement, Runner};

/// All that the user has asked for.
pub(super) struct Task<'a> {
    pub context: &'a Context,
    pub options: &'a Options,
    pub candidates: Vec<Candidate<'a>>,
    pub own_inputs: Vec<Dice>,
    pub catalogue: Catalogue<'a>,
    pub confinement: Confinement,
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
        leads: Option<&Leads>,
    ) -> Result<(Checked, Option<Obstacle>), Failure> {
        let name = self.task.candidates[index].name();
        Ok(match self.judgement(index, leads)? {
            Ok(judgement) => (Checked { name, judgement }, None),
            Err(it) => {
                (Checked { name, judgement: Judgement::NotJudged(it.cause.clone()) }, Some(it))
            }
        })
    }

    fn judgement(
        &self,
        index: usize,
        leads: Option<&Leads>,
    ) -> Result<Result<Judgement, Obstacle>, Failure> {
        let Task { context, options, candidates, own_inputs, catalogue, .. } = self.task;
        let candidate = &candidates[index];
        let source = match candidate {
            Candidate::Command(_) => None,
            Candidate::Named(path) | Candidate::Found { path, .. } => {
                match obstacle::read_source(path) {
                    Ok(Ok(source)) => Some(source),
                    Ok(Err(judgement)) => return Ok(Ok(judgement)),
                    Err(obstacle) => return Ok(Err(obstacle)),
                }
            }
        };
        let Tools { suite, runner, .. } = match self.tools() {
            Ok(tools) => tools,
            Err(error) => return Ok(Err(error.into())),
        };
        let progress = Progress::new(context, &candidate.name(), index, candidates.len());
        let plan = Plan {
            catalogue,
            suite,
            quick: options.quick,
            random: options.random.map(|count| count as usize),
            seed: options.seed,
            own_inputs,
            leads,
            fix: options.fix,
            observe: &|event| progress.show(event),
        };
        match runner.serve(candidate.subject(), || judge(plan, source.clone())) {
            Ok(judgement) => Ok(Ok(judgement?)),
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
