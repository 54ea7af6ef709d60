//! The ways in which programs get the rules wrong. A mistake is a plain value, and any few of them
//! compile to a rule table that the ordinary solver and sweep run on.

mod baseline;
mod catalogue;
mod concepts;
mod draft;
mod edits;
mod example;
mod kind;
mod routes;
mod structure;
#[cfg(test)]
mod tests;
mod typos;
mod wording;

pub use self::baseline::{Baseline, Contrast, Probe, Target};
pub use self::catalogue::Catalogue;
pub use self::draft::Variant;
pub use self::example::Example;
pub use self::kind::Kind;
pub use self::structure::Entry;
use crate::engine::board::{START, SquareId, SquareSet};
use crate::engine::set::{members, only};

/// A way through the board: the fork whose blue arrow was taken last, or the start if none was.
pub type Route = SquareId;

/// Mistakes are applied in this order: arrows and scores, table entries, blocking, the finish, and
/// what a turn may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mistake {
    WrongArrow {
        from: SquareId,
        blue: bool,
        to: SquareId,
        mover_blocks: bool,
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
    /// The scores from `first` along the red arrows to `last` are in reverse order.
    ReversedScores {
        first: SquareId,
        last: SquareId,
    },
    /// Taking a blue arrow uses no pip.
    FreeShortcut,
    /// A piece that should finish stops on the last square.
    ClampedAtEnd {
        mover_blocks: bool,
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
        mover_blocks: bool,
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
    /// A piece on `by` blocks `square`, but not the other way round.
    ConfusedOneWay {
        square: SquareId,
        by: SquareId,
    },
    /// Among `squares`, those of equal score block each other.
    ConfusedByScore {
        squares: SquareSet,
        mover_blocks: bool,
    },
    /// Squares block each other if they are equally far from the finish.
    ConfusedByDistance,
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
    /// A piece that lands on the last square scores there, and has finished.
    LastSquareFinishes {
        overshoot_scores: bool,
    },
    FinishNeedsExactDie,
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
pub enum Finishing {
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
pub enum Crowding {
    Always,
    EqualOvershoot,
    EqualOvershootAndRoute,
}

/// What becomes of a play in which a piece finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ending {
    Counted,
    Dropped,
    DroppedUnlessLastTurn,
}

impl Mistake {
    pub fn kind(self) -> Kind {
        match self {
            Self::WrongArrow { .. } | Self::SquareLeftOut { .. } | Self::FreeShortcut => {
                Kind::WrongArrow
            }
            Self::WrongScore { .. } | Self::ReversedScores { .. } => Kind::WrongScore,
            Self::MissedShortcut { .. } => Kind::MissedShortcut,
            Self::ShortcutInPassing { .. } | Self::FalseFork { .. } => Kind::FalseShortcut,
            Self::WrongStep { .. } => Kind::WrongStep,
            Self::ConfusedPair { .. }
            | Self::ConfusedOneWay { .. }
            | Self::ConfusedByScore { .. }
            | Self::ConfusedByDistance => Kind::ConfusedSquares,
            Self::SplitSquare { .. } => Kind::SplitSquare,
            Self::Unguarded { .. } | Self::UnguardedFromStart => Kind::NoBlocking,
            Self::FinishScores(_) | Self::ClampedAtEnd { .. } | Self::LastSquareFinishes { .. } => {
                Kind::FinishScores
            }
            Self::FinishIsASquare { .. } | Self::FinishNeedsExactDie => Kind::FinishIsASquare,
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
            Self::ConfusedOneWay { square, by } => only(square) | only(by),
            Self::ReversedScores { first, last } => only(first) | only(last),
            Self::UnguardedFromStart => only(START),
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
                | Self::ClampedAtEnd { mover_blocks: true }
                | Self::ConfusedByScore { mover_blocks: true, .. }
        )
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
