//! Runs a case in a warm JVM, when that is sure to go as it would in a fresh one.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::error::Error;
use super::jvm::{self, Hosts, Warm, WarmJob};
use super::output::Output;
use super::program::{Program, Raw};
use super::toolchain::Launch;
use yut_judge::{Ending, Job, Purpose, Run};

/// A case that takes longer gains little from warmth, and its time begins to matter.
const BRIEF: Duration = Duration::from_secs(1);

/// `None` leaves the case to a process of its own.
pub(super) fn run(
    hosts: &Hosts,
    program: &Program,
    job: &Job,
    cancelled: &dyn Fn() -> bool,
) -> Result<Option<Run>, Error> {
    let (Some(tool), Some(Launch::Jvm(jar))) = (&program.tool, program.launch()) else {
        return Ok(None);
    };
    if job.fresh || program.needs_own_process.load(Relaxed) {
        return Ok(None);
    }
    let is_copy = program.purpose == Purpose::Steered;
    let copy_limit = job.time_limit.filter(|_| is_copy);
    let limits = program.limits.lowered(job.time_limit).lowered(copy_limit.or(Some(BRIEF)));
    let class_path = &program.scratch.path().join(jar);
    let case =
        WarmJob { class_path, class: &program.adapted.class, has_driver: is_copy, job, limits };

    let flags = jvm::flags(program.limits);
    let lent = hosts.lend(tool, &flags, program.limits, |host| {
        program.write_fixed_files(host.folder(), job)?;
        let mut output = Output::default();
        let (warm, time) = host.run(case, &mut output, cancelled);
        let (ending, left_stdin_unread) = match warm {
            Warm::Cancelled => return Err(Error::Cancelled),
            Warm::Returned { left_stdin_unread } => (Ending::Exited(0), left_stdin_unread),
            // Most edited copies fail, and no one is blamed for it.
            Warm::Failed(ending @ Ending::Exited(_)) if is_copy => (ending, false),
            Warm::Failed(Ending::TimeLimit) if copy_limit.is_some() => (Ending::TimeLimit, false),
            // The next case may well go better.
            Warm::Failed(Ending::Exited(_)) => return Ok(None),
            Warm::Failed(_) if job.time_limit.is_some() => return Ok(None),
            Warm::Failed(_) | Warm::Unfit => {
                program.needs_own_process.store(true, Relaxed);
                return Ok(None);
            }
        };
        // The JVM's memory is not this case's.
        let raw = Raw { ending, output, time, peak_memory: None, left_stdin_unread };
        Ok(Some(program.conclude(raw, host.folder(), job)))
    });
    lent.unwrap_or(Ok(None))
}
