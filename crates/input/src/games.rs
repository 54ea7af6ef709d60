//! Bytes to games, as they arrive.

use std::io::Read;

use super::ReadError;
use super::lines::Lines;
use super::row::{Found, Wanted};
use super::sheet::Sheet;
use yut_engine::dice::{Dice, Shape};
use yut_text::error::Error;
use yut_text::{Message, message};

/// Only this much of a text is kept for a second reading.
const MAX_KEPT_BYTES: usize = 1 << 20;

pub struct DiceReader<'a> {
    lines: Lines<'a>,
    shape: Shape,
    sheet: Sheet,
    /// The lines so far, while none has held what is wanted: it may all be in comments.
    kept: Option<String>,
}

impl<'a> DiceReader<'a> {
    pub fn new(source: impl Read + 'a, shape: Shape) -> Result<Self, ReadError> {
        Self::wanting(Wanted::Games, source, shape)
    }

    pub(super) fn wanting(
        wanted: Wanted,
        source: impl Read + 'a,
        shape: Shape,
    ) -> Result<Self, ReadError> {
        let (lines, sheet) = (Lines::new(source)?, Sheet::new(wanted, true));
        Ok(Self { lines, shape, sheet, kept: Some(String::new()) })
    }

    /// Reads from the source once, and appends to `games` the dice of each game that this
    /// completes, even when an error follows them. False at the end of the input.
    pub fn read(&mut self, games: &mut Vec<u8>) -> Result<bool, ReadError> {
        let (shape, has_more) = (self.shape, self.lines.fill()?);
        loop {
            if self.sheet.takes_plain_lines() {
                let before = games.len();
                self.lines.take_raw(|bytes| read_plain_lines(bytes, shape, games));
                self.sheet.count((games.len() - before) / shape.turns);
            }
            let read = if has_more { self.read_line() } else { self.finish().map(|()| false) };
            games.extend(self.sheet.found.drain(..).flat_map(|game| game.dice));
            if !read? {
                return Ok(has_more);
            }
        }
    }

    /// Every game, with the numbers that follow it.
    pub(super) fn read_all(&mut self, limit: usize) -> Result<Vec<Found>, ReadError> {
        while self.lines.fill()? {
            while self.read_line()? {
                if let Some(Found { location, .. }) = self.sheet.found.get(limit) {
                    let too_many = message!("too-many-games", limit = limit);
                    return Err(Error::in_line(too_many, location.line, "", 0..0).into());
                }
            }
        }
        self.finish()?;
        Ok(std::mem::take(&mut self.sheet.found))
    }

    /// What the user should know about the lines read since the last call.
    pub fn take_notes(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.sheet.notes)
    }

    /// False if no whole line has arrived.
    fn read_line(&mut self) -> Result<bool, ReadError> {
        let Some(line) = self.lines.take()? else { return Ok(false) };
        self.sheet.read_line(line.number, &line.text, self.shape)?;
        self.kept.iter_mut().for_each(|kept| kept.extend([&line.text, "\n"]));
        self.kept.take_if(|kept| self.sheet.is_fruitful() || kept.len() > MAX_KEPT_BYTES);
        Ok(true)
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        self.sheet.finish(self.shape)?;
        if let Some(kept) = self.kept.take()
            && !self.sheet.is_fruitful()
            && let Ok(mut second) = self.read_with_comments(&kept)
            && second.is_fruitful()
        {
            second.notes = vec![message!("comments-read")];
            self.sheet = second;
        }
        if self.sheet.games == 0 {
            let id = if self.sheet.wanted == Wanted::Answers { "no-recording" } else { "no-game" };
            return Err(Error::from(message!(id, turns = self.shape.turns)).into());
        }
        Ok(())
    }

    fn read_with_comments(&self, text: &str) -> Result<Sheet, Error> {
        let mut sheet = Sheet::new(self.sheet.wanted, false);
        for (number, line) in (1..).zip(text.lines()) {
            sheet.read_line(number, line, self.shape)?;
        }
        sheet.finish(self.shape).map(|()| sheet)
    }
}

/// The only game in `source`. Notes for the user go to `notes`.
pub fn read_one_input(
    source: impl Read,
    shape: Shape,
    notes: &mut Vec<Message>,
) -> Result<Dice, ReadError> {
    let (mut reader, mut dice) = (DiceReader::wanting(Wanted::OneGame, source, shape)?, Vec::new());
    loop {
        let has_more = reader.read(&mut dice);
        notes.extend(reader.take_notes());
        if dice.len() > shape.turns {
            return Err(Error::from(message!("one-game-only")).into());
        } else if !has_more? {
            return Ok(Dice(dice.into()));
        }
    }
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
    let pairs =
        bytes[..lines * width].as_chunks::<2>().0.iter().map(|&pair| u16::from_le_bytes(pair));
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
