//! Answers a judge's requests with real toolchains and processes.

use std::cell::RefCell;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::batch;
use super::confinement::Fence;
use super::error::Error;
use super::options::Options;
use super::session::{Session, Subject};
use super::tool::Tool;
use super::toolbox::Toolbox;
use yut_judge::{Conversation, Job, Reply, Request, Run, Step};

/// One serves a whole command: every program of a group, and every save under `--watch`.
///
/// Between checks it may keep a compiler running and files in the temporary folder, so it must be
/// dropped before the process exits.
pub struct Runner<'a> {
    toolbox: Toolbox,
    /// Raised when the user wants to stop.
    stop: &'a AtomicBool,
    last_tool: RefCell<Option<Tool>>,
}

impl<'a> Runner<'a> {
    pub fn new(options: Options, stop: &'a AtomicBool) -> Result<Self, Error> {
        Ok(Self { toolbox: Toolbox::new(options)?, stop, last_tool: RefCell::default() })
    }

    /// Whether this system has been seen to keep a program to its own folder.
    pub fn can_confine(&self) -> bool {
        matches!(self.toolbox.fence(), Fence::Whole(_))
    }

    /// The name and version of the tool that built or rejected the last subject.
    pub fn tool_version(&self) -> Option<String> {
        self.last_tool.borrow().as_ref()?.version()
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
        let stop = self.stop;
        let stopped = || stop.load(Relaxed);
        loop {
            let mut session = Session::new(&self.toolbox, subject, &stopped)?;
            let result = self.converse(&mut session, judge());
            self.last_tool.replace(session.tool().cloned());
            if !matches!(result, Err(Error::ToolAdjusted)) {
                return result;
            }
        }
    }

    fn converse<T>(&self, session: &mut Session, mut judge: Conversation<T>) -> Result<T, Error> {
        let mut step = judge.resume(None);
        loop {
            step = match step {
                Step::Done(result) => return Ok(result),
                Step::Asks(Request::Build(order)) => {
                    judge.resume(Some(self.reply(session.build(&order).map(Reply::Built))?))
                }
                Step::Asks(Request::Run(jobs)) => self.run(session, &jobs, &mut judge)?,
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
        let stop = self.stop;
        let run = |job: &Job, unwanted: &AtomicBool| {
            session.run(job, &|| unwanted.load(Relaxed) || stop.load(Relaxed))
        };
        let tell = |run: Result<Run, Error>| match self
            .reply(run.map(Reply::Ran))
            .map(|reply| judge.resume(Some(reply)))
        {
            Ok(Step::Asks(Request::Next)) => Continue(()),
            step => Break(step),
        };
        let flow = thread::scope(|scope| {
            scope.spawn(|| session.build_ahead());
            batch::in_order(jobs, self.toolbox.options.jobs, run, tell)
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
