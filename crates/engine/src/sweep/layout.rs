//! The order in which a sweep produces its answers.
//!
//! Within a block, the tail dice are in lexicographic order. Blocks are ordered by their head dice
//! read backwards, and cut into equal parts for the threads.

use super::lanes::{LANES, TAIL_LANES};
use crate::dice::Shape;
use yut_text::error::Error;
use yut_text::message;

/// 5^12 fits. Holding that many answers takes 0.5 GB, or 1 GB with large scores.
const MAX_INPUTS: usize = 250_000_000;
/// Enough to keep a laptop's cores evenly busy.
const ENOUGH_PARTS: usize = 24;

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub shape: Shape,
    pub faces: usize,
    pub inputs: usize,
    /// How many dice come before the tail.
    pub head: usize,
    /// Answers in a block.
    pub lanes: usize,
    pub parts: usize,
}

impl Layout {
    pub fn new(shape: Shape) -> Result<Self, Error> {
        let Shape { turns, faces } = shape;
        let too_many =
            || message!("sweep-inputs", faces = faces, turns = turns, limit = MAX_INPUTS);
        let inputs = shape.inputs().filter(|&inputs| inputs <= MAX_INPUTS).ok_or_else(too_many)?;
        let faces = usize::from(faces);
        let (mut head, mut lanes, mut parts) = (turns, 1, 1);
        while head > 0 && lanes <= TAIL_LANES && lanes * faces <= LANES {
            (head, lanes) = (head - 1, lanes * faces);
        }
        while parts < ENOUGH_PARTS && parts * lanes < inputs {
            parts *= faces;
        }
        Ok(Self { shape, faces, inputs, head, lanes, parts })
    }

    pub fn part_len(&self) -> usize {
        self.inputs / self.parts
    }

    /// Where the answer for `dice` is.
    #[inline]
    pub fn index_of(&self, dice: &[u8]) -> usize {
        let (head, tail) = dice.split_at(self.head);
        let append = |index, die: &u8| index * self.faces + usize::from(die - 1);
        head.iter().rev().fold(0, append) * self.lanes + tail.iter().fold(0, append)
    }

    /// Turns an index into a lexicographic rank, and also a rank into an index.
    pub fn reorder(&self, index: usize) -> usize {
        let (mut block, mut reversed) = (index / self.lanes, 0);
        for _ in 0..self.head {
            (block, reversed) = (block / self.faces, reversed * self.faces + block % self.faces);
        }
        reversed * self.lanes + index % self.lanes
    }
}
