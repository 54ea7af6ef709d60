//! Always tries the choice with the highest ceiling, until none can beat a complete play.
//!
//! Most choices are never tried, so queueing one costs a look-up and no branch. Whether it is
//! legal is found out only when its turn comes.

use std::hint::select_unpredictable;

use super::bound::{Bound, NEVER};
use crate::position::Position;
use crate::rules::{Rules, with_pieces};
use crate::set::only;

/// Enough for nearly every classic input.
pub(super) const CAPACITY: usize = 1024;
/// Enough for most.
const FIRST_CAPACITY: usize = 128;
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
#[derive(Default)]
pub(super) struct Queue {
    nodes: Vec<Node>,
    /// For each choice, the next in its bucket.
    links: Vec<u16>,
}

/// The best score, and how many plays were extended to prove it.
pub(super) struct Found {
    pub score: u32,
    pub plays: usize,
}

/// `None` if that would take too many plays.
pub(super) fn search(
    rules: &Rules,
    dice: &[u8],
    bound: &Bound,
    Queue { nodes, links }: &mut Queue,
) -> Option<Found> {
    // The queue grows only when it must, since each fresh page slows a process that solves once.
    loop {
        let found = with_pieces!(rules.pieces, search_with(rules, dice, bound, nodes, links));
        if found.is_some() || nodes.len() == CAPACITY {
            return found;
        }
        nodes.resize((4 * nodes.len()).clamp(FIRST_CAPACITY, CAPACITY), Node::default());
        links.resize(nodes.len() * STRIDE, END);
    }
}

#[inline(never)]
fn search_with<const PIECES: usize>(
    rules: &Rules,
    dice: &[u8],
    bound: &Bound,
    nodes: &mut [Node],
    links: &mut [u16],
) -> Option<Found> {
    let links = links.as_chunks_mut::<STRIDE>().0.get_mut(..nodes.len())?;
    let top = bound.opening(PIECES);
    // The buckets reach at least a third of the way down from the top.
    let band_bits = (top as u32 / (3 * BUCKETS as u32) + 1).next_power_of_two().ilog2();
    let (mut heads, mut filled) = ([END; BUCKETS], 0_u64);
    let mut fresh = Some(Node { die: *dice.first()?, ..Node::default() });
    let (mut used, mut best) = (0, 0);
    loop {
        // Taken before the fresh play's choices go in, so that the two steps can overlap.
        let bucket = filled.trailing_zeros() as usize;
        let is_promising = filled != 0 && top - ((bucket as i32) << band_bits) > best;
        let taken = (is_promising && bucket < BUCKETS - 1).then(|| {
            let taken = usize::from(heads[bucket]);
            heads[bucket] = links[taken / STRIDE][taken % STRIDE];
            filled ^= u64::from(heads[bucket] == END) << bucket;
            (nodes[taken / STRIDE], taken % STRIDE)
        });

        if let Some(node) = fresh.take() {
            *nodes.get_mut(used)? = node;
            let outlook = bound.at(node.turn.into());
            let shortfall = top - node.score - outlook.ceiling(PIECES, node.position);
            for (piece, link) in links[used][..PIECES].iter_mut().enumerate() {
                let prospect = outlook.prospect(node.position.square(piece));
                let prospect = select_unpredictable(node.position.repeats(piece), NEVER, prospect);
                let bucket = ((shortfall - prospect) as usize >> band_bits).min(BUCKETS - 1);
                let choice = used * STRIDE + piece;
                *link = std::mem::replace(&mut heads[bucket], choice as u16);
                filled |= 1 << bucket;
            }
            used += 1;
        } else if taken.is_none() {
            return (!is_promising).then_some(Found { score: best as u32, plays: used });
        }

        let Some((Node { position, score, turn, die }, piece)) = taken else { continue };
        let choice = rules.choice(position, position.occupied(PIECES), piece, die);
        if choice.legal {
            let (position, score) = (choice.apply(position), score + i32::from(choice.gain));
            let turn = turn + 1;
            fresh = dice.get(usize::from(turn)).map(|&die| Node { position, score, turn, die });
            // No move loses points, so a play that may end here need not be stuck to count.
            let may_end = |squares| rules.counts_when_stuck(squares);
            if fresh.is_none() || may_end(only(choice.to)) && may_end(position.occupied(PIECES)) {
                best = best.max(score);
            }
        }
    }
}
