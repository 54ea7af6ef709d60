//! Solves every input at once, by working backwards from the last turn.
//!
//! The best score from a position depends only on the dice still to come, so each position holds a
//! vector with one lane for each way that they may fall. The last few dice (the *tail*) make a
//! block of up to 128 lanes. The dice before them (the *head*) are then chosen one at a time, last
//! first and depth first, so that the turns where most of the work is done stay in cache.

mod answers;
mod graph;
mod histogram;
mod kernel;
mod layout;

use rayon::prelude::*;

pub use self::answers::Answers;
pub(crate) use self::answers::Difference;
use self::graph::Graph;
pub(crate) use self::histogram::Histogram;
use self::kernel::{Block, Lane};
use self::layout::Layout;
use crate::engine::dice::Shape;
use crate::engine::rules::Rules;
use crate::text::error::Error;
use crate::text::message;

/// The most memory that one thread's blocks may take.
const MAX_BLOCK_BYTES: usize = 256 << 20;

/// The work of a sweep, in units of one input, or `None` if it would pass a limit.
pub fn cost(rules: &Rules, shape: Shape) -> Option<usize> {
    /// What finding a position's moves for one face and filling its tail costs, in inputs.
    const POSITION: usize = 100;
    let Sweep { graph, layout, .. } = Sweep::new(rules, shape).ok()?;
    Some(layout.inputs + graph.positions(shape.turns) * layout.faces * POSITION)
}

/// Takes in one part of the answers, a block at a time, in the order of [`Layout`].
trait Sink: Send {
    fn take<L: Lane>(&mut self, answers: &[L]);
}

/// A sweep that is known to be within the limits.
struct Sweep {
    graph: Graph,
    layout: Layout,
    /// Whether every total fits a 16-bit lane.
    narrow: bool,
}

impl Sweep {
    fn new(rules: &Rules, shape: Shape) -> Result<Self, Error> {
        let layout = Layout::new(shape)?;
        let graph = Graph::new(rules, shape)?;
        let narrow = usize::from(rules.highest_gain()) * shape.turns <= i16::MAX as usize;
        let blocks: usize = (0..=layout.head).map(|turn| graph.positions(turn)).sum();
        let block_bytes = if narrow { size_of::<Block<i16>>() } else { size_of::<Block<i32>>() };
        if blocks * block_bytes > MAX_BLOCK_BYTES {
            return Err(message!("sweep-memory", limit = MAX_BLOCK_BYTES >> 20).into());
        }
        Ok(Self { graph, layout, narrow })
    }

    /// `sinks` has one for each of the layout's parts.
    fn run(&self, sinks: &mut [impl Sink]) {
        let (graph, layout) = (&self.graph, &self.layout);
        if self.narrow {
            self.fan_out(&kernel::tail::<i16>(graph, layout), layout.head, sinks);
        } else {
            self.fan_out(&kernel::tail::<i32>(graph, layout), layout.head, sinks);
        }
    }

    /// Gives each face of the die before `turn` to a thread, until a thread has a single part.
    fn fan_out<L: Lane>(&self, values: &[Block<L>], turn: usize, sinks: &mut [impl Sink]) {
        let blocks_at = |turn| vec![Block::default(); self.graph.positions(turn)];
        if let [sink] = sinks {
            let mut earlier: Vec<_> = (0..turn).map(blocks_at).collect();
            return self.descend(values, &mut earlier, sink);
        }
        let share = sinks.len() / self.layout.faces;
        sinks.par_chunks_mut(share).enumerate().for_each(|(face, sinks)| {
            let mut before = blocks_at(turn - 1);
            kernel::step_back(&self.graph, face, values, &mut before);
            self.fan_out(&before, turn - 1, sinks);
        });
    }

    /// `earlier` has room for the values at each turn before that of `values`.
    fn descend<L: Lane>(
        &self,
        values: &[Block<L>],
        earlier: &mut [Vec<Block<L>>],
        sink: &mut impl Sink,
    ) {
        let Some((before, earlier)) = earlier.split_last_mut() else {
            return sink.take(&values[graph::OPENING].0[..self.layout.lanes]);
        };
        for face in 0..self.layout.faces {
            kernel::step_back(&self.graph, face, values, before);
            self.descend(before, earlier, sink);
        }
    }
}
