//! What became of a program.

use std::time::Duration;

use super::case::{Case, Verdict};
use super::protocol::{BuildFailure, Built};
use super::run::Limits;
use yut_analysis::diagnose::Diagnosis;
use yut_analysis::mistake::Mistake;
use yut_source::adapt::{Note, refused_path};
use yut_source::changes::Change;
use yut_source::{Edit, Source, Span};
use yut_text::{Message, line_start, message};

/// One program, as far as it got.
pub struct Checked {
    pub name: String,
    pub judgement: Judgement,
}

pub enum Judgement {
    /// Neither right nor wrong: it could not be read, or this machine cannot run it.
    NotJudged(Message),
    /// Why not, and what the compiler said.
    NotCompiled(Message, String),
    Ran(Box<Report>),
}

impl Judgement {
    pub(super) fn not_compiled(failure: BuildFailure) -> Self {
        match failure {
            BuildFailure::Rejected(said) => match refused_path(&said) {
                Some(path) => {
                    Self::NotCompiled(message!("check-include-refused", path = path), said)
                }
                None => Self::NotCompiled(message!("check-compiler-says"), said),
            },
            BuildFailure::OtherStandard { said, used, flag } => {
                Self::NotCompiled(message!("check-other-standard", used = used, flag = flag), said)
            }
            BuildFailure::Limit => {
                Self::NotCompiled(message!("check-compile-limit"), String::new())
            }
        }
    }
}

impl Checked {
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.judgement {
            Judgement::NotJudged(_) => None,
            Judgement::NotCompiled(..) => Some(Verdict::CompileError),
            Judgement::Ran(report) => Some(report.verdict()),
        }
    }

    pub fn report(&self) -> Option<&Report> {
        match &self.judgement {
            Judgement::Ran(report) => Some(report),
            _ => None,
        }
    }
}

pub struct Report {
    pub language: Option<&'static str>,
    /// A command has none.
    pub source: Option<Source>,
    pub basis: Basis,
    pub limits: Limits,
    pub notes: Vec<Note>,
    pub failure: Option<Case>,
    /// For a program that is accepted or gives a wrong answer.
    pub diagnosis: Option<Diagnosis>,
    /// At most three, likeliest first.
    pub places: Vec<Place>,
    pub repair: Repair,
    pub cases_run: usize,
    /// How many runs gave no number, and the first of them.
    pub unanswered: usize,
    pub first_unanswered: Option<Case>,
    /// How many runs were right.
    pub passed: usize,
    pub slowest: Duration,
    pub peak_memory: Option<u64>,
}

/// The inputs that a verdict of "accepted" rests on. Whatever else was run came after them.
#[derive(Clone, Copy)]
pub enum Basis {
    /// `is_complete` if it is proved to expose every mistake of the catalogue.
    Suite {
        quick: bool,
        inputs: usize,
        is_complete: bool,
    },
    OwnInputs,
}

/// A part of the source that some evidence points at.
pub struct Place {
    /// Counting from 1.
    pub line: usize,
    /// Within that line.
    pub span: Span,
    pub reason: Message,
    /// What made the copy that is the evidence, if a copy is.
    pub edits: Option<Vec<Edit>>,
}

impl Place {
    /// As much of what `change` points at as lies on its first line.
    pub(super) fn of(change: Change, source: &Source, reason: Message) -> Self {
        let line = source.line_of(change.at.start);
        let start = change.at.start - line_start(&source.text, change.at.start);
        let length = source.text[change.at].lines().next().map_or(0, str::len);
        Self { line, span: start..start + length, reason, edits: Some(change.edits) }
    }

    /// All the code on a line, if there is such a line.
    pub(super) fn on_line(source: &Source, line: usize, reason: Message) -> Option<Self> {
        let text = source.text.lines().nth(line.checked_sub(1)?)?.trim_end();
        let span = text.len() - text.trim_start().len()..text.len();
        Some(Self { line, span, reason, edits: None })
    }
}

pub enum Repair {
    NotSought,
    /// None of this many edited copies was accepted.
    NotFound {
        tried: usize,
    },
    /// A unified diff in the file's own encoding and line ends, and the same as text. The edited
    /// copy was accepted on `cases_run` inputs.
    Proved {
        diff: Vec<u8>,
        text: String,
        edited: Source,
        cases_run: usize,
    },
}

impl Report {
    pub(super) fn new(built: Built, source: Option<Source>) -> Self {
        Self {
            language: built.language,
            source,
            basis: Basis::OwnInputs,
            limits: built.limits,
            notes: built.notes,
            failure: None,
            diagnosis: None,
            places: Vec::new(),
            repair: Repair::NotSought,
            cases_run: 0,
            unanswered: 0,
            first_unanswered: None,
            passed: 0,
            slowest: Duration::ZERO,
            peak_memory: None,
        }
    }

    pub(super) fn add_notes(&mut self, notes: &[Note]) {
        let fresh: Vec<_> = notes.iter().filter(|it| !self.notes.contains(it)).cloned().collect();
        if fresh.contains(&Note::NotPyPy) {
            self.language = Some("Python");
        }
        if fresh.iter().any(|note| matches!(note, Note::Refused(_))) {
            self.notes.retain(|note| !matches!(note, Note::Refused(_) | Note::OutsidePath(_)));
        }
        self.notes.extend(fresh);
    }

    /// The mistakes of the likeliest explanation.
    pub(super) fn mistakes(&self) -> Vec<Mistake> {
        self.diagnosis.as_ref().map(Diagnosis::mistakes).unwrap_or_default()
    }

    /// Whether it gave no answer, and a path that it was kept from may be why.
    pub fn is_about_files(&self) -> bool {
        self.failure.as_ref().is_some_and(|case| case.number.is_none())
            && self.notes.iter().any(|note| matches!(note, Note::Refused(_) | Note::OutsidePath(_)))
    }

    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |case| case.verdict)
    }
}
