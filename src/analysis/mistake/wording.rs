//! One mistake in words.

use super::{Crowding, Ending, Finishing, Mistake, Route};
use crate::engine::board::{Board, START, SquareId, SquareSet};
use crate::engine::set::{members, set_of};
use crate::text::{Message, message};

impl Mistake {
    /// A clause that completes "behaves as if".
    pub fn describe(self, board: &Board) -> Message {
        let clause = self.describe_form(board);
        if self.mover_blocks() { message!("as-if-mover-blocks", clause = clause) } else { clause }
    }

    fn describe_form(self, board: &Board) -> Message {
        let name = |id: SquareId| board.get(id).name();
        let list = |set: SquareSet| members(set).map(name).collect::<Vec<_>>().join(", ");
        let on = |route: Option<Route>| match route {
            None => message!("route-any"),
            Some(START) => message!("route-main"),
            Some(fork) => message!("route-shortcut", fork = name(fork)),
        };
        let named = set_of(self.squares());
        let clause = message!(format!("as-if-{}", self.form()), squares = list(named));
        match self {
            Self::WrongArrow { from, blue, to, .. } => {
                let right = board.get(from).arrows().nth(blue.into()).unwrap_or(to);
                clause.with("to", name(to)).with("right", name(right))
            }
            Self::SquareLeftOut { route, .. } | Self::SplitSquare { route, .. } => {
                clause.with("route", on(route))
            }
            Self::WrongScore { square, route, score } => clause
                .with("route", on(route))
                .with("score", score)
                .with("right", board.get(square).score),
            Self::ConfusedOneWay { square, by } => {
                clause.with("square", name(square)).with("by", name(by))
            }
            Self::ReversedScores { first, last } => {
                clause.with("first", name(first)).with("last", name(last))
            }
            Self::FalseFork { fork, .. } => clause.with("fork", name(fork)),
            Self::WrongStep { from, die, to } => {
                let right = board.walk(from).nth(usize::from(die - 1)).unwrap_or(from);
                clause
                    .with("die", die)
                    .with("to", name(to.unwrap_or(from)))
                    .with("right", name(right))
            }
            Self::Unguarded { squares } => match set_of(board.scoring_ids()) & !squares {
                guarded if guarded.is_empty() => message!("as-if-unguarded-everywhere"),
                guarded if guarded.len() < squares.len() => {
                    message!("as-if-guarded-only", squares = list(guarded))
                }
                _ => clause,
            },
            _ => clause,
        }
    }

    /// "Behaves as if ...".
    pub fn sentence(self, board: &Board) -> Message {
        message!("behaves-as-if", clause = self.describe(board))
    }

    /// A name for the form that the mistake takes within its kind.
    pub fn form(self) -> &'static str {
        match self {
            Self::WrongArrow { blue: false, .. } => "red-arrow",
            Self::WrongArrow { blue: true, .. } => "blue-arrow",
            Self::SquareLeftOut { .. } => "left-out",
            Self::WrongScore { .. } => "score",
            Self::ReversedScores { .. } => "reversed",
            Self::FreeShortcut => "free-shortcut",
            Self::ClampedAtEnd { .. } => "clamped",
            Self::ConfusedByDistance => "equal-distance",
            Self::LastSquareFinishes { overshoot_scores: false } => "last-square-finishes",
            Self::LastSquareFinishes { overshoot_scores: true } => "last-square-is-finish",
            Self::FinishNeedsExactDie => "needs-exact-die",
            Self::MissedShortcut { .. } => "never-taken",
            Self::ShortcutInPassing { .. } => "in-passing",
            Self::FalseFork { .. } => "false-fork",
            Self::WrongStep { from, to, .. } if to == Some(from) => "stays",
            Self::WrongStep { to: Some(_), .. } => "lands-elsewhere",
            Self::WrongStep { to: None, .. } => "cannot-move",
            Self::ConfusedPair { .. } => "pair",
            Self::ConfusedOneWay { .. } => "one-way",
            Self::ConfusedByScore { .. } => "equal-scores",
            Self::SplitSquare { route: None, .. } => "every-route",
            Self::SplitSquare { route: Some(_), .. } => "one-route",
            Self::Unguarded { .. } => "unguarded",
            Self::UnguardedFromStart => "leaving-start",
            Self::FinishScores(Finishing::Always) => "finish-as-last",
            Self::FinishScores(Finishing::AsLastSquare) => "finish-on-last",
            Self::FinishScores(Finishing::Overshooting) => "overshoot-scores",
            Self::FinishScores(Finishing::Exactly) => "exact-finish-scores",
            Self::FinishScores(Finishing::SquareLeft) => "square-left-scores",
            Self::FinishIsASquare { blocks: false } => "moves-once-more",
            Self::FinishIsASquare { blocks: true } => "blocks-and-moves",
            Self::FinishBlocks { ends_early: true, .. } => "holds-one-ends-early",
            Self::FinishBlocks { when: Crowding::Always, .. } => "holds-one",
            Self::FinishBlocks { when: Crowding::EqualOvershoot, .. } => "equal-overshoot",
            Self::FinishBlocks { when: Crowding::EqualOvershootAndRoute, .. } => {
                "equal-overshoot-and-route"
            }
            Self::FinishedPieceLingers { on_last_square: false } => "on-square-left",
            Self::FinishedPieceLingers { on_last_square: true } => "on-last-square",
            Self::FinishedPieceMoves => "uses-a-die",
            Self::LostTurn { finished_too: false } => "blocked",
            Self::LostTurn { finished_too: true } => "blocked-or-finished",
            Self::FirstFinishEnds(Ending::Counted) => "game-ends",
            Self::FirstFinishEnds(Ending::Dropped) => "play-dropped",
            Self::FirstFinishEnds(Ending::DroppedUnlessLastTurn) => "dropped-unless-last",
        }
    }
}
