//! Checks that a board's arrows reach every square and never loop.

use crate::board::{Board, FINISH, START, SquareId};
use crate::set::Numbered;
use yut_text::{Message, message};

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    UnderWay,
    Done,
}

/// The first square at fault, and what is wrong with it.
pub(super) fn find_flaw(board: &Board) -> Option<(SquareId, Message)> {
    let mut visits = vec![Visit::NotYet; board.squares.len()];
    visits[FINISH.index()] = Visit::Done;
    let name = |id| board.get(id).name();
    if let Some((from, to)) = find_loop(board, START, &mut visits) {
        return Some((from, message!("cycle", from = name(from), to = name(to))));
    }
    let missed = board.ids().find(|&id| visits[id.index()] == Visit::NotYet)?;
    Some((missed, message!("unreachable", name = name(missed))))
}

/// The arrow that closes a loop.
fn find_loop(board: &Board, from: SquareId, visits: &mut [Visit]) -> Option<(SquareId, SquareId)> {
    visits[from.index()] = Visit::UnderWay;
    let found = board.get(from).arrows().find_map(|to| match visits[to.index()] {
        Visit::NotYet => find_loop(board, to, visits),
        Visit::UnderWay => Some((from, to)),
        Visit::Done => None,
    });
    visits[from.index()] = Visit::Done;
    found
}
