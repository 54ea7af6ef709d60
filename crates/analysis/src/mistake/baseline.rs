//! Finds inputs on which other rules disagree with some given rules.

use std::sync::OnceLock;

use super::catalogue::Catalogue;
use crate::random::Random;
use yut_engine::dice::Dice;
use yut_engine::rules::Rules;
use yut_engine::sweep::{Answers, Difference};

/// Trying this many inputs costs less than a classic sweep.
const POOL: usize = 2_000;

pub struct Baseline<'a> {
    pub catalogue: &'a Catalogue<'a>,
    pub rules: &'a Rules,
    pub pool: Vec<Solved>,
    answers: OnceLock<Option<Answers>>,
}

/// An input, with the baseline's answer.
pub struct Solved {
    pub dice: Dice,
    answer: Option<u32>,
}

/// Rules that some input tells from the baseline.
pub struct Target {
    pub rules: Rules,
    pub witnesses: Vec<Dice>,
    /// About one input in this many does.
    pub rarity: usize,
}

impl Target {
    pub fn new(rules: &Rules, witness: &Solved, rarity: usize) -> Self {
        Self { rules: rules.clone(), witnesses: vec![witness.dice.clone()], rarity }
    }
}

pub enum Contrast {
    Differs(Target),
    /// Every input has the same answer.
    Same,
    /// Every input that was tried has.
    Unproved,
}

impl Contrast {
    pub fn target(self) -> Option<Target> {
        match self {
            Self::Differs(target) => Some(target),
            Self::Same | Self::Unproved => None,
        }
    }
}

impl<'a> Baseline<'a> {
    pub fn new(catalogue: &'a Catalogue, rules: &'a Rules, seed: u64) -> Self {
        let mut baseline = Self { catalogue, rules, pool: Vec::new(), answers: OnceLock::new() };
        let inputs =
            Random::new(seed).streaky(catalogue.game.shape).take(POOL / catalogue.sample_divisor);
        baseline.pool = inputs.map(|dice| baseline.solved(dice)).collect();
        baseline
    }

    pub fn solved(&self, dice: Dice) -> Solved {
        Solved { answer: self.catalogue.answer(self.rules, &dice), dice }
    }

    pub fn exposes(&self, solved: &Solved, other: &Rules) -> bool {
        self.catalogue.answer(other, &solved.dice).zip(solved.answer).is_some_and(|(a, b)| a != b)
    }

    /// Tries the pool, and then every input.
    pub fn contrast(&self, other: &Rules) -> Contrast {
        match self.sample(other) {
            Contrast::Unproved => self.sweep(other),
            settled => settled,
        }
    }

    /// Tries the pool.
    pub fn sample(&self, other: &Rules) -> Contrast {
        if other == self.rules {
            return Contrast::Same;
        }
        match self.pool.iter().position(|solved| self.exposes(solved, other)) {
            Some(tries) => Contrast::Differs(Target::new(other, &self.pool[tries], tries + 1)),
            None => Contrast::Unproved,
        }
    }

    /// Tries every input, if sweeps are cheap enough. Call it from one thread at a time.
    pub fn sweep(&self, other: &Rules) -> Contrast {
        match self.difference(other).zip(self.catalogue.game.shape.inputs()) {
            Some((Difference { inputs: 0, .. }, _)) => Contrast::Same,
            Some((Difference { inputs, examples }, all)) => Contrast::Differs(Target {
                rules: other.clone(),
                witnesses: examples,
                rarity: all / inputs,
            }),
            None => Contrast::Unproved,
        }
    }

    pub(super) fn difference(&self, other: &Rules) -> Option<Difference> {
        self.catalogue.sweep_cost()?;
        let sweep = || Answers::new(self.rules, self.catalogue.game.shape).ok();
        self.answers.get_or_init(sweep).as_ref()?.difference(other).ok()
    }
}
