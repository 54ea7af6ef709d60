//! What the answers show when no rule explains them.

use super::Explanation;
use super::evidence::{Conflict, Evidence, PATTERN, Row};

#[derive(Debug)]
pub enum Symptom {
    NotDeterministic(Conflict),
    /// Negative, or more than the highest square on every turn.
    Impossible(Row),
    Constant(i64),
    /// This many answers are 0.
    Zeros(usize),
    TooHigh,
    TooLow,
    HighAndLow,
    /// An explanation that reproduces all but a few answers.
    Nearly {
        explanation: Explanation,
        misses: usize,
    },
}

pub(super) fn observe(evidence: &Evidence, nearest: Option<Explanation>) -> Vec<Symptom> {
    let (game, wrong) = (evidence.catalogue.game, evidence.wrong());
    let mut symptoms =
        Vec::from_iter(evidence.conflicts.first().cloned().map(Symptom::NotDeterministic));

    let possible = 0..=i64::from(game.rules.highest_gain()) * game.turns() as i64;
    symptoms.extend(
        wrong.clone().find(|row| !possible.contains(&row.got)).cloned().map(Symptom::Impossible),
    );

    if let Some(answer) = evidence.constant() {
        symptoms.push(Symptom::Constant(answer));
        return symptoms;
    }
    let zeros = wrong.clone().filter(|row| row.got == 0).count();
    symptoms.extend((zeros > 0).then_some(Symptom::Zeros(zeros)));

    let is_high = |row: &Row| row.got > row.right.into();
    symptoms.push(match (wrong.clone().any(is_high), wrong.clone().all(is_high)) {
        (_, true) => Symptom::TooHigh,
        (false, _) => Symptom::TooLow,
        _ => Symptom::HighAndLow,
    });

    symptoms.extend(nearest.and_then(|explanation| {
        let misses = evidence.misses(&explanation);
        let mended = wrong.count().saturating_sub(misses);
        let is_close = mended >= 4 * misses && mended >= PATTERN * explanation.0.len();
        is_close.then_some(Symptom::Nearly { explanation, misses })
    }));
    symptoms
}
