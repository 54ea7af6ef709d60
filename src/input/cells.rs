//! One line as cells, and cells as dice.

use std::ops::Range;

use super::lines::Line;
use crate::engine::dice::Shape;
use crate::text::error::Error;
use crate::text::{Message, message, shortened};

/// More lines than this above the first game are no heading, but the wrong file.
const MAX_HEADINGS: usize = 8;
const QUOTED_CHARS: usize = 24;
const ARROWS: [&str; 3] = ["->", "=>", "→"];
/// After `#`, these are cells gone wrong. Taking them for comments would drop a game in silence.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "SPILL!", "VALUE!"];

pub(super) struct Row<'a> {
    line: &'a Line<'a>,
    pub cells: Vec<Cell>,
    /// How many cells stand before the first arrow, if there is one.
    pub arrow: Option<usize>,
}

pub(super) struct Cell {
    /// With full-width characters made ASCII.
    pub text: String,
    pub span: Range<usize>,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a Line) -> Self {
        let (mut cells, mut arrow) = (Vec::<Cell>::new(), None);
        let mut resume = 0;
        for (at, original) in line.text.char_indices() {
            let end = at + original.len_utf8();
            match narrowed(original) {
                _ if at < resume => {}
                '#' if !SPREADSHEET_ERRORS.iter().any(|it| line.text[end..].starts_with(it)) => {
                    break;
                }
                c if separates(c) => {}
                _ if let Some(found) =
                    ARROWS.iter().find(|it| line.text[at..].starts_with(*it))
                    && arrow.is_none() =>
                {
                    (arrow, resume) = (Some(cells.len()), at + found.len());
                }
                c => match cells.last_mut() {
                    Some(cell) if cell.span.end == at => {
                        cell.text.push(c);
                        cell.span.end = end;
                    }
                    _ => cells.push(Cell { text: c.into(), span: at..end }),
                },
            }
        }
        Self { line, cells, arrow }
    }

    pub fn is_blank(&self) -> bool {
        self.cells.is_empty() && self.arrow.is_none()
    }

    /// At most half of the cells are numbers, and it is not a game with some typos either.
    fn looks_like_heading(&self, shape: Shape) -> bool {
        let numbers = self.cells.iter().filter(|cell| cell.is_number()).count();
        let dice_in = |cell: &Cell| cell.digits().filter(|&digit| shape.has_face(digit)).count();
        let mistyped_spaced = self.cells.len() >= shape.turns && 2 * numbers >= shape.turns;
        let mistyped_packed = |cell| 4 * dice_in(cell) >= 3 * shape.turns.max(2);
        2 * numbers <= self.cells.len()
            && !mistyped_spaced
            && !self.cells.iter().any(mistyped_packed)
    }

    /// Appends the dice in `cells`, which may be a single cell that packs a whole game.
    pub fn read_dice(&self, cells: &[Cell], shape: Shape, dice: &mut Vec<u8>) -> Result<(), Error> {
        let bad_die = |text: &str, span| {
            let cell = shortened(text, QUOTED_CHARS);
            self.error(message!("bad-die", cell = cell, faces = shape.faces), span)
        };
        if let [packed] = cells
            && packed.text.len() > 1
            && packed.text.starts_with(|c: char| c.is_ascii_digit())
            && (packed.text.chars().count() == shape.turns || packed.digits().count() > 2)
        {
            let originals = self.line.text[packed.span.clone()].char_indices();
            for (c, (offset, original)) in packed.text.chars().zip(originals) {
                let at = packed.span.start + offset;
                let die = c.to_digit(10).map(|die| die as u8).filter(|&die| shape.has_face(die));
                dice.push(
                    die.ok_or_else(|| bad_die(&c.to_string(), at..at + original.len_utf8()))?,
                );
            }
            return match packed.text.len() {
                found if found == shape.turns => Ok(()),
                found => Err(self.miscount(found, shape)),
            };
        }
        for cell in cells {
            let die = cell.integer().and_then(|die| u8::try_from(die).ok());
            let die = die.filter(|&die| shape.has_face(die));
            dice.push(die.ok_or_else(|| bad_die(&cell.text, cell.span.clone()))?);
        }
        Ok(())
    }

    /// Points at the cells past a whole game if there are any, and otherwise at them all.
    pub fn miscount(&self, found: usize, shape: Shape) -> Error {
        let surplus = self.cells.get(shape.turns..).filter(|_| found > shape.turns);
        let message = message!("dice-count", found = found, turns = shape.turns);
        self.error_at(message, surplus.unwrap_or(&self.cells))
    }

    /// Points at `cells`, or at the whole line if there are none.
    pub fn error_at(&self, message: Message, cells: &[Cell]) -> Error {
        let start = cells.first().map_or(0, |cell| cell.span.start);
        let end = cells.last().map_or(self.line.text.len(), |cell| cell.span.end);
        self.error(message, start..end)
    }

    fn error(&self, message: Message, span: Range<usize>) -> Error {
        Error::in_line(message, self.line.number, &self.line.text, span)
    }
}

impl Cell {
    /// The value of `3`, and of `3.0` as spreadsheets write it.
    pub fn integer(&self) -> Option<i64> {
        let (whole, fraction) = self.text.split_once('.').unwrap_or((&self.text, "0"));
        let is_whole = !fraction.is_empty() && fraction.bytes().all(|digit| digit == b'0');
        whole.parse().ok().filter(|_| is_whole)
    }

    pub fn quoted(&self) -> String {
        shortened(&self.text, QUOTED_CHARS)
    }

    fn is_number(&self) -> bool {
        self.digits().next().is_some() && self.text.parse::<f64>().is_ok()
    }

    fn digits(&self) -> impl Iterator<Item = u8> {
        self.text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0')
    }
}

/// Skips the headings above the first game, with a note for each.
#[derive(Default)]
pub(super) struct Headings {
    skipped: usize,
    past: bool,
    pub notes: Vec<Message>,
}

impl Headings {
    /// Whether `row` is blank or a heading.
    pub fn skips(&mut self, row: &Row, shape: Shape) -> bool {
        if row.is_blank() {
            return true;
        }
        self.past = self.past || self.skipped == MAX_HEADINGS || !row.looks_like_heading(shape);
        if !self.past {
            self.skipped += 1;
            let text = shortened(row.line.text.trim_matches(separates), 2 * QUOTED_CHARS);
            self.notes.push(message!("heading-skipped", line = row.line.number, text = text));
        }
        !self.past
    }
}

fn narrowed(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    }
}

fn separates(c: char) -> bool {
    // The last three are a zero-width space, a BOM and the end-of-file mark of DOS.
    c.is_whitespace() || ",;|[](){}\"'“”‘’\u{200b}\u{feff}\u{1a}".contains(c)
}
