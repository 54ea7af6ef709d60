//! Greedy set cover, where each set is an input improved by changing a die at a time.

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;

use super::rater::Rater;
use crate::mistake::{Baseline, Target};
use yut_engine::dice::Dice;

/// How hard to look for few inputs. Every target is covered either way.
#[derive(Clone, Copy, PartialEq)]
pub struct Effort {
    /// Inputs are judged on only this many of the rarest mistakes: the common ones fall anyway.
    rarest: usize,
    /// How many known inputs compete to be improved.
    candidates: usize,
    /// How many of them are.
    climbs: usize,
}

impl Effort {
    /// For a few targets, or for a suite that is made only once.
    pub const THOROUGH: Self = Self { rarest: 200, candidates: 100, climbs: 4 };
    /// For a suite that somebody waits for. It has more inputs.
    pub const HASTY: Self = Self { rarest: 64, candidates: 32, climbs: 2 };
}

#[derive(Clone)]
pub struct Cover<'a> {
    baseline: &'a Baseline<'a>,
    /// Rarest first.
    left: Vec<&'a Target>,
    pub inputs: Vec<Dice>,
    pub effort: Effort,
}

impl<'a> Cover<'a> {
    pub fn new(baseline: &'a Baseline, targets: impl IntoIterator<Item = &'a Target>) -> Self {
        let mut cover =
            Self { baseline, left: Vec::new(), inputs: Vec::new(), effort: Effort::THOROUGH };
        cover.include(targets);
        cover
    }

    /// Adds targets that the inputs so far do not expose.
    pub fn include(&mut self, targets: impl IntoIterator<Item = &'a Target>) {
        self.left.extend(targets);
        self.left.sort_by_key(|target| Reverse(target.rarity));
    }

    pub fn uncovered(&self) -> usize {
        self.left.len()
    }

    pub fn add(&mut self, dice: Dice) {
        let solved = self.baseline.solved(dice);
        let hidden = |target: &&Target| !self.baseline.exposes(&solved, &target.rules);
        self.left = self.left.par_iter().copied().filter(hidden).collect();
        self.inputs.push(solved.dice);
    }

    /// Adds an input, unless nothing is left or there are `limit` of them.
    pub fn grow(&mut self, limit: usize) -> bool {
        self.inputs.len() < limit && self.next_input().map(|dice| self.add(dice)).is_some()
    }

    fn next_input(&self) -> Option<Dice> {
        let Effort { rarest, candidates, climbs } = self.effort;
        let sample_divisor = self.baseline.catalogue.sample_divisor;
        let targets = &self.left[..self.left.len().min(rarest.div_ceil(sample_divisor))];
        let rater = Rater { baseline: self.baseline, targets };
        let witnesses = self.left.iter().flat_map(|target| &target.witnesses);
        let mut seen = HashSet::new();
        let starts =
            witnesses.filter(|dice| seen.insert(*dice)).take(candidates.div_ceil(sample_divisor));
        let rate = |dice: &Dice| rater.rate(self.baseline.solved(dice.clone()));
        let mut rated: Vec<_> = Vec::from_iter(starts).into_par_iter().map(rate).collect();
        rated.sort_by_key(|input| Reverse(input.worth));
        let summits = rated.into_iter().take(climbs).map(|start| rater.climb(start));
        summits.min_by_key(|input| Reverse(input.worth)).map(|input| input.dice)
    }
}
