//! Where a rule barely binds: what an input's best play relies on, and what would beat it.
//!
//! A fault outside the catalogue either forbids some legal moves or allows some illegal ones. It
//! shows if the best play needs such a move, or if one such move would give a better play.

use std::iter::zip;

use super::contenders::contenders;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_engine::position::{MAX_PIECES, Position, TableSquare};
use yut_engine::rules::{Choice, Rules};
use yut_engine::set::Numbered;

/// A sort of move that decides an input's answer, and two numbers that a fault may turn on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CloseCall(Sort, Detail, [u16; 2]);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sort {
    // Every best play has it.
    Ordinary,
    Finishing,
    // It is the only illegal move of a better play.
    BySparePiece,
    OntoAnother,
    IdleWhenBlocked,
    IdleWhenFinished,
}

/// What the numbers are. Pieces are numbered in the order in which they leave the start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Detail {
    /// The mover, and the piece in its way or else the one that moved before.
    Pieces,
    /// The mover, and how many have finished.
    Finished,
    PieceAtTurn,
    PieceWithDie,
    PieceOnSquare,
    SquareAtTurn,
}

impl CloseCall {
    /// The broader a class of moves, the likelier it is that some program gets just those wrong.
    pub fn weight(self) -> f32 {
        let breadth = match self.1 {
            Detail::Pieces | Detail::Finished => 16.0,
            Detail::PieceAtTurn | Detail::PieceWithDie => 4.0,
            Detail::PieceOnSquare | Detail::SquareAtTurn => 1.0,
        };
        if self.0 == Sort::BySparePiece { 16.0 * breadth } else { breadth }
    }
}

/// Finds the close calls of inputs.
pub struct Referee<'a> {
    game: &'a Game,
    spare: Option<Rules>,
}

/// The rules with one piece more, unless the game has the most that there can be.
pub fn with_spare_piece(real: &Rules) -> Option<Rules> {
    (real.pieces < MAX_PIECES).then(|| Rules { pieces: real.pieces + 1, ..real.clone() })
}

impl<'a> Referee<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, spare: with_spare_piece(&game.rules) }
    }

    /// None if the input is too hard to solve.
    pub fn close_calls(&self, dice: &Dice) -> Vec<CloseCall> {
        let (Game { rules: real, solver, .. }, dice) = (self.game, dice.values());
        let Ok(best) = solver.best_score(real, dice) else { return Vec::new() };
        let (mut needed, mut tempting) = (None::<Vec<Option<CloseCall>>>, Vec::new());
        let mut note = |play: &[Choice]| match play.iter().position(|choice| !choice.legal) {
            Some(turn) => tempting.extend(self.calls_of(play, dice, turn)),
            None => {
                let calls = (0..play.len()).flat_map(|turn| self.calls_of(play, dice, turn));
                match &mut needed {
                    None => needed = Some(calls.map(Some).collect()),
                    Some(needed) => {
                        zip(needed, calls)
                            .for_each(|(old, new)| *old = old.filter(|&known| known == new));
                    }
                }
            }
        };
        contenders(self.game, dice, best, &mut note);
        let pays = |spare: &&Rules| solver.best_score(spare, dice).is_ok_and(|total| total > best);
        let better = self.spare.iter().filter(pays).flat_map(|rules| solver.best_play(rules, dice));
        for play in better {
            let suspect = play.iter().position(|choice| choice.piece == real.pieces);
            tempting.extend(suspect.into_iter().flat_map(|turn| self.calls_of(&play, dice, turn)));
        }
        tempting.extend(needed.into_iter().flatten().flatten());
        tempting
    }

    /// What the move of `play` at `turn` stands for.
    fn calls_of(&self, play: &[Choice], dice: &[u8], turn: usize) -> [CloseCall; 6] {
        let (real, earlier) = (&self.game.rules, &play[..turn]);
        let position = earlier.iter().fold(Position::OPENING, |at, choice| choice.apply(at));
        let Choice { piece, from, to, .. } = play[turn];
        let target = real.step(from, dice[turn]).to;
        let on = |square| (0..real.pieces).filter(move |&piece| position.square(piece) == square);
        let obstacle = on(target).next().filter(|_| target != TableSquare::FINISH);
        let sort = match obstacle {
            _ if piece == real.pieces => Sort::BySparePiece,
            _ if from == TableSquare::FINISH => Sort::IdleWhenFinished,
            Some(_) if to == from => Sort::IdleWhenBlocked,
            Some(_) => Sort::OntoAnother,
            None if target == TableSquare::FINISH => Sort::Finishing,
            None => Sort::Ordinary,
        };
        let square = if target == TableSquare::FINISH { from } else { target };
        let other = obstacle.or(earlier.last().map(|choice| choice.piece));
        let details = [
            (Detail::Pieces, [piece, other.unwrap_or(piece)]),
            (Detail::Finished, [piece, on(TableSquare::FINISH).count()]),
            (Detail::PieceAtTurn, [piece, turn]),
            (Detail::PieceWithDie, [piece, dice[turn].into()]),
            (Detail::PieceOnSquare, [piece, square.index()]),
            (Detail::SquareAtTurn, [square.index(), turn]),
        ];
        details.map(|(detail, numbers)| CloseCall(sort, detail, numbers.map(|index| index as u16)))
    }
}
