//! A way to use the dice: which piece moves at each turn.

use crate::board::{Board, Square, SquareId};
use crate::position::TableSquare;
use crate::rules::Choice;

/// The moves of one game, in order. It has fewer moves than dice if every piece finishes early.
///
/// ```
/// let game = dice_yut::Game::classic();
/// let play = game.best_play(&game.dice(&[5; 10])?)?;
/// let first = &play.moves()[0];
/// assert_eq!((first.piece(), first.to().name(), first.gain()), (1, "outer-10", 10));
/// assert_eq!(play.score(), 130);
/// # Ok::<(), dice_yut::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    moves: Vec<Move>,
}

/// One piece using one die.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    turn: usize,
    die: u8,
    piece: usize,
    from: Square,
    to: Square,
    gain: u16,
}

/// A move on the board's own squares, under any rules.
#[derive(Clone, Copy, Debug)]
pub struct BoardMove {
    /// Counting from 0.
    pub piece: usize,
    pub from: SquareId,
    pub to: SquareId,
    pub gain: u16,
}

impl BoardMove {
    /// `origin` says which square of the board a square of the table stands for.
    pub fn new(choice: &Choice, origin: impl Fn(TableSquare) -> SquareId) -> Self {
        let &Choice { piece, from, to, gain, .. } = choice;
        Self { piece, from: origin(from), to: origin(to), gain }
    }
}

impl Play {
    /// `choices` follow the real rules on `board`.
    #[doc(hidden)]
    pub fn new(board: &Board, dice: &[u8], choices: &[BoardMove]) -> Self {
        let moves = (1..).zip(dice).zip(choices);
        let moves = moves.map(|((turn, &die), choice)| Move {
            turn,
            die,
            piece: choice.piece + 1,
            from: board.get(choice.from).clone(),
            to: board.get(choice.to).clone(),
            gain: choice.gain,
        });
        Self { moves: moves.collect() }
    }

    /// The moves, first turn first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The sum of the gains.
    pub fn score(&self) -> u32 {
        self.moves.iter().map(Move::gain).sum()
    }
}

impl Move {
    /// The turn, counting from 1.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The die of that turn.
    pub fn die(&self) -> u8 {
        self.die
    }

    /// The piece that moves, counting from 1.
    pub fn piece(&self) -> usize {
        self.piece
    }

    /// Where the move begins.
    pub fn from(&self) -> &Square {
        &self.from
    }

    /// Where the move ends.
    pub fn to(&self) -> &Square {
        &self.to
    }

    /// What the move scores.
    pub fn gain(&self) -> u32 {
        self.gain.into()
    }
}
