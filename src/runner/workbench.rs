//! Answers a judge's requests with real toolchains and processes.

use std::ffi::OsString;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::program::Program;
use super::{Error, Options, batch};
use crate::judge::{Conversation, Job, Order, ProgramId, Reply, Request, Step};

/// One serves a whole command: every program of a group, and every save under `--watch`.
pub(crate) struct Workbench<'a> {
    options: Options,
    /// Raised when the user wants to stop.
    stop: &'a AtomicBool,
}

/// Where the judge's program comes from.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    File(&'a Path),
    Command(&'a [OsString]),
}

impl<'a> Workbench<'a> {
    pub(crate) fn new(options: Options, stop: &'a AtomicBool) -> Self {
        Self { options, stop }
    }

    /// For a command that will build many times: a watch, a group or the search for a repair.
    pub(crate) fn lasting(self, _is_lasting: bool) -> Self {
        self
    }

    /// Sees `judge` through to its result. No process or scratch file outlasts the call.
    pub(crate) fn serve<T>(
        &self,
        subject: Subject,
        mut judge: Conversation<T>,
    ) -> Result<T, Error> {
        let mut programs = Vec::new();
        let mut step = judge.resume(None);
        loop {
            step = match step {
                Step::Done(result) => return Ok(result),
                Step::Asks(Request::Build(order)) => {
                    judge.resume(Some(self.build(subject, &order, &mut programs)?))
                }
                Step::Asks(Request::Run(jobs)) => self.run(&programs, &jobs, &mut judge)?,
                Step::Asks(Request::Next) => unreachable!("no job is left"),
            };
        }
    }

    fn build(
        &self,
        subject: Subject,
        order: &Order,
        programs: &mut Vec<Program>,
    ) -> Result<Reply, Error> {
        let stopped = || self.stop.load(Relaxed);
        let built = match (&order.source, subject) {
            (Some(source), _) => Program::build(source, order.purpose, &self.options, &stopped),
            (None, Subject::Command(words)) => Program::command(words, &self.options),
            (None, Subject::File(path)) => Program::command(&[path.into()], &self.options),
        };
        match built {
            _ if stopped() => Ok(Reply::Stopped),
            Ok(program) => {
                let built = program.describe(ProgramId(programs.len()));
                programs.push(program);
                Ok(Reply::Built(built))
            }
            Err(Error::Build(failure)) => Ok(Reply::NotBuilt(failure)),
            Err(error) => Err(error),
        }
    }

    /// Tells `judge` of each run for as long as it asks for the next.
    fn run<T>(
        &self,
        programs: &[Program],
        jobs: &[Job],
        judge: &mut Conversation<T>,
    ) -> Result<Step<T>, Error> {
        let stop = self.stop;
        let run = |job: &Job, unwanted: &AtomicBool| {
            programs[job.program.0].run(job, &|| unwanted.load(Relaxed) || stop.load(Relaxed))
        };
        let flow = batch::in_order(jobs, self.options.jobs, run, |run| {
            let reply = match run {
                Ok(Some(run)) if !stop.load(Relaxed) => Reply::Ran(run),
                Ok(_) => Reply::Stopped,
                Err(error) => return Break(Err(error.into())),
            };
            match judge.resume(Some(reply)) {
                Step::Asks(Request::Next) => Continue(()),
                step => Break(Ok(step)),
            }
        });
        flow.break_value().expect("the judge asks for no more runs than it gave jobs")
    }
}
