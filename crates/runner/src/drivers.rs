//! Keeps the drivers of a steered script running. To start one takes longer than most batches do.

use std::sync::PoisonError;

use tempfile::TempDir;

use super::error::Error;
use super::output::Output;
use super::program::{Program, Raw};
use super::resident::{Outcome, Resident};
use yut_judge::{Ending, Job, Purpose, Run};
use yut_source::instrument::STAYS;

pub(super) fn stay_for(program: &Program) -> bool {
    program.is_script() && program.purpose == Purpose::Steered
}

pub(super) fn run(
    program: &Program,
    job: &Job,
    cancelled: &dyn Fn() -> bool,
) -> Result<Run, Error> {
    let idle = || program.idle_drivers.lock().unwrap_or_else(PoisonError::into_inner);
    let waiting = idle().pop();
    let (mut driver, folder) = waiting.map_or_else(|| start(program, job), Ok)?;
    let (limits, mut output) = (program.limits.lowered(job.time_limit), Output::default());
    let (outcome, time) = driver.perform(&[&job.input], limits, &mut output, cancelled);
    let ending = match outcome {
        Outcome::Done(_) => Ending::Exited(0),
        Outcome::Passed(ending) => ending,
        Outcome::Died => Ending::Exited(1),
        Outcome::Cancelled => return Err(Error::Cancelled),
    };
    let raw = Raw { ending, output, time, peak_memory: None, left_stdin_unread: false };
    let run = program.conclude(raw, folder.path(), job);
    if ending == Ending::Exited(0) && !driver.is_worn() {
        idle().push((driver, folder));
    }
    Ok(run)
}

fn start(program: &Program, job: &Job) -> Result<(Resident, TempDir), Error> {
    let folder = program.folder_for(job)?;
    let mut process = program.process_in(folder.path());
    process.command.env(STAYS, "1");
    Ok((Resident::start(process, program.limits)?, folder))
}
