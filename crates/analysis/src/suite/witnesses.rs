//! Finds, for each mistake, an input that exposes it or a proof that none does.
//!
//! The cheapest means come first: a few random inputs, the witnesses of the mistakes listed just
//! before, which are much alike, and inputs aimed at the mistake. What is left needs a sweep.

use rayon::prelude::*;

use super::approach::Approach;
use crate::mistake::{Baseline, Contrast, Solved, Suspect, Target};
use crate::random::Random;
use yut_engine::rules::Rules;

/// All the sweeps for one suite together, in inputs: about 2,000 classic ones.
const SWEEP_BUDGET: u64 = 24_000_000_000;
/// How many random inputs are tried before anything else.
const FIRST_TRIES: usize = 8;
/// How many aimed ones are, in an easy game: at first, and then as the last resort before a sweep.
const AIMED_TRIES: [usize; 2] = [32, 500];
/// How many witnesses of earlier mistakes are remembered.
const RECENT: usize = 32;
/// One thread takes this many mistakes in a row. It is fixed, so that every machine finds the same.
const RUN: usize = 48;
/// How many runs there are between reports of progress.
const RUNS_A_BATCH: usize = 8;

pub struct Witnesses<'a> {
    real: &'a Baseline<'a>,
    sweeps_left: u64,
    /// How many mistakes had no witness, and no sweep.
    pub unproved: usize,
}

/// The latest witnesses, last first, each with the rarity of what it exposed.
#[derive(Default)]
struct Recent(Vec<(Solved, usize)>);

impl<'a> Witnesses<'a> {
    pub fn new(real: &'a Baseline) -> Self {
        let sweeps_left = real.catalogue.sweep_cost().map_or(0, |cost| SWEEP_BUDGET / cost as u64);
        Self { real, sweeps_left, unproved: 0 }
    }

    /// Those of `suspects` that change some answer. `advance` is told how many more are done.
    pub fn find(
        &mut self,
        suspects: &[Suspect],
        advance: &dyn Fn(usize),
    ) -> Vec<(Suspect, Target)> {
        let real = self.real;
        let (mut targets, mut recent) = (Vec::new(), Recent::default());
        let run = RUN.div_ceil(real.catalogue.sample_divisor);
        for batch in suspects.chunks(run * RUNS_A_BATCH) {
            let runs = batch.par_chunks(run).flat_map_iter(|run| {
                let mut recent = Recent::default();
                run.iter().filter_map(move |suspect| {
                    let rules = real.catalogue.compile(&[suspect.mistake])?.rules;
                    Some((*suspect, recent.search(real, &rules), rules))
                })
            });
            for (suspect, found, rules) in runs.collect::<Vec<_>>() {
                let target = found.or_else(|| self.insist(&rules, &mut recent));
                targets.extend(target.map(|target| (suspect, target)));
                advance(1);
            }
        }
        targets
    }

    /// One at a time, so that a sweep's witnesses spare the next mistakes theirs.
    fn insist(&mut self, rules: &Rules, recent: &mut Recent) -> Option<Target> {
        if rules == self.real.rules {
            return None;
        }
        let real = self.real;
        let found =
            recent.reuse(real, rules).or_else(|| recent.approach(real, rules, AIMED_TRIES[1]));
        found.or_else(|| self.sweep(rules, recent))
    }

    /// Where no sweep can be afforded, the whole pool of random inputs stands in for one.
    fn sweep(&mut self, rules: &Rules, recent: &mut Recent) -> Option<Target> {
        let contrast =
            if self.sweeps_left > 0 { self.real.sweep(rules) } else { self.real.sample(rules) };
        self.sweeps_left = self.sweeps_left.saturating_sub(1);
        self.unproved += usize::from(matches!(contrast, Contrast::Unproved));
        let target = contrast.target()?;
        for dice in &target.witnesses {
            recent.remember(self.real.solved(dice.clone()), target.rarity);
        }
        Some(target)
    }
}

impl Recent {
    fn search(&mut self, real: &Baseline, rules: &Rules) -> Option<Target> {
        if rules == real.rules {
            return None;
        }
        let mut first = (1..).zip(&real.pool).take(FIRST_TRIES);
        match first.find(|(_, solved)| real.exposes(solved, rules)) {
            Some((tries, solved)) => Some(Target::new(rules, solved, tries)),
            None => self.reuse(real, rules).or_else(|| self.approach(real, rules, AIMED_TRIES[0])),
        }
    }

    fn reuse(&self, real: &Baseline, rules: &Rules) -> Option<Target> {
        let (solved, rarity) = self.0.iter().find(|(solved, _)| real.exposes(solved, rules))?;
        Some(Target::new(rules, solved, *rarity))
    }

    /// By turns, neighbours of recent witnesses and inputs that are steered to the mistake.
    fn approach(&mut self, real: &Baseline, rules: &Rules, tries: usize) -> Option<Target> {
        let shape = real.catalogue.game.shape;
        let (approach, mut random) =
            (Approach::new(real.rules, rules, shape), Random::new(tries as u64));
        let bases = real.pool.iter().take(tries / real.catalogue.sample_divisor);
        let inputs = bases.enumerate().map(|(nth, base)| match self.0.get(nth / 2 % RECENT) {
            Some((known, _)) if nth % 2 == 0 => random.near(&known.dice, shape),
            _ => approach.lead(base.dice.clone(), &mut random),
        });
        let hit = |(nth, dice)| {
            Some((nth + 2, real.solved(dice))).filter(|(_, solved)| real.exposes(solved, rules))
        };
        let (tries, solved) =
            Vec::from_iter(inputs.enumerate()).into_par_iter().find_map_first(hit)?;
        let target = Target::new(rules, &solved, FIRST_TRIES * tries);
        self.remember(solved, target.rarity);
        Some(target)
    }

    fn remember(&mut self, solved: Solved, rarity: usize) {
        self.0.insert(0, (solved, rarity));
        self.0.truncate(RECENT);
    }
}
