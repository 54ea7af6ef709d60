//! A program's answers beside the right ones.

use std::collections::HashMap;

use super::explanation::Explanation;
use crate::mistake::{Catalogue, Predictor, Suspect};
use yut_engine::dice::Dice;
use yut_text::error::Error;

/// With fewer wrong answers than this, what they have in common may be chance.
const PATTERN: usize = 3;
/// A wrong answer that is reproduced exactly could have had about sixteen other values.
const BITS_PER_ANSWER: f32 = 4.0;

#[derive(Clone, Debug)]
pub struct Row {
    pub dice: Dice,
    pub got: i64,
    pub right: u32,
}

impl Row {
    pub fn is_wrong(&self) -> bool {
        self.got != i64::from(self.right)
    }

    pub fn is_too_high(&self) -> bool {
        self.got > i64::from(self.right)
    }

    pub(super) fn is_predicted_by(&self, predictor: &Predictor) -> bool {
        self.is_predicted_within(predictor, usize::MAX)
    }

    /// When no play counts, a program prints what its maximum began as: 0, or something negative.
    pub(super) fn is_predicted_within(&self, predictor: &Predictor, budget: usize) -> bool {
        let got = if self.right > 0 { self.got.max(0) } else { self.got };
        u32::try_from(got).is_ok_and(|got| predictor.gives(&self.dice, got, budget))
    }
}

/// One input with two different answers.
#[derive(Clone, Debug)]
pub struct Conflict {
    pub dice: Dice,
    pub answers: [i64; 2],
}

pub(super) struct Evidence<'a> {
    pub catalogue: &'a Catalogue<'a>,
    /// One for each input, the wrong ones first.
    pub rows: Vec<Row>,
    pub conflicts: Vec<Conflict>,
}

impl<'a> Evidence<'a> {
    pub fn new(catalogue: &'a Catalogue, answers: &[(Dice, i64)]) -> Result<Self, Error> {
        let (mut rows, mut conflicts) = (Vec::<Row>::new(), Vec::new());
        let mut seen = HashMap::new();
        for (dice, got) in answers {
            let at = *seen.entry(dice).or_insert(rows.len());
            match rows.get_mut(at) {
                None => rows.push(Row {
                    dice: dice.clone(),
                    got: *got,
                    right: catalogue.game.best_score(dice)?,
                }),
                Some(row) if row.got != *got => {
                    conflicts.push(Conflict { dice: dice.clone(), answers: [row.got, *got] });
                    if !row.is_wrong() {
                        row.got = *got;
                    }
                }
                Some(_) => {}
            }
        }
        rows.sort_by_key(|row| !row.is_wrong());
        Ok(Self { catalogue, rows, conflicts })
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().take_while(|row| row.is_wrong())
    }

    /// The one answer that every input gets, if enough of them are wrong for that to be no chance.
    pub fn constant(&self) -> Option<i64> {
        let first = self.wrong().nth(PATTERN - 1)?.got;
        self.rows.iter().all(|row| row.got == first).then_some(first)
    }

    /// Whether no rules at all could give these answers.
    pub fn defies_rules(&self) -> bool {
        !self.conflicts.is_empty() || self.constant().is_some()
    }

    /// Whether most answers are 0, as those of a program that is broken in any way are.
    pub fn is_mostly_blank(&self) -> bool {
        2 * self.wrong().filter(|row| row.got <= 0).count() > self.rows.len()
    }

    pub fn right(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().skip_while(|row| row.is_wrong())
    }

    /// Whether `explanation` reproduces every answer.
    pub fn fits(&self, explanation: &Explanation) -> bool {
        self.predicts(explanation, &self.rows)
    }

    /// Whether `explanation` reproduces `rows`. It stops at the first that it does not.
    pub fn predicts<'r>(
        &self,
        explanation: &Explanation,
        rows: impl IntoIterator<Item = &'r Row>,
    ) -> bool {
        let Some(predictor) = explanation.predictor(self.catalogue) else { return false };
        rows.into_iter().all(|row| row.is_predicted_by(&predictor))
    }

    /// How many answers `explanation` fails to reproduce.
    pub fn misses(&self, explanation: &Explanation) -> usize {
        let Some(predictor) = explanation.predictor(self.catalogue) else { return self.rows.len() };
        self.rows.iter().filter(|row| !row.is_predicted_by(&predictor)).count()
    }

    /// For each part of `explanation`, which `misses` that many answers, by how many bits it beats
    /// chance: what it takes to write down the answers that only it accounts for, less its surprise.
    pub fn margins(&self, explanation: &Explanation, misses: usize) -> Vec<f32> {
        let margin = |(part, rest): (&Suspect, Explanation)| {
            let mended = self.misses(&rest).saturating_sub(misses) as f32;
            let bits_for_which_rows = (self.rows.len() as f32 / mended.max(1.0)).log2();
            mended * (BITS_PER_ANSWER + bits_for_which_rows) - part.surprise
        };
        explanation.without_each().map(margin).collect()
    }
}
