//! The turn at which a mistake shows.
//!
//! If the answer is too high, the mistaken best play is replayed under the real rules. If it is too
//! low, the real best play is replayed under the mistaken ones. The lesson is where they first part.

use super::Explanation;
use super::evidence::{Evidence, Row};
use crate::analysis::mistake::{Mistake, Variant};
use crate::engine::board::{FINISH, SquareId};
use crate::engine::game::Game;
use crate::engine::play::BoardMove;
use crate::engine::position::Position;

/// How many wrong rows are looked at for the plainest.
const CANDIDATES: usize = 24;

#[derive(Debug)]
pub struct Lesson {
    pub row: Row,
    /// The mistakes that it takes to give this row's answer.
    pub mistakes: Vec<Mistake>,
    /// The best plays under the real and the mistaken rules, on the board's squares.
    pub right_play: Vec<BoardMove>,
    pub mistaken_play: Vec<BoardMove>,
    /// Counting from 0, in [`Self::play`].
    pub turn: usize,
    pub fault: Fault,
}

/// What the mistaken rules do with the move at that turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// They let a finished piece use up the die.
    MovesFinished,
    /// They let the piece use up the die although `by` blocks it on `at`.
    LosesTurn {
        at: SquareId,
        by: usize,
    },
    /// They let it land on the square of `with`.
    Shares {
        with: usize,
    },
    /// They forbid it.
    Refuses,
    Lands {
        real: SquareId,
        mistaken: SquareId,
    },
    Scores {
        real: u16,
        mistaken: u16,
    },
}

impl Lesson {
    pub fn is_too_high(&self) -> bool {
        self.row.got > self.row.right.into()
    }

    /// The play that has the faulty move: the mistaken one if that scores too much.
    pub fn play(&self) -> &[BoardMove] {
        if self.is_too_high() { &self.mistaken_play } else { &self.right_play }
    }
}

/// A lesson for each mistake that alone gives some wrong answer, or else one for all together.
pub(super) fn teach(evidence: &Evidence, explanation: &Explanation) -> Vec<Lesson> {
    let mistakes = explanation.mistakes();
    let lessons: Vec<_> = mistakes.iter().filter_map(|&one| plainest(evidence, &[one])).collect();
    if lessons.is_empty() { Vec::from_iter(plainest(evidence, &mistakes)) } else { lessons }
}

/// The lesson that is easiest to follow by hand: two plays, simple dice and an early fault.
fn plainest(evidence: &Evidence, mistakes: &[Mistake]) -> Option<Lesson> {
    let game = evidence.catalogue.game;
    let variant = evidence.catalogue.compile(mistakes)?;
    let lesson = |row: &Row| {
        let right_play = game.best_moves(&row.dice).ok()?;
        let choices = game.solver.best_play(&variant.rules, row.dice.values()).ok()?;
        let on_board = |choice| BoardMove::new(choice, |square| variant.origin(square));
        let mistaken_play: Vec<_> = choices.iter().map(on_board).collect();
        let replayed = if row.got > row.right.into() { &mistaken_play } else { &right_play };
        let (turn, fault) = first_fault(game, &variant, row.dice.values(), replayed)?;
        Some(Lesson {
            row: row.clone(),
            mistakes: mistakes.to_vec(),
            right_play,
            mistaken_play,
            turn,
            fault,
        })
    };
    let rows = evidence.wrong().filter(|row| evidence.reproduces(&variant.rules, row));
    rows.take(CANDIDATES)
        .filter_map(lesson)
        .min_by_key(|it| (it.mistaken_play.is_empty(), it.turn + it.row.dice.intricacy()))
}

/// Moves the same pieces under both rules until they differ.
fn first_fault(
    game: &Game,
    variant: &Variant,
    dice: &[u8],
    play: &[BoardMove],
) -> Option<(usize, Fault)> {
    let (mut real_position, mut mistaken_position) = (Position::OPENING, Position::OPENING);
    for (turn, (&die, &BoardMove { piece, .. })) in dice.iter().zip(play).enumerate() {
        let real = game.rules.choices(real_position, die).nth(piece)?;
        let mistaken = variant.rules.choices(mistaken_position, die).nth(piece)?;
        let landing = variant.origin(mistaken.to);
        let occupant = (0..game.pieces()).find(|&other| real_position.square(other) == real.to);
        let fault = match (real.legal, occupant) {
            _ if !mistaken.legal => Fault::Refuses,
            _ if real.from.on_board() == FINISH => Fault::MovesFinished,
            (false, Some(by)) if mistaken.to == mistaken.from => {
                Fault::LosesTurn { at: real.to.on_board(), by }
            }
            _ if landing != real.to.on_board() => {
                Fault::Lands { real: real.to.on_board(), mistaken: landing }
            }
            (false, Some(with)) => Fault::Shares { with },
            _ if mistaken.gain != real.gain => {
                Fault::Scores { real: real.gain, mistaken: mistaken.gain }
            }
            _ => {
                (real_position, mistaken_position) =
                    (real.apply(real_position), mistaken.apply(mistaken_position));
                continue;
            }
        };
        return Some((turn, fault));
    }
    None
}
