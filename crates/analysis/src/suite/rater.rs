//! Rates inputs by the mistakes that they expose, and improves them a die at a time.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::mistake::{Baseline, Solved, Target};
use crate::spread;
use yut_engine::dice::Dice;

/// A neighbour is rated only if it still exposes half of this many of an input's targets.
const SPOT_CHECKS: usize = 6;

pub struct Rater<'a> {
    pub baseline: &'a Baseline<'a>,
    pub targets: &'a [&'a Target],
}

pub struct Rated<'a> {
    pub dice: Dice,
    exposed: Vec<&'a Target>,
    /// Rare targets count for more.
    pub worth: u32,
}

impl<'a> Rater<'a> {
    pub fn rate(&self, solved: Solved) -> Rated<'a> {
        let mut exposed = self.targets.to_vec();
        exposed.retain(|target| self.baseline.exposes(&solved, &target.rules));
        let worth = exposed.iter().map(|target| (target.rarity.ilog2() + 1).pow(2)).sum();
        Rated { dice: solved.dice, exposed, worth }
    }

    /// Moves to the best neighbour, for as long as that is better.
    pub fn climb(&self, mut best: Rated<'a>) -> Rated<'a> {
        loop {
            let solved_inputs =
                self.neighbours(&best.dice).into_par_iter().map(|dice| self.baseline.solved(dice));
            let kept = solved_inputs.filter(|solved| self.keeps_enough(solved, &best));
            match kept.map(|solved| self.rate(solved)).min_by_key(|input| Reverse(input.worth)) {
                Some(better) if better.worth > best.worth => best = better,
                _ => return best,
            }
        }
    }

    fn keeps_enough(&self, solved: &Solved, Rated { exposed, .. }: &Rated) -> bool {
        let checks = spread(exposed, SPOT_CHECKS);
        let needed = checks.len().div_ceil(2);
        let exposed = checks.filter(|target| self.baseline.exposes(solved, &target.rules));
        exposed.take(needed).count() == needed
    }

    /// The inputs with one die changed, or two neighbours swapped.
    fn neighbours(&self, dice: &Dice) -> Vec<Dice> {
        let mut neighbours = Vec::new();
        for turn in 0..dice.0.len() {
            for die in 1..=self.baseline.catalogue.game.faces() {
                let mut other = dice.clone();
                match die == dice.0[turn] {
                    true => other.0.swap(turn, turn.saturating_sub(1)),
                    false => other.0[turn] = die,
                }
                neighbours.extend((other != *dice).then_some(other));
            }
        }
        neighbours.into_iter().step_by(self.baseline.catalogue.sample_divisor).collect()
    }
}
