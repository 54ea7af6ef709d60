//! Every form that a slip can take.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slip {
    Turns(Turns),
    Leak(Leak, Style),
    /// A piece is a route and an index into it, and only the index is put back.
    RouteLeak(RouteStyle),
    Partial(Partial),
    Blocked(Blocked),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turns {
    LastUnused,
    FirstUnused,
    /// The die past the end of the array is 0, and the first step is taken regardless.
    OneMore,
}

/// What is not put back after the recursive call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Leak {
    Position,
    /// The square moved to stays marked as occupied.
    NewMark,
    /// The square moved from stays marked as free.
    OldMark,
    BothMarks,
    /// The total is a parameter, so only later choices of the same turn see it.
    LocalTotal,
    GlobalTotal,
    FinishedFlag,
}

/// Ways to write a search that are all right, but that change what a leak does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Style {
    /// It marks occupied squares, and does not look where the pieces are.
    pub keeps_marks: bool,
    /// Of the pieces on the start, it tries only the first.
    pub skips_waiting: bool,
    /// A play counts if every piece finishes before the dice run out.
    pub counts_when_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RouteStyle {
    /// A shortcut's list begins at its fork, and not at the start.
    pub counts_from_fork: bool,
    /// A piece changes route when it lands on a fork, and not when it leaves.
    pub turns_on_landing: bool,
}

/// Which plays are tried, if not all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Partial {
    /// The move that scores most at once. Of several, that of the oldest piece, or the `newest`.
    Greedy { newest: bool },
    /// The first or the last that is found: the oldest piece that can move does, or the `newest`.
    OnePlay { newest: bool },
    /// No piece moves again once a later one has. A search that returns its total, and
    /// does not record it at the last turn, `counts_dead_ends`.
    RisingOrder { counts_dead_ends: bool },
    /// The loop over pieces is left at the first that is blocked.
    StopsAtBlocked { skips_waiting: bool },
    /// Or at the first that has finished, which matters only if pieces set out in their order.
    StopsAtFinished,
    /// A position is searched once for each turn, whatever the total. With `any_order`, it does
    /// not matter which piece is which.
    SkipsSeen { any_order: bool },
}

/// What happens on choosing a blocked piece, where nothing should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Blocked {
    Finishes,
    Restarts,
    /// It moves, and the piece in its way goes back to the start, as in the folk game.
    Captures,
    /// It moves, and scores nothing.
    Unscored,
    /// The same, but only onto a fork, where a program renumbers it.
    UnscoredOnForks,
}
