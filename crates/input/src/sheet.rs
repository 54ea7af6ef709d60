//! Lines to games and the numbers after them, wherever the lines break.

use super::columns::Columns;
use super::faults::{QUOTED_CHARS, dice_count};
use super::row::{Content, Found, Row, Value, Wanted};
use super::tokens::{SCORE_DIGITS, cleaned, separates, tokens};
use yut_engine::dice::Shape;
use yut_text::error::{Error, Location};
use yut_text::{Message, message, shortened};

/// More lines than this with no game are not its labels, but the wrong file.
const MAX_IDLE_LINES: usize = 1_000;
const MAX_NOTES: usize = 8;

/// Dice that came a few to a line.
struct Spread {
    location: Location,
    dice: Vec<u8>,
    /// What is wrong with the first line, should the dice not come to a game.
    fault: Error,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub wanted: Wanted,
    has_comments: bool,
    /// The games that the caller has not taken away.
    pub found: Vec<Found>,
    pub notes: Vec<Message>,
    /// How many games there have been.
    pub games: usize,
    is_answered: bool,
    idle_lines: usize,
    columns: Option<Columns>,
    spread: Option<Spread>,
    last_was_spread: bool,
    /// Some game was written with nothing between its dice.
    has_packed: bool,
    /// A lone number above the first game: 1 if games are numbered, or else how many there are.
    opening: Option<(i64, Error)>,
    /// The wording of the numbered lines above the first game. Such lines hold no answers.
    headings: Vec<String>,
    /// The number in the latest heading.
    serial: Option<i64>,
    noted: Vec<String>,
}

impl Sheet {
    pub fn new(wanted: Wanted, has_comments: bool) -> Self {
        Self { wanted, has_comments, ..Self::default() }
    }

    pub fn read_line(&mut self, number: usize, line: &str, shape: Shape) -> Result<(), Error> {
        let text = &cleaned(line, self.has_comments);
        let tokens = tokens(text);
        if tokens.is_empty() {
            return Ok(());
        }
        let columns = self.columns.take();
        let table = columns.as_ref().and_then(|columns| Some((columns, columns.cells(text)?)));
        let mut row = Row { number, text, tokens, shape, wanted: self.wanted, table };
        let header = self.read_row(&mut row)?;
        // A line of units or remarks may stand between a header and its rows.
        let is_better = |new: &Columns| {
            !new.dice.is_empty() || columns.as_ref().is_none_or(|old| old.dice.is_empty())
        };
        self.columns = header.filter(is_better).or(columns);
        Ok(())
    }

    /// Whether a line of just one game's dice would now be that game, and nothing more.
    pub fn takes_plain_lines(&self) -> bool {
        let is_plain = |table: &Columns| table.dice.iter().copied().eq(0..table.dice.len());
        self.games > 0 && self.spread.is_none() && self.columns.as_ref().is_none_or(is_plain)
    }

    /// Counts games that the caller has read for itself.
    pub fn count(&mut self, games: usize) {
        if games > 0 {
            self.games += games;
            (self.is_answered, self.last_was_spread, self.idle_lines) = (false, false, 0);
        }
    }

    pub fn finish(&mut self, shape: Shape) -> Result<(), Error> {
        self.close_spread(shape)?;
        match self.opening.take() {
            Some((1, _)) if self.games > 0 => Ok(()),
            Some((count, fault)) if self.games == 0 || count != self.games as i64 => Err(fault),
            _ => Ok(()),
        }
    }

    /// Whether it has anything of what is wanted.
    pub fn is_fruitful(&self) -> bool {
        match self.wanted {
            Wanted::Answers => self.found.last().is_some_and(|game| !game.values.is_empty()),
            Wanted::OneGame | Wanted::Games => self.games > 0,
        }
    }

    /// Returns the columns that the row names, if it is a header.
    fn read_row(&mut self, row: &mut Row) -> Result<Option<Columns>, Error> {
        let (shape, content) = (row.shape, row.content());
        self.idle_lines += 1;
        if self.idle_lines > MAX_IDLE_LINES + self.games + shape.turns {
            return Err(row.faults().error(message!("no-game-for", limit = MAX_IDLE_LINES), 0..0));
        }
        let header = || Columns::new(row.text, shape);
        match content {
            Ok(Content::Dice(dice)) => self.read_dice(row, dice)?,
            Ok(Content::Numbers(values)) => self.read_numbers(row, values)?,
            // In a game this short, only the games above tell `2211` from a score.
            Ok(Content::Games(_))
                if let [only] = &row.tokens[..]
                    && (2..=SCORE_DIGITS).contains(&shape.turns)
                    && self.games > 0
                    && !self.has_packed =>
            {
                self.note_once(
                    "",
                    message!("taken-for-answer", line = row.number, cell = only.text),
                );
                self.answer(row.values(0..1));
            }
            Ok(Content::Games(games)) => {
                self.has_packed |= row
                    .tokens
                    .iter()
                    .any(|token| token.is_packed(shape) && token.span == games[0].location.span);
                self.close_spread(shape)?;
                self.count(games.len());
                self.is_answered = games.last().is_some_and(|game| !game.values.is_empty());
                self.found.extend(games);
            }
            Ok(Content::Prose(values)) => {
                self.close_spread(shape)?;
                self.read_prose(row, values)?;
                return Ok(header());
            }
            Err(fault) => {
                self.close_spread(shape)?;
                // `die 1,die 2,...` is mostly numbers.
                let header = header().filter(|columns| columns.is_numbered).ok_or(fault)?;
                self.note_skipped(row);
                return Ok(Some(header));
            }
        }
        Ok(None)
    }

    fn read_dice(&mut self, row: &Row, dice: Vec<u8>) -> Result<(), Error> {
        let (shape, faults) = (row.shape, row.faults());
        if let Some(spread) = self.spread.as_mut().filter(|spread| spread.dice.len() < shape.turns)
        {
            spread.dice.extend(dice);
            return Ok(());
        }
        let awaits_answer = self.spread.is_some() || self.games > 0 && !self.is_answered;
        if dice.len() == 1 && self.wanted == Wanted::Answers && awaits_answer {
            self.close_spread(shape)?;
            self.answer(row.values(0..1));
        } else if let Some(spread) = &mut self.spread {
            spread.dice.extend(dice);
            self.close_spread(shape)?;
        } else if self.games == 0 || self.last_was_spread && self.is_answered {
            let (location, fault) = (row.location(0..row.text.len()), faults.broken_game());
            self.spread = Some(Spread { location, dice, fault });
        } else if !self.numbers_next_game(row) {
            return Err(faults.broken_game());
        }
        Ok(())
    }

    fn close_spread(&mut self, shape: Shape) -> Result<(), Error> {
        let Some(Spread { location, dice, fault }) = self.spread.take() else { return Ok(()) };
        if dice.len() == shape.turns {
            self.count(1);
            self.last_was_spread = true;
            self.found.push(Found { location, dice, values: Vec::new() });
        } else if let (&[die], 0, None) = (&dice[..], self.games, &self.opening) {
            self.opening = Some((die.into(), fault));
        } else {
            let span = 0..location.text.len();
            let total = dice_count(dice.len(), shape);
            let is_one_line = tokens(&location.text).len() == dice.len();
            let in_all = || Error::in_line(total, location.line, &location.text, span);
            return Err(if is_one_line { fault } else { in_all() });
        }
        Ok(())
    }

    fn read_numbers(&mut self, row: &Row, values: Vec<Value>) -> Result<(), Error> {
        let fault = || row.faults().broken_game();
        if self.spread.as_ref().is_some_and(|spread| spread.dice.len() < row.shape.turns) {
            return Err(fault());
        }
        self.close_spread(row.shape)?;
        match (&values[..], self.games) {
            ([only], 0) if self.opening.is_none() => self.opening = Some((only.number, fault())),
            (_, 0) | ([], _) => return Err(fault()),
            _ if self.numbers_next_game(row) => {}
            _ => self.answer(values),
        }
        Ok(())
    }

    fn numbers_next_game(&self, row: &Row) -> bool {
        matches!(self.opening, Some((1, _)))
            && matches!(&row.tokens[..], [only] if only.number == Some(self.games as i64 + 1))
    }

    fn read_prose(&mut self, row: &Row, values: Vec<Value>) -> Result<(), Error> {
        if self.games > 0 && row.faults().longest_run().len() > 2 {
            return Err(row.faults().broken_game());
        }
        let (wording, number) = (wording(row), values.first().map(|value| value.number));
        if self.games == 0 && row.tokens.iter().any(|token| token.number.is_none()) {
            self.headings.push(wording.clone());
        } else if self.games == 0 && number == Some(1) {
            self.opening = Some((1, row.faults().broken_game()));
        }
        if self.games == 0 || number.is_none() || self.headings.contains(&wording) {
            self.serial = number.or(self.serial);
            self.note_skipped(row);
        } else if !self.numbers_next_game(row) {
            self.answer(values);
        }
        Ok(())
    }

    fn answer(&mut self, values: Vec<Value>) {
        self.is_answered = true;
        let Some(game) = self.found.last_mut() else { return };
        for value in values {
            // The 2 of "Output 2" only introduces the answer that follows it.
            game.values.pop_if(|last| {
                last.line > game.location.line
                    && (last.line == value.line || !last.label.is_empty())
                    && [Some(self.games as i64), self.serial].contains(&Some(last.number))
            });
            game.values.push(value);
        }
    }

    /// Lines that are worded alike get one note.
    fn note_skipped(&mut self, row: &Row) {
        let text = shortened(row.text.trim_matches(separates), 2 * QUOTED_CHARS);
        self.note_once(&wording(row), message!("heading-skipped", line = row.number, text = text));
    }

    fn note_once(&mut self, wording: &str, note: Message) {
        if self.noted.len() < MAX_NOTES && !self.noted.iter().any(|noted| noted == wording) {
            self.noted.push(wording.to_owned());
            self.notes.push(note);
        }
    }
}

/// A line's words, and the places of its numbers.
fn wording(row: &Row) -> String {
    let words = row.tokens.iter().map(|token| token.number.map_or(token.text, |_| "#"));
    Vec::from_iter(words).join(" ")
}
