//! Where the pieces stand.

use crate::board::{START, SquareId};

pub(crate) const MAX_PIECES: usize = 6;

/// The most squares that a rule table may have: one for each bit of a [`SquareSet`].
pub(crate) const MAX_TABLE_SQUARES: usize = SquareSet::BITS as usize;

/// One bit for each square of a rule table.
pub(crate) type SquareSet = u128;

/// The set of one square. Looking it up is faster than a 128-bit shift.
#[inline(always)]
pub(crate) fn only(square: SquareId) -> SquareSet {
    static SETS: [SquareSet; 256] = {
        let mut sets = [0; 256];
        let mut square = 0;
        while square < MAX_TABLE_SQUARES {
            sets[square] = 1 << square;
            square += 1;
        }
        sets
    };
    SETS[usize::from(square)]
}

pub(crate) fn set_of(squares: impl IntoIterator<Item = SquareId>) -> SquareSet {
    squares.into_iter().fold(0, |set, square| set | only(square))
}

#[inline(always)]
pub(crate) fn contains(set: SquareSet, square: SquareId) -> bool {
    set & only(square) != 0
}

pub(crate) fn members(set: SquareSet) -> impl Iterator<Item = SquareId> + Clone {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as SquareId)
}

/// Each piece's square, a byte apiece. Pieces that the game lacks stay on the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position(u64);

/// Equal for two positions exactly when they differ only in which piece is which.
pub(crate) type PositionKey = u64;

impl Position {
    pub const OPENING: Self = Self(u64::from_le_bytes([START; 8]));

    #[inline(always)]
    pub fn square(self, piece: usize) -> SquareId {
        (self.0 >> (8 * piece)) as SquareId
    }

    #[inline(always)]
    pub fn with(self, piece: usize, square: SquareId) -> Self {
        Self(self.0 & !(0xff << (8 * piece)) | u64::from(square) << (8 * piece))
    }

    /// Whether the piece before stands on the same square, so that the two have the same moves.
    #[inline(always)]
    pub fn repeats(self, piece: usize) -> bool {
        piece > 0 && self.square(piece) == self.square(piece - 1)
    }

    #[inline(always)]
    pub fn occupied(self, pieces: usize) -> SquareSet {
        (0..pieces).fold(0, |set, piece| set | only(self.square(piece)))
    }

    #[inline(always)]
    pub fn key(self) -> PositionKey {
        (0..MAX_PIECES).map(|piece| key_of(self.square(piece))).sum()
    }
}

/// A square's share of a key: its first six powers modulo a prime, in ten bits each.
///
/// Six power sums determine six numbers up to their order (Newton's identities), so adding these
/// gives an exact key with no sorting. A field holds at most 6 × 130 < 2^10.
#[inline(always)]
pub(crate) fn key_of(square: SquareId) -> PositionKey {
    const PRIME: u64 = 131;
    static KEYS: [PositionKey; 256] = {
        let mut keys = [0; 256];
        let mut square = 0;
        while square < MAX_TABLE_SQUARES {
            let mut power = 0;
            while power < MAX_PIECES as u32 {
                keys[square] |= ((square as u64).pow(power + 1) % PRIME) << (10 * power);
                power += 1;
            }
            square += 1;
        }
        keys
    };
    KEYS[usize::from(square)]
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn keys_tell_positions_apart_up_to_the_order_of_pieces() {
        let squares = [0, 1, 2, 3, 5, 64, 126, 127];
        let mut seen = HashMap::new();
        for code in 0..squares.len().pow(6) {
            let mut chosen: [SquareId; 6] = std::array::from_fn(|i| squares[code >> (3 * i) & 7]);
            let position = (0..6).fold(Position::OPENING, |p, i| p.with(i, chosen[i]));
            chosen.sort_unstable();
            assert_eq!(*seen.entry(position.key()).or_insert(chosen), chosen);
        }
        assert_eq!(seen.len(), 1716, "multisets of 6 from 8");
    }
}
