//! Text around a part of a source. Wraps nest, so any number of them make one copy.

use std::cmp::Reverse;

use crate::{Source, Span, Splice};

/// What a wrap is for. Of those around one span, the first here is the outermost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Driver,
    Alternatives(usize),
    Gate(usize),
    /// What spares a loop the rounds that it would only skip.
    Shortcut(usize),
    Condition(usize),
    /// By the index of its edit.
    Switch(usize),
    Variable(usize),
    Number(usize),
}

impl Owner {
    /// Whether most copies can be steered without it.
    pub fn is_optional(self) -> bool {
        !matches!(self, Self::Driver | Self::Gate(_) | Self::Condition(_))
    }
}

#[derive(Clone, Debug)]
pub struct Wrap {
    pub owner: Owner,
    pub span: Span,
    pub before: String,
    pub after: String,
}

impl Wrap {
    pub(super) fn new(
        owner: Owner,
        span: Span,
        before: impl Into<String>,
        after: impl Into<String>,
    ) -> Self {
        Self { owner, span, before: before.into(), after: after.into() }
    }
}

pub struct Wrapped {
    pub source: Source,
    /// Each line that has some wrap's text, counting from 1, and whose it is.
    pub owners: Vec<(usize, Owner)>,
    /// For each line, the line of the source on which it begins.
    pub own_lines: Vec<usize>,
}

impl Wrapped {
    /// `splices` are made too, and the wraps that they would cut into are left out.
    pub fn new<'a>(
        source: &Source,
        wraps: impl IntoIterator<Item = &'a Wrap>,
        splices: &[Splice],
    ) -> Self {
        let is_cut = |wrap: &Wrap| {
            let is_inside =
                |at| splices.iter().any(|splice| splice.span.start < at && at < splice.span.end);
            let is_replaced = |splice: &Splice| {
                splice.span == wrap.span
                    && matches!(wrap.owner, Owner::Variable(_) | Owner::Number(_))
            };
            is_inside(wrap.span.start)
                || is_inside(wrap.span.end)
                || splices.iter().any(is_replaced)
        };
        let mut wraps = Vec::from_iter(wraps.into_iter().filter(|wrap| !is_cut(wrap)));
        wraps.sort_by_key(|wrap| (wrap.span.start, Reverse(wrap.span.end), wrap.owner));

        // At one byte: what closes, innermost first; what is inserted; what opens; what replaces.
        let mut pieces = Vec::new();
        for (depth, wrap) in (0_isize..).zip(wraps) {
            let (Span { start, end }, owner) = (wrap.span.clone(), Some(wrap.owner));
            let (opens, closes) = if start == end {
                ((1, 2 * depth), (1, 2 * depth + 1))
            } else {
                ((2, depth), (0, -depth))
            };
            pieces.extend([
                (start, opens, start, &*wrap.before, owner),
                (end, closes, end, &wrap.after, owner),
            ]);
        }
        for Splice { span, replacement } in splices {
            pieces.push((
                span.start,
                (if span.is_empty() { 1 } else { 3 }, 0),
                span.end,
                replacement,
                None,
            ));
        }
        pieces.sort_by_key(|&(at, order, ..)| (at, order));

        let (mut text, mut owners, mut copied, mut line) = (String::new(), Vec::new(), 0, 1);
        let (mut own_lines, mut own_line) = (vec![1], 1);
        for (at, _, end, piece, owner) in pieces {
            let between = &source.text[copied..at.max(copied)];
            text.extend([between, piece]);
            let [kept, replaced] = [between, &source.text[at.max(copied)..end.max(copied)]]
                .map(|part| part.matches('\n').count());
            own_lines.extend((1..=kept).map(|later| own_line + later));
            own_lines.extend(piece.matches('\n').map(|_| own_line + kept));
            (copied, line, own_line) = (copied.max(end), line + kept, own_line + kept + replaced);
            let filled = (line..).zip(piece.split('\n')).filter(|(_, part)| !part.is_empty());
            owners.extend(filled.filter_map(|(line, _)| Some((line, owner?))));
            line += piece.matches('\n').count();
        }
        text += &source.text[copied..];
        own_lines.extend(own_line + 1..=source.line_of(source.text.len()));
        Self { source: Source { text, needs_driver: true, ..source.clone() }, owners, own_lines }
    }
}
