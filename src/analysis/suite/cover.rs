//! Greedy set cover, where each set is an input improved by changing a die at a time.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::analysis::mistake::{Baseline, Target};
use crate::engine::dice::Dice;

/// Inputs are judged on only this many of the rarest mistakes: the common ones fall anyway.
const JURY: usize = 200;
/// How many known inputs compete to be improved.
const CANDIDATES: usize = 200;
/// How many of them are.
const CLIMBS: usize = 3;

pub struct Cover<'a> {
    baseline: &'a Baseline<'a>,
    /// Rarest first.
    left: Vec<&'a Target>,
    pub inputs: Vec<Dice>,
}

impl<'a> Cover<'a> {
    pub fn new(baseline: &'a Baseline, targets: impl IntoIterator<Item = &'a Target>) -> Self {
        let mut cover = Self { baseline, left: Vec::new(), inputs: Vec::new() };
        cover.include(targets);
        cover
    }

    /// Adds targets, less those that the inputs so far expose.
    pub fn include(&mut self, targets: impl IntoIterator<Item = &'a Target>) {
        self.left.extend(targets);
        self.left.sort_by_key(|target| Reverse(target.rarity));
        std::mem::take(&mut self.inputs).into_iter().for_each(|dice| self.add(dice));
    }

    pub fn uncovered(&self) -> usize {
        self.left.len()
    }

    pub fn add(&mut self, dice: Dice) {
        let probe = self.baseline.probe(dice);
        let hidden = |target: &&Target| !self.baseline.exposes(&probe, &target.rules);
        self.left = self.left.par_iter().copied().filter(hidden).collect();
        self.inputs.push(probe.dice);
    }

    /// Adds an input, unless nothing is left or there are `limit` of them.
    pub fn grow(&mut self, limit: usize) -> bool {
        let next = (self.inputs.len() < limit).then(|| self.next_input()).flatten();
        next.map(|dice| self.add(dice)).is_some()
    }

    /// At most `limit` inputs that expose as many targets as they can.
    pub fn into_inputs(mut self, limit: usize) -> Vec<Dice> {
        while self.grow(limit) {}
        self.inputs
    }

    fn next_input(&self) -> Option<Dice> {
        let witnesses = self.left.iter().flat_map(|target| &target.witnesses);
        let candidates = self
            .ranked(witnesses.take(CANDIDATES / self.baseline.catalogue.thrift).cloned().collect());
        let summits = candidates.into_iter().take(CLIMBS).map(|start| self.climb(start));
        summits.min().map(|(_, dice)| dice)
    }

    fn climb(&self, mut best: (Reverse<u64>, Dice)) -> (Reverse<u64>, Dice) {
        loop {
            match self.ranked(self.neighbours(&best.1)).into_iter().next() {
                Some(better) if better.0 < best.0 => best = better,
                _ => return best,
            }
        }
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
                neighbours.push(other);
            }
        }
        neighbours.into_iter().step_by(self.baseline.catalogue.thrift).collect()
    }

    /// Best first, by the mistakes that they expose, with the rare ones counting for more.
    fn ranked(&self, mut inputs: Vec<Dice>) -> Vec<(Reverse<u64>, Dice)> {
        inputs.sort();
        inputs.dedup();
        let jury = &self.left[..self.left.len().min(JURY / self.baseline.catalogue.thrift)];
        let rate = |dice: Dice| {
            let probe = self.baseline.probe(dice);
            let exposed = jury.iter().filter(|target| self.baseline.exposes(&probe, &target.rules));
            let worth = exposed.map(|target| u64::from(target.rarity.ilog2() + 1).pow(2));
            (Reverse(worth.sum()), probe.dice)
        };
        let mut rated: Vec<_> = inputs.into_par_iter().map(rate).collect();
        rated.sort();
        rated
    }
}
