//! A sweep that is known to be within the limits.

use super::graph::Graph;
use super::head::{Sink, head};
use super::lanes::{Block, Lane};
use super::layout::Layout;
use super::tail::tail;
use crate::dice::Shape;
use crate::rules::Rules;
use yut_text::error::Error;
use yut_text::message;

/// The most memory that one thread's blocks may take.
const MAX_BLOCK_BYTES: usize = 256 << 20;

pub(super) struct Sweep<'a> {
    rules: &'a Rules,
    pub graph: Graph,
    pub layout: Layout,
    /// Whether every total fits a 16-bit lane.
    pub narrow: bool,
}

impl<'a> Sweep<'a> {
    pub fn new(rules: &'a Rules, shape: Shape) -> Result<Self, Error> {
        let layout = Layout::new(shape)?;
        let graph = Graph::new(rules, shape)?;
        let narrow = usize::from(rules.highest_gain()) * shape.turns <= i16::MAX as usize;
        let blocks: usize = (0..=layout.head).map(|turn| graph.reach(turn)).sum();
        let block_bytes = if narrow { size_of::<Block<i16>>() } else { size_of::<Block<i32>>() };
        if blocks > MAX_BLOCK_BYTES / block_bytes {
            return Err(message!("sweep-memory", limit = MAX_BLOCK_BYTES >> 20).into());
        }
        Ok(Self { rules, graph, layout, narrow })
    }

    /// Gives the sinks that it made, one for each thread.
    pub fn run<S: Sink>(&self, new_sink: impl Fn() -> S + Sync) -> Vec<S> {
        if self.narrow {
            self.run_with::<i16, S>(new_sink)
        } else {
            self.run_with::<i32, S>(new_sink)
        }
    }

    fn run_with<L: Lane, S: Sink>(&self, new_sink: impl Fn() -> S + Sync) -> Vec<S> {
        let Self { rules, graph, layout, .. } = self;
        head(graph, layout, &tail::<L>(rules, graph, layout), new_sink)
    }
}
