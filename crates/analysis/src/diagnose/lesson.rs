//! The move at which a mistake shows.
//!
//! If the answer is too high, it is the first move of the program's play that the real rules do not
//! allow. If it is too low, it is the first move of the best play that the program cannot make.

use super::evidence::{Evidence, Row};
use crate::mistake::{Mistake, Predictor};
use crate::slip::{Slip, Turns};
use yut_engine::board::{FINISH, SquareId};
use yut_engine::game::Game;
use yut_engine::play::BoardMove;
use yut_engine::position::Position;

/// How many wrong answers are looked at for the plainest, and how many with a slip, which is slow.
const CANDIDATES: usize = 24;
const CANDIDATES_WITH_SLIP: usize = 4;

#[derive(Debug)]
pub struct Lesson {
    pub row: Row,
    pub right_play: Vec<BoardMove>,
    /// The play that earns the program's answer. Empty if there is none to show.
    pub mistaken_play: Vec<BoardMove>,
    /// Counting from 0, in [`Self::play`].
    pub turn: usize,
    pub fault: Departure,
}

/// What is wrong with the move at that turn. Pieces count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    /// The program uses a piece that has finished.
    MovesFinished,
    /// It uses a piece that the game does not have.
    ExtraPiece,
    /// It moves the piece from a square where it is not.
    Displaced { real: SquareId },
    /// It uses the piece although `by` blocks it on `at`.
    IgnoresBlock { at: SquareId, by: usize },
    /// It takes the piece elsewhere than to `real`.
    Strays { real: SquareId },
    /// It scores more than `real`.
    Overscores { real: u16 },
    /// It does not allow this move of the best play.
    Refuses,
    /// It does not have the piece that makes it.
    LacksPiece,
    /// It would take the piece to another square.
    Misdirects { to: SquareId },
    /// It would score less.
    Underscores { gain: u16 },
    /// It never uses this die.
    SkipsDie,
    /// It allows the move, but its answer is that of a play which makes another.
    Overlooks,
}

impl Lesson {
    pub fn is_too_high(&self) -> bool {
        self.row.is_too_high()
    }

    /// The play that has the faulty move: the mistaken one if that scores too much.
    pub fn play(&self) -> &[BoardMove] {
        if self.is_too_high() { &self.mistaken_play } else { &self.right_play }
    }

    /// Whether the two plays differ before the faulty move, to prepare for it or to do without it.
    pub fn parts_early(&self) -> bool {
        parting(&self.right_play, &self.mistaken_play).is_some_and(|turn| turn < self.turn)
    }
}

/// The lesson that is easiest to follow by hand: a move that the program makes, two plays that part
/// there, simple dice and an early turn. If it can be, it is about the likeliest of `mistakes`.
pub(super) fn plainest_lesson(evidence: &Evidence, mistakes: &[Mistake]) -> Option<Lesson> {
    let catalogue = evidence.catalogue;
    let (all, first) =
        (Predictor::new(catalogue, mistakes)?, Predictor::new(catalogue, mistakes.get(..1)?)?);
    let limit = if all.slip.is_some() { CANDIDATES_WITH_SLIP } else { CANDIDATES };
    let mut rows = Vec::from_iter(evidence.wrong());
    rows.sort_by_key(|row| (!row.is_too_high(), row.dice.intricacy()));
    let plainest = |predictor: &Predictor| {
        let reproduced = rows.iter().filter(|row| row.is_predicted_by(predictor)).take(limit);
        reproduced.filter_map(|row| lesson(catalogue.game, predictor, row)).min_by_key(|lesson| {
            let length = lesson.turn + lesson.row.dice.intricacy();
            (lesson.mistaken_play.is_empty(), !lesson.is_too_high(), lesson.parts_early(), length)
        })
    };
    plainest(&first).or_else(|| if mistakes.len() > 1 { plainest(&all) } else { None })
}

fn lesson(game: &Game, predictor: &Predictor, row: &Row) -> Option<Lesson> {
    let (right_play, mistaken_play) =
        (game.best_moves(&row.dice).ok()?, predictor.play(&row.dice)?);
    let total: i64 = mistaken_play.iter().map(|made| i64::from(made.gain)).sum();
    if !mistaken_play.is_empty() && total != row.got {
        return None;
    }
    let dice = row.dice.values();
    let (turn, fault) = match predictor.slip {
        _ if row.is_too_high() => first_illegal(game, dice, &mistaken_play)?,
        Some(Slip::Turns(Turns::FirstUnused)) => (0, Departure::SkipsDie),
        Some(Slip::Turns(Turns::LastUnused)) => {
            (right_play.len().checked_sub(1)?, Departure::SkipsDie)
        }
        _ => first_impossible(predictor, dice, &right_play)
            .or_else(|| Some((parting(&right_play, &mistaken_play)?, Departure::Overlooks)))?,
    };
    Some(Lesson { row: row.clone(), right_play, mistaken_play, turn, fault })
}

/// The first turn at which two plays make different moves, whichever pieces they use.
fn parting(one: &[BoardMove], other: &[BoardMove]) -> Option<usize> {
    one.iter().zip(other).position(|(one, other)| (one.from, one.to) != (other.from, other.to))
}

/// Replays the program's play under the real rules.
fn first_illegal(game: &Game, dice: &[u8], play: &[BoardMove]) -> Option<(usize, Departure)> {
    let mut position = Position::OPENING;
    for (turn, (&die, made)) in dice.iter().zip(play).enumerate() {
        let Some(real) = game.rules.choices(position, die).nth(made.piece) else {
            return Some((turn, Departure::ExtraPiece));
        };
        let (from, to) = (real.from.on_board(), real.to.on_board());
        let occupant = (0..game.pieces()).find(|&other| position.square(other) == real.to);
        let fault = match occupant.filter(|_| !real.legal) {
            _ if from != made.from => Departure::Displaced { real: from },
            _ if from == FINISH => Departure::MovesFinished,
            Some(by) => Departure::IgnoresBlock { at: to, by },
            None if to != made.to => Departure::Strays { real: to },
            None if made.gain > real.gain => Departure::Overscores { real: real.gain },
            None => {
                position = real.apply(position);
                continue;
            }
        };
        return Some((turn, fault));
    }
    None
}

/// Replays the best play under the program's rules.
fn first_impossible(
    predictor: &Predictor,
    dice: &[u8],
    play: &[BoardMove],
) -> Option<(usize, Departure)> {
    let (rules, mut position) = (&predictor.mistaken.rules, Position::OPENING);
    for (turn, (&die, best)) in dice.iter().zip(play).enumerate() {
        let Some(choice) = rules.choices(position, die).nth(best.piece) else {
            return Some((turn, Departure::LacksPiece));
        };
        let to = predictor.mistaken.origin(choice.to);
        let loses_turn = choice.to != rules.step(choice.from, die).to;
        let fault = match choice.legal && !loses_turn {
            false => Departure::Refuses,
            true if to != best.to => Departure::Misdirects { to },
            true if choice.gain < best.gain => Departure::Underscores { gain: choice.gain },
            true => {
                position = choice.apply(position);
                continue;
            }
        };
        return Some((turn, fault));
    }
    None
}
