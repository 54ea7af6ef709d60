//! What the usual form of each kind of mistake does.

use super::catalogue::Catalogue;
use super::kind::Kind;
use super::mistakes::Mistake;
use super::predictor::Predictor;
use super::structure::Structure;
use crate::random::Random;
use yut_engine::dice::Dice;
use yut_engine::sweep::{Answers, Difference};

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
    /// Each of `kinds`, with an example unless none of its first forms changes an answer.
    pub fn examples(&self, kinds: &[Kind]) -> Vec<(Kind, Option<Example>)> {
        let real = self.sweep_cost().and_then(|_| self.game.sweep().ok());
        let usual = Structure::new(self.game).usual_typos();
        let example = |kind| {
            let forms = usual.into_iter().chain(self.of_kind(kind));
            let mut tried = forms.filter(|mistake| mistake.kind() == kind).take(TRIES);
            tried.find_map(|mistake| self.example(mistake, real.as_ref()))
        };
        kinds.iter().map(|&kind| (kind, example(kind))).collect()
    }

    /// Every form of `kind`, slips included.
    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Mistake> {
        let all = self.suspects().chain(&self.slips).map(|suspect| suspect.mistake);
        all.filter(move |mistake| mistake.kind() == kind)
    }

    fn example(&self, mistake: Mistake, real: Option<&Answers>) -> Option<Example> {
        let predictor = Predictor::new(self, &[mistake])?;
        let answers = |dice: &Dice| self.game.best_score(dice).ok().zip(predictor.answer(dice));
        let sweep =
            || Some((real?.difference(predictor.table()?).ok()?, self.game.shape.inputs()?));
        let swept = sweep();
        let exact = swept.is_some();
        let (Difference { inputs: changed, examples }, tried) = swept.or_else(|| {
            let mut inputs = Random::new(0).uniform(self.game.shape).peekable();
            let tried = SAMPLE / self.sample_divisor / predictor.cost(inputs.peek()?)?;
            let differs = |dice: &Dice| answers(dice).is_some_and(|(right, wrong)| right != wrong);
            let examples: Vec<_> = inputs.take(tried).filter(differs).collect();
            Some((Difference { inputs: examples.len(), examples }, tried))
        })?;
        let dice = examples.into_iter().min_by_key(Dice::intricacy)?;
        let (right, wrong) = answers(&dice)?;
        Some(Example { mistake, dice, right, wrong, changed, tried, exact })
    }
}
