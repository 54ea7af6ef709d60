//! What is run only with the user's consent: files that are no solutions, and what is not confined.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::Options;
use super::likeness::looks_like_solution;
use super::obstacle::read_source;
use super::programs::{Candidate, some_of};
use crate::cli::console::Console;
use crate::cli::signals::{self, Hold};
use crate::cli::{Context, Failure};
use yut_engine::board::Board;
use yut_runner::{Confinement, HIDES_FILES, Runner};
use yut_text::{Message, message};

/// With a Korean keyboard, the key for `y` may give `ㅛ`.
const YES: [&str; 6] = ["y", "yes", "ㅛ", "ㅇ", "네", "예"];

/// Drops the files that do not look like solutions, unless the user wants them run. Where nobody
/// can be asked, those are kept that can reach no file or process.
pub(super) fn ask(candidates: &mut Vec<Candidate>, context: &Context) -> Result<(), Failure> {
    let (mut strangers, console) = (strangers(candidates, &context.game.board), context.console);
    if !io::stdin().is_terminal() {
        strangers.retain(|stranger| stranger.can_reach_outside());
    }
    let strangers = paths(strangers);
    if strangers.is_empty() {
        return Ok(());
    } else if io::stdin().is_terminal() {
        if agrees_to_run(&strangers, &message!("check-strangers"), console) {
            return Ok(());
        }
    } else {
        console.note(&message!("check-strangers-left-out", files = some_of(&strangers)));
    }
    candidates.retain(
        |candidate| !matches!(candidate, Candidate::Found { path, .. } if strangers.contains(path)),
    );
    if candidates.is_empty() { Err(message!("check-none-left").into()) } else { Ok(()) }
}

/// Where nothing can be confined, a group needs a yes, and so does a program that can reach files.
pub(super) fn confinement(
    options: &Options,
    candidates: &[Candidate],
    console: Console,
) -> Result<Confinement, Failure> {
    let wanted = if options.is_group() { Confinement::Required } else { Confinement::Preferred };
    if options.unconfined {
        return Ok(Confinement::Off);
    } else if !options.is_group() && !candidates.iter().any(Candidate::can_reach_outside) {
        return Ok(wanted);
    }
    let hold = Hold::new();
    let runner = Runner::new(options.runner(wanted), &signals::INTERRUPTED);
    // A scratch folder that cannot be made is reported for each program.
    let can_confine = runner.map_or(true, |runner| runner.can_confine());
    drop(hold);
    if can_confine {
        Ok(wanted)
    } else if io::stdin().is_terminal() && agrees_to(&message!("check-ask-unconfined"), console) {
        Ok(Confinement::Waived)
    } else {
        Err(Failure::Machine(message!("check-cannot-confine")))
    }
}

/// Where confinement hides no file, members who can reach files are run only after a yes.
pub(super) fn admits_readers(
    confinement: Confinement,
    candidates: &[Candidate],
    console: Console,
) -> bool {
    if HIDES_FILES || confinement != Confinement::Required {
        return true;
    }
    let readers = paths(candidates.iter().filter(|candidate| candidate.can_reach_outside()));
    !readers.is_empty()
        && io::stdin().is_terminal()
        && agrees_to_run(&readers, &message!("check-readers"), console)
}

fn agrees_to_run(files: &[PathBuf], doubt: &Message, console: Console) -> bool {
    console.print_aside(&doubt.text(console.lang));
    for name in some_of(files) {
        console.print_aside(&format!("  {}", name.text(console.lang)));
    }
    agrees_to(&message!("check-run-them"), console)
}

fn agrees_to(question: &Message, console: Console) -> bool {
    console.print_aside(&question.text(console.lang));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    YES.contains(&answer.trim().to_lowercase().as_str())
}

/// Names the files that [`ask`] would ask about.
pub(super) fn warn(candidates: &[Candidate], context: &Context) {
    let strangers = paths(strangers(candidates, &context.game.board));
    if !strangers.is_empty() {
        context.console.note(&message!("check-strangers-listed", files = some_of(&strangers)));
    }
}

/// The files found in a folder that do not look like solutions.
fn strangers<'a>(candidates: &'a [Candidate], board: &Board) -> Vec<&'a Candidate<'a>> {
    let is_stranger = |candidate: &&Candidate| {
        let Candidate::Found { path, .. } = candidate else { return false };
        // What cannot be read will not be run either.
        matches!(read_source(path), Ok(Ok(source)) if !looks_like_solution(&source, board))
    };
    candidates.iter().filter(is_stranger).collect()
}

fn paths<'a>(candidates: impl IntoIterator<Item = &'a Candidate<'a>>) -> Vec<PathBuf> {
    candidates.into_iter().flat_map(Candidate::files).map(Path::to_owned).collect()
}
