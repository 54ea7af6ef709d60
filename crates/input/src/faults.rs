//! Tells a game gone wrong from a line of prose, and points at what is wrong with it.

use std::ops::Range;

use super::columns::DELIMITERS;
use super::tokens::{SCORE_DIGITS, Token, separates};
use yut_engine::dice::Shape;
use yut_text::error::Error;
use yut_text::{Message, message, shortened};

pub(super) const QUOTED_CHARS: usize = 24;

/// Ranges are of `tokens`, and spans are of `text`.
pub(super) struct Faults<'a> {
    pub line: usize,
    pub text: &'a str,
    pub tokens: &'a [Token<'a>],
    pub shape: Shape,
    /// Whether advice about ids, answers and headers could apply.
    pub may_be_table: bool,
}

impl Faults<'_> {
    /// The dice that follow one another from a token on. It is empty if that is no die.
    pub fn run_from(&self, start: usize) -> Range<usize> {
        let continues = |&(at, token): &(usize, &Token)| {
            token.die(self.shape).is_some() && (at == 0 || token.continues_list)
        };
        start..start + self.tokens[start..].iter().enumerate().take_while(continues).count()
    }

    /// The first of the longest.
    pub fn longest_run(&self) -> Range<usize> {
        let (mut longest, mut at) = (0..0, 0);
        while at < self.tokens.len() {
            let run = self.run_from(at);
            at = run.end.max(at + 1);
            longest = if run.len() > longest.len() { run } else { longest };
        }
        longest
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.text.split(separates).filter(|cell| !cell.is_empty())
    }

    /// At most half of the cells are numbers, and it is not a game with some typos either.
    pub fn is_prose(&self) -> bool {
        let is_number = |cell: &&str| {
            cell.contains(|c: char| c.is_ascii_digit()) && cell.parse::<f64>().is_ok()
        };
        let is_die = |cell: &&str| cell.parse().is_ok_and(|die| self.shape.has_face(die));
        let (cells, turns) = (self.cells().count(), self.shape.turns);
        let has_typos = cells >= turns && 2 * self.cells().filter(is_die).count() >= turns;
        2 * self.cells().filter(is_number).count() <= cells && !has_typos
    }

    /// Fails on a game that a spreadsheet took for a large number, and wrote as `5.55556E+9`.
    pub fn ensure_no_rewritten_game(&self) -> Result<(), Error> {
        let is_rewritten = |token: &&Token| {
            let exponent = token
                .text
                .to_ascii_lowercase()
                .split_once("e+")
                .and_then(|(_, exponent)| exponent.parse().ok());
            self.shape.turns > SCORE_DIGITS && exponent == Some(self.shape.turns - 1)
        };
        match self.tokens.iter().find(is_rewritten) {
            Some(token) => {
                Err(self.error(message!("rewritten-game", cell = token.text), token.span.clone()))
            }
            None => Ok(()),
        }
    }

    /// Fails on what is nearly a game written without spaces.
    pub fn ensure_no_mistyped_packing(&self) -> Result<(), Error> {
        let turns = self.shape.turns;
        let is_die = |c: char| c.to_digit(10).is_some_and(|die| self.shape.has_face(die as u8));
        let is_mistyped = |cell: &&str| {
            let dice = cell.chars().filter(|&c| is_die(c)).count();
            let digits = cell.chars().filter(char::is_ascii_digit).count();
            // Scores are shorter than that, and timestamps longer.
            let is_nearly = 4 * dice >= 3 * turns && digits > 3 && 4 * digits <= 5 * turns;
            is_nearly || dice == cell.len() && dice > 4 && self.tokens.len() == 1
        };
        let Some(cell) = self.cells().find(is_mistyped) else { return Ok(()) };
        let start = self.text.find(cell).unwrap_or_default();
        Err(match cell.char_indices().find(|&(_, c)| !is_die(c)) {
            Some((0, _)) => self.bad_die(start..start + cell.len()),
            Some((at, c)) => self.bad_die(start + at..start + at + c.len_utf8()),
            None => self.error(dice_count(cell.len(), self.shape), start..start + cell.len()),
        })
    }

    /// Fails on an empty cell among dice, which would let a neighbour pass for a die.
    pub fn ensure_no_empty_cell(&self, dice: Range<usize>) -> Result<(), Error> {
        let later = self.tokens[dice].iter().skip(1);
        let delimiters = |token: &Token| {
            DELIMITERS.into_iter().map(|mark| token.gap.matches(mark).count()).max().unwrap_or(0)
        };
        let usual = later.clone().map(delimiters).min().unwrap_or(0);
        match later.clone().find(|token| usual > 0 && delimiters(token) > usual) {
            Some(next) => {
                let gap = next.span.start - next.gap.len()..next.span.start;
                Err(self.error(message!("empty-cell"), gap))
            }
            None => Ok(()),
        }
    }

    pub fn empty_column(&self, name: &str, span: Range<usize>) -> Error {
        self.error(message!("empty-column", column = shortened(name, QUOTED_CHARS)), span)
    }

    /// Why a line that is meant for a game is none.
    pub fn broken_game(&self) -> Error {
        let (run, turns) = (self.longest_run(), self.shape.turns);
        let is_die =
            |at: usize| self.tokens.get(at).is_some_and(|token| token.die(self.shape).is_some());
        let is_one_list = self.tokens.iter().skip(1).all(|token| token.continues_list);
        let is_bare = is_one_list && (turns..=turns + 1).contains(&self.tokens.len())
            || self.tokens.iter().all(|token| !token.text.starts_with(char::is_alphabetic));
        let interrupts = |&at: &usize| at > 0 && is_die(at - 1) && is_die(at + 1);
        let is_in_list = |&at: &usize| at == 0 || self.tokens[at].continues_list;
        let strangers = (0..self.tokens.len()).filter(|&at| !is_die(at)).filter(is_in_list);
        let first = strangers.clone().next().filter(|&at| is_bare && at < turns || run.is_empty());
        match first.or_else(|| strangers.clone().find(interrupts)) {
            Some(at) => self.bad_die(self.tokens[at].span.clone()),
            None => self.miscount(run),
        }
    }

    /// Points at the dice past a whole game if there are any, and otherwise at them all.
    pub fn miscount(&self, run: Range<usize>) -> Error {
        if let Err(empty_cell) = self.ensure_no_empty_cell(run.clone()) {
            return empty_cell;
        }
        let (dice, turns) = (&self.tokens[run], self.shape.turns);
        let shown = dice.get(turns..).filter(|extra| !extra.is_empty()).unwrap_or(dice);
        let start = shown.first().map_or(0, |token| token.span.start);
        let end = shown.last().map_or(self.text.len(), |token| token.span.end);
        let count = dice_count(dice.len(), self.shape);
        let is_one_over = self.may_be_table && dice.len() == turns + 1;
        self.error(
            if is_one_over { message!("one-too-many", count = count) } else { count },
            start..end,
        )
    }

    pub fn bad_die(&self, span: Range<usize>) -> Error {
        let cell = shortened(&self.text[span.clone()], QUOTED_CHARS);
        self.error(message!("bad-die", cell = cell, faces = self.shape.faces), span)
    }

    pub fn error(&self, message: Message, span: Range<usize>) -> Error {
        Error::in_line(message, self.line, self.text, span)
    }
}

pub(super) fn dice_count(found: usize, shape: Shape) -> Message {
    message!("dice-count", found = found, turns = shape.turns)
}
