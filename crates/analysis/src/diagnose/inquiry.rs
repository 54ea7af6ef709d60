//! Diagnosis with the right to ask the program about more inputs.

use std::collections::HashSet;

use super::diagnosis::Diagnosis;
use super::doubt::{Questioning, weigh};
use super::evidence::Evidence;
use super::explanation::Explanation;
use super::search::{Depth, Found, explain};
use crate::mistake::{Catalogue, Mistake};
use crate::suite::Suite;
use yut_engine::dice::Dice;
use yut_text::error::Error;

/// An explanation must predict the quick suite. From the first of these surprises to the second,
/// that grows to the whole suite.
const DEMANDING_BITS: [f32; 2] = [8.0, 13.0];
/// The most inputs that are asked beyond those.
const FOLLOW_UPS: usize = 60;
/// How much of the suite a slow program runs while nothing explains it.
const INPUTS_IF_SLOW: usize = 40;
/// After this many full searches, whatever fits next is chance.
const FULL_SEARCHES: usize = 3;

/// Takes over at a program's first wrong answer. It asks for the quick suite, for the inputs that
/// settle the case, and for some that could refute the winner, which is never `Explained` before it
/// stands that.
pub struct Inquiry<'a> {
    catalogue: &'a Catalogue<'a>,
    suite: Vec<Dice>,
    /// The length of the quick suite.
    quick: usize,
    /// It gives up sooner on a program that nothing explains.
    is_hurried: bool,
    /// Its runs are likely to take long, so it gets fewer while nothing explains it.
    pub is_slow: bool,
    has_groundwork: bool,
    asked: HashSet<Dice>,
    /// What fits the answers to `answered`.
    found: Found,
    answered: HashSet<Dice>,
    challenged: Vec<Mistake>,
    follow_ups_left: usize,
    full_searches_left: usize,
}

pub struct Round {
    /// What the answers so far show.
    pub diagnosis: Diagnosis,
    /// The inputs to run before the next round. With none, the diagnosis is final.
    pub questions: Vec<Dice>,
}

impl<'a> Inquiry<'a> {
    pub fn new(catalogue: &'a Catalogue, suite: &Suite, is_hurried: bool) -> Self {
        Self {
            catalogue,
            suite: suite.inputs.clone(),
            quick: suite.quick,
            is_hurried,
            is_slow: false,
            asked: HashSet::new(),
            found: Found::default(),
            answered: HashSet::new(),
            challenged: Vec::new(),
            follow_ups_left: FOLLOW_UPS,
            full_searches_left: FULL_SEARCHES,
            has_groundwork: false,
        }
    }

    /// Keeps it from asking for inputs that were run without its asking, and got no answer.
    pub fn pass_over(&mut self, inputs: impl IntoIterator<Item = Dice>) {
        self.asked.extend(inputs);
    }

    /// `answers` are all that the program has given. A question that crashed it has none, and is
    /// not asked again.
    pub fn round(&mut self, answers: &[(Dice, i64)]) -> Result<Round, Error> {
        let evidence = Evidence::new(self.catalogue, answers)?;
        self.asked.extend(answers.iter().map(|(dice, _)| dice.clone()));
        self.search(&evidence);
        let round = self.test_the_best(&evidence).unwrap_or_else(|| self.gather_more(&evidence));
        self.asked.extend(round.questions.iter().cloned());
        Ok(round)
    }

    /// The last word, when the questions in `unrun` will never be run. They are still owed, so an
    /// explanation that had to predict them stays in doubt.
    pub fn cut_short(
        mut self,
        answers: &[(Dice, i64)],
        unrun: &[Dice],
    ) -> Result<Diagnosis, Error> {
        self.asked.retain(|dice| !unrun.contains(dice));
        Ok(self.round(answers)?.diagnosis)
    }

    /// Searches anew if the best fit has been refuted, as deep as the answers so far warrant.
    fn search(&mut self, evidence: &Evidence) {
        let fresh: Vec<_> =
            evidence.rows.iter().filter(|row| self.answered.insert(row.dice.clone())).collect();
        let still_fits = |fit: &Explanation| evidence.predicts(fit, fresh.iter().copied());
        if !evidence.defies_rules() && self.found.fits.first().is_some_and(still_fits) {
            let others = self.found.fits.split_off(1);
            self.found.fits.extend(others.into_iter().filter(still_fits));
            return;
        }
        let depth = if !self.unasked(self.quick).is_empty() {
            Depth::Likely
        } else if !self.has_groundwork || self.full_searches_left == 0 {
            Depth::Single
        } else {
            self.full_searches_left -= 1;
            Depth::Full
        };
        let Found { fits, nearest } = explain(evidence, depth);
        // What has just been refuted may still be the closest that there is.
        let refuted = std::mem::replace(&mut self.found.fits, fits).into_iter().next();
        self.found.nearest = nearest.or(refuted).or(self.found.nearest.take());
    }

    /// `None` if nothing fits.
    fn test_the_best(&mut self, evidence: &Evidence) -> Option<Round> {
        let best = self.found.fits.first()?.clone();
        let mut questions = self.unasked(self.quick);
        if !questions.is_empty() {
            let diagnosis = Diagnosis::untested(evidence, &best, &questions);
            return Some(Round { diagnosis, questions });
        }
        questions = self.unasked(self.demand(&best));
        self.asked.extend(questions.iter().cloned());

        let wants_challenges =
            std::mem::replace(&mut self.challenged, best.mistakes()) != best.mistakes();
        let questioning = Questioning { suite: &self.suite, asked: &self.asked, wants_challenges };
        let doubts = weigh(evidence, &mut self.found.fits, questioning)?;
        let follow_ups = doubts.questions.iter().chain(&doubts.challenges);
        let follow_ups =
            follow_ups.filter(|dice| !self.asked.contains(dice)).take(self.follow_ups_left);
        let follow_ups: Vec<_> = follow_ups.cloned().collect();
        self.follow_ups_left -= follow_ups.len();
        questions.splice(0..0, follow_ups);
        if !questions.is_empty() {
            let diagnosis = Diagnosis::untested(evidence, &best, &questions);
            return Some(Round { diagnosis, questions });
        }
        let mut diagnosis = Diagnosis::with_fit(evidence, &best, doubts);
        if diagnosis.rests_on_chance() {
            diagnosis = Diagnosis::without_fit(evidence, Some(best));
        }
        Some(Round { diagnosis, questions })
    }

    /// Asks for what the next depth of search needs. Before the deepest it also repeats a wrong
    /// answer's input, since a second answer shows a program that is not deterministic.
    fn gather_more(&mut self, evidence: &Evidence) -> Round {
        let mut questions = self.unasked(self.quick);
        if questions.is_empty() && !evidence.defies_rules() && !self.has_groundwork {
            self.has_groundwork = true;
            let is_hurried = self.is_hurried || self.is_slow;
            questions = self.unasked(if is_hurried { INPUTS_IF_SLOW } else { self.suite.len() });
            questions.extend(evidence.wrong().next().map(|row| row.dice.clone()));
        }
        Round { diagnosis: Diagnosis::without_fit(evidence, self.found.nearest.clone()), questions }
    }

    /// How much of the suite `explanation` must predict.
    fn demand(&self, explanation: &Explanation) -> usize {
        let [least, most] = DEMANDING_BITS;
        let surprise = explanation.surprise();
        let share = ((surprise - least) / (most - least)).clamp(0.0, 1.0);
        self.quick + (share * (self.suite.len() - self.quick) as f32) as usize
    }

    /// Among the first `count` inputs of the suite.
    fn unasked(&self, count: usize) -> Vec<Dice> {
        let inputs = self.suite.iter().take(count);
        inputs.filter(|dice| !self.asked.contains(dice)).cloned().collect()
    }
}
