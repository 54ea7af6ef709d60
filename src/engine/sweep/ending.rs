//! The last two turns, worked out from a position's squares.
//!
//! Most positions arise only then, and to number and store them would cost more than to value each
//! again whenever it is met. The last die's best gain, for all faces at once, is a maximum over
//! the movers of a minimum over the pieces that might be in the way.

use super::lanes::{Lane, raise};
use crate::engine::dice::Shape;
use crate::engine::position::{Position, TableSquare};
use crate::engine::rules::Rules;
use crate::engine::set::{Numbered, contains, only};

/// Room for every face of a die.
pub(super) const FACE_LANES: usize = 16;

pub(super) struct Ending<'a, L> {
    rules: &'a Rules,
    /// By the mover's square and any piece's: what each face gains, if only that piece could block.
    gains: Vec<[L; FACE_LANES]>,
    /// By square: what no move at all is worth, if the other pieces have finished.
    rests: Vec<[L; FACE_LANES]>,
}

impl<'a, L: Lane> Ending<'a, L> {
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
            gains: squares().flat_map(|mover| squares().map(move |it| gains(mover, it))).collect(),
            rests: squares().map(|square| [rest(square); FACE_LANES]).collect(),
        }
    }

    /// The most that `die` and each last die can gain from `position`.
    #[inline(always)]
    pub fn best<const PIECES: usize>(&self, position: Position, die: u8) -> [L; FACE_LANES] {
        let occupied = position.occupied(PIECES);
        let mut best = [L::at_rest(self.rules.counts_when_stuck(occupied)); FACE_LANES];
        for piece in 0..PIECES {
            let choice = self.rules.choice(position, occupied, piece, die);
            if choice.is_worth_trying() {
                raise(&mut best, &self.last_gains::<PIECES>(choice.apply(position)), choice.gain);
            }
        }
        best
    }

    #[inline(always)]
    fn last_gains<const PIECES: usize>(&self, position: Position) -> [L; FACE_LANES] {
        let mut best = least::<L, PIECES>(&self.rests, position);
        for piece in 0..PIECES {
            let own = &self.gains[position.square(piece).index() * self.rules.squares..];
            raise(&mut best, &least::<L, PIECES>(own, position), 0);
        }
        best
    }
}

/// Lane by lane, the least over the squares of the pieces.
#[inline(always)]
fn least<L: Lane, const PIECES: usize>(
    by_square: &[[L; FACE_LANES]],
    position: Position,
) -> [L; FACE_LANES] {
    let mut least = by_square[position.square(0).index()];
    for piece in 1..PIECES {
        let other = &by_square[position.square(piece).index()];
        for lane in 0..FACE_LANES {
            least[lane] = least[lane].min(other[lane]);
        }
    }
    least
}
