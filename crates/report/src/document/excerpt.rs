//! The lines of a source around a place, safe to show.

use yut_judge::Place;
use yut_source::{Source, Span};
use yut_text::{Message, message, printable, shortened};

/// How much is shown of each part of a very long line.
const PART_CHARS: usize = 120;
const TAB: &str = "    ";

pub(super) struct Line {
    pub number: usize,
    pub is_the_place: bool,
    pub before: String,
    /// What a tested place points at. On any other line, all of the text is `before`.
    pub marked: String,
    pub after: String,
}

/// The place's lines and `around` more on each side, without the indentation that they share.
pub(super) fn excerpt(source: &Source, place: &Place, around: usize) -> Vec<Line> {
    let shown = |text: &str| printable(&text.replace('\t', TAB));
    let line = |(number, text): (usize, &str)| {
        let is_the_place = (place.line..=place.end_line).contains(&number);
        let is_marked = number == place.line && place.is_tested;
        let span = if is_marked { marked_span(text, place) } else { text.len()..text.len() };
        let parts = [&text[..span.start], &text[span.clone()], &text[span.end..]];
        let [before, marked, after] = parts.map(shown);
        Line { number, is_the_place, before, marked, after }
    };
    let numbered = (1..=place.end_line + around).zip(source.text.lines());
    let lines: Vec<_> = numbered.skip(place.line.saturating_sub(around + 1)).map(line).collect();
    let indent = lines.iter().filter_map(Line::indent).min().unwrap_or(0);
    lines.into_iter().map(|line| line.trimmed(indent)).collect()
}

/// `12`, or `12-15`.
pub(super) fn line_numbers(Place { line, end_line, .. }: &Place) -> String {
    if line == end_line { line.to_string() } else { format!("{line}-{end_line}") }
}

/// A lead says that it is one.
pub(super) fn reason(place: &Place) -> Message {
    if place.is_tested {
        place.reason.clone()
    } else {
        message!("lead", reason = place.reason.clone())
    }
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
        first_word.or((!self.marked.is_empty()).then_some(self.before.len()))
    }

    fn trimmed(self, indent: usize) -> Self {
        let before = self.before.get(indent..).unwrap_or_default();
        let before = match before.char_indices().nth_back(PART_CHARS) {
            Some((cut, _)) if !self.marked.is_empty() => format!("…{}", &before[cut..]),
            _ => shortened(before, PART_CHARS),
        };
        let [marked, after] = [&self.marked, &self.after].map(|part| shortened(part, PART_CHARS));
        Self { before, marked, after, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mark_survives_tabs_hangul_and_escapes() {
        let source = Source::new("a.c", "\t{\n\n\t\t말 = a[\x1b] ;\n\t}\n".as_bytes()).unwrap();
        let parts = |span, around| {
            let place =
                Place { line: 3, end_line: 3, is_tested: true, span, reason: message!("note") };
            let lines = excerpt(&source, &place, around).into_iter();
            lines.map(|line| [line.before, line.marked, line.after].join("|")).collect::<Vec<_>>()
        };
        assert_eq!(parts(8..13, 0), ["말 = |a[␛]| ;"]);
        assert_eq!(parts(0..0, 3), ["{||", "||", "    |말 = a[␛] ;|", "}||"]);
    }
}
