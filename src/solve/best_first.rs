//! Always extends the play with the highest ceiling, until none can beat a complete one.
//!
//! Which plays survive is unpredictable, so the loop avoids branching on it: every choice is
//! queued, and the illegal ones go to a bucket that is never read.

use std::hint::select_unpredictable;

use super::bound::Bound;
use crate::position::Position;
use crate::rules::{Rules, with_pieces};

/// Enough for all but about one classic input in a thousand. A power of two, for cheap indexing.
const CAPACITY: usize = 4096;
/// One for each bit of a `u64`.
const BUCKETS: usize = 64;
const DISCARDED: usize = BUCKETS;
/// The root is never linked to, so its index can end a list.
const END: u16 = 0;

#[derive(Clone, Copy, Default)]
struct Node {
    position: Position,
    score: i32,
    turn: u16,
    /// The next node in the same bucket.
    next: u16,
}

/// Storage for a priority queue: a linked list for each band of ceilings.
pub(super) struct Queue(Box<[Node; CAPACITY]>);

impl Default for Queue {
    fn default() -> Self {
        Self(Box::new([Node::default(); CAPACITY]))
    }
}

/// The best score, or `None` if the queue fills up first.
pub(super) fn best_score(
    rules: &Rules,
    dice: &[u8],
    bound: &Bound,
    queue: &mut Queue,
) -> Option<u32> {
    with_pieces!(rules.pieces, search(rules, dice, bound, &mut queue.0))
}

fn search<const PIECES: usize>(
    rules: &Rules,
    dice: &[u8],
    bound: &Bound,
    nodes: &mut [Node; CAPACITY],
) -> Option<u32> {
    let top = bound.before(0).ceiling(PIECES, Position::OPENING);
    // The buckets span a third to two thirds of the way down, and the last takes all below.
    let band_bits = (top as u32 / (3 * BUCKETS as u32) + 1).next_power_of_two().ilog2();
    let mut heads = [END; BUCKETS + 1];
    let mut filled = 0_u64;
    let mut used = 1;
    let mut best = 0;
    let mut node = Node::default();
    loop {
        let turn = usize::from(node.turn);
        if let Some(&die) = dice.get(turn) {
            if used + PIECES > CAPACITY {
                return None;
            }
            let outlook = bound.before(turn + 1);
            let shortfall = top - node.score - outlook.ceiling(PIECES, node.position);
            let mut stuck = true;
            for choice in rules.choices_of(PIECES, node.position, die) {
                let band = (shortfall - outlook.change(&choice)) as u32 >> band_bits;
                let bucket = (band as usize).min(BUCKETS - 1);
                let wanted = choice.is_worth_trying();
                filled |= u64::from(wanted) << bucket;
                let head = &mut heads[select_unpredictable(wanted, bucket, DISCARDED)];
                nodes[used % CAPACITY] = Node {
                    position: choice.apply(node.position),
                    score: node.score + i32::from(choice.gain),
                    turn: node.turn + 1,
                    next: std::mem::replace(head, used as u16),
                };
                used += 1;
                stuck &= !wanted;
            }
            if stuck && rules.counts_when_stuck(node.position) {
                best = best.max(node.score);
            }
        } else {
            best = best.max(node.score);
        }

        let bucket = filled.trailing_zeros() as usize;
        if filled == 0 || top - ((bucket as i32) << band_bits) <= best {
            return Some(best as u32);
        }
        node = nodes[usize::from(heads[bucket]) % CAPACITY];
        heads[bucket] = node.next;
        filled ^= u64::from(node.next == END) << bucket;
    }
}
