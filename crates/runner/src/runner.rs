//! Answers a judge's requests with real toolchains and processes.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::batch;
use super::confinement::Fence;
use super::error::Error;
use super::options::{Confinement, Options};
use super::session::{Session, Subject};
use super::toolbox::Toolbox;
use yut_judge::{Conversation, Job, Reply, Request, Step};

/// One serves a whole command: every program of a group, and every save under `--watch`.
///
/// Between checks it may keep a compiler running and files in the temporary folder, so it must be
/// dropped before the process exits.
pub struct Runner<'a> {
    toolbox: Toolbox,
    /// Raised when the user wants to stop.
    stop: &'a AtomicBool,
}

impl<'a> Runner<'a> {
    pub fn new(options: Options, stop: &'a AtomicBool) -> Result<Self, Error> {
        Ok(Self { toolbox: Toolbox::new(options)?, stop })
    }

    /// Whether this system has been seen to keep a program to its own folder.
    pub fn can_confine(&self) -> bool {
        matches!(self.toolbox.fence(), Fence::Whole(_))
    }

    /// For a command that will build many times: a watch, a group or the search for a repair.
    pub fn lasting(mut self, is_lasting: bool) -> Self {
        self.toolbox.precompiled.is_eager = is_lasting;
        self
    }

    /// Sees a judge through to its result. Nothing of the subject's outlasts the call.
    pub fn serve<'j, T>(
        &self,
        subject: Subject,
        judge: impl Fn() -> Conversation<'j, T>,
    ) -> Result<T, Error> {
        let may_go_on = self.toolbox.options.confinement != Confinement::Required;
        match self.converse(subject, judge()) {
            // What it was told so far came from a tool that could not work.
            Err(Error::NotConfinable(_)) if may_go_on => self.converse(subject, judge()),
            result => result,
        }
    }

    fn converse<T>(&self, subject: Subject, mut judge: Conversation<T>) -> Result<T, Error> {
        let stopped = || self.stop.load(Relaxed);
        let mut session = Session::new(&self.toolbox, subject, &stopped)?;
        let mut step = judge.resume(None);
        loop {
            step = match step {
                Step::Done(result) => return Ok(result),
                Step::Asks(Request::Build(order)) => {
                    judge.resume(Some(self.reply(session.build(&order).map(Reply::Built))?))
                }
                Step::Asks(Request::Run(jobs)) => self.run(&session, &jobs, &mut judge)?,
                Step::Asks(Request::Next) => unreachable!("no job is left"),
            };
        }
    }

    /// Tells `judge` of each run for as long as it asks for the next.
    fn run<T>(
        &self,
        session: &Session,
        jobs: &[Job],
        judge: &mut Conversation<T>,
    ) -> Result<Step<T>, Error> {
        let run = |job: &Job, unwanted: &AtomicBool| {
            session.run(job, &|| unwanted.load(Relaxed) || self.stop.load(Relaxed))
        };
        let flow = batch::in_order(jobs, self.toolbox.options.jobs, run, |run| {
            match self.reply(run.map(Reply::Ran)).map(|reply| judge.resume(Some(reply))) {
                Ok(Step::Asks(Request::Next)) => Continue(()),
                step => Break(step),
            }
        });
        flow.break_value().expect("the judge asks for no more runs than it gave jobs")
    }

    /// What the judge is told of some work. The machine's own failures are not for it to know.
    fn reply(&self, result: Result<Reply, Error>) -> Result<Reply, Error> {
        match result {
            _ if self.stop.load(Relaxed) => Ok(Reply::Stopped),
            Err(Error::Build(failure)) => Ok(Reply::NotBuilt(failure)),
            result => result,
        }
    }
}
