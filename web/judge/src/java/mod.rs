//! Java cannot run in the page, so it takes one round trip.
//!
//! The learner runs a file that holds the program and some inputs, and brings back what happened.
//! That answers the requests of the same judge as for any other language.

mod file;

use std::time::Duration;

use dice_yut::Dice;
use dice_yut::analysis::suite::further;
use dice_yut::judge::{
    self, Basis, BuildFailure, Built, Inputs, Judgement, Limits, MEMORY_LIMIT_MIB, Plan, ProgramId,
    Request, Step, TIME_LIMIT, judge,
};
use dice_yut::source::Source;
use dice_yut::source::adapt::{Adapted, Note};
use dice_yut::text::Message;
use serde::Deserialize;
use tsify::Tsify;

use crate::protocol::Run;
use crate::words::Refusal;

/// After the suite. The rare faults that we know show within 90.
const FURTHER_INPUTS: usize = 100;

/// What the file printed, once it is unpacked.
#[derive(Deserialize, Tsify)]
pub struct Printout {
    digest: String,
    result: Happened,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Happened {
    /// In the order of the inputs, up to the first that passed a limit.
    Ran(Vec<Run>),
    /// What the compiler said.
    Rejected(String),
    NoCompiler,
    NoMain,
    /// A class that the file cannot give the program.
    Lacks(String),
    /// The JVM of the runs ended with this status, and left no record.
    Broke(i32),
}

pub struct RoundTrip {
    plan: Plan<'static>,
    source: Source,
    adapted: Adapted,
    limits: Limits,
    inputs: Vec<Dice>,
}

impl RoundTrip {
    pub fn new(plan: Plan<'static>, source: Source) -> Self {
        let (time, memory_mib) = source.language.allowance(TIME_LIMIT, MEMORY_LIMIT_MIB);
        let (limits, adapted) = (Limits::new(time, memory_mib), Adapted::new(&source));
        let mut inputs = plan.suite.inputs.clone();
        inputs.extend(further(plan.catalogue, &plan.suite.inputs).take(FURTHER_INPUTS));
        Self { plan, source, adapted, limits, inputs }
    }

    pub fn judge(&self, Printout { digest, result }: Printout) -> Result<Judgement, Refusal> {
        if digest != self.digest() {
            return Err(Message::new("site-java-stale").into());
        }
        let obstacle = match result {
            Happened::Ran(runs) => return self.judge_runs(runs),
            Happened::Rejected(said) => return self.converse(&self.inputs, Some(&said), &[]),
            Happened::NoCompiler => Message::new("site-java-no-compiler"),
            Happened::NoMain => Message::new("site-java-no-main"),
            Happened::Lacks(class) => Message::new("site-lacks-module").with("name", class),
            Happened::Broke(status) => {
                Message::new("site-java-broke").with("status", i64::from(status))
            }
        };
        Err(obstacle.into())
    }

    fn judge_runs(&self, runs: Vec<Run>) -> Result<Judgement, Refusal> {
        let is_first_a_trial = self.names_files() && runs.len() > 1;
        let runs = runs.into_iter().skip(is_first_a_trial.into()).zip(&self.inputs);
        let runs = Vec::from_iter(runs.map(|(run, dice)| {
            let input = format!("{dice}\n");
            let run = run.for_judge(&self.adapted, &input);
            (input, run)
        }));
        let mut judgement = self.converse(&self.inputs[..runs.len()], None, &runs)?;
        if let Judgement::Ran(report) = &mut judgement {
            report.is_cut_short |= report.failure.is_none() && runs.len() < self.inputs.len();
            // To the judge they were the user's own inputs.
            let Plan { catalogue, suite, .. } = self.plan;
            let inputs = suite.inputs.len().min(runs.len());
            let is_complete =
                inputs == suite.inputs.len() && suite.is_complete() && catalogue.typo_stride == 1;
            report.basis = Basis::Suite { quick: false, inputs, is_complete };
        }
        Ok(judgement)
    }

    fn converse(
        &self,
        inputs: &[Dice],
        rejection: Option<&str>,
        runs: &[(String, judge::Run)],
    ) -> Result<Judgement, Refusal> {
        let plan = Plan { inputs: Inputs::Own, own_inputs: inputs, ..self.plan };
        let mut conversation = judge(plan, Some(self.source.clone()));
        let (mut reply, mut jobs) = (None, Vec::new().into_iter());
        let run = |job: Option<judge::Job>| {
            let found = job.and_then(|job| runs.iter().find(|(input, _)| *input == job.input));
            found.map_or(judge::Reply::Stopped, |(_, run)| judge::Reply::Ran(run.clone()))
        };
        loop {
            reply = Some(match conversation.resume(reply) {
                Step::Asks(Request::Build(_)) => self.build(rejection),
                Step::Asks(Request::Run(asked)) => {
                    jobs = asked.into_iter();
                    run(jobs.next())
                }
                Step::Asks(Request::Next) => run(jobs.next()),
                Step::Done(judgement) => return Ok(judgement?),
            });
        }
    }

    fn build(&self, rejection: Option<&str>) -> judge::Reply {
        match rejection {
            Some(said) => judge::Reply::NotBuilt(BuildFailure::Rejected(
                self.adapted.aliases.restore(said.replace("\r\n", "\n").trim_end().to_owned()),
            )),
            None => judge::Reply::Built(Built {
                program: ProgramId(0),
                language: Some(self.source.language.name()),
                limits: self.limits,
                notes: [&self.adapted.notes[..], &[Note::NoCopies]].concat(),
                // The file has already given it those that it needs.
                names_files: false,
                warnings: String::new(),
                time: Duration::ZERO,
            }),
        }
    }

    fn names_files(&self) -> bool {
        !self.adapted.fixed_files.is_empty()
    }
}
