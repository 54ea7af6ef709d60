//! What a table's header says of the rows below it.

use std::ops::Range;

use super::tokens::{Token, separates, tokens};
use yut_engine::dice::Shape;

pub(super) const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// Labels of numbers that are neither dice nor answers.
const ASIDES: [&str; 11] =
    ["id", "idx", "index", "seed", "time", "elapsed", "memory", "번호", "순번", "시간", "메모리"];
/// These too, but only as the whole name of a column.
const SERIALS: [&str; 5] = ["no", "n", "case", "test", "tc"];
/// Names of a column of answers, right or a program's.
const ANSWERS: &str =
    "actual ans answer expected got mine out output result want 결과 답 오답 정답 출력";
const UNITS: [&str; 7] = ["ms", "s", "sec", "seconds", "kb", "mb", "초"];

pub(super) fn is_aside(word: &str) -> bool {
    is_among(&ASIDES, word)
}

pub(super) fn names_answers(label: &str) -> bool {
    tokens(label)
        .iter()
        .any(|word| ANSWERS.split(' ').any(|known| known.eq_ignore_ascii_case(word.text)))
}

pub(super) fn is_unit(word: &str) -> bool {
    is_among(&UNITS, word)
}

fn is_among(words: &[&str], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) struct Columns {
    delimiter: char,
    pub names: Vec<String>,
    /// The column of each turn's die, or none if the header does not show them.
    pub dice: Vec<usize>,
    /// Whether it shows them by numbering them, as `d1` to `d10`.
    pub is_numbered: bool,
}

impl Columns {
    /// `None` if `text` is no table's header.
    pub fn new(text: &str, shape: Shape) -> Option<Self> {
        let commonest = DELIMITERS.into_iter().max_by_key(|&mark| text.matches(mark).count());
        let delimiter = commonest.filter(|&mark| text.contains(mark)).unwrap_or(' ');
        let name = |field: Range<usize>| text[field].trim_matches(separates).to_owned();
        let names = fields(text, delimiter).into_iter().map(name).collect();
        let mut columns = Self { delimiter, names, dice: Vec::new(), is_numbered: false };
        columns.find_dice(shape.turns);
        let is_table = delimiter != ' ' || !columns.dice.is_empty();
        (is_table && text.contains(char::is_alphabetic)).then_some(columns)
    }

    /// Columns that are named alike and numbered one by one, or else those after an id.
    fn find_dice(&mut self, turns: usize) {
        let named = Vec::from_iter((0..self.names.len()).filter(|&at| !self.names[at].is_empty()));
        let parts = |&column: &usize| {
            let (digits, stem): (String, String) =
                self.names[column].chars().partition(char::is_ascii_digit);
            Some((stem, usize::from(digits.parse::<u16>().ok()?), column))
        };
        let mut series = Vec::from_iter(named.iter().filter_map(parts));
        series.sort();
        let mut series = series.chunk_by(|one, next| one.0 == next.0 && one.1 + 1 == next.1);
        let numbered = series.find(|run| turns > 1 && run.len() == turns);
        let numbered = numbered.map(|run| Vec::from_iter(run.iter().map(|&(_, _, column)| column)));
        let is_wide = self.delimiter != ' ' && turns > 2;
        let after_id = named.get(1..=turns).filter(|_| is_wide && self.is_aside(named[0]));
        let after_id = after_id.unwrap_or_default().to_vec();
        self.is_numbered = numbered.is_some();
        self.dice = numbered.unwrap_or(after_id);
    }

    /// Whether a column is named as one of ids or measurements.
    pub fn is_aside(&self, column: usize) -> bool {
        let is_measure = |word: &Token| is_aside(word.text) || is_unit(word.text);
        self.names.get(column).is_some_and(|name| match &tokens(name)[..] {
            [word] if is_among(&SERIALS, word.text) => true,
            words => words.iter().any(is_measure),
        })
    }

    /// The cells of `text`, if it is a row of this table.
    pub fn cells(&self, text: &str) -> Option<Vec<Range<usize>>> {
        let cells = fields(text, self.delimiter);
        let is_filled = |cell: &Range<usize>| !text[cell.clone()].trim().is_empty();
        let fits = match self.dice.len() {
            0 => cells.len() == self.names.len(),
            turns => cells.len() >= turns && !cells.iter().skip(self.names.len()).any(is_filled),
        };
        fits.then_some(cells)
    }
}

/// The parts of `text` between delimiters that are outside quotes. Spaces leave no part empty.
fn fields(text: &str, delimiter: char) -> Vec<Range<usize>> {
    let (mut fields, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, c) in text.char_indices() {
        is_quoted ^= c == '"';
        if c == delimiter && !is_quoted {
            fields.push(start..at);
            start = at + 1;
        }
    }
    fields.push(start..text.len());
    fields.retain(|field| delimiter != ' ' || !field.is_empty());
    fields
}
