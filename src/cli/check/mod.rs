//! `yut check`: builds, runs, judges and diagnoses programs.

mod cases;
mod checker;
mod consent;
mod obstacle;
mod options;
mod output;
mod patterns;
mod programs;
mod progress;
mod replay;
mod test_files;
mod watch;

use std::path::PathBuf;

use self::checker::{Checker, Task};
pub(super) use self::options::Options;
use self::output::Output;
use self::programs::Candidate;
use super::{Context, Failure, Outcome, signals};
use yut_judge::Verdict;
use yut_text::message;

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    // First, so that dice typed without quotes are not taken for missing files.
    let own_inputs = cases::read(context, options)?;
    let mut candidates = programs::find(options, context)?;
    let output = Output { context, options };
    if options.list {
        consent::warn(&candidates, context);
        return output.list(&candidates).map(|()| Outcome::Done);
    }
    if options.html.is_some() || options.csv.is_some() {
        let neighbours = Vec::from_iter(candidates.iter().flat_map(Candidate::neighbours));
        let others = neighbours.iter().chain(&options.cases).chain(&own_inputs.test_files);
        let inputs =
            candidates.iter().flat_map(Candidate::files).chain(others.map(PathBuf::as_path));
        context.guard_outputs(options.html.iter().chain(&options.csv), inputs, options.force)?;
    }
    consent::ask(&mut candidates, context)?;

    let (catalogue, confinement) =
        (context.catalogue()?, consent::confinement(options, context.console)?);
    let task = Task { context, options, candidates, own_inputs, catalogue, confinement };
    match &options.play {
        Some(typed) => replay::run(&task, typed),
        None if options.watch => watch::run(&task, &output),
        None => check_once(&task, &output),
    }
}

fn check_once(task: &Task, output: &Output) -> Result<Outcome, Failure> {
    let checker = Checker::new(task, &signals::INTERRUPTED);
    let (mut programs, mut obstacles) = (Vec::new(), Vec::new());
    for index in (0..task.candidates.len()).take_while(|_| !signals::is_interrupted()) {
        let (checked, obstacle) = checker.check(index, None)?;
        match obstacle {
            Some(it) if !task.options.is_group() => return Err(it.into_failure(&checked.name)),
            Some(obstacle) => {
                task.context.console.note(&obstacle.about(&checked.name));
                obstacles.push(obstacle);
            }
            None => {}
        }
        output.json(&checked)?;
        programs.push(checked);
    }
    // Ctrl-C ends the program at once from here on, even if a pager holds up the printing.
    drop(checker);

    let printed = output.print(&programs);
    output.save(&programs, task.options.force)?;
    printed?;
    let not_judged = message!("check-not-judged", count = obstacles.len());
    match obstacles.iter().map(|obstacle| obstacle.is_machine).max() {
        Some(true) => Err(Failure::Machine(not_judged)),
        Some(false) => Err(not_judged.into()),
        None if programs.iter().all(|it| it.verdict() == Some(Verdict::Accepted)) => {
            Ok(Outcome::Done)
        }
        None => Ok(Outcome::FoundWrong),
    }
}
