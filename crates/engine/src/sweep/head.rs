//! The dice before the tail, chosen last first and depth first.
//!
//! The work is `best[i] = max(best[i], next[i] + gain)` over each position's moves: plain loops
//! over fixed arrays, compiled once for each instruction set and chosen at run time.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use multiversion::multiversion;
use rayon::prelude::*;

use super::graph::{Graph, OPENING};
use super::lanes::{Block, Lane, Row};
use super::layout::Layout;

/// Takes in the answers that one thread finds, a part at a time.
pub(super) trait Sink: Send {
    /// The blocks of this part follow, in the order of [`Layout`].
    fn begin(&mut self, _part: usize) {}

    /// The first `count` lanes are answers. The others hold numbers of a like size.
    fn take<L: Lane>(&mut self, block: &Block<L>, count: usize);
}

/// Gives the sinks of the threads that took part. A thread keeps its sink and its blocks from part
/// to part, since fresh pages cost more than the work that fills them.
pub(super) fn head<L: Lane, S: Sink>(
    graph: &Graph,
    layout: &Layout,
    tail: &[Block<L>],
    new_sink: impl Fn() -> S + Sync,
) -> Vec<S> {
    let parts = AtomicUsize::new(0);
    let next_part = || Some(parts.fetch_add(1, Relaxed)).filter(|&part| part < layout.parts);
    let work = |_| {
        let (mut levels, mut last_part, mut sink) = (Vec::new(), None, None);
        while let Some(part) = next_part() {
            let sink = sink.get_or_insert_with(&new_sink);
            sink.begin(part);
            levels.extend(
                (levels.len()..layout.head).map(|turn| vec![Row::default(); graph.reach(turn)]),
            );
            let (mut values, mut earlier, mut span) = (tail, &mut levels[..], layout.parts);
            // The digits of a part's number are its last head dice.
            while span > 1 {
                span /= layout.faces;
                let before = earlier.split_off_last_mut().expect("a part has at least a block");
                if last_part.is_none_or(|last| last / span != part / span) {
                    step_back(graph, part / span % layout.faces, values, before);
                }
                values = before;
            }
            descend(graph, layout, values, earlier, sink);
            last_part = Some(part);
        }
        sink
    };
    (0..rayon::current_num_threads()).into_par_iter().filter_map(work).collect()
}

/// `earlier` has room for the values at each turn before that of `values`.
#[multiversion(targets("x86_64+avx512bw", "x86_64+avx2"))]
fn descend<L: Lane, S: Sink>(
    graph: &Graph,
    layout: &Layout,
    values: &[Block<L>],
    earlier: &mut [Vec<Block<L>>],
    sink: &mut S,
) {
    match earlier {
        [] => sink.take(&values[OPENING], layout.lanes),
        // Most blocks are the opening's, so they are spared a call and a trip through memory.
        [_] => {
            for face in 0..layout.faces {
                sink.take(&Row(graph.best(OPENING, face, values)), layout.lanes);
            }
        }
        [earlier @ .., before] => {
            for face in 0..layout.faces {
                step_back(graph, face, values, before);
                descend(graph, layout, before, earlier, sink);
            }
        }
    }
}

/// From the values after a die of `face + 1`, those before it.
#[multiversion(targets("x86_64+avx512bw", "x86_64+avx2"))]
fn step_back<L: Lane>(graph: &Graph, face: usize, after: &[Block<L>], before: &mut [Block<L>]) {
    for (position, block) in before.iter_mut().enumerate() {
        block.0 = graph.best(position, face, after);
    }
}
