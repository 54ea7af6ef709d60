//! What is true of a mistake on any board.

use super::kind::Kind;
use super::mistakes::{Crowding, Mistake, Untested};
use crate::slip::Slip;
use yut_engine::board::{START, SquareId, SquareSet};
use yut_engine::set::{members, only};

impl Mistake {
    pub fn kind(self) -> Kind {
        match self {
            Self::WrongArrow { .. } | Self::SquareLeftOut { .. } => Kind::WrongArrow,
            Self::WrongDistance { .. } => Kind::WrongDistance,
            Self::WrongScore { .. } | Self::ReversedScores { .. } => Kind::WrongScore,
            Self::MissedShortcut { .. } => Kind::MissedShortcut,
            Self::ShortcutInPassing { .. }
            | Self::ShortcutInMainRoad { .. }
            | Self::FalseFork { .. } => Kind::FalseShortcut,
            Self::WrongStep { .. } => Kind::WrongStep,
            Self::ConfusedPair { .. }
            | Self::ConfusedOneWay { .. }
            | Self::ConfusedByScore { .. }
            | Self::ConfusedOnShortcuts { .. }
            | Self::WrongNumber { .. }
            | Self::ConfusedByDistance => Kind::ConfusedSquares,
            Self::SplitSquare { .. }
            | Self::SplitPastJunction { .. }
            | Self::SplitByEntry { .. }
            | Self::ShiftedNumbers { .. } => Kind::SplitSquare,
            Self::Unguarded { .. }
            | Self::Untested(_)
            | Self::TestedBeforeShortcut
            | Self::Slip(Slip::Blocked(_)) => Kind::NoBlocking,
            Self::FinishScores(_) | Self::ClampedAtEnd { .. } | Self::LastSquareFinishes { .. } => {
                Kind::FinishScores
            }
            Self::FinishIsASquare { .. } | Self::FinishNeedsExactDie => Kind::FinishIsASquare,
            Self::FinishBlocks { .. } => Kind::FinishBlocks,
            Self::FinishedPieceLingers { .. } | Self::StuckOnLastSquare { .. } => {
                Kind::FinishedPieceLingers
            }
            Self::FinishedPieceMoves
            | Self::FinishedPieceReturns
            | Self::FinishedPieceReenters { .. } => Kind::FinishedPieceMoves,
            Self::LostTurn { .. } => Kind::LostTurn,
            Self::FirstFinishEnds(_) => Kind::FirstFinishEnds,
            Self::Pieces { .. } | Self::Slip(Slip::Turns(_)) => Kind::WrongCount,
            Self::Slip(Slip::Leak(..) | Slip::RouteLeak(_)) => Kind::NotRestored,
            Self::NeedsEveryDie => Kind::NeedsEveryDie,
            Self::Slip(Slip::Partial(_)) => Kind::IncompleteSearch,
        }
    }

    /// The squares whose description is wrong, if the mistake is about particular ones.
    pub fn squares(self) -> impl Iterator<Item = SquareId> {
        members(match self {
            Self::WrongArrow { from: square, .. }
            | Self::WrongStep { from: square, .. }
            | Self::SquareLeftOut { square, .. }
            | Self::WrongScore { square, .. }
            | Self::SplitByEntry { square }
            | Self::ShortcutInMainRoad { fork: square }
            | Self::FalseFork { square, .. } => only(square),
            Self::MissedShortcut { forks: squares }
            | Self::ShortcutInPassing { forks: squares }
            | Self::ConfusedPair { squares }
            | Self::ConfusedByScore { squares, .. }
            | Self::SplitSquare { squares, .. }
            | Self::SplitPastJunction { squares, .. }
            | Self::Unguarded { squares } => squares,
            Self::ConfusedOneWay { square, by: other }
            | Self::WrongNumber { square, like: other } => only(square) | only(other),
            Self::ReversedScores { first, last } => only(first) | only(last),
            Self::Untested(Untested::LeavingStart | Untested::StartToFork) => only(START),
            _ => SquareSet::EMPTY,
        })
    }

    /// Whether the moving piece counts as still on its square. That shows only when a mistake
    /// leads it back there, or to a square that is confused with it.
    pub fn mover_blocks(self) -> bool {
        matches!(
            self,
            Self::WrongArrow { mover_blocks: true, .. }
                | Self::FalseFork { mover_blocks: true, .. }
                | Self::WrongDistance { mover_blocks: true, .. }
                | Self::ClampedAtEnd { mover_blocks: true }
                | Self::ConfusedByScore { mover_blocks: true, .. }
        )
    }

    /// What no rule table can stand for.
    pub fn slip(self) -> Option<Slip> {
        if let Self::Slip(slip) = self { Some(slip) } else { None }
    }

    /// Whether it depends on the route by which a piece came.
    pub(super) fn needs_routes(self) -> bool {
        matches!(
            self,
            Self::SplitSquare { .. }
                | Self::SplitPastJunction { .. }
                | Self::SplitByEntry { .. }
                | Self::ShiftedNumbers { .. }
                | Self::WrongNumber { .. }
                | Self::ConfusedOnShortcuts { .. }
                | Self::SquareLeftOut { route: Some(_), .. }
                | Self::WrongScore { route: Some(_), .. }
                | Self::FinishBlocks {
                    when: Crowding::EqualOvershootAndRoute | Crowding::ExactDieAndRoute,
                    ..
                }
        )
    }
}
