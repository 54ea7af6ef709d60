//! Whether a file looks like a solution to this problem.

use std::collections::BTreeSet;

use yut_engine::board::{Board, FINISH, SquareId};
use yut_source::Source;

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
