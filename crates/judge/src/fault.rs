//! One thing that is wrong with a program, however it was found, and where.

use std::ops::Range;

use yut_analysis::mistake::{Kind, Mistake};
use yut_analysis::plays::{Opening, WrongMove};
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::{Source, Span};
use yut_text::{Message, line_start, message};

use crate::budgets;

#[derive(Clone)]
pub struct Fault {
    /// `None` for what the catalogue has no word for.
    pub kind: Option<Kind>,
    pub text: Message,
    pub evidence: Evidence,
    /// It shows as told only once the faults before it are mended.
    pub is_hidden: bool,
    /// Those of the catalogue that predict what was seen.
    pub mistakes: Vec<Mistake>,
    /// The program's own variables at the wrong move.
    pub values: Vec<(String, String)>,
    /// Likeliest first.
    pub places: Vec<Place>,
    /// Its move was right in the check before the last edit.
    pub is_new: bool,
}

#[derive(Clone)]
pub enum Evidence {
    /// Single plays go wrong. The shortest comes first.
    Moves(Vec<WrongMove>),
    /// Plays that are right one by one go wrong together.
    Search(Opening),
    /// No play could be steered to a total, until one edit was made.
    NoPlay,
    /// It is inferred from the program's answers, or from how it ended.
    Answers,
    /// It prints more than its answer.
    Output,
}

impl Fault {
    pub(super) fn new(kind: Option<Kind>, text: Message, evidence: Evidence) -> Self {
        let (is_hidden, mistakes, values, places, is_new) = Default::default();
        Self { kind, text, evidence, is_hidden, mistakes, values, places, is_new }
    }

    pub fn sentence(&self) -> Message {
        if self.is_hidden {
            message!("fault-hidden", fault = self.text.clone())
        } else {
            self.text.clone()
        }
    }

    /// The dice and the pieces of the shortest play that shows it. The last move is the wrong one.
    pub fn play(&self, game: &Game) -> Option<(Dice, Vec<usize>)> {
        let picks = &self.moves().first().filter(|_| !self.is_hidden)?.picks;
        let dice = picks.iter().map(|pick| pick.die).chain(std::iter::repeat(1));
        let pieces = picks.iter().map(|pick| pick.piece).collect();
        Some((Dice(dice.take(game.turns()).collect()), pieces))
    }

    /// Whether an edit was seen to cure it.
    pub fn is_cured(&self) -> bool {
        self.places.iter().any(|place| place.is_tested)
    }

    /// Whether a steered copy showed it.
    pub fn is_seen(&self) -> bool {
        matches!(self.evidence, Evidence::Moves(_) | Evidence::Search(_) | Evidence::NoPlay)
    }

    pub fn moves(&self) -> &[WrongMove] {
        match &self.evidence {
            Evidence::Moves(moves) => moves,
            _ => &[],
        }
    }
}

/// A part of the source that some evidence points at.
#[derive(Clone)]
pub struct Place {
    /// Counting from 1.
    pub line: usize,
    pub end_line: usize,
    /// Bytes of the first line.
    pub span: Span,
    /// An edit here was seen to cure the fault. Any other place is only a lead.
    pub is_tested: bool,
    pub reason: Message,
}

impl Place {
    /// As much of `span` as lies on its first line.
    pub(super) fn at(source: &Source, span: Span, reason: Message) -> Self {
        let (line, start) =
            (source.line_of(span.start), span.start - line_start(&source.text, span.start));
        let length = source.text[span].lines().next().map_or(0, |code| code.trim_end().len());
        Self { line, end_line: line, span: start..start + length, is_tested: false, reason }
    }

    /// All the code on a line, if there is such a line.
    pub fn on_line(source: &Source, line: usize, reason: Message) -> Option<Self> {
        let text = source.text.lines().nth(line.checked_sub(1)?)?.trim_end();
        let span = text.len() - text.trim_start().len()..text.len();
        Some(Self { line, end_line: line, span, is_tested: false, reason })
    }

    /// The first few of the lines that `span` touches.
    pub(super) fn on_lines(source: &Source, span: Span, reason: Message) -> Option<Self> {
        let first = Self::on_line(source, source.line_of(span.start), reason)?;
        Some(Self {
            end_line: source.line_of(span.end).min(first.line + budgets::LEAD_LINES - 1),
            ..first
        })
    }

    /// In characters, counting from 1.
    pub fn columns(&self, source: &Source) -> Range<usize> {
        let line = source.text.lines().nth(self.line - 1).unwrap_or_default();
        let column = |end: usize| line.char_indices().take_while(|&(at, _)| at < end).count() + 1;
        column(self.span.start)..column(self.span.end)
    }
}
