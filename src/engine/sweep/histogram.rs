//! How often each answer occurs, counted as the sweep goes, so that no answer is stored.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::head::Sink;
use super::lanes::{Block, LANES, Lane};
use super::plan::Sweep;
use crate::engine::dice::Shape;
use crate::engine::rules::Rules;
use crate::text::error::Error;

/// Neighbours often have the same answer. Spreading them over counters lets the increments overlap.
const COUNTERS: usize = 8;
/// Answers below this have counters ready.
const DENSE: usize = 512;

/// The number of inputs with each answer that occurs.
pub struct Histogram(pub BTreeMap<u32, u64>);

impl Histogram {
    pub fn new(rules: &Rules, shape: Shape) -> Result<Self, Error> {
        let sweep = Sweep::new(rules, shape)?;
        let blank = Tally { dense: [[0; _]; _], sparse: FxHashMap::default() };
        let mut tallies = vec![blank; sweep.layout.parts];
        sweep.run(&mut tallies);
        let mut histogram = BTreeMap::new();
        for tally in &tallies {
            for (answer, counters) in (0..).zip(&tally.dense).filter(|(_, it)| **it != [0; _]) {
                *histogram.entry(answer).or_default() += u64::from(counters.iter().sum::<u32>());
            }
            for (&answer, count) in &tally.sparse {
                *histogram.entry(answer).or_default() += count;
            }
        }
        Ok(Self(histogram))
    }

    pub fn inputs(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|(&answer, count)| u64::from(answer) * count).sum()
    }

    pub fn min(&self) -> u32 {
        self.0.keys().next().copied().unwrap_or(0)
    }

    pub fn max(&self) -> u32 {
        self.0.keys().next_back().copied().unwrap_or(0)
    }
}

#[derive(Clone)]
struct Tally {
    dense: [[u32; COUNTERS]; DENSE],
    /// For the blocks that have some answer too large for `dense`.
    sparse: FxHashMap<u32, u64>,
}

impl Sink for Tally {
    #[inline(always)]
    fn take<L: Lane>(&mut self, block: &Block<L>, count: usize) {
        let answers = &block.0[..count];
        // One test for the whole block spares each answer its own.
        if block.0.iter().fold(0, |bits, &lane| bits | lane.into() as u32) >= DENSE as u32 {
            return answers.iter().for_each(|it| *self.sparse.entry(it.answer()).or_default() += 1);
        }
        // Two loops, so that the first runs on whole vectors.
        let slots: [u16; LANES] = std::array::from_fn(|lane| {
            (block.0[lane].into() as usize * COUNTERS + lane % COUNTERS) as u16
        });
        for &slot in &slots[..count] {
            self.dense.as_flattened_mut()[usize::from(slot) % (DENSE * COUNTERS)] += 1;
        }
    }
}
