//! The lines of a source around a place, safe to show.

use yut_judge::Place;
use yut_source::{Source, Span};
use yut_text::{printable, shortened};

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
    let line = |(number, text): (usize, &str)| {
        let is_the_place = number == place.line;
        let span = if is_the_place { marked_span(text, place) } else { text.len()..text.len() };
        let parts = [&text[..span.start], &text[span.clone()], &text[span.end..]];
        let [before, marked, after] = parts.map(shown);
        Line { number, is_the_place, before, marked, after }
    };
    let numbered = (1..=place.line + around).zip(source.text.lines());
    let lines: Vec<_> = numbered.skip(place.line.saturating_sub(around + 1)).map(line).collect();
    let indent = lines.iter().filter_map(Line::indent).min().unwrap_or(0);
    lines.into_iter().map(|line| line.trimmed(indent)).collect()
}

/// A place that covers no code, such as where a statement is missing, stands for its whole line.
fn marked_span(line: &str, place: &Place) -> Span {
    let covers_code = line.get(place.span.clone()).is_some_and(|code| !code.trim().is_empty());
    let span = if covers_code { place.span.clone() } else { 0..line.len() };
    let code = &line[span.clone()];
    let start = span.end - code.trim_start().len();
    start..start + code.trim().len()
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

#[cfg(test)]
mod tests {
    use super::*;
    use yut_text::message;

    #[test]
    fn the_mark_survives_tabs_hangul_and_escapes() {
        let source = Source::new("a.c", "\t{\n\n\t\t말 = a[\x1b] ;\n\t}\n".as_bytes()).unwrap();
        let parts = |span, around| {
            let place = Place { line: 3, span, reason: message!("note") };
            let lines = excerpt(&source, &place, around).into_iter();
            lines.map(|it| [it.before, it.marked, it.after].join("|")).collect::<Vec<_>>()
        };
        assert_eq!(parts(8..13, 0), ["말 = |a[␛]| ;"]);
        assert_eq!(parts(0..0, 3), ["{||", "||", "    |말 = a[␛] ;|", "}||"]);
    }
}
