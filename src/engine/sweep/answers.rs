//! The answer to every input, stored.

use rayon::prelude::*;

use super::kernel::Lane;
use super::layout::Layout;
use super::{Sink, Sweep};
use crate::engine::dice::{Dice, Shape};
use crate::engine::rules::Rules;
use crate::text::error::Error;

/// The best score for every input of a game, from [`Game::sweep`](crate::Game::sweep).
///
/// ```
/// let game = dice_yut::Game::classic();
/// let answers = game.sweep()?;
/// assert_eq!(answers.get(&game.dice(&[5; 10])?), Some(130));
/// assert_eq!(answers.iter().count(), 9_765_625);
/// assert_eq!(answers.iter().max(), Some(284));
/// # Ok::<(), dice_yut::Error>(())
/// ```
#[derive(Clone)]
pub struct Answers {
    layout: Layout,
    /// The answers' low 16 bits.
    low: Vec<u16>,
    /// Their high 16 bits, or nothing if those are all zero.
    high: Vec<u16>,
}

/// Where two rule tables' answers differ.
#[derive(Default)]
pub struct Difference {
    pub inputs: usize,
    /// Some of those inputs, spread over the whole range.
    pub examples: Vec<Dice>,
}

impl Answers {
    pub(crate) fn new(rules: &Rules, shape: Shape) -> Result<Self, Error> {
        let sweep = Sweep::new(rules, shape)?;
        let layout = sweep.layout.clone();
        let mut low = vec![0; layout.inputs];
        let mut high = vec![0; if sweep.narrow { 0 } else { layout.inputs }];
        let mut highs = high.chunks_mut(layout.part_len());
        let writers = low
            .chunks_mut(layout.part_len())
            .map(|low| Writer { low, high: highs.next().unwrap_or_default() });
        sweep.run(&mut writers.collect::<Vec<_>>());
        Ok(Self { layout, low, high })
    }

    /// The best score for `dice`, or `None` if they are no input of the game.
    pub fn get(&self, dice: &Dice) -> Option<u32> {
        let fits = self.layout.shape.fits(dice.values());
        fits.then(|| self.at(self.layout.index_of(dice.values())))
    }

    /// Every answer, with the inputs in lexicographic order.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let lanes = self.layout.lanes;
        let starts = (0..self.low.len()).step_by(lanes).map(|rank| self.layout.reorder(rank));
        starts.flat_map(move |start| (start..start + lanes).map(|index| self.at(index)))
    }

    /// The answers for valid inputs laid end to end.
    pub(crate) fn look_up(&self, games: &[u8]) -> Vec<u32> {
        const RUN: usize = 1024;
        let turns = self.layout.shape.turns;
        let mut answers = vec![0; games.len() / turns];
        answers.par_chunks_mut(RUN).zip(games.par_chunks(RUN * turns)).for_each(
            |(answers, games)| {
                // Two loops, so that the second has many cache misses in flight at once.
                for (answer, dice) in answers.iter_mut().zip(games.chunks_exact(turns)) {
                    *answer = self.layout.index_of(dice) as u32;
                }
                answers.iter_mut().for_each(|answer| *answer = self.at(*answer as usize));
            },
        );
        answers
    }

    /// Sweeps `rules`, and compares without storing.
    pub(crate) fn difference(&self, rules: &Rules) -> Result<Difference, Error> {
        let layout = &self.layout;
        let comparer = |part| Comparer {
            ours: self,
            next: part * layout.part_len(),
            differing: 0,
            example: None,
        };
        let mut comparers: Vec<_> = (0..layout.parts).map(comparer).collect();
        Sweep::new(rules, layout.shape)?.run(&mut comparers);
        let examples = comparers.iter().filter_map(|comparer| comparer.example);
        Ok(Difference {
            inputs: comparers.iter().map(|comparer| comparer.differing).sum(),
            examples: examples.map(|index| layout.shape.nth(layout.reorder(index))).collect(),
        })
    }

    #[inline]
    fn at(&self, index: usize) -> u32 {
        u32::from(self.low[index]) | self.high.get(index).map_or(0, |&high| u32::from(high) << 16)
    }
}

impl std::fmt::Debug for Answers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Answers").field("inputs", &self.low.len()).finish_non_exhaustive()
    }
}

/// What is still unwritten of one part.
struct Writer<'a> {
    low: &'a mut [u16],
    high: &'a mut [u16],
}

impl Sink for Writer<'_> {
    fn take<L: Lane>(&mut self, answers: &[L]) {
        for (halves, shift) in [(&mut self.low, 0), (&mut self.high, 16)] {
            let halves = halves.split_off_mut(..answers.len()).unwrap_or_default();
            for (half, lane) in halves.iter_mut().zip(answers) {
                *half = (lane.answer() >> shift) as u16;
            }
        }
    }
}

struct Comparer<'a> {
    ours: &'a Answers,
    /// The index of the next answer to come.
    next: usize,
    differing: usize,
    example: Option<usize>,
}

impl Sink for Comparer<'_> {
    fn take<L: Lane>(&mut self, answers: &[L]) {
        let start = self.next;
        self.next += answers.len();
        // Most blocks are equal, which this finds with vector instructions.
        if size_of::<L>() == size_of::<u16>() && self.ours.high.is_empty() {
            let pairs = self.ours.low[start..].iter().zip(answers);
            if pairs.fold(0, |bits, (ours, theirs)| bits | ours ^ theirs.answer() as u16) == 0 {
                return;
            }
        }
        let differs = |(index, lane): &(usize, &L)| self.ours.at(*index) != lane.answer();
        self.differing += (start..).zip(answers).filter(differs).count();
        if self.example.is_none() {
            self.example = (start..).zip(answers).find(differs).map(|(index, _)| index);
        }
    }
}
