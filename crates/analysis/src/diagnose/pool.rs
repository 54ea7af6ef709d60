//! Finds inputs, not yet answered, that tell the likeliest explanation from another.

use std::cell::{Cell, OnceCell};
use std::collections::HashSet;

use super::evidence::Evidence;
use crate::mistake::Predictor;
use crate::random::Random;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_engine::position::Position;
use yut_engine::sweep::Answers;

const RANDOM_INPUTS: usize = 1_000;
/// Not the suite's seed, so that the inputs are fresh.
const SEED: u64 = 1;
/// How many wrong answers lend their neighbours. A rare mistake shows mostly near where it has.
const WRONG_ANSWERS_VARIED: usize = 6;
/// The work spent on telling a slip from anything, in ordinary solves, and the fewest inputs tried.
const SOLVES_PER_SLIP: usize = 8_000;
const MIN_INPUTS: usize = 12;
/// How many telling inputs compete for each place, by how soon a plain search finishes them.
const CHOICE: usize = 3;
const MAX_SWEEPS: usize = 3;

pub(super) struct Pool<'a> {
    evidence: &'a Evidence<'a>,
    best: &'a Predictor<'a>,
    /// Each with the answer of `best`, once that is needed.
    inputs: Vec<(Dice, OnceCell<Option<u32>>)>,
    all_answers: OnceCell<Option<Answers>>,
    sweeps_left: Cell<usize>,
}

impl<'a> Pool<'a> {
    /// `preferred` inputs are tried first, and those in `asked` never.
    pub fn new(
        evidence: &'a Evidence,
        best: &'a Predictor,
        preferred: &[Dice],
        asked: &HashSet<Dice>,
    ) -> Self {
        let (game, divisor) = (evidence.catalogue.game, evidence.catalogue.sample_divisor);
        let random = Random::new(SEED).streaky(game.shape).take(RANDOM_INPUTS / divisor);
        let far = preferred.iter().cloned().chain(random);
        let near = evidence
            .wrong()
            .take(WRONG_ANSWERS_VARIED)
            .flat_map(|row| neighbours(&row.dice, game.faces()));
        let mut inputs: Vec<_> = match best.slip {
            None => far.chain(near).collect(),
            Some(_) => far.zip(near).flat_map(<[_; 2]>::from).collect(),
        };
        let mut seen: HashSet<_> = evidence.rows.iter().map(|row| row.dice.clone()).collect();
        inputs.retain(|dice| !asked.contains(dice) && seen.insert(dice.clone()));
        inputs.truncate(affordable(evidence, best));
        Self {
            evidence,
            best,
            inputs: inputs.into_iter().map(|dice| (dice, OnceCell::new())).collect(),
            all_answers: OnceCell::new(),
            sweeps_left: Cell::new(MAX_SWEEPS),
        }
    }

    pub fn tells(&self, other: &Predictor, dice: &Dice) -> bool {
        differ(self.best.answer(dice), other.answer(dice))
    }

    /// Up to `count` inputs on which `other` gives another answer, among the first `reach`.
    pub fn sample(&self, other: &Predictor, count: usize, reach: usize) -> Vec<Dice> {
        let game = self.evidence.catalogue.game;
        let inputs = self.inputs.iter().take(reach);
        let answered =
            inputs.map(|(dice, answer)| (dice, *answer.get_or_init(|| self.best.answer(dice))));
        // A slip is slow, so it is acted out only where the explanation that it mimics shows.
        let promising = answered.filter(|(dice, answer)| {
            other.slip.is_none() || differ(*answer, game.best_score(dice).ok())
        });
        let tried = promising.take(affordable(self.evidence, other));
        let telling = tried.filter(|(dice, answer)| differ(*answer, other.answer(dice)));
        soonest_finished(game, telling.map(|(dice, _)| dice.clone()), count)
    }

    /// As [`Self::sample`] on the whole pool. If that finds none, a few times on every input.
    pub fn search(&self, other: &Predictor, count: usize) -> Vec<Dice> {
        let sampled = self.sample(other, count, usize::MAX);
        if sampled.is_empty() { self.sweep(other, count).unwrap_or_default() } else { sampled }
    }

    fn sweep(&self, other: &Predictor, count: usize) -> Option<Vec<Dice>> {
        let catalogue = self.evidence.catalogue;
        let (rules, other) =
            self.best.table().zip(other.table()).filter(|(one, other)| one != other)?;
        self.sweeps_left.set(self.sweeps_left.get().checked_sub(1)?);
        catalogue.sweep_cost()?;
        let answers =
            self.all_answers.get_or_init(|| Answers::new(rules, catalogue.game.shape).ok());
        let telling = answers.as_ref()?.difference(other).ok()?.examples.into_iter();
        let fresh = telling.filter(|dice| self.evidence.rows.iter().all(|row| row.dice != *dice));
        Some(soonest_finished(catalogue.game, fresh, count))
    }
}

fn differ(one: Option<u32>, other: Option<u32>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}

/// How many inputs `predictor` may be tried on.
fn affordable(evidence: &Evidence, predictor: &Predictor) -> usize {
    predictor.cost(&evidence.rows[0].dice).map_or(0, |cost| MIN_INPUTS.max(SOLVES_PER_SLIP / cost))
}

/// The inputs with one die changed, the last die first.
fn neighbours(dice: &Dice, faces: u8) -> impl Iterator<Item = Dice> {
    (0..dice.0.len()).rev().flat_map(move |turn| {
        (1..=faces).map(move |die| {
            let mut other = dice.clone();
            other.0[turn] = die;
            other
        })
    })
}

/// Of the first few `inputs`, the `count` with the fewest plays.
fn soonest_finished(game: &Game, inputs: impl Iterator<Item = Dice>, count: usize) -> Vec<Dice> {
    let mut inputs: Vec<_> = inputs.take(count * CHOICE).collect();
    inputs.sort_by_cached_key(|dice| plays(game, dice));
    inputs.truncate(count);
    inputs
}

/// In proportion to how many plays `dice` allow, by Knuth's estimate: the product of the numbers of
/// choices along a random play, summed over some plays.
fn plays(game: &Game, dice: &Dice) -> u64 {
    const WALKS: usize = 64;
    let mut random = Random::new(SEED);
    let walk = |_| {
        let (mut position, mut plays) = (Position::OPENING, 1_u64);
        for &die in dice.values() {
            let legal: Vec<_> =
                game.rules.choices(position, die).filter(|choice| choice.legal).collect();
            if !legal.is_empty() {
                position = legal[random.below(legal.len())].apply(position);
                plays = plays.saturating_mul(legal.len() as u64);
            }
        }
        plays
    };
    (0..WALKS).map(walk).fold(0, u64::saturating_add)
}
