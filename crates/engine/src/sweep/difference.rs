//! Compares two rule tables on every input, storing the answers of only one.

use super::answers::Answers;
use super::head::Sink;
use super::lanes::{Block, LANES, Lane};
use super::plan::Sweep;
use crate::dice::{Dice, Shape};
use crate::rules::Rules;
use yut_text::error::Error;

/// Where two rule tables' answers differ.
#[derive(Default)]
pub struct Difference {
    pub inputs: usize,
    /// Some of those inputs, spread over the whole range.
    pub examples: Vec<Dice>,
}

/// The work of a sweep, in units of one input, or `None` if it would pass a limit.
pub fn cost(rules: &Rules, shape: Shape) -> Option<usize> {
    /// What finding a position's moves for one face and filling its tail costs, in inputs.
    const POSITION: usize = 150;
    let Sweep { graph, layout, .. } = Sweep::new(rules, shape).ok()?;
    Some(layout.inputs + graph.positions.len() * layout.faces * POSITION)
}

impl Answers {
    #[doc(hidden)]
    pub fn difference(&self, rules: &Rules) -> Result<Difference, Error> {
        let layout = &self.layout;
        let new_comparer =
            || Comparer { ours: self, next: 0, differing: 0, examples: Vec::new(), has_one: false };
        let comparers = Sweep::new(rules, layout.shape)?.run(new_comparer);
        let mut examples: Vec<_> = comparers.iter().flat_map(|part| &part.examples).collect();
        examples.sort_unstable();
        let input = |&index| layout.shape.nth(layout.reorder(index));
        Ok(Difference {
            inputs: comparers.iter().map(|comparer| comparer.differing).sum(),
            examples: examples.into_iter().map(input).collect(),
        })
    }
}

struct Comparer<'a> {
    ours: &'a Answers,
    /// The index of the next answer to come.
    next: usize,
    differing: usize,
    /// The first index that differs in each part, and whether this part has had one.
    examples: Vec<usize>,
    has_one: bool,
}

impl Sink for Comparer<'_> {
    fn begin(&mut self, part: usize) {
        (self.next, self.has_one) = (part * self.ours.layout.part_len(), false);
    }

    #[inline(always)]
    fn take<L: Lane>(&mut self, block: &Block<L>, count: usize) {
        let (ours, start) = (self.ours, self.next);
        self.next += count;
        let differs = |lane: &usize| ours.at(start + lane) != block.0[*lane].answer();
        let is_narrow = size_of::<L>() == size_of::<u16>() && ours.high.is_empty();
        let differing = match ours.low[start..].first_chunk::<LANES>() {
            // A fixed number of 16-bit lanes, so that this runs on whole vectors.
            Some(low) if is_narrow => (0..LANES as u16).fold(0_u16, |sum, lane| {
                let differs = low[usize::from(lane)] != block.0[usize::from(lane)].answer() as u16;
                sum + u16::from(differs & (lane < count as u16))
            }),
            _ => (0..count).filter(differs).count() as u16,
        };
        self.differing += usize::from(differing);
        if differing > 0 && !std::mem::replace(&mut self.has_one, true) {
            self.examples.extend((0..count).find(differs).map(|lane| start + lane));
        }
    }
}
