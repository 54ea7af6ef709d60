//! Puts inputs in order, so that each brings the most close calls that earlier ones lacked.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::close_calls::{CloseCall, Referee};
use yut_engine::dice::Dice;

/// What is left of a close call's worth once an input has it. One input may miss a fault by chance.
const FADING: f32 = 0.4;

pub struct Shortlist<'a> {
    referee: Referee<'a>,
    known: FxHashSet<Dice>,
    numbers: FxHashMap<CloseCall, usize>,
    /// By the number of a close call.
    worths: Vec<f32>,
    /// Each with the numbers of its close calls, until it is chosen.
    candidates: Vec<Option<(Dice, Vec<usize>)>>,
}

impl<'a> Shortlist<'a> {
    /// The close calls of `asked` count as seen, and those inputs are never chosen.
    pub fn new(referee: Referee<'a>, asked: &[Dice]) -> Self {
        let (known, numbers) = Default::default();
        let mut list = Self { referee, known, numbers, worths: Vec::new(), candidates: Vec::new() };
        list.consider(asked.iter().cloned());
        list.choose(asked.len());
        list
    }

    pub fn consider(&mut self, inputs: impl Iterator<Item = Dice>) {
        let new = Vec::from_iter(inputs.filter(|dice| self.known.insert(dice.clone())));
        let calls: Vec<_> = new.par_iter().map(|dice| self.referee.close_calls(dice)).collect();
        for (dice, calls) in new.into_iter().zip(calls) {
            let number = |call: CloseCall| {
                *self.numbers.entry(call).or_insert_with(|| {
                    self.worths.push(call.weight());
                    self.worths.len() - 1
                })
            };
            let mut numbers = Vec::from_iter(calls.into_iter().map(number));
            numbers.sort_unstable();
            numbers.dedup();
            self.candidates.push(Some((dice, numbers)));
        }
    }

    /// Takes out the best candidates, best first.
    pub fn choose(&mut self, count: usize) -> Vec<Dice> {
        let mut queue = BinaryHeap::from_iter((0..self.candidates.len()).map(|at| self.rated(at)));
        let mut chosen = Vec::new();
        // Worths only fall, so a candidate is rated again only when its old rating leads.
        while let Some(old @ (_, Reverse(index))) = queue.pop().filter(|_| chosen.len() < count) {
            match self.rated(index) {
                new if new == old => chosen.extend(self.take(index)),
                new => queue.push(new),
            }
        }
        chosen
    }

    fn take(&mut self, index: usize) -> Option<Dice> {
        let (dice, numbers) = self.candidates[index].take()?;
        numbers.into_iter().for_each(|number| self.worths[number] *= FADING);
        Some(dice)
    }

    /// The bits of floats that are not negative are in the order of their values.
    fn rated(&self, index: usize) -> (u32, Reverse<usize>) {
        let numbers = self.candidates[index].iter().flat_map(|(_, numbers)| numbers);
        (numbers.fold(0.0, |sum, &number| sum + self.worths[number]).to_bits(), Reverse(index))
    }
}
