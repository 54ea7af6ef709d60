//! What the usual form of each kind of mistake does.

use super::structure::Structure;
use super::{Baseline, Catalogue, Kind, Mistake};
use crate::analysis::random::Random;
use crate::engine::dice::Dice;
use crate::engine::sweep::Difference;

/// How many inputs stand in for a sweep in an easy game.
const SAMPLE: usize = 20_000;
/// How many forms of a kind are tried for one that changes an answer.
const TRIES: usize = 6;

pub struct Example {
    pub mistake: Mistake,
    pub dice: Dice,
    pub right: u32,
    pub wrong: u32,
    /// It changes the answer for this many of the inputs tried.
    pub changed: usize,
    pub tried: usize,
    /// Whether every input was tried.
    pub exact: bool,
}

impl Catalogue<'_> {
    /// Every kind, with an example unless none of its first forms changes an answer.
    pub fn examples(&self) -> Vec<(Kind, Option<Example>)> {
        let real = Baseline::new(self, &self.game.rules, 0);
        let usual = Structure::new(&self.game.board, self.game.faces()).usual_typos();
        let example = |kind| {
            let forms = usual.into_iter().chain(self.entries().map(|entry| entry.mistake));
            forms.filter(|it| it.kind() == kind).take(TRIES).find_map(|it| self.example(it, &real))
        };
        Kind::ALL.iter().map(|&kind| (kind, example(kind))).collect()
    }

    fn example(&self, mistake: Mistake, real: &Baseline) -> Option<Example> {
        let rules = &self.compile(&[mistake])?.rules;
        let swept = real.difference(rules).zip(self.game.shape.inputs());
        let exact = swept.is_some();
        let (Difference { inputs: changed, examples }, tried) = swept.unwrap_or_else(|| {
            let tried = SAMPLE / self.thrift;
            let sample = Random::new(0).uniform(self.game.shape).take(tried);
            let examples: Vec<_> =
                sample.filter(|it| self.disagree(real.rules, rules, it)).collect();
            (Difference { inputs: examples.len(), examples }, tried)
        });
        let dice = examples.into_iter().min_by_key(Dice::intricacy)?;
        let (right, wrong) = (self.answer(real.rules, &dice)?, self.answer(rules, &dice)?);
        Some(Example { mistake, dice, right, wrong, changed, tried, exact })
    }
}
