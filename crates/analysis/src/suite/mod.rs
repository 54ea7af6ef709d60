//! The inputs that expose a game's mistakes, likeliest first.

mod approach;
mod cover;
mod further;
mod generate;
mod order;
mod rater;
#[cfg(test)]
mod tests;
mod witnesses;

use std::collections::HashSet;

use rayon::prelude::*;

use self::cover::Effort;
pub use self::further::further;
use self::generate::generate;
use crate::mistake::{Baseline, Catalogue, Suspect};
use yut_engine::dice::{Dice, Shape};

/// What [`generate`] made for the classic game: the quick inputs, a blank line, and the others.
/// One test proves it complete, and another makes it anew.
const CLASSIC: &str = include_str!("classic.txt");

const OFFICIAL_SAMPLES: [[u8; 10]; 4] = [
    [1, 2, 3, 4, 1, 2, 3, 4, 1, 2],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [5, 1, 2, 3, 4, 5, 5, 3, 2, 4],
    [5, 5, 5, 5, 5, 5, 5, 5, 5, 5],
];

#[derive(Debug, PartialEq)]
pub struct Suite {
    pub inputs: Vec<Dice>,
    /// The length of the quick suite, with which the full one begins.
    pub quick: usize,
    pub gaps: Gaps,
}

/// Where a suite falls short of exposing every mistake that matters.
#[derive(Debug, Default, PartialEq)]
pub struct Gaps {
    /// Mistakes that no sampled input exposed, and that were too costly to sweep.
    pub unproved: usize,
    /// Mistakes that some input exposes, but for which the suite had no room.
    pub missed: usize,
    /// Conceptual mistakes for which the quick suite had no room.
    pub missed_by_quick: usize,
}

/// Told how many steps are done, of how many.
pub type Progress<'a> = &'a dyn Fn(usize, usize);

impl Suite {
    /// The classic suite is ready made. Any other takes a second or more.
    pub fn new(catalogue: &Catalogue, progress: Progress) -> Self {
        if !catalogue.game.is_classic() {
            return generate(catalogue, &[Effort::HASTY, Effort::THOROUGH], progress);
        }
        let dice = |line: &str| {
            Dice(line.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect())
        };
        Self {
            inputs: CLASSIC.lines().filter(|line| !line.is_empty()).map(dice).collect(),
            quick: CLASSIC.lines().take_while(|line| !line.is_empty()).count(),
            gaps: Gaps::default(),
        }
    }

    /// Whether it is proved to expose every mistake of the catalogue that changes an answer.
    pub fn is_complete(&self) -> bool {
        self.gaps == Gaps::default()
    }

    pub fn part(&self, quick: bool) -> &[Dice] {
        if quick { &self.inputs[..self.quick] } else { &self.inputs }
    }

    /// For each input, the likeliest mistake that it is the first to expose: if it can, of a kind
    /// that no earlier input stands for.
    pub fn purposes(&self, catalogue: &Catalogue) -> Vec<Option<Suspect>> {
        let real = Baseline::new(catalogue, &catalogue.game.rules, 0);
        let solved_inputs: Vec<_> =
            self.inputs.iter().map(|dice| real.solved(dice.clone())).collect();
        let first_to_expose = |suspect: &Suspect| {
            let rules = catalogue.compile(&[suspect.mistake])?.rules;
            Some((solved_inputs.iter().position(|solved| real.exposes(solved, &rules))?, *suspect))
        };
        let suspects = catalogue.concepts.par_iter().chain(&catalogue.typos);
        let mut exposed: Vec<_> = suspects.filter_map(first_to_expose).collect();
        exposed.sort_by(|(_, a), (_, b)| a.surprise.total_cmp(&b.surprise));
        let mut named = HashSet::new();
        let purpose = |case| {
            let own =
                exposed.iter().filter(|(first, _)| *first == case).map(|(_, suspect)| *suspect);
            let purpose = own.min_by_key(|suspect| named.contains(&suspect.mistake.kind()))?;
            named.insert(purpose.mistake.kind());
            Some(purpose)
        };
        (0..self.inputs.len()).map(purpose).collect()
    }
}

/// The four official samples, repeated or cut to the game's turns and capped at its faces.
pub fn samples(shape: Shape) -> Vec<Dice> {
    let fitted = |sample: &[u8; 10]| {
        Dice(sample.iter().cycle().take(shape.turns).map(|&die| die.min(shape.faces)).collect())
    };
    let mut seen = HashSet::new();
    OFFICIAL_SAMPLES.iter().map(fitted).filter(|dice| seen.insert(dice.clone())).collect()
}
