//! Every form that a mistake can take.

use crate::slip::Slip;
use yut_engine::board::{SquareId, SquareSet};

/// A way through the board: the fork whose shortcut was taken last, or the start if none was.
pub type Route = SquareId;

/// Mistakes are applied in this order: arrows and scores, table entries, blocking, the finish,
/// what a turn may be, and the search.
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
    /// One square too many, or too few.
    WrongDistance {
        moves: Moves,
        too_long: bool,
        mover_blocks: bool,
    },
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
    /// Past `fork`, the list of the main road has its own copy of the shortcut's squares.
    ShortcutInMainRoad {
        fork: SquareId,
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
    /// The shortcuts give `square`, which they share with the main road, the number of `like`.
    WrongNumber {
        square: SquareId,
        like: SquareId,
    },
    ShiftedNumbers {
        route: Route,
        shift: Shift,
    },
    ConfusedPair {
        squares: SquareSet,
    },
    /// A piece on `by` blocks `square`, but not the other way round.
    ConfusedOneWay {
        square: SquareId,
        by: SquareId,
    },
    /// Among `squares`, those of equal score block each other. The start and the finish score 0.
    ConfusedByScore {
        squares: SquareSet,
        mover_blocks: bool,
    },
    /// Squares block each other if they are equally far from the finish.
    ConfusedByDistance,
    /// A piece that has taken a shortcut is blocked by any equal score, and blocks no other piece.
    ConfusedOnShortcuts {
        finish_too: bool,
    },
    /// One route has its own copy of `squares`, or without a route, each has.
    SplitSquare {
        squares: SquareSet,
        route: Option<Route>,
    },
    /// Each route has its own `squares`, but a piece that lands on `junction` changes to `route`.
    /// If that is the junction itself, it is a route apart.
    SplitPastJunction {
        squares: SquareSet,
        junction: SquareId,
        route: Route,
    },
    /// There is another `square` for pieces that come straight from a shortcut's own squares.
    SplitByEntry {
        square: SquareId,
    },
    Unguarded {
        squares: SquareSet,
    },
    Untested(Untested),
    /// A move from a fork is tested on the square where it would end without the shortcut.
    TestedBeforeShortcut,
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
    /// A piece on the last square cannot be chosen, and still blocks it.
    StuckOnLastSquare {
        ends_early: bool,
    },
    FinishedPieceMoves,
    /// Any die takes a finished piece to the start.
    FinishedPieceReturns,
    /// An arrow leads from the finish to `to`, for pieces that have finished.
    FinishedPieceReenters {
        to: SquareId,
    },
    LostTurn {
        finished_too: bool,
    },
    FirstFinishEnds(AfterFinish),
    /// With too few, all may finish before the dice run out, which a program need not expect.
    Pieces {
        count: usize,
        counts_when_finished: bool,
    },
    /// A play counts only at the last die, so one in which all pieces finish sooner is lost.
    NeedsEveryDie,
    Slip(Slip),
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
    /// Each scores this much. Only a steered play can show that, so the catalogue has none.
    Points(u16),
}

/// Which finished pieces block another from finishing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Crowding {
    Always,
    EqualOvershoot,
    EqualOvershootAndRoute,
    /// Any does, but only if the die is exact.
    ExactDie,
    ExactDieAndRoute,
}

/// What becomes of a play in which a piece finishes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AfterFinish {
    Counted,
    Dropped,
    DroppedUnlessLastTurn,
}

/// Which moves have the wrong length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Moves {
    All,
    FromForks,
    NotFromForks,
    FromStart,
}

/// Whose number each shared square of a route has, in place of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shift {
    Previous,
    /// The finish has that of the last square, too.
    PreviousWithFinish,
    Next,
}

/// Which moves escape the test for an occupied square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Untested {
    LeavingStart,
    StartToFork,
    LeavingForks,
}
