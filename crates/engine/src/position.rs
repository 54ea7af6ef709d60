//! Where the pieces stand.

use super::board::SquareId;
use super::set::{MAX_TABLE_SQUARES, Numbered, Set, set_of};

pub const MAX_PIECES: usize = 6;

/// A square of a rule table. A table begins with its board's squares, and mistakes may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableSquare(u8);

pub type TableSet = Set<TableSquare>;

impl TableSquare {
    pub const START: Self = Self(0);
    pub const FINISH: Self = Self(1);

    /// The same square on the board. Only for the real rules, which add none.
    pub fn on_board(self) -> SquareId {
        SquareId::at(self.index())
    }
}

impl From<SquareId> for TableSquare {
    fn from(square: SquareId) -> Self {
        Self::at(square.index())
    }
}

impl Numbered for TableSquare {
    #[inline(always)]
    fn at(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0.into()
    }
}

/// Each piece's square, a byte apiece. Pieces that the game lacks stay on the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position(u64);

/// Equal for two positions exactly when they differ only in which piece is which.
pub type PositionKey = u64;

impl Position {
    pub const OPENING: Self = Self(u64::from_le_bytes([TableSquare::START.0; 8]));

    #[inline(always)]
    pub fn square(self, piece: usize) -> TableSquare {
        TableSquare((self.0 >> (8 * piece)) as u8)
    }

    #[inline(always)]
    pub fn with(self, piece: usize, square: TableSquare) -> Self {
        Self(self.0 & !(0xff << (8 * piece)) | u64::from(square.0) << (8 * piece))
    }

    /// Whether the piece before stands on the same square, so that the two have the same moves.
    #[inline(always)]
    pub fn repeats(self, piece: usize) -> bool {
        piece > 0 && self.square(piece) == self.square(piece - 1)
    }

    #[inline(always)]
    pub fn occupied(self, pieces: usize) -> TableSet {
        set_of((0..pieces).map(|piece| self.square(piece)))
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
pub fn key_of(square: TableSquare) -> PositionKey {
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
    KEYS[square.index()]
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn keys_tell_positions_apart_up_to_the_order_of_pieces() {
        let squares = [0, 1, 2, 3, 5, 64, 126, 127].map(TableSquare);
        let mut seen = HashMap::new();
        for code in 0..squares.len().pow(6) {
            let mut chosen: [TableSquare; 6] =
                std::array::from_fn(|i| squares[code >> (3 * i) & 7]);
            let position = (0..6).fold(Position::OPENING, |p, i| p.with(i, chosen[i]));
            chosen.sort_unstable();
            assert_eq!(*seen.entry(position.key()).or_insert(chosen), chosen);
        }
        assert_eq!(seen.len(), 1716, "multisets of 6 from 8");
    }
}
