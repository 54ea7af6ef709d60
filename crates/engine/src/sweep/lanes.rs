//! Scores side by side, so that one vector instruction serves many inputs.

/// Eight AVX2 registers of 16-bit lanes, so a position's best scores never leave registers.
pub(super) const LANES: usize = 128;
/// The widest vector that the tail may still multiply by another die.
pub(super) const TAIL_LANES: usize = 32;

/// A score, or a negative number where no play counts.
pub(super) trait Lane: Copy + Ord + Default + Into<i32> + Send + Sync {
    /// Stays negative whatever a play adds to it, because a total fits a lane.
    const NO_PLAY: Self;
    const MOST: Self;

    fn plus(self, gain: u16) -> Self;

    /// What a position is worth if no move is made from it.
    #[inline(always)]
    fn at_rest(may_end: bool) -> Self {
        if may_end { Self::default() } else { Self::NO_PLAY }
    }

    #[inline(always)]
    fn answer(self) -> u32 {
        self.max(Self::default()).into() as u32
    }
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            const NO_PLAY: Self = Self::MIN;
            const MOST: Self = Self::MAX;

            #[inline(always)]
            fn plus(self, gain: u16) -> Self {
                self.wrapping_add(gain as Self)
            }
        }
    )*};
}
lanes!(i16, i32);

/// One position's best scores, for each way that some last dice may fall.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<L, const N: usize>(pub [L; N]);

/// The row for all of the tail's dice.
pub(super) type Block<L> = Row<L, LANES>;

impl<L: Lane, const N: usize> Default for Row<L, N> {
    fn default() -> Self {
        Self([L::default(); N])
    }
}

/// Raises `best` to `next` plus `gain`, lane by lane.
#[inline(always)]
pub(super) fn raise<L: Lane, const N: usize>(best: &mut [L; N], next: &[L; N], gain: u16) {
    for lane in 0..N {
        best[lane] = best[lane].max(next[lane].plus(gain));
    }
}
