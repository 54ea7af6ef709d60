//! Rules as data: the table that the solver and the sweep run on, and the only move generator.
//!
//! The real rules and every mistaken version of them are tables of this one type.

use crate::board::{Board, FINISH};
use crate::position::{Position, TableSet, TableSquare};
use crate::set::{Numbered, contains, only};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub pieces: usize,
    /// How many squares the table has: the board's, then any that a mistake adds.
    pub squares: usize,
    /// A row of `squares` steps for each die.
    pub steps: Vec<Step>,
    /// The squares of pieces that have finished. A play is complete once all are there.
    pub finished: TableSet,
    /// The squares from which choosing a blocked piece is allowed, and uses up the die.
    pub loses_turn: TableSet,
    /// Whether a play counts although it leaves both dice and pieces unused.
    pub ends_early: bool,
}

/// What one die does to a piece on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub to: TableSquare,
    pub gain: u16,
    /// A piece on any of these squares, the mover included, prevents the step.
    pub blockers: TableSet,
}

impl Step {
    /// The step of a piece that cannot move: it blocks itself.
    pub fn none(from: TableSquare) -> Self {
        Self { to: from, gain: 0, blockers: only(from) }
    }

    /// What blocks a step onto `square` under the real rules.
    pub fn blockers_of(square: TableSquare) -> TableSet {
        only(square) & !(only(TableSquare::START) | only(TableSquare::FINISH))
    }
}

/// What would happen if one piece were chosen.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// Counting from 0.
    pub piece: usize,
    pub from: TableSquare,
    pub to: TableSquare,
    pub gain: u16,
    pub legal: bool,
    /// The piece before stands on the same square, so choosing this one leads to nothing new.
    pub repeats: bool,
}

impl Choice {
    #[inline(always)]
    pub fn is_worth_trying(&self) -> bool {
        self.legal & !self.repeats
    }

    #[inline(always)]
    pub fn apply(&self, position: Position) -> Position {
        position.with(self.piece, self.to)
    }
}

impl Rules {
    /// The real rules on `board`.
    pub fn new(board: &Board, pieces: usize, faces: u8) -> Self {
        let squares = board.squares.len();
        let mut steps = vec![Step::none(TableSquare::FINISH); squares * usize::from(faces)];
        for from in board.ids().filter(|&from| from != FINISH) {
            for (row, to) in steps.chunks_mut(squares).zip(board.walk(from)) {
                row[from.index()] = Step {
                    to: to.into(),
                    gain: board.get(to).score,
                    blockers: Step::blockers_of(to.into()),
                };
            }
        }
        Self {
            pieces,
            squares,
            steps,
            finished: only(TableSquare::FINISH),
            loses_turn: TableSet::EMPTY,
            ends_early: false,
        }
    }

    #[inline(always)]
    pub fn row(&self, die: u8) -> &[Step] {
        &self.steps[usize::from(die - 1) * self.squares..][..self.squares]
    }

    #[inline(always)]
    pub fn step(&self, from: TableSquare, die: u8) -> Step {
        self.steps[usize::from(die - 1) * self.squares + from.index()]
    }

    pub fn highest_gain(&self) -> u16 {
        self.steps.iter().map(|step| step.gain).max().unwrap_or(0)
    }

    /// One choice for each piece, legal or not.
    #[inline(always)]
    pub fn choices(&self, position: Position, die: u8) -> impl Iterator<Item = Choice> {
        let occupied = position.occupied(self.pieces);
        (0..self.pieces).map(move |piece| self.choice(position, occupied, piece, die))
    }

    /// The choice of one piece. `occupied` is that of `position`.
    #[inline(always)]
    pub fn choice(&self, position: Position, occupied: TableSet, piece: usize, die: u8) -> Choice {
        let (from, repeats) = (position.square(piece), position.repeats(piece));
        let Step { to, gain, blockers } = self.step(from, die);
        let legal = (blockers & occupied).is_empty();
        if legal || !contains(self.loses_turn, from) {
            Choice { piece, from, to, gain, legal, repeats }
        } else {
            Choice { piece, from, to: from, gain: 0, legal: true, repeats }
        }
    }

    /// Whether a play that has no legal choice still counts, given the squares of its pieces.
    #[inline(always)]
    pub fn counts_when_stuck(&self, occupied: TableSet) -> bool {
        self.ends_early || (occupied & !self.finished).is_empty()
    }
}

/// Calls `$function::<N>(...)` with the number of pieces as the constant `N`.
macro_rules! with_pieces {
    ($pieces:expr, $function:ident $(::<$lane:ty>)? ($($argument:expr),*)) => {
        match $pieces {
            1 => $function::<1 $(, $lane)?>($($argument),*),
            2 => $function::<2 $(, $lane)?>($($argument),*),
            3 => $function::<3 $(, $lane)?>($($argument),*),
            4 => $function::<4 $(, $lane)?>($($argument),*),
            5 => $function::<5 $(, $lane)?>($($argument),*),
            _ => $function::<{ $crate::position::MAX_PIECES } $(, $lane)?>($($argument),*),
        }
    };
}
pub(crate) use with_pieces;
