//! What is run only with the user's consent: files that are no solutions, and a group unconfined.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::Options;
use super::obstacle::read_source;
use super::programs::{Candidate, some_of};
use crate::cli::console::Console;
use crate::cli::signals::{self, Hold};
use crate::cli::{Context, Failure};
use yut_engine::board::{Board, FINISH, SquareId};
use yut_runner::{Confinement, Runner};
use yut_source::Source;
use yut_source::adapt::Adapted;
use yut_text::{Message, message};

/// With a Korean keyboard, the key for `y` may give `ㅛ`.
const YES: [&str; 6] = ["y", "yes", "ㅛ", "ㅇ", "네", "예"];

/// Drops the files that do not look like solutions, unless the user wants them run. Where nobody
/// can be asked, those are kept that can reach no file or process.
pub(super) fn ask(candidates: &mut Vec<Candidate>, context: &Context) -> Result<(), Failure> {
    let (mut strangers, console) = (strangers(candidates, &context.game.board), context.console);
    if !io::stdin().is_terminal() {
        strangers.retain(|(_, source)| Adapted::new(source).can_reach_outside());
    }
    let strangers = Vec::from_iter(strangers.into_iter().map(|(path, _)| path));
    if strangers.is_empty() {
        return Ok(());
    } else if io::stdin().is_terminal() {
        console.print_aside(&message!("check-strangers").text(console.lang));
        for name in some_of(&strangers) {
            console.print_aside(&format!("  {}", name.text(console.lang)));
        }
        if agrees_to(&message!("check-run-them"), console) {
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

/// One's own program is run even where it cannot be confined. Other people's need a yes.
pub(super) fn confinement(options: &Options, console: Console) -> Result<Confinement, Failure> {
    if options.unconfined {
        return Ok(Confinement::Off);
    } else if !options.is_group() {
        return Ok(Confinement::Preferred);
    }
    let hold = Hold::new();
    let runner = Runner::new(options.runner(Confinement::Required), &signals::INTERRUPTED);
    // A scratch folder that cannot be made is reported for each program.
    let can_confine = runner.map_or(true, |runner| runner.can_confine());
    drop(hold);
    if can_confine {
        Ok(Confinement::Required)
    } else if io::stdin().is_terminal() && agrees_to(&message!("check-ask-unconfined"), console) {
        Ok(Confinement::Preferred)
    } else {
        Err(Failure::Machine(message!("check-cannot-confine")))
    }
}

fn agrees_to(question: &Message, console: Console) -> bool {
    console.print_aside(&question.text(console.lang));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    YES.contains(&answer.trim().to_lowercase().as_str())
}

/// Names the files that [`ask`] would ask about.
pub(super) fn warn(candidates: &[Candidate], context: &Context) {
    let strangers = strangers(candidates, &context.game.board).into_iter();
    let strangers = Vec::from_iter(strangers.map(|(path, _)| path));
    if !strangers.is_empty() {
        context.console.note(&message!("check-strangers-listed", files = some_of(&strangers)));
    }
}

/// The files found in a folder that do not look like solutions.
fn strangers(candidates: &[Candidate], board: &Board) -> Vec<(PathBuf, Source)> {
    let stranger = |candidate: &Candidate| {
        let Candidate::Found { path, .. } = candidate else { return None };
        // What cannot be read will not be run either.
        let source = read_source(path).ok()?.ok()?;
        (!looks_like_solution(&source, board)).then(|| (path.clone(), source))
    };
    candidates.iter().filter_map(stranger).collect()
}

/// Whether it has at least half of the board's landmarks.
pub(super) fn looks_like_solution(source: &Source, board: &Board) -> bool {
    let numbers = source.text.split(|c: char| !c.is_ascii_digit());
    let numbers: BTreeSet<u32> = numbers.filter_map(|number| number.parse().ok()).collect();
    let landmarks = landmarks(board);
    landmarks.intersection(&numbers).count() * 2 >= landmarks.len()
}

/// The scores where roads part, meet and end. A loop may fill in the others, but hardly these.
fn landmarks(board: &Board) -> BTreeSet<u32> {
    let is_landmark = |&id: &SquareId| {
        let square = board.get(id);
        square.shortcut.is_some()
            || square.next == FINISH
            || board.squares().iter().any(|other| other.shortcut == Some(id))
            || board.squares().iter().filter(|other| other.next == id).count() > 1
    };
    board.scoring_ids().filter(is_landmark).map(|id| board.get(id).score()).collect()
}
