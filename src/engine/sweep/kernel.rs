//! The vector loops: `best[i] = max(best[i], next[i] + gain)` over each position's moves.
//!
//! They are plain loops over fixed arrays, compiled once for each instruction set and chosen at
//! run time.

use multiversion::multiversion;

use super::graph::{Edge, Graph};
use super::layout::Layout;

/// Eight AVX2 registers of 16-bit lanes, so a position's best scores never leave registers.
pub(super) const LANES: usize = 128;
/// The widest vector that the tail may still multiply by another die.
pub(super) const TAIL_LANES: usize = 32;

/// A score, or a negative number where no play counts.
pub(super) trait Lane: Copy + Ord + Default + Into<i32> + Send + Sync {
    /// Stays negative whatever a play adds to it, because a total fits a lane.
    const NO_PLAY: Self;

    fn plus(self, gain: u16) -> Self;

    #[inline(always)]
    fn answer(self) -> u32 {
        self.max(Self::default()).into() as u32
    }
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            const NO_PLAY: Self = Self::MIN;

            #[inline(always)]
            fn plus(self, gain: u16) -> Self {
                self.wrapping_add(gain as Self)
            }
        }
    )*};
}
lanes!(i16, i32);

/// One position's best scores, for each way that the tail dice may fall.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Block<L>(pub [L; LANES]);

impl<L: Lane> Default for Block<L> {
    fn default() -> Self {
        Self([L::default(); LANES])
    }
}

#[inline(always)]
fn best_of<'a, L: Lane + 'a, const N: usize>(
    (edges, may_end): (&[Edge], bool),
    values_at: impl Fn(usize) -> &'a [L; N],
) -> [L; N] {
    let mut best = [if may_end { L::default() } else { L::NO_PLAY }; N];
    for edge in edges {
        let next = values_at(edge.to as usize);
        for lane in 0..N {
            best[lane] = best[lane].max(next[lane].plus(edge.gain));
        }
    }
    best
}

/// From the values after a die of `face + 1`, those before it.
#[multiversion(targets("x86_64+avx512bw", "x86_64+avx2"))]
pub(super) fn step_back<L: Lane>(
    graph: &Graph,
    face: usize,
    after: &[Block<L>],
    before: &mut [Block<L>],
) {
    for (block, moves) in before.iter_mut().zip(graph.moves(face)) {
        block.0 = best_of(moves, |to| &after[to].0);
    }
}

/// The values before the first die of the tail.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn tail<L: Lane>(graph: &Graph, layout: &Layout) -> Vec<Block<L>> {
    // Rows are packed, and read a whole vector at a time: the lanes past a row's end are ignored.
    let rows = |turn, width: usize| vec![L::default(); graph.positions(turn) * width + TAIL_LANES];
    let mut width = 1;
    let mut after = rows(layout.shape.turns, width);
    for turn in (layout.head..layout.shape.turns).rev() {
        let wider = width * layout.faces;
        let mut before = rows(turn, wider);
        let mut by_face: Vec<_> = (0..layout.faces).map(|face| graph.moves(face)).collect();
        let mut end = 0;
        for _ in 0..graph.positions(turn) {
            for moves in by_face.iter_mut().filter_map(Iterator::next) {
                let row = |to: usize| after[to * width..].first_chunk().expect("rows are padded");
                before[end..][..TAIL_LANES].copy_from_slice(&best_of::<L, TAIL_LANES>(moves, row));
                end += width;
            }
        }
        (after, width) = (before, wider);
    }
    let mut blocks = vec![Block::default(); graph.positions(layout.head)];
    for (block, row) in blocks.iter_mut().zip(after.chunks(width)) {
        block.0[..width].copy_from_slice(row);
    }
    blocks
}
