//! What a program printed for some inputs, as its author pastes it.

use super::ReadError;
use super::answers::{put_answers_first, read_all};
use super::games::DiceReader;
use super::row::{Found, Wanted};
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_text::error::Error;
use yut_text::message;

const CRASH_WORDS: [&str; 4] = ["error", "exception", "fault", "panic"];

#[derive(Debug, Default, PartialEq)]
pub struct Pasted {
    pub answers: Vec<(Dice, i64)>,
    /// The inputs with no number: a blank line, a dash, or an error's words.
    pub unanswered: Vec<Dice>,
    /// Those of `answers` whose form a judge would reject, as pasted: `answer: 191` or `191.0`.
    pub misprinted: Vec<(Dice, String)>,
}

/// One line of output for each of `asked` in order, or else a recording, which names its own dice.
pub fn read_pasted(pasted: &str, asked: &[Dice], game: &Game) -> Result<Pasted, ReadError> {
    let has_dice = |line: &str| {
        line.matches(char::is_numeric).count() >= game.turns()
            && line.trim().contains([' ', ',', '\t'])
            && !tells_of_crash(line)
    };
    let (recording, outputs) = if pasted.lines().any(has_dice) {
        (pasted.to_owned(), Vec::new())
    } else {
        let outputs = one_line_each(pasted, asked.len())?;
        let row = |(dice, &output): (&Dice, &&str)| {
            format!("{dice} {}\n", if tells_of_crash(output) { "" } else { output })
        };
        (asked.iter().zip(&outputs).map(row).collect(), outputs)
    };

    let notes = &mut Vec::new();
    let reader = DiceReader::wanting(Wanted::Answers, recording.as_bytes(), game.shape)?;
    let (unanswered, mut rows): (Vec<_>, _) =
        read_all(reader, notes)?.into_iter().partition(has_no_answer);
    put_answers_first(&mut rows, game, notes)?;

    let unanswered = unanswered.into_iter().map(|row| Dice(row.dice.into())).collect();
    let mut read = Pasted { unanswered, ..Pasted::default() };
    for row in rows {
        let (dice, answer) = (Dice(row.dice.into()), &row.values[0]);
        // The words of a recording are its author's labels, and not the program's.
        let printed = outputs.get(answer.line - 1).copied().unwrap_or(&answer.text);
        if printed != answer.number.to_string() {
            read.misprinted.push((dice.clone(), printed.to_owned()));
        }
        read.answers.push((dice, answer.number));
    }
    Ok(read)
}

fn has_no_answer(Found { location, values, .. }: &Found) -> bool {
    values.is_empty() || tells_of_crash(&location.text[location.span.end..])
}

fn tells_of_crash(line: &str) -> bool {
    let line = line.to_lowercase();
    CRASH_WORDS.iter().any(|word| line.contains(word))
}

/// A blank line is a run that printed nothing, if the count of `inputs` says so.
fn one_line_each(pasted: &str, inputs: usize) -> Result<Vec<&str>, Error> {
    let all = Vec::from_iter(pasted.split('\n').map(str::trim));
    let filled = Vec::from_iter(all.iter().copied().filter(|line| !line.is_empty()));
    if filled.len() == inputs {
        return Ok(filled);
    }
    let mut lines = &all[..];
    while lines.len() > inputs
        && let [rest @ .., ""] | ["", rest @ ..] = lines
    {
        lines = rest;
    }
    if lines.len() != inputs || pasted.is_empty() {
        return Err(message!("answers-miscount", inputs = inputs, lines = filled.len()).into());
    }
    Ok(lines.to_vec())
}
