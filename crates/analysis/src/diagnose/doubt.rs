//! Whether the likeliest explanation is beyond doubt, and which inputs would put it to the test.

use std::collections::HashSet;

use super::evidence::Evidence;
use super::explanation::Explanation;
use super::pool::Pool;
use crate::mistake::Predictor;
use yut_engine::dice::Dice;

/// A fit is a rival unless it is this much less likely than the best: odds of 11 to 1.
const RIVAL_BITS: f32 = 3.5;
const MAX_RIVALS: usize = 4;
/// Each part of an explanation must beat chance by this much: odds of 64 to 1.
pub(super) const MARGIN_BITS: f32 = 6.0;
/// And the whole must predict this many answers for each bit of its surprise.
const ANSWERS_PER_BIT: f32 = 2.0;
/// How many fresh inputs must show each part.
const CONFIRMATIONS: usize = 2;
pub(super) const MAX_QUESTIONS: usize = 5;
const MAX_CHALLENGES: usize = 9;
/// How many of the likeliest mistakes that could hide behind an explanation are looked for, on how
/// many answers they must agree with it, and among how many inputs.
const HIDDEN: usize = 16;
const HIDDEN_ROWS: usize = 150;
const HIDDEN_REACH: usize = 400;

#[derive(Default)]
pub(super) struct Doubts {
    /// For each part of the best fit, the bits by which it beats chance.
    pub margins: Vec<f32>,
    /// Other fits that are about as likely, and that some input tells from the best.
    pub rivals: Vec<Explanation>,
    /// What would settle the doubts. Empty if there are none.
    pub questions: Vec<Dice>,
    /// What could refute the best fit nonetheless, if that was wanted.
    pub challenges: Vec<Dice>,
}

/// What an inquiry brings to the weighing.
#[derive(Clone, Copy)]
pub(super) struct Questioning<'a> {
    pub suite: &'a [Dice],
    pub asked: &'a HashSet<Dice>,
    pub wants_challenges: bool,
}

/// Weighs the first of `fits`, and drops those that no input is found to tell from it.
pub(super) fn weigh(
    evidence: &Evidence,
    fits: &mut Vec<Explanation>,
    questioning: Questioning,
) -> Option<Doubts> {
    let catalogue = evidence.catalogue;
    let best = fits.first()?.clone();
    let predictor = best.predictor(catalogue)?;
    let pool = Pool::new(evidence, &predictor, questioning.suite, questioning.asked);
    let mut questions = Questions { pool: &pool, inputs: Vec::new() };

    let is_rival = |fit: &Explanation| fit.surprise() < best.surprise() + RIVAL_BITS;
    let mut rivals: Vec<(Explanation, Predictor)> = Vec::new();
    let mut others = fits.split_off(1);
    others.retain(|fit| {
        let is_weighed = is_rival(fit) && questions.inputs.len() < MAX_QUESTIONS;
        let Some(other) = fit.predictor(catalogue).filter(|_| is_weighed) else { return true };
        let differs = questions.tell_from(&other, || pool.search(&other, 1));
        let is_like = |(_, known): &(_, Predictor)| {
            questions.inputs.iter().all(|dice| known.answer(dice) == other.answer(dice))
        };
        if differs && rivals.len() < MAX_RIVALS && !rivals.iter().any(is_like) {
            rivals.push((fit.clone(), other));
        }
        differs
    });
    fits.extend(others);

    let margins = evidence.margins(&best, 0);
    let is_few = (evidence.rows.len() as f32) < ANSWERS_PER_BIT * best.surprise();
    for ((_, rest), &margin) in best.without_each().zip(&margins) {
        if rivals.is_empty() && (is_few || margin < MARGIN_BITS) {
            questions.confirm(evidence, &rest);
        }
    }
    let doubts = questions.inputs.len();
    if questioning.wants_challenges {
        questions.challenge(evidence, fits);
    }
    let challenges = questions.inputs.split_off(doubts);
    let rivals = rivals.into_iter().map(|(fit, _)| fit).collect();
    Some(Doubts { margins, rivals, questions: questions.inputs, challenges })
}

/// Inputs that are chosen one by one, each for what the earlier ones leave open.
struct Questions<'a> {
    pool: &'a Pool<'a>,
    inputs: Vec<Dice>,
}

impl Questions<'_> {
    /// Sees that some input tells the best fit from `other`. Says whether one does.
    fn tell_from(&mut self, other: &Predictor, find: impl FnOnce() -> Vec<Dice>) -> bool {
        if self.inputs.iter().any(|dice| self.pool.tells(other, dice)) {
            return true;
        }
        let found = find();
        self.inputs.extend_from_slice(&found);
        !found.is_empty()
    }

    /// Adds inputs on which the part that `rest` lacks changes the answer.
    fn confirm(&mut self, evidence: &Evidence, rest: &Explanation) {
        let Some(rest) = rest.predictor(evidence.catalogue) else { return };
        let mut found = self.pool.search(&rest, CONFIRMATIONS);
        found.retain(|dice| !self.inputs.contains(dice));
        self.inputs.extend(found);
    }

    /// Adds inputs where each part of the best of `fits` shows, where the other fits differ from
    /// it, and where a further mistake that the answers leave room for would.
    fn challenge(&mut self, evidence: &Evidence, fits: &[Explanation]) {
        let (catalogue, pool, best) = (evidence.catalogue, self.pool, &fits[0]);
        best.without_each().for_each(|(_, rest)| self.confirm(evidence, &rest));

        let mut concepts = Vec::from_iter(&catalogue.concepts);
        concepts.sort_by(|a, b| a.surprise.total_cmp(&b.surprise));
        // With a slip, each would have to be acted out on every answer.
        concepts.retain(|_| best.0.iter().all(|part| part.mistake.slip().is_none()));
        let longer = concepts.into_iter().filter_map(|concept| best.with(concept));
        let hidden =
            longer.filter(|fit| evidence.predicts(fit, evidence.rows.iter().take(HIDDEN_ROWS)));

        let runners_up = fits[1..].iter().cloned().map(|fit| (fit, usize::MAX));
        for (other, reach) in
            runners_up.take(HIDDEN).chain(hidden.take(HIDDEN).map(|fit| (fit, HIDDEN_REACH)))
        {
            if self.inputs.len() >= MAX_CHALLENGES {
                break;
            }
            if let Some(other) = other.predictor(catalogue) {
                self.tell_from(&other, || pool.sample(&other, 1, reach));
            }
        }
    }
}
