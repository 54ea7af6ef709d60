//! Diagnosis with the right to ask the program about more inputs.

use super::evidence::Evidence;
use super::{Diagnosis, Status, diagnose, doubt};
use crate::analysis::mistake::{Catalogue, Mistake};
use crate::analysis::suite::Suite;
use crate::engine::dice::Dice;
use crate::text::error::Error;

/// The most inputs in one attempt to refute an explanation.
const MAX_CHALLENGES: usize = 10;
/// The most further runs. With the quick suite, a slow program runs 40 times.
const FOLLOW_UPS_IF_SLOW: usize = 24;
const FOLLOW_UPS_IF_FAST: usize = 100;

/// Takes over at a program's first wrong answer. It asks for the inputs that settle the case, and
/// then for some that could refute the winner, which is never `Explained` before it stands that.
pub struct Inquiry<'a> {
    catalogue: &'a Catalogue<'a>,
    /// The inputs of the suite that are still to be asked.
    suite: Vec<Dice>,
    budget: usize,
    tested: Option<Vec<Mistake>>,
    /// How many answers the last round had.
    answers: usize,
}

pub struct Round {
    /// What the answers so far show.
    pub diagnosis: Diagnosis,
    /// The inputs to run before the next round. With none, the diagnosis is final.
    pub questions: Vec<Dice>,
}

impl<'a> Inquiry<'a> {
    /// `quick` keeps it to the quick suite. `seconds_a_case` is what a run of the program costs.
    pub fn new(catalogue: &'a Catalogue, suite: &Suite, quick: bool, seconds_a_case: f64) -> Self {
        let is_fast = seconds_a_case < 0.3;
        let budget = if is_fast { FOLLOW_UPS_IF_FAST } else { FOLLOW_UPS_IF_SLOW };
        let suite = suite.part(quick || !is_fast).to_vec();
        Self { catalogue, suite, budget, tested: None, answers: 0 }
    }

    /// `answers` are all that the program has given. A question that crashed it has none.
    pub fn round(&mut self, answers: &[(Dice, i64)]) -> Result<Round, Error> {
        let mut unasked = std::mem::take(&mut self.suite);
        unasked.retain(|dice| answers.iter().all(|(asked, _)| asked != dice));
        if !unasked.is_empty() {
            return Ok(Round { diagnosis: Diagnosis::without_answers(), questions: unasked });
        }
        let mut diagnosis = diagnose(self.catalogue, answers)?;
        let mut questions = match (diagnosis.status, diagnosis.explanations.first()) {
            (Status::Ambiguous, _) => diagnosis.next_inputs.clone(),
            (Status::Explained, Some(winner)) if self.tested != Some(winner.mistakes()) => {
                self.tested = Some(winner.mistakes());
                let evidence = Evidence::new(self.catalogue, answers)?;
                doubt::challenges(&evidence, winner, self.budget.clamp(1, MAX_CHALLENGES))
            }
            _ => Vec::new(),
        };
        let is_stuck = std::mem::replace(&mut self.answers, answers.len()) == answers.len();
        if !questions.is_empty() {
            (diagnosis.status, diagnosis.next_inputs) = (Status::Ambiguous, questions.clone());
        }
        questions.truncate(if is_stuck { 0 } else { self.budget });
        self.budget -= questions.len();
        Ok(Round { diagnosis, questions })
    }
}
