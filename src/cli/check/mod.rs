//! `yut check`: builds, runs, judges and diagnoses programs.

mod cases;
mod checker;
mod consent;
mod likeness;
mod obstacle;
mod options;
mod output;
mod pages;
mod patterns;
mod programs;
mod progress;
mod replay;
mod test_files;
mod watch;

use std::path::Path;

use self::checker::{Checker, Task};
pub(super) use self::options::Options;
use self::output::Output;
use self::programs::Candidate;
pub(super) use self::test_files::carried_game;
use super::{Context, Failure, Outcome, signals};
use yut_judge::Verdict;
use yut_text::message;

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    // First, so that dice typed without quotes are not taken for missing files.
    let own_inputs = cases::read(context, options)?;
    let (mut candidates, folders) = programs::find(options, context)?;
    if options.list {
        consent::warn(&candidates, context);
        return output::list(&candidates, context).map(|()| Outcome::Done);
    }
    let sources = candidates.iter().flat_map(Candidate::files).map(Path::to_owned);
    let mut inputs =
        Vec::from_iter(sources.chain(options.cases.clone()).chain(own_inputs.test_files.clone()));
    if options.writes_files() {
        inputs.extend(candidates.iter().flat_map(Candidate::neighbours));
    }
    consent::ask(&mut candidates, context)?;
    let output = Output::new(
        context,
        options,
        &programs::barren(&folders, &candidates),
        own_inputs.basis(options),
    );
    output.guard(&candidates, &inputs)?;

    let catalogue = context.catalogue()?;
    let confinement = consent::confinement(options, &candidates, context.console)?;
    let admits_readers = consent::admits_readers(confinement, &candidates, context.console);
    #[cfg(windows)]
    let _hidden = options
        .is_group()
        .then(|| test_files::hide(options.cases.iter().chain(&own_inputs.test_files)));
    let task =
        Task { context, options, candidates, own_inputs, catalogue, confinement, admits_readers };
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
            Some(obstacle) if !task.options.is_group() => {
                return Err(obstacle.into_failure(&checked.name));
            }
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
        None if programs.iter().all(|checked| checked.verdict() == Some(Verdict::Accepted)) => {
            Ok(Outcome::Done)
        }
        None => Ok(Outcome::FoundWrong),
    }
}
