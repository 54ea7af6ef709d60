//! Diagnosis with the right to ask the program about more inputs.

use super::evidence::Evidence;
use super::{Diagnosis, Status, diagnose, doubt};
use crate::dice::Dice;
use crate::error::Error;
use crate::mistake::Catalogue;

/// The most inputs in one attempt to refute an explanation.
const MAX_CHALLENGES: usize = 10;

/// Asks for the inputs that settle the case, and then for some that could refute the winner. An
/// explanation that has not stood that test is never `Explained`.
///
/// `ask` gives the answers that it can get. It is asked for `budget` inputs at most.
pub(crate) fn investigate(
    catalogue: &Catalogue,
    mut answers: Vec<(Dice, i64)>,
    mut budget: usize,
    mut ask: impl FnMut(&[Dice]) -> Vec<(Dice, i64)>,
) -> Result<Diagnosis, Error> {
    let mut tested = None;
    loop {
        let mut diagnosis = diagnose(catalogue, &answers)?;
        let questions = match (diagnosis.status, diagnosis.explanations.first()) {
            (Status::Ambiguous, _) => diagnosis.next_inputs.clone(),
            (Status::Explained, Some(winner)) if tested != Some(winner.mistakes()) => {
                tested = Some(winner.mistakes());
                let evidence = Evidence::new(catalogue, &answers)?;
                doubt::challenges(&evidence, winner, budget.clamp(1, MAX_CHALLENGES))
            }
            _ => Vec::new(),
        };
        if questions.is_empty() {
            return Ok(diagnosis);
        }
        let affordable = &questions[..questions.len().min(budget)];
        budget -= affordable.len();
        let replies = ask(affordable);
        if replies.is_empty() {
            (diagnosis.status, diagnosis.next_inputs) = (Status::Ambiguous, questions);
            return Ok(diagnosis);
        }
        answers.extend(replies);
    }
}
