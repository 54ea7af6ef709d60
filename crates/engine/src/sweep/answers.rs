//! The answer to every input, stored.

use std::sync::Mutex;

use super::head::Sink;
use super::lanes::{Block, Lane};
use super::layout::Layout;
use super::plan::Sweep;
use crate::dice::{Dice, Shape};
use crate::rules::Rules;
use yut_text::error::Error;

/// The best score for every input of a game, from [`Game::sweep`](crate::game::Game::sweep).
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
    pub(super) layout: Layout,
    /// The answers' low 16 bits.
    pub(super) low: Vec<u16>,
    /// Their high 16 bits, or nothing if those are all zero.
    pub(super) high: Vec<u16>,
}

impl Answers {
    #[doc(hidden)]
    pub fn new(rules: &Rules, shape: Shape) -> Result<Self, Error> {
        let sweep = Sweep::new(rules, shape)?;
        let layout = sweep.layout.clone();
        let mut low = vec![0; layout.inputs];
        let mut high = vec![0; if sweep.narrow { 0 } else { layout.inputs }];
        let mut highs = high.chunks_mut(layout.part_len());
        let parts = low
            .chunks_mut(layout.part_len())
            .map(|low| Part { low, high: highs.next().unwrap_or_default() });
        let parts = &Mutex::new(parts.collect());
        sweep.run(|| Writer { parts, current: Part::default() });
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
    #[doc(hidden)]
    pub fn look_up(&self, games: &[u8]) -> Vec<u32> {
        use rayon::prelude::*;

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

    #[inline]
    pub(super) fn at(&self, index: usize) -> u32 {
        u32::from(self.low[index]) | self.high.get(index).map_or(0, |&high| u32::from(high) << 16)
    }
}

impl std::fmt::Debug for Answers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Answers").field("inputs", &self.low.len()).finish_non_exhaustive()
    }
}

/// What is still unwritten of one part.
#[derive(Default)]
struct Part<'a> {
    low: &'a mut [u16],
    high: &'a mut [u16],
}

struct Writer<'a, 'p> {
    parts: &'p Mutex<Vec<Part<'a>>>,
    current: Part<'a>,
}

impl Sink for Writer<'_, '_> {
    fn begin(&mut self, part: usize) {
        let mut parts = self.parts.lock().expect("no thread panics while it holds the lock");
        self.current = std::mem::take(&mut parts[part]);
    }

    #[inline(always)]
    fn take<L: Lane>(&mut self, block: &Block<L>, count: usize) {
        for (halves, shift) in [(&mut self.current.low, 0), (&mut self.current.high, 16)] {
            let halves = halves.split_off_mut(..count).unwrap_or_default();
            for (half, lane) in halves.iter_mut().zip(&block.0) {
                *half = (lane.answer() >> shift) as u16;
            }
        }
    }
}
