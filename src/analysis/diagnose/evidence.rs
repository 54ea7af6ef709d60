//! A program's answers beside the right ones.

use std::collections::HashMap;

use super::Explanation;
use crate::analysis::mistake::Catalogue;
use crate::engine::dice::Dice;
use crate::engine::rules::Rules;
use crate::text::error::Error;

/// With fewer wrong answers than this, what they have in common may be chance.
pub(super) const PATTERN: usize = 3;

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

    /// How many answers `explanation` fails to reproduce.
    pub fn misses(&self, explanation: &Explanation) -> usize {
        let missed = |rules| self.rows.iter().filter(|row| !self.reproduces(&rules, row)).count();
        explanation.rules(self.catalogue).map_or(self.rows.len(), missed)
    }

    /// When no play counts, a program prints what its maximum began as: 0, or something negative.
    pub fn reproduces(&self, rules: &Rules, row: &Row) -> bool {
        let got = if row.right > 0 { row.got.max(0) } else { row.got };
        self.catalogue.answer(rules, &row.dice).map(i64::from) == Some(got)
    }

    pub fn fits(&self, rules: &Rules) -> bool {
        self.rows.iter().all(|row| self.reproduces(rules, row))
    }
}
