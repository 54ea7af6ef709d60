//! The lines of a source around a place, safe to show.

use crate::judge::Place;
use crate::source::Source;
use crate::text::{printable, shortened};

/// How much is shown of each part of a very long line.
const PART_CHARS: usize = 120;
const TAB: &str = "    ";

pub(super) struct Line {
    pub number: usize,
    pub is_the_place: bool,
    pub before: String,
    /// What the place points at. On any other line, all of the text is `before`.
    pub marked: String,
    pub after: String,
}

/// The place's line and `around` more on each side, without the indentation that they share.
pub(super) fn excerpt(source: &Source, place: &Place, around: usize) -> Vec<Line> {
    let shown = |text: &str| printable(&text.replace('\t', TAB));
    let (mut lines, mut start) = (Vec::new(), 0);
    for (number, text) in (1..=place.line + around).zip(source.text.lines()) {
        if number + around >= place.line {
            let is_the_place = number == place.line;
            let cut = |offset: usize| match is_the_place {
                true => text.floor_char_boundary(offset.saturating_sub(start)),
                false => text.len(),
            };
            let (from, to) = (cut(place.span.start), cut(place.span.end));
            let [before, marked, after] = [&text[..from], &text[from..to], &text[to..]].map(shown);
            lines.push(Line { number, is_the_place, before, marked, after });
        }
        start += text.len() + 1;
    }
    let indent = lines.iter().filter_map(Line::indent).min().unwrap_or(0);
    lines.into_iter().map(|line| line.trimmed(indent)).collect()
}

impl Line {
    /// A blank line has none.
    fn indent(&self) -> Option<usize> {
        let first_word = self.before.find(|c| c != ' ');
        first_word.or(self.is_the_place.then_some(self.before.len()))
    }

    fn trimmed(self, indent: usize) -> Self {
        let before = self.before.get(indent..).unwrap_or_default();
        let before = match before.char_indices().nth_back(PART_CHARS) {
            Some((cut, _)) if self.is_the_place => format!("…{}", &before[cut..]),
            _ => shortened(before, PART_CHARS),
        };
        let [marked, after] = [&self.marked, &self.after].map(|it| shortened(it, PART_CHARS));
        Self { before, marked, after, ..self }
    }
}
