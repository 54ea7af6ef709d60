//! The ways in which programs get the rules wrong. A mistake is a plain value, and any few of them
//! compile to a rule table that the ordinary solver and sweep run on.

mod baseline;
mod catalogue;
mod draft;
mod edits;
mod example;
mod kind;
mod routes;
#[cfg(test)]
mod tests;
mod variants;
mod wording;

pub(crate) use self::baseline::{Baseline, Contrast, Target};
pub(crate) use self::catalogue::{Catalogue, Entry, Variant};
pub(crate) use self::example::Example;
pub(crate) use self::kind::Kind;
use crate::board::SquareId;
use crate::position::{SquareSet, members, only};

/// A way through the board: the fork whose blue arrow was taken last, or the start if none was.
pub(crate) type Route = SquareId;

/// Mistakes are applied in this order: arrows and scores, table entries, blocking, the finish, and
/// what a turn may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Mistake {
    WrongArrow {
        from: SquareId,
        blue: bool,
        to: SquareId,
    },
    /// Without a route, on all of them.
    SquareLeftOut {
        square: SquareId,
        route: Option<Route>,
    },
    WrongScore {
        square: SquareId,
        route: Option<Route>,
        score: u16,
    },
    MissedShortcut {
        forks: SquareSet,
    },
    ShortcutInPassing {
        forks: SquareSet,
    },
    /// `square` has the blue arrow of `fork`.
    FalseFork {
        square: SquareId,
        fork: SquareId,
    },
    /// Without `to`, the move cannot be made.
    WrongStep {
        from: SquareId,
        die: u8,
        to: Option<SquareId>,
    },
    ConfusedPair {
        squares: SquareSet,
    },
    /// Among `squares`, those of equal score block each other.
    ConfusedByScore {
        squares: SquareSet,
        mover_blocks_itself: bool,
    },
    /// One route has its own copy of `squares`, or without a route, each has.
    SplitSquare {
        squares: SquareSet,
        route: Option<Route>,
    },
    Unguarded {
        squares: SquareSet,
    },
    UnguardedFromStart,
    FinishScores(Finishing),
    FinishIsASquare {
        blocks: bool,
    },
    FinishBlocks {
        when: Crowding,
        ends_early: bool,
    },
    FinishedPieceLingers {
        on_last_square: bool,
    },
    FinishedPieceMoves,
    LostTurn {
        finished_too: bool,
    },
    FirstFinishEnds(Ending),
}

/// Which moves to the finish score, and what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Finishing {
    /// Each scores as the last square before the finish.
    Always,
    /// The same, but a piece on that square also blocks it.
    AsLastSquare,
    Overshooting,
    Exactly,
    /// Each scores the square where it began.
    SquareLeft,
}

/// Which finished pieces block another from finishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Crowding {
    Always,
    EqualOvershoot,
    EqualOvershootAndRoute,
}

/// What becomes of a play in which a piece finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Ending {
    Counted,
    Dropped,
    DroppedUnlessLastTurn,
}

impl Mistake {
    pub fn kind(self) -> Kind {
        match self {
            Self::WrongArrow { .. } | Self::SquareLeftOut { .. } => Kind::WrongArrow,
            Self::WrongScore { .. } => Kind::WrongScore,
            Self::MissedShortcut { .. } => Kind::MissedShortcut,
            Self::ShortcutInPassing { .. } | Self::FalseFork { .. } => Kind::FalseShortcut,
            Self::WrongStep { .. } => Kind::WrongStep,
            Self::ConfusedPair { .. } | Self::ConfusedByScore { .. } => Kind::ConfusedSquares,
            Self::SplitSquare { .. } => Kind::SplitSquare,
            Self::Unguarded { .. } | Self::UnguardedFromStart => Kind::NoBlocking,
            Self::FinishScores(_) => Kind::FinishScores,
            Self::FinishIsASquare { .. } => Kind::FinishIsASquare,
            Self::FinishBlocks { .. } => Kind::FinishBlocks,
            Self::FinishedPieceLingers { .. } => Kind::FinishedPieceLingers,
            Self::FinishedPieceMoves => Kind::FinishedPieceMoves,
            Self::LostTurn { .. } => Kind::LostTurn,
            Self::FirstFinishEnds(_) => Kind::FirstFinishEnds,
        }
    }

    /// The squares whose description is wrong, if the mistake is about particular ones.
    pub fn squares(self) -> impl Iterator<Item = SquareId> {
        members(match self {
            Self::WrongArrow { from: square, .. }
            | Self::WrongStep { from: square, .. }
            | Self::SquareLeftOut { square, .. }
            | Self::WrongScore { square, .. }
            | Self::FalseFork { square, .. } => only(square),
            Self::MissedShortcut { forks: squares }
            | Self::ShortcutInPassing { forks: squares }
            | Self::ConfusedPair { squares }
            | Self::ConfusedByScore { squares, .. }
            | Self::SplitSquare { squares, .. }
            | Self::Unguarded { squares } => squares,
            Self::UnguardedFromStart => only(crate::board::START),
            _ => 0,
        })
    }

    /// Whether it depends on the route by which a piece came.
    fn needs_routes(self) -> bool {
        matches!(
            self,
            Self::SplitSquare { .. }
                | Self::SquareLeftOut { route: Some(_), .. }
                | Self::WrongScore { route: Some(_), .. }
                | Self::FinishBlocks { when: Crowding::EqualOvershootAndRoute, .. }
        )
    }
}
