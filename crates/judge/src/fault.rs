//! One thing that is wrong with a program, however it was found, and where.

use std::ops::Range;

use yut_analysis::mistake::{Kind, Mistake};
use yut_analysis::plays::WrongMove;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::changes::Change;
use yut_source::{Source, Span};
use yut_text::{Message, line_start};

pub struct Fault {
    /// `None` for what the catalogue has no word for.
    pub kind: Option<Kind>,
    /// One sentence.
    pub text: Message,
    pub evidence: Evidence,
    /// Those of the catalogue that predict what was seen.
    pub mistakes: Vec<Mistake>,
    /// The program's own variables at the wrong move.
    pub values: Vec<(String, String)>,
    /// Likeliest first.
    pub places: Vec<Place>,
    /// The check before the last edit did not have it.
    pub is_new: bool,
    /// Edits after which a copy lacks it, or some of it. The best comes first.
    pub(super) cures: Vec<Change>,
}

pub enum Evidence {
    /// Single plays go wrong. The shortest comes first.
    Moves(Vec<WrongMove>),
    /// Plays that are right one by one go wrong together.
    Search,
    /// No play comes out right, until one edit is made.
    NoPlay,
    /// It is inferred from the program's answers, or from how it ended.
    Answers,
    /// It prints more than its answer.
    Output,
}

impl Fault {
    pub(super) fn new(kind: Option<Kind>, text: Message, evidence: Evidence) -> Self {
        let (mistakes, values, places, cures) = Default::default();
        Self { kind, text, evidence, mistakes, values, places, is_new: false, cures }
    }

    /// The dice and the pieces of the shortest play that shows it. The last move is the wrong one.
    pub fn play(&self, game: &Game) -> Option<(Dice, Vec<usize>)> {
        let picks = &self.moves().first()?.picks;
        let dice = picks.iter().map(|pick| pick.die).chain(std::iter::repeat(1));
        Some((
            Dice(dice.take(game.turns()).collect()),
            picks.iter().map(|pick| pick.piece).collect(),
        ))
    }

    /// Whether a steered copy showed it.
    pub fn is_seen(&self) -> bool {
        matches!(self.evidence, Evidence::Moves(_) | Evidence::Search | Evidence::NoPlay)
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
    /// Bytes of that line.
    pub span: Span,
    pub reason: Message,
}

impl Place {
    /// As much of `span` as lies on its first line.
    pub(super) fn at(source: &Source, span: Span, reason: Message) -> Self {
        let (line, start) =
            (source.line_of(span.start), span.start - line_start(&source.text, span.start));
        let length = source.text[span].lines().next().map_or(0, |code| code.trim_end().len());
        Self { line, span: start..start + length, reason }
    }

    /// All the code on a line, if there is such a line.
    pub fn on_line(source: &Source, line: usize, reason: Message) -> Option<Self> {
        let text = source.text.lines().nth(line.checked_sub(1)?)?.trim_end();
        Some(Self { line, span: text.len() - text.trim_start().len()..text.len(), reason })
    }

    /// In characters, counting from 1.
    pub fn columns(&self, source: &Source) -> Range<usize> {
        let line = source.text.lines().nth(self.line - 1).unwrap_or_default();
        let column = |end: usize| line.char_indices().take_while(|&(at, _)| at < end).count() + 1;
        column(self.span.start)..column(self.span.end)
    }
}
