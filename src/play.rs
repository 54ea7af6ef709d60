//! A way to use the dice: which piece moves at each turn.

use crate::board::{Board, Square};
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
}

impl Play {
    /// `choices` follow the real rules on `board`.
    pub(crate) fn new(board: &Board, dice: &[u8], choices: &[Choice]) -> Self {
        let moves = (1..).zip(dice).zip(choices);
        let moves = moves.map(|((turn, &die), choice)| Move {
            turn,
            die,
            piece: choice.piece + 1,
            from: board.get(choice.from).clone(),
            to: board.get(choice.to).clone(),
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
        self.to.score()
    }
}
