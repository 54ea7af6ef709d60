//! A process that stays, and does one task after another.
//!
//! A task is a count and then that many strings, each after its length, on standard input. The
//! process ends its answer with a digit and [`END`] on both of its streams.

use std::io::{self, PipeWriter, Write};
use std::process::Stdio;
use std::time::Duration;

use super::confinement::Process;
use super::output::Output;
use super::process::{Stop, limit_passed, watch};
use super::system::Tree;
use super::usage::Meter;
use yut_judge::{Ending, Limits};

const END: &[u8] = b"\0end\0";
/// The processor time after which it takes no more tasks. The kernel's limit lies beyond this.
const LIFETIME: Duration = Duration::from_secs(60);

pub(super) struct Resident {
    /// `None` only while it is dropped.
    tree: Option<Tree>,
    tasks: PipeWriter,
    meter: Meter,
}

/// After any but the first, the process is of no more use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Done(u8),
    Passed(Ending),
    Died,
    Cancelled,
}

impl Resident {
    /// `limits` are the most that any one task will be given.
    pub(super) fn start(mut process: Process, limits: Limits) -> io::Result<Self> {
        let (stdin, tasks) = io::pipe()?;
        process.command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let tree = Tree::spawn(&mut process, Limits { time: limits.time + LIFETIME, ..limits })?;
        Ok(Self { meter: Meter::new(tree.id(), &process), tree: Some(tree), tasks })
    }

    pub(super) fn is_worn(&self) -> bool {
        self.meter.total_time() > LIFETIME
    }

    /// How the task went, and the processor time that it took.
    pub(super) fn perform(
        &mut self,
        task: &[&str],
        limits: Limits,
        output: &mut Output,
        cancelled: &dyn Fn() -> bool,
    ) -> (Outcome, Duration) {
        let length = |length: usize| (length as u32).to_be_bytes();
        let mut bytes = Vec::from(length(task.len()));
        for word in task {
            bytes.extend(length(word.len()));
            bytes.extend(word.bytes());
        }
        // If this fails the process has died, which shows next.
        let _ = self.tasks.write_all(&bytes);
        self.await_answer(limits, output, cancelled)
    }

    pub(super) fn await_answer(
        &mut self,
        limits: Limits,
        output: &mut Output,
        cancelled: &dyn Fn() -> bool,
    ) -> (Outcome, Duration) {
        let tree = self.tree.as_mut().expect("it is not being dropped");
        self.meter.restart();
        let stop =
            watch(tree, &mut self.meter, limits, output, &|said| said.ends_with(END), cancelled);
        self.meter.sample(tree.members());
        let outcome = match (stop, limit_passed(limits, self.meter.usage, output)) {
            (Ok(Stop::Cancelled), _) => Outcome::Cancelled,
            (Ok(Stop::Stalled), _) => Outcome::Passed(Ending::Stalled),
            (_, Some(ending)) => Outcome::Passed(ending),
            _ => output.take_digit_before(END).map_or(Outcome::Died, Outcome::Done),
        };
        (outcome, self.meter.usage.time)
    }
}

impl Drop for Resident {
    fn drop(&mut self) {
        drop(self.tree.take().map(|tree| tree.finish(&mut Output::default())));
    }
}
