//! How often each answer occurs, counted as the sweep goes, so that no answer is stored.

use std::collections::BTreeMap;

use super::kernel::Lane;
use super::{Sink, Sweep};
use crate::engine::dice::Shape;
use crate::engine::rules::Rules;
use crate::text::error::Error;

/// Neighbours often have the same answer. Spreading them over counters lets the increments overlap.
const COUNTERS: usize = 8;

/// The number of inputs with each answer that occurs.
pub struct Histogram(pub BTreeMap<u32, u64>);

impl Histogram {
    pub fn new(rules: &Rules, shape: Shape) -> Result<Self, Error> {
        let sweep = Sweep::new(rules, shape)?;
        let mut tallies = vec![Tally::default(); sweep.layout.parts];
        sweep.run(&mut tallies);
        let mut histogram = BTreeMap::new();
        for tally in tallies {
            for (answer, counters) in (0..).zip(tally.dense).filter(|(_, it)| *it != [0; _]) {
                *histogram.entry(answer).or_default() += u64::from(counters.iter().sum::<u32>());
            }
            for (answer, count) in tally.sparse {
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
    dense: Vec<[u32; COUNTERS]>,
    /// The answers too large for `dense`.
    sparse: rustc_hash::FxHashMap<u32, u64>,
}

impl Default for Tally {
    fn default() -> Self {
        Self { dense: vec![[0; COUNTERS]; 512], sparse: Default::default() }
    }
}

impl Tally {
    #[cold]
    fn count_sparse(sparse: &mut rustc_hash::FxHashMap<u32, u64>, answer: u32) {
        *sparse.entry(answer).or_default() += 1;
    }
}

impl Sink for Tally {
    fn take<L: Lane>(&mut self, answers: &[L]) {
        let dense = &mut self.dense[..];
        let mut count = |counter: usize, lane: L| match dense.get_mut(lane.into() as usize) {
            Some(counters) => counters[counter] += 1,
            None => Self::count_sparse(&mut self.sparse, lane.answer()),
        };
        let (groups, rest) = answers.as_chunks::<COUNTERS>();
        for group in groups {
            (0..COUNTERS).for_each(|counter| count(counter, group[counter]));
        }
        (0..COUNTERS).zip(rest).for_each(|(counter, &lane)| count(counter, lane));
    }
}
