//! Which of the numbers after each game is the answer that is wanted.

use std::io::Read;

use super::ReadError;
use super::columns::names_answers;
use super::games::DiceReader;
use super::row::{Found, Value, Wanted};
use super::tokens::SCORE_DIGITS;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_text::error::Error;
use yut_text::{Message, message, shortened};

const MAX_GAMES: usize = 100_000;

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
    let reader = DiceReader::new(source, game.shape)?;
    let case = |found: Found| {
        let dice = Dice(found.dice.into());
        let mut numbers = found.values.iter().map(|value| value.number);
        // Beside the expected answer there may be a program's.
        let right = if numbers.len() > 1 { Some(game.best_score(&dice)?.into()) } else { None };
        let answer = right.filter(|&right| numbers.clone().any(|number| number == right));
        Ok(OwnCase { line: found.location.line, dice, answer: answer.or(numbers.next()) })
    };
    read_all(reader, notes)?.into_iter().map(case).collect()
}

/// A recording: each game in order, and what a program answered. Notes go to `notes`.
pub fn read_answers(
    source: impl Read,
    game: &Game,
    notes: &mut Vec<Message>,
) -> Result<Vec<(Dice, i64)>, ReadError> {
    let mut rows = read_all(DiceReader::wanting(Wanted::Answers, source, game.shape)?, notes)?;
    if let Some(row) = rows.iter().find(|row| row.values.is_empty()) {
        let may_be_a_game = game.turns() <= SCORE_DIGITS && row.location.span.len() == game.turns();
        let id = if may_be_a_game { "answer-or-game" } else { "no-answer" };
        return Err(blame(row, message!(id)).into());
    }
    put_answers_first(&mut rows, game, notes)?;
    Ok(rows.into_iter().map(|row| (Dice(row.dice.into()), row.values[0].number)).collect())
}

/// Moves the program's answer to the front of each row's numbers, of which it must have some.
pub(super) fn put_answers_first(
    rows: &mut [Found],
    game: &Game,
    notes: &mut Vec<Message>,
) -> Result<(), Error> {
    let has_choice = rows.iter().any(|row| row.values.len() > 1);
    let right = |row: &Found| game.best_score(&Dice(row.dice[..].into())).map(i64::from);
    let right = rows.iter().filter(|_| has_choice).map(right).collect::<Result<Vec<_>, _>>()?;
    if first_unlike(rows).is_some() {
        drop_remarks(rows, &right, notes);
    }
    if let Some(row) = first_unlike(rows) {
        return Err(blame(row, message!("answers-uneven", line = rows[0].location.line)));
    }
    let column = if has_choice { programs_column(rows, &right, notes)? } else { 0 };
    rows.iter_mut().for_each(|row| row.values.swap(0, column));
    Ok(())
}

pub(super) fn read_all(
    mut reader: DiceReader,
    notes: &mut Vec<Message>,
) -> Result<Vec<Found>, ReadError> {
    let read = reader.read_all(MAX_GAMES);
    notes.extend(reader.take_notes());
    let mut games = read?;
    games.split_inclusive_mut(|game| !game.values.is_empty()).for_each(share_out);
    Ok(games)
}

/// Some games with no answer, and then as many lines of one number each, are two lists.
fn share_out(games: &mut [Found]) {
    let count = games.len();
    let Some(last) = games.last_mut() else { return };
    let lines =
        std::iter::once(last.location.line).chain(last.values.iter().map(|value| value.line));
    if last.values.len() == count && lines.is_sorted_by(|above, below| above < below) {
        let values = std::mem::take(&mut last.values);
        games.iter_mut().zip(values).for_each(|(game, value)| game.values.push(value));
    }
}

/// The first row whose numbers do not stand in the same columns as those of the first row.
fn first_unlike(rows: &[Found]) -> Option<&Found> {
    let is_alike = |row: &&Found| {
        let in_line = |(one, other): (&Value, &Value)| {
            one.column.zip(other.column).is_none_or(|(one, other)| one == other)
        };
        row.values.len() == rows[0].values.len()
            && row.values.iter().zip(&rows[0].values).all(in_line)
    };
    rows.iter().find(|row| !is_alike(row))
}

/// Drops the numbers of lines such as "3 of 4 passed", which come after an answer and resemble none.
fn drop_remarks(rows: &mut [Found], right: &[i64], notes: &mut Vec<Message>) {
    for (row, &right) in rows.iter_mut().zip(right) {
        let answered = row.values[0].line;
        let is_remark =
            |value: &mut Value| value.line > answered && !resembles(value.number, right);
        let mut lines =
            Vec::from_iter(row.values.extract_if(.., is_remark).map(|value| value.line));
        lines.dedup();
        notes.extend(lines.into_iter().map(|line| message!("remark-skipped", line = line)));
    }
}

fn resembles(number: i64, right: i64) -> bool {
    (right / 2..=2 * right).contains(&number)
}

/// A column that is right on every row was given for comparison, unless there is no other.
fn programs_column(
    rows: &[Found],
    right: &[i64],
    notes: &mut Vec<Message>,
) -> Result<usize, Error> {
    let first = &rows[0].values;
    let numbers = |column: usize| rows.iter().map(move |row| row.values[column].number);
    let mut wrong = Vec::from_iter((0..first.len()).filter(|&at| numbers(at).ne(right.to_vec())));
    wrong.dedup_by(|one, other| numbers(*one).eq(numbers(*other)));
    let is_likely = |&at: &usize| numbers(at).zip(right).any(|(got, &right)| resembles(got, right));
    let is_named =
        |&column: &usize| first[column].column.is_some() && names_answers(&first[column].label);
    if wrong.iter().any(is_likely) {
        wrong.retain(is_likely);
    } else if (0..first.len()).any(|column| is_named(&column)) {
        // What the header does not call answers, and looks like none, is something else: points, say.
        wrong.retain(is_named);
    }
    // One stray number below one game is no column.
    let is_column = |at: usize| rows.len() > 1 || is_likely(&at) || first[at].line == first[0].line;
    match wrong[..] {
        [] => Ok((0..first.len())
            .find(|&column| numbers(column).eq(right.iter().copied()))
            .unwrap_or(0)),
        [column] if is_column(column) => {
            let Value { label, number, line, .. } = &first[column];
            let example = format!("{} {number}", shortened(label, 24));
            notes.push(message!("answers-chosen", example = example.trim(), line = *line));
            Ok(column)
        }
        _ => {
            let numbers =
                Vec::from_iter(first.iter().take(8).map(|value| value.number.to_string()));
            Err(blame(&rows[0], message!("answers-ambiguous", numbers = numbers.join(", "))))
        }
    }
}

fn blame(Found { location, .. }: &Found, message: Message) -> Error {
    Error::in_line(message, location.line, &location.text, location.span.clone())
}
