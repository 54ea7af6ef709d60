//! Always tries the choice with the highest ceiling, until none can beat a complete play.
//!
//! Most choices are never tried, so queueing one costs a look-up and no branch. Whether it is
//! legal is found out only when its turn comes.

use std::hint::select_unpredictable;

use super::bound::{Bound, NEVER};
use crate::position::Position;
use crate::rules::{Rules, with_pieces};

/// Enough for nearly every classic input. A power of two, for cheap indexing.
const CAPACITY: usize = 1024;
/// Room for a play's choices, so that a choice's number is its play's, times this, plus its piece.
const STRIDE: usize = 8;
/// One for each bit of a `u64`. The last takes all that is too low to be worth trying here.
const BUCKETS: usize = 64;
const END: u16 = u16::MAX;

/// A play so far.
#[derive(Clone, Copy, Default)]
struct Node {
    position: Position,
    score: i32,
    turn: u16,
    die: u8,
}

/// Storage for a priority queue of choices: a linked list for each band of ceilings.
pub(super) struct Queue {
    nodes: [Node; CAPACITY],
    /// For each choice, the next in its bucket.
    links: [u16; CAPACITY * STRIDE],
}

impl Default for Queue {
    fn default() -> Self {
        Self { nodes: [Node::default(); _], links: [END; _] }
    }
}

/// The best score, or `None` if that takes too many plays.
pub(super) fn best_score(
    rules: &Rules,
    dice: &[u8],
    bound: &Bound,
    queue: &mut Queue,
) -> Option<u32> {
    with_pieces!(rules.pieces, search(rules, dice, bound, queue))
}

#[inline(never)]
fn search<const PIECES: usize>(
    rules: &Rules,
    dice: &[u8],
    bound: &Bound,
    queue: &mut Queue,
) -> Option<u32> {
    let top = bound.opening(PIECES);
    // The buckets reach at least a third of the way down from the top.
    let band_bits = (top as u32 / (3 * BUCKETS as u32) + 1).next_power_of_two().ilog2();
    let (mut heads, mut filled) = ([END; BUCKETS], 0_u64);
    let mut node = Node { die: *dice.first()?, ..Node::default() };
    let mut best = 0;
    for id in 0..CAPACITY {
        queue.nodes[id] = node;
        let outlook = bound.at(node.turn.into());
        let shortfall = top - node.score - outlook.ceiling(PIECES, node.position);
        for piece in 0..PIECES {
            let prospect = outlook.prospect(node.position.square(piece));
            let prospect = select_unpredictable(node.position.repeats(piece), NEVER, prospect);
            let bucket = ((shortfall - prospect) as usize >> band_bits).min(BUCKETS - 1);
            let choice = id * STRIDE + piece;
            queue.links[choice] = std::mem::replace(&mut heads[bucket], choice as u16);
            filled |= 1 << bucket;
        }

        node = loop {
            let bucket = filled.trailing_zeros() as usize;
            if filled == 0 || top - ((bucket as i32) << band_bits) <= best {
                return Some(best as u32);
            } else if bucket >= BUCKETS - 1 {
                return None;
            }
            let next = usize::from(heads[bucket]) % (CAPACITY * STRIDE);
            heads[bucket] = queue.links[next];
            filled ^= u64::from(heads[bucket] == END) << bucket;

            let Node { position, score, turn, die } = queue.nodes[next / STRIDE];
            let choice = rules.choice(position, position.occupied(PIECES), next % STRIDE, die);
            if !choice.legal {
                continue;
            }
            let (position, score) = (choice.apply(position), score + i32::from(choice.gain));
            let die = dice.get(usize::from(turn) + 1);
            // No move loses points, so a play that may end here need not be stuck to count.
            if die.is_none() || rules.counts_when_stuck(position.occupied(PIECES)) {
                best = best.max(score);
            }
            if let Some(&die) = die {
                break Node { position, score, turn: turn + 1, die };
            }
        };
    }
    None
}
