//! A recording: on each line a game, and what a program answered.

use std::io::Read;

use super::ReadError;
use super::cells::{Headings, Row};
use super::lines::Lines;
use crate::engine::dice::{Dice, Shape};
use crate::engine::game::Game;
use crate::text::error::Error;
use crate::text::{Message, message};

const MAX_ROWS: usize = 100_000;

/// A game that the user gave to be run.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnCase {
    /// Where its dice begin, counting from 1.
    pub line: usize,
    pub dice: Dice,
    /// The answer written beside it, which may be wrong.
    pub answer: Option<i64>,
}

/// The user's own cases in order: at least one. Notes for the user go to `notes`.
pub fn read_cases(
    source: impl Read,
    game: &Game,
    notes: &mut Vec<Message>,
) -> Result<Vec<OwnCase>, ReadError> {
    let (mut lines, mut headings, mut cases) = (Lines::new(source)?, Headings::default(), vec![]);
    while lines.fill()? {
        while let Some(line) = lines.take()? {
            let (row, mut dice) = (Row::new(&line), Vec::new());
            if headings.skips(&row, game.shape) {
                continue;
            }
            let is_bare = row.read_dice(&row.cells, game.shape, &mut dice).is_ok();
            let (dice, answer) = match is_bare && dice.len() <= game.turns() {
                true => (game.dice(&dice)?, None),
                false => read_row(&row, game.shape).map(|(dice, answer)| (dice, Some(answer)))?,
            };
            cases.push(OwnCase { line: line.number, dice, answer });
        }
    }
    notes.append(&mut headings.notes);
    if cases.is_empty() {
        return Err(Error::from(message!("no-game", turns = game.turns())).into());
    }
    Ok(cases)
}

/// The rows in order. Notes for the user go to `notes`.
pub fn read_recording(
    source: impl Read,
    shape: Shape,
    notes: &mut Vec<Message>,
) -> Result<Vec<(Dice, i64)>, ReadError> {
    let mut lines = Lines::new(source)?;
    let mut headings = Headings::default();
    let mut rows = Vec::new();
    while lines.fill()? {
        while let Some(line) = lines.take()? {
            let row = Row::new(&line);
            let skipped = headings.skips(&row, shape);
            notes.append(&mut headings.notes);
            if skipped {
                continue;
            }
            if rows.len() == MAX_ROWS {
                return Err(row.error_at(message!("too-many-rows", limit = MAX_ROWS), &[]).into());
            }
            rows.push(read_row(&row, shape)?);
        }
    }
    if rows.is_empty() {
        return Err(Error::from(message!("no-recording", turns = shape.turns)).into());
    }
    Ok(rows)
}

fn read_row(row: &Row, shape: Shape) -> Result<(Dice, i64), Error> {
    let (game, answer) = row.cells.split_at(row.arrow.unwrap_or(row.cells.len().saturating_sub(1)));
    let malformed = || {
        let expected = message!("recording-row", turns = shape.turns);
        row.error_at(expected, &row.cells)
    };
    let mut dice = Vec::new();
    row.read_dice(game, shape, &mut dice)?;
    let [answer] = answer else {
        return Err(malformed());
    };
    if dice.len() != shape.turns {
        return Err(malformed());
    }
    let not_a_number = || {
        let message = message!("bad-answer", cell = answer.quoted());
        row.error_at(message, std::slice::from_ref(answer))
    };
    Ok((Dice(dice.into()), answer.integer().ok_or_else(not_a_number)?))
}
