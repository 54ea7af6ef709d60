//! Runs one command to its end or to a limit.

use std::io;
use std::process::Stdio;
use std::time::{Duration, Instant};

use super::confinement::{Process, failure_to_start};
use super::output::{MAX_OUTPUT, Output};
use super::system::{self, Tree};
use super::usage::{Meter, Usage};
use yut_judge::{Ending, Limits};

/// Samples come early, to see brief programs, and then settle at the longest gap. None delays
/// anything: the wait between them ends as soon as the program does.
const FIRST_SAMPLE: Duration = Duration::from_millis(2);
const LONGEST_GAP: Duration = Duration::from_millis(20);
/// A process closes its pipes a moment before it can be waited for.
const FIRST_NAP: Duration = Duration::from_micros(10);

pub(super) fn limit_passed(limits: Limits, usage: Usage, output: &Output) -> Option<Ending> {
    if output.overflowed() || usage.written > MAX_OUTPUT as u64 {
        Some(Ending::OutputLimit)
    } else if usage.memory > limits.memory {
        Some(Ending::MemoryLimit)
    } else if usage.time > limits.time {
        Some(Ending::TimeLimit)
    } else {
        None
    }
}

/// Returns once the command and all that it started are gone; with `None` if it was cancelled.
pub(super) fn supervise(
    process: &mut Process,
    limits: Limits,
    output: &mut Output,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Option<(Ending, Usage)>> {
    process.command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut tree = Tree::spawn(process, limits)?;
    let mut meter = Meter::new(tree.id(), process);
    let watched = watch(&mut tree, &mut meter, limits, output, &|_| false, cancelled);
    let reaped = tree.finish(output)?;
    if let Some(error) =
        reaped.status.code().and_then(failure_to_start).filter(|_| process.has_launcher())
    {
        return Err(error);
    }

    meter.weigh_folder();
    let mut usage = meter.usage;
    usage.time = usage.time.max(reaped.rusage.utime + reaped.rusage.stime);
    if reaped.rusage.maxrss > system::inherited_peak() {
        usage.memory = usage.memory.max(reaped.rusage.maxrss);
    }
    let ending = match watched? {
        Stop::Cancelled => return Ok(None),
        Stop::Stalled => Ending::Stalled,
        Stop::EndedOrPassedLimit => system::ending(reaped.status),
    };
    Ok(Some((limit_passed(limits, usage, output).unwrap_or(ending), usage)))
}

pub(super) enum Stop {
    EndedOrPassedLimit,
    Stalled,
    Cancelled,
}

/// Returns as soon as the process ends, passes a limit, or has said what `is_done` looks for.
pub(super) fn watch(
    tree: &mut Tree,
    meter: &mut Meter,
    limits: Limits,
    output: &mut Output,
    is_done: &dyn Fn(&Output) -> bool,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Stop> {
    let start = Instant::now();
    let mut next_sample = FIRST_SAMPLE;
    let mut nap = FIRST_NAP;
    loop {
        let patience = next_sample.saturating_sub(start.elapsed());
        if tree.is_open() {
            tree.read(patience, output)?;
        } else {
            std::thread::sleep(nap.min(patience));
            nap = LONGEST_GAP.min(nap * 2);
        }
        if is_done(output)
            || tree.has_exited()?
            || limit_passed(limits, meter.usage, output).is_some()
        {
            return Ok(Stop::EndedOrPassedLimit);
        }
        let age = start.elapsed();
        if age < next_sample {
            continue;
        }
        if cancelled() {
            return Ok(Stop::Cancelled);
        }
        meter.sample(tree.members());
        if meter.asleep > limits.wall_time && !tree.has_exited()? {
            return Ok(Stop::Stalled);
        }
        next_sample = age + age.min(LONGEST_GAP);
    }
}
