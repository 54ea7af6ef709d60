//! A study repository also holds other problems and helper scripts, which may do anything if run.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::obstacle::read_source;
use super::programs::{Candidate, some_of};
use crate::cli::{Context, Failure};
use yut_engine::board::{Board, FINISH, SquareId};
use yut_text::message;

/// With a Korean keyboard, the key for `y` may give `ㅛ`.
const YES: [&str; 6] = ["y", "yes", "ㅛ", "ㅇ", "네", "예"];

/// At a terminal, drops the files that do not look like solutions, unless the user wants them run.
pub(super) fn ask(candidates: &mut Vec<Candidate>, context: &Context) -> Result<(), Failure> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return Ok(());
    }
    let (strangers, console) = (strangers(candidates, &context.game.board), context.console);
    if strangers.is_empty() {
        return Ok(());
    }
    console.print_aside(&message!("check-strangers").text(console.lang));
    for name in some_of(&strangers) {
        console.print_aside(&format!("  {}", name.text(console.lang)));
    }
    console.print_aside(&message!("check-run-them").text(console.lang));
    let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    if !YES.contains(&answer.trim().to_lowercase().as_str()) {
        candidates.retain(|it| !matches!(it, Candidate::Found(path) if strangers.contains(path)));
    }
    if candidates.is_empty() { Err(message!("check-none-left").into()) } else { Ok(()) }
}

/// Names the files that [`ask`] would ask about.
pub(super) fn warn(candidates: &[Candidate], context: &Context) {
    let strangers = strangers(candidates, &context.game.board);
    if !strangers.is_empty() {
        context.console.note(&message!("check-strangers-listed", files = some_of(&strangers)));
    }
}

/// The files found in a folder that lack more than a quarter of the board's landmarks.
fn strangers(candidates: &[Candidate], board: &Board) -> Vec<PathBuf> {
    let landmarks = landmarks(board);
    let stranger = |candidate: &Candidate| {
        let Candidate::Found(path) = candidate else { return None };
        // What cannot be read will not be run either.
        let source = read_source(path).ok()?.ok()?;
        let numbers = source.text.split(|c: char| !c.is_ascii_digit());
        let numbers: BTreeSet<u32> = numbers.filter_map(|number| number.parse().ok()).collect();
        (landmarks.difference(&numbers).count() * 4 > landmarks.len()).then(|| path.clone())
    };
    candidates.iter().filter_map(stranger).collect()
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
