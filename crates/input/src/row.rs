//! What one line holds. A game is a run of dice, the numbers after it are its answers, and words
//! are labels.

use std::ops::Range;

use super::columns::{Columns, is_aside, is_unit, names_answers};
use super::faults::Faults;
use super::tokens::{SCORE_DIGITS, Token};
use yut_engine::dice::Shape;
use yut_text::error::{Error, Location};

/// A line of more numbers than this is not a game's answers, but a game gone wrong.
const MAX_ANSWERS: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Wanted {
    OneGame,
    #[default]
    Games,
    /// Games with their answers, so a last number that could be one more die is the answer.
    Answers,
}

/// A game, with every number that may be its answer.
pub(super) struct Found {
    pub location: Location,
    pub dice: Vec<u8>,
    pub values: Vec<Value>,
}

pub(super) struct Value {
    pub number: i64,
    /// As it was written.
    pub text: String,
    pub line: usize,
    /// The word before it, or the name of its column. It may be empty.
    pub label: String,
    /// Its place in a table that has a header.
    pub column: Option<usize>,
}

pub(super) enum Content {
    Games(Vec<Found>),
    /// Too few dice for a game, and nothing else.
    Dice(Vec<u8>),
    /// A few numbers, with hardly a word.
    Numbers(Vec<Value>),
    /// Words, and the numbers among them.
    Prose(Vec<Value>),
}

pub(super) struct Row<'a> {
    pub number: usize,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub shape: Shape,
    pub wanted: Wanted,
    /// The table that it is a row of, and its cells.
    pub table: Option<(&'a Columns, Vec<Range<usize>>)>,
}

impl Row<'_> {
    pub fn content(&mut self) -> Result<Content, Error> {
        self.drop_asides();
        if let Some(game) = self.game_in_columns()? {
            return Ok(Content::Games(vec![game]));
        }
        let games = self.games()?;
        if !games.is_empty() {
            let ends = games.iter().skip(1).map(|game| game.start).chain([self.tokens.len()]);
            let found = games.iter().zip(ends).map(|(game, end)| {
                // Outside a table, people line a whole game up with several tabs.
                if self.table.is_some() || !self.text.contains('\t') {
                    self.faults().ensure_no_empty_cell(game.clone())?;
                }
                let span = self.tokens[game.start].span.start..self.tokens[game.end - 1].span.end;
                let dice = self.tokens[game.clone()].iter().flat_map(|token| self.dice_in(token));
                let values =
                    self.answers_before(game.start).chain(self.values(game.end..end)).collect();
                Ok(Found { location: self.location(span), dice: dice.collect(), values })
            });
            return found.collect::<Result<_, _>>().map(Content::Games);
        }

        let (all, faults) = (0..self.tokens.len(), self.faults());
        faults.ensure_no_rewritten_game()?;
        faults.ensure_no_mistyped_packing()?;
        let dice = Vec::from_iter(self.tokens.iter().filter_map(|token| token.die(self.shape)));
        if faults.is_prose() {
            Ok(Content::Prose(self.values(all)))
        } else if faults.longest_run() == all {
            Ok(Content::Dice(dice))
        } else if dice.len() < 2 && self.values(all.clone()).len() <= MAX_ANSWERS {
            Ok(Content::Numbers(self.values(all)))
        } else {
            Err(faults.broken_game())
        }
    }

    pub fn faults(&self) -> Faults<'_> {
        let Self { number: line, text, ref tokens, shape, wanted, .. } = *self;
        Faults { line, text, tokens, shape, may_be_table: wanted != Wanted::OneGame }
    }

    pub fn location(&self, span: Range<usize>) -> Location {
        Location { line: self.number, text: self.text.to_owned(), span }
    }

    /// The tokens in a cell of the table.
    fn tokens_in(&self, cell: &Range<usize>) -> Range<usize> {
        let before = |at| self.tokens.partition_point(|token| token.span.start < at);
        before(cell.start)..before(cell.end)
    }

    /// Drops the numbers that the header calls ids or measurements.
    fn drop_asides(&mut self) {
        let Some((columns, cells)) = &self.table else { return };
        let is_aside = |&(column, cell): &(usize, &Range<usize>)| {
            let is_game =
                |token: &Token| token.is_packed(self.shape) && self.shape.turns > SCORE_DIGITS;
            matches!(&self.tokens[self.tokens_in(cell)], [only] if !is_game(only))
                && columns.is_aside(column)
                && !columns.dice.contains(&column)
        };
        let mut asides = cells.iter().enumerate().filter(is_aside).peekable();
        let is_kept =
            |token: &&Token| asides.next_if(|(_, cell)| cell.contains(&token.span.start)).is_none();
        self.tokens = self.tokens.iter().filter(is_kept).cloned().collect();
    }

    /// The game, if the header names the column of each die and this row has any die there.
    fn game_in_columns(&self) -> Result<Option<Found>, Error> {
        let Some((columns, cells)) = &self.table else { return Ok(None) };
        let end = self.text.len()..self.text.len();
        let cell = |column: &usize| cells.get(*column).unwrap_or(&end);
        let tokens = |column: &usize| &self.tokens[self.tokens_in(cell(column))];
        let is_meant_for_die =
            |token: &Token| token.number.is_some() || token.text.starts_with('#');
        if !columns.dice.iter().flat_map(tokens).any(is_meant_for_die) {
            return Ok(None);
        }
        let (faults, last) = (self.faults(), columns.dice.iter().max().unwrap_or(&0));
        let die = |column: &usize| match tokens(column) {
            [] => Err(faults.empty_column(&columns.names[*column], cell(column).clone())),
            [first, rest @ ..] => {
                // An answer may share the last cell.
                let die = first.die(self.shape).filter(|_| rest.is_empty() || column == last);
                die.ok_or_else(|| {
                    faults.bad_die(first.span.start..rest.last().unwrap_or(first).span.end)
                })
            }
        };
        let dice = columns.dice.iter().map(die).collect::<Result<_, _>>()?;
        let last = self.tokens_in(cell(last)).start;
        let values =
            self.answers_before(last).chain(self.values(last + 1..self.tokens.len())).collect();
        Ok(Some(Found { location: self.location(0..self.text.len()), dice, values }))
    }

    /// The tokens of each game.
    fn games(&self) -> Result<Vec<Range<usize>>, Error> {
        let (shape, faults) = (self.shape, self.faults());
        let (mut games, mut at) = (Vec::<Range<usize>>::new(), 0);
        let (mut broken, needs_answer) = (None, self.wanted == Wanted::Answers);
        while let Some(token) = self.tokens.get(at) {
            let run = faults.run_from(at);
            let follows_game = games.last().is_some_and(|game| game.end == at);
            if needs_answer && follows_game && at + 1 == self.tokens.len() {
                break;
            } else if token.is_packed(shape) && (games.is_empty() || shape.turns > SCORE_DIGITS) {
                games.push(at..at + 1);
            } else if run.len() == shape.turns {
                games.push(run.clone());
            } else if run.len() > shape.turns {
                let ends_in_answer = needs_answer && run == (0..self.tokens.len());
                let before_answer =
                    (ends_in_answer && run.len() == shape.turns + 1).then_some(0..shape.turns);
                let game = self.evenly_spaced(run.clone()).or(before_answer);
                games.push(game.ok_or_else(|| faults.miscount(run.clone()))?);
            } else if run.len() > 2 && 2 * run.len() >= shape.turns {
                broken = Some(run.clone());
            }
            at = run.end.max(at + 1);
        }
        match broken {
            Some(run) if !games.is_empty() => Err(faults.miscount(run)),
            _ => Ok(games),
        }
    }

    /// The one game in too long a run that its punctuation sets apart, as in `3,"1 2 3 ..."`.
    fn evenly_spaced(&self, run: Range<usize>) -> Option<Range<usize>> {
        let punctuation = |token: &Token| token.gap.replace(' ', "");
        let gaps = Vec::from_iter(self.tokens[run.start + 1..run.end].iter().map(punctuation));
        let (mut start, mut games) = (run.start, Vec::new());
        for alike in gaps.chunk_by(PartialEq::eq) {
            games.extend((alike.len() + 1 == self.shape.turns).then_some(start));
            start += alike.len();
        }
        // Beside the game there is room for an id and an answer.
        let is_clear = games.len() == 1 && run.len() <= self.shape.turns + 2;
        is_clear.then(|| games[0]..games[0] + self.shape.turns)
    }

    fn dice_in(&self, token: &Token) -> Vec<u8> {
        match token.die(self.shape) {
            Some(die) => vec![die],
            None => token.text.bytes().take(self.shape.turns).map(|digit| digit - b'0').collect(),
        }
    }

    /// The numbers before a token whose columns the header names as answers.
    fn answers_before(&self, token: usize) -> impl Iterator<Item = Value> {
        let before = if self.table.is_some() { self.values(0..token) } else { Vec::new() };
        before.into_iter().filter(|value| names_answers(&value.label))
    }

    /// The numbers among some tokens, but for ids and measurements.
    pub fn values(&self, among: Range<usize>) -> Vec<Value> {
        let word = |at: usize| self.tokens.get(at).filter(|token| token.number.is_none());
        let value = |at: usize| {
            let (number, start) = (self.tokens[at].number?, self.tokens[at].span.start);
            let label = at.checked_sub(1).and_then(word).map_or("", |word| word.text);
            if is_aside(label) || word(at + 1).is_some_and(|next| is_unit(next.text)) {
                return None;
            }
            let named = self.table.as_ref().and_then(|(columns, cells)| {
                let column = cells.partition_point(|cell| cell.end <= start);
                Some((column, columns.names.get(column)?.as_str()))
            });
            let label = named.map_or(label, |(_, name)| name).to_owned();
            let (text, column) = (self.tokens[at].text.to_owned(), named.map(|(column, _)| column));
            Some(Value { number, text, line: self.number, label, column })
        };
        among.filter_map(value).collect()
    }
}
