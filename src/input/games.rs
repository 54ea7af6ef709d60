//! Lines to games: either every line is one game, or the whole input is.

use std::io::Read;

use super::ReadError;
use super::cells::{Headings, Row};
use super::lines::Lines;
use crate::engine::dice::Shape;
use crate::text::error::Error;
use crate::text::{Message, message};

enum Form {
    /// No dice yet.
    Unknown,
    GamePerLine,
    /// The first line was short. Unless the dice come to exactly one game, that is the error.
    Spread {
        dice: Vec<u8>,
        short_line: Error,
    },
    Ended,
}

pub struct GameReader<'a> {
    lines: Lines<'a>,
    shape: Shape,
    form: Form,
    headings: Headings,
}

impl<'a> GameReader<'a> {
    pub fn new(source: impl Read + 'a, shape: Shape) -> Result<Self, ReadError> {
        Ok(Self {
            lines: Lines::new(source)?,
            shape,
            form: Form::Unknown,
            headings: Headings::default(),
        })
    }

    /// Reads from the source once, and appends to `games` the dice of each game that this
    /// completes, even when an error follows them. False at the end of the input.
    pub fn read(&mut self, games: &mut Vec<u8>) -> Result<bool, ReadError> {
        if !self.lines.fill()? {
            return self.finish(games).map(|()| false).map_err(Into::into);
        }
        let shape = self.shape;
        loop {
            if matches!(self.form, Form::GamePerLine) {
                self.lines.take_raw(|bytes| read_plain_lines(bytes, shape, games));
            }
            let Some(line) = self.lines.take()? else {
                return Ok(true);
            };
            let row = Row::new(&line);
            if !self.headings.skips(&row, shape) {
                self.form.read_row(&row, shape, games)?;
            }
        }
    }

    /// What the user should know about the lines read since the last call.
    pub fn take_notes(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.headings.notes)
    }

    fn finish(&mut self, games: &mut Vec<u8>) -> Result<(), Error> {
        match std::mem::replace(&mut self.form, Form::Ended) {
            Form::Unknown => return Err(message!("no-game", turns = self.shape.turns).into()),
            Form::Spread { dice, .. } if dice.len() == self.shape.turns => games.extend(dice),
            Form::Spread { dice, short_line } => {
                return Err(spread_error(short_line, dice.len(), self.shape));
            }
            Form::GamePerLine | Form::Ended => {}
        }
        Ok(())
    }
}

impl Form {
    fn read_row(&mut self, row: &Row, shape: Shape, games: &mut Vec<u8>) -> Result<(), Error> {
        if let Some(arrow) = row.arrow {
            return Err(row.error_at(message!("answer-among-dice"), &row.cells[arrow..]));
        }
        let mut found = Vec::new();
        row.read_dice(&row.cells, shape, &mut found)?;
        match self {
            Self::Spread { dice, short_line } => {
                dice.extend(found);
                if dice.len() > shape.turns {
                    return Err(short_line.clone());
                }
            }
            _ if found.len() == shape.turns => {
                games.extend(found);
                *self = Self::GamePerLine;
            }
            Self::Unknown if found.len() < shape.turns => {
                let short_line = row.miscount(found.len(), shape);
                *self = Self::Spread { dice: found, short_line };
            }
            _ => return Err(row.miscount(found.len(), shape)),
        }
        Ok(())
    }
}

/// The error for too few dice in all, placed at their first line.
fn spread_error(short_line: Error, found: usize, shape: Shape) -> Error {
    Error { message: message!("dice-count", found = found, turns = shape.turns), ..short_line }
}

/// The fast path for large batches: lines of digits with one space or comma between them. Reads
/// several at once where it can, which fills vectors. Returns how many, and their bytes in all.
#[inline]
fn read_plain_lines(bytes: &[u8], shape: Shape, games: &mut Vec<u8>) -> Option<(usize, usize)> {
    const RUN: usize = 32;
    let width = 2 * shape.turns;
    let (lines, length) = match bytes.get(width - 1..)? {
        [b'\r', b'\n', ..] => (1, width + 1),
        [b'\n', ..] => {
            let lines = bytes.chunks_exact(width).take(RUN);
            let lines = lines.take_while(|line| line.ends_with(b"\n")).count();
            (lines, lines * width)
        }
        _ => return None,
    };
    let pairs = bytes[..lines * width].as_chunks::<2>().0.iter().map(|&it| u16::from_le_bytes(it));
    let (mut highest, mut gaps) = (0, 0);
    for pair in pairs.clone() {
        let gap = pair >> 8;
        highest = highest.max((pair & 0xff).wrapping_sub(b'1'.into()));
        gaps += u16::from((gap == u16::from(b' ')) | (gap == u16::from(b',')));
    }
    // The line endings are the only other gaps.
    if highest >= shape.faces.into() || usize::from(gaps) != lines * (shape.turns - 1) {
        return None;
    }
    games.extend(pairs.map(|pair| pair as u8 - b'0'));
    Some((lines, length))
}
