//! The last two turns, worked out from a position's squares.
//!
//! Most positions arise only then, and to number and store them would cost more than to value each
//! again whenever it is met. The last die's best gain, for all faces at once, is a maximum over
//! the movers of a minimum over the pieces that might be in the way.

use super::lanes::{Lane, raise};
use crate::dice::Shape;
use crate::position::{Position, TableSquare};
use crate::rules::Rules;
use crate::set::{Numbered, contains, only};

/// Room for every face of a die.
pub(super) const FACE_LANES: usize = 16;

pub(super) struct LastTurns<'a, L> {
    rules: &'a Rules,
    /// By the mover's square and any piece's: what each face gains, if only that piece could block.
    gains: Vec<[L; FACE_LANES]>,
    /// By square: what no move at all is worth, if the other pieces have finished.
    rests: Vec<[L; FACE_LANES]>,
}

impl<'a, L: Lane> LastTurns<'a, L> {
    pub fn new(rules: &'a Rules, shape: Shape) -> Self {
        // A game of one turn is one of two in which the second die gains nothing, and is optional.
        let (faces, is_optional) = if shape.turns == 1 { (0, true) } else { (shape.faces, false) };
        let squares = || (0..rules.squares).map(TableSquare::at);
        let gains = |mover, other| {
            let mut gains = [L::at_rest(contains(rules.loses_turn, mover)); FACE_LANES];
            for (gain, step) in gains.iter_mut().zip((1..=faces).map(|die| rules.step(mover, die)))
            {
                if !contains(step.blockers, other) {
                    *gain = L::default().plus(step.gain);
                }
            }
            gains
        };
        let rest = |square| L::at_rest(is_optional || rules.counts_when_stuck(only(square)));
        Self {
            rules,
            gains: squares().flat_map(|a| squares().map(move |b| gains(a, b))).collect(),
            rests: squares().map(|square| [rest(square); FACE_LANES]).collect(),
        }
    }

    /// For each face in `best`, the most that it and each last die can gain from `position`.
    #[inline(always)]
    pub fn best<const PIECES: usize>(&self, position: Position, best: &mut [[L; FACE_LANES]]) {
        let occupied = position.occupied(PIECES);
        best.fill([L::at_rest(self.rules.counts_when_stuck(occupied)); FACE_LANES]);
        for piece in 0..PIECES {
            if position.repeats(piece) {
                continue;
            }
            // The mover comes first. What the others allow one another is the same for every face.
            let mut squares = [TableSquare::START; PIECES];
            for (nth, square) in squares.iter_mut().enumerate() {
                *square = position.square((piece + nth) % PIECES);
            }
            let (resting, mut moving) = (among(&self.rests, &squares[1..]), [[L::MOST; _]; PIECES]);
            for other in 1..PIECES {
                moving[other] = among(self.gains_of(squares[other]), &squares[1..]);
            }
            for (face, best) in best.iter_mut().enumerate() {
                let choice = self.rules.choice(position, occupied, piece, face as u8 + 1);
                if !choice.legal {
                    continue;
                }
                let (to, own) = (choice.to.index(), self.gains_of(choice.to));
                let mut last = least(resting, self.rests[to]);
                raise(&mut last, &least(among(own, &squares[1..]), own[to]), 0);
                for other in 1..PIECES {
                    raise(&mut last, &least(moving[other], self.gains_of(squares[other])[to]), 0);
                }
                raise(best, &last, choice.gain);
            }
        }
    }

    #[inline(always)]
    fn gains_of(&self, mover: TableSquare) -> &[[L; FACE_LANES]] {
        &self.gains[mover.index() * self.rules.squares..][..self.rules.squares]
    }
}

/// Lane by lane, the least over `squares`.
#[inline(always)]
fn among<L: Lane>(by_square: &[[L; FACE_LANES]], squares: &[TableSquare]) -> [L; FACE_LANES] {
    let mut all = [L::MOST; FACE_LANES];
    for square in squares {
        all = least(all, by_square[square.index()]);
    }
    all
}

#[inline(always)]
fn least<L: Lane>(mut one: [L; FACE_LANES], other: [L; FACE_LANES]) -> [L; FACE_LANES] {
    for lane in 0..FACE_LANES {
        one[lane] = one[lane].min(other[lane]);
    }
    one
}
