//! How often each answer occurs, counted as the sweep goes, so that no answer is stored.

use std::collections::BTreeMap;

use super::head::Sink;
use super::lanes::{Block, LANES, Lane};
use super::plan::Sweep;
use crate::dice::Shape;
use crate::rules::Rules;
use yut_text::error::Error;

/// As many neighbouring answers as a byte tells apart.
const WINDOW: usize = 256;

/// The number of inputs with each answer that occurs.
pub struct Histogram(pub BTreeMap<u32, u64>);

impl Histogram {
    pub fn new(rules: &Rules, shape: Shape) -> Result<Self, Error> {
        let mut histogram = BTreeMap::new();
        for tally in Sweep::new(rules, shape)?.run(Tally::new) {
            for (answer, count) in (0..).zip(tally.into_counts()).filter(|&(_, count)| count > 0) {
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

/// Counting takes as long as solving, so where it can, one increment counts two answers.
struct Tally {
    /// The lowest answer in the window, which is centred on the first block.
    base: Option<i16>,
    /// By two bytes, each an answer's place in the window.
    pairs: Box<[u32; WINDOW * WINDOW]>,
    /// By answer.
    singles: Vec<u64>,
}

impl Tally {
    fn new() -> Self {
        let pairs = vec![0; WINDOW * WINDOW].try_into().expect("the length is right");
        Self { base: None, pairs, singles: Vec::new() }
    }

    #[inline(always)]
    fn add(&mut self, answer: u32, count: u64) {
        if answer as usize >= self.singles.len() {
            self.singles.resize(answer as usize + 1, 0);
        }
        self.singles[answer as usize] += count;
    }

    /// Each lane's place in the window, if the first `count` all have one.
    #[inline(always)]
    fn places<L: Lane>(&mut self, block: &Block<L>, count: usize) -> Option<[u8; LANES]> {
        if size_of::<L>() != size_of::<i16>() {
            return None;
        }
        let (lanes, window) = (block.0.map(|lane| lane.into() as i16), WINDOW as i16);
        let centred = || {
            let highest = lanes[..count].iter().fold(0, |highest, &lane| lane.max(highest));
            (highest - window / 2).clamp(0, i16::MAX - window)
        };
        let base = *self.base.get_or_insert_with(centred);
        let places = lanes.map(|lane| lane.wrapping_sub(base) as u16);
        // A fixed number of 16-bit lanes, so that this runs on whole vectors.
        let used = |lane: usize| if (lane as u16) < count as u16 { places[lane] } else { 0 };
        let bits = (0..LANES).fold(0, |bits, lane| bits | used(lane));
        (usize::from(bits) < WINDOW).then(|| places.map(|place| place as u8))
    }

    /// How often each answer occurred, from 0 up.
    fn into_counts(mut self) -> Vec<u64> {
        let mut counts = [0; WINDOW];
        for (first, row) in self.pairs.chunks(WINDOW).enumerate() {
            counts.iter_mut().zip(row).for_each(|(count, &pairs)| *count += pairs);
            counts[first] += row.iter().sum::<u32>();
        }
        for (answer, count) in (self.base.unwrap_or(0) as u32..).zip(counts) {
            self.add(answer, count.into());
        }
        self.singles
    }
}

impl Sink for Tally {
    #[inline(always)]
    fn take<L: Lane>(&mut self, block: &Block<L>, count: usize) {
        let mut paired = 0;
        if let Some(places) = self.places(block, count) {
            let (table, (pairs, _)) = (&mut *self.pairs, places[..count].as_chunks());
            for &pair in pairs {
                table[usize::from(u16::from_le_bytes(pair))] += 1;
            }
            paired = 2 * pairs.len();
        }
        for lane in &block.0[paired..count] {
            self.add(lane.answer(), 1);
        }
    }
}
