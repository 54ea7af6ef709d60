//! One mistake in words.

use super::mistakes::{Finishing, Mistake, Route};
use yut_engine::board::{Board, START, SquareSet};
use yut_engine::set::{members, set_of};
use yut_text::{Message, message};

impl Mistake {
    /// "Behaves as if ...".
    pub fn sentence(self, board: &Board) -> Message {
        message!("behaves-as-if", clause = self.describe(board))
    }

    /// A clause that completes "behaves as if".
    pub fn describe(self, board: &Board) -> Message {
        let clause = self.text(|form| format!("as-if-{form}"), board);
        if self.mover_blocks() { message!("as-if-mover-blocks", clause = clause) } else { clause }
    }

    /// Where in a program this form of mistake is usually made.
    pub fn advice(self, board: &Board) -> Message {
        self.text(|form| format!("look-{form}"), board)
    }

    fn text(self, id: fn(&str) -> String, board: &Board) -> Message {
        let name = |square| board.label(square);
        let on = |route: Option<Route>| match route {
            None => message!("route-any"),
            Some(START) => message!("route-main"),
            Some(fork) => message!("route-shortcut", fork = name(fork)),
        };
        let (form, squares) = self.subject(board);
        let squares = Vec::from_iter(members(squares).map(name));
        let text = message!(id(form), squares = squares);
        match self {
            Self::WrongArrow { from, blue, to, .. } => {
                let right = board.get(from).arrows().nth(blue.into()).unwrap_or(to);
                text.with("to", name(to)).with("right", name(right))
            }
            Self::SquareLeftOut { route, .. } | Self::SplitSquare { route, .. } => {
                text.with("route", on(route))
            }
            Self::ShiftedNumbers { route, .. } => text.with("route", on(Some(route))),
            Self::SplitPastJunction { junction, .. } => text.with("junction", name(junction)),
            Self::WrongScore { square, route, score } => text
                .with("route", on(route))
                .with("score", score)
                .with("right", board.get(square).score),
            Self::WrongNumber { square, like } => {
                text.with("square", name(square)).with("like", name(like))
            }
            Self::ConfusedOneWay { square, by } => {
                text.with("square", name(square)).with("by", name(by))
            }
            Self::ReversedScores { first, last } => {
                text.with("first", name(first)).with("last", name(last))
            }
            Self::FalseFork { fork, .. } => text.with("fork", name(fork)),
            Self::WrongStep { from, die, to } => {
                let right = board.walk(from).nth(usize::from(die - 1)).unwrap_or(from);
                text.with("die", die)
                    .with("to", name(to.unwrap_or(from)))
                    .with("right", name(right))
            }
            Self::FinishedPieceReenters { to } => text.with("to", name(to)),
            Self::FinishScores(Finishing::Points(score)) => text.with("score", score),
            Self::Pieces { count, .. } => text.with("count", count),
            _ => text,
        }
    }

    /// The sentences that suit it on this board, and the squares that they list.
    fn subject(self, board: &Board) -> (&'static str, SquareSet) {
        let named = set_of(self.squares());
        let others = set_of(board.scoring_ids()) & !named;
        match self {
            Self::Unguarded { .. } if others.is_empty() => ("unguarded-everywhere", named),
            Self::Unguarded { .. } if others.len() < named.len() => ("guarded-only", others),
            // A test that sat inside the loop over steps would spoil every fork.
            Self::ShortcutInPassing { .. }
                if members(others).any(|square| board.get(square).shortcut.is_some()) =>
            {
                ("in-passing-one", named)
            }
            _ => (self.form(), named),
        }
    }
}
