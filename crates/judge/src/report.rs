//! What became of a program.

use std::collections::HashSet;
use std::time::Duration;

use yut_analysis::diagnose::Diagnosis;
use yut_analysis::plays::Feature;
use yut_source::adapt::Note;
use yut_source::{Diff, Language, Source};
use yut_text::Message;

use super::budgets;
use super::case::{Case, Verdict};
use super::compiler::{Rejection, note_on};
use super::fault::{Fault, Place};
use super::plan::Inputs;
use super::protocol::Built;
use super::run::{Ending, Limits};

/// One program, as far as it got.
pub struct Checked {
    pub name: String,
    pub inputs: Inputs,
    pub judgement: Judgement,
}

pub enum Judgement {
    /// Neither right nor wrong: it could not be read, or this machine cannot run it.
    NotJudged(Message),
    NotCompiled(Rejection),
    Ran(Box<Report>),
}

impl Checked {
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.judgement {
            Judgement::NotJudged(_) => None,
            Judgement::NotCompiled(_) => Some(Verdict::CompileError),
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
    /// The name and version of what ran it, if the caller looked that up for a runtime error.
    pub tool: Option<String>,
    /// A command has none.
    pub source: Option<Source>,
    pub basis: Basis,
    pub limits: Limits,
    pub notes: Vec<Note>,
    /// There may be none though it is rejected, for a [fatal](Note::is_fatal) note.
    pub failure: Option<Case>,
    /// Every answer was right, whatever a judge would say of its form.
    pub plays_rightly: bool,
    /// For a program that is accepted or gives a wrong answer.
    pub diagnosis: Option<Diagnosis>,
    /// A clock ended some of the work, so another machine may find more.
    pub is_cut_short: bool,
    /// Whether a copy could be made to play chosen plays.
    pub is_steered: bool,
    /// Every such play was right.
    pub has_right_board: bool,
    pub(super) innocent: HashSet<Feature>,
    /// None for a program that is accepted.
    pub faults: Vec<Fault>,
    /// The faults that the check before the last edit had, and this one lacks.
    pub gone: Vec<Message>,
    pub repair: Repair,
    pub cases_run: usize,
    /// How many runs gave no number, and the first of them.
    pub unanswered: usize,
    pub first_unanswered: Option<Case>,
    /// How many runs were accepted.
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

pub enum Repair {
    NotSought,
    NotFound,
    /// The source is too long, or too deeply nested, to be searched.
    TooLarge,
    /// The edits cure what they were tested on, and no more is proved. These faults stay.
    Partial {
        diff: Diff,
        edited: Source,
        remaining: Vec<Message>,
    },
    /// The edited copy was accepted on `cases_run` inputs.
    Proved {
        diff: Diff,
        edited: Source,
        cases_run: usize,
    },
}

impl Report {
    pub(super) fn new(built: Built, source: Option<Source>) -> Self {
        Self {
            language: built.language,
            tool: None,
            source,
            basis: Basis::OwnInputs,
            limits: built.limits,
            notes: built.notes.into_iter().chain(note_on(&built.warnings)).collect(),
            failure: None,
            plays_rightly: false,
            diagnosis: None,
            is_cut_short: false,
            is_steered: false,
            innocent: HashSet::new(),
            has_right_board: false,
            faults: Vec::new(),
            gone: Vec::new(),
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
        let fresh: Vec<_> =
            notes.iter().filter(|note| !self.notes.contains(note)).cloned().collect();
        if fresh.contains(&Note::NotPyPy) {
            self.language = Some("Python");
        }
        if fresh.iter().any(|note| matches!(note, Note::Refused(_))) {
            self.notes.retain(|note| !matches!(note, Note::Refused(_) | Note::OutsidePath(_)));
        }
        self.notes.extend(fresh);
    }

    /// Whether it gave no answer, and a path that it was kept from may be why.
    pub fn is_about_files(&self) -> bool {
        self.failure.as_ref().is_some_and(|case| case.number.is_none())
            && self.notes.iter().any(|note| matches!(note, Note::Refused(_) | Note::OutsidePath(_)))
    }

    /// Whether its source is in a language that can be edited, and copies of it may be run.
    pub fn is_editable(&self) -> bool {
        use Language::{C, Cpp, Java, JavaScript, Python};
        self.source
            .as_ref()
            .is_some_and(|source| matches!(source.language, C | Cpp | Java | Python | JavaScript))
            && !self.notes.contains(&Note::NoCopies)
            && !self.is_about_files()
            // Each copy would sleep as long.
            && self.failure.as_ref().is_none_or(|case| case.ending != Ending::Stalled)
    }

    /// Whether a search for a repair is worth offering.
    pub fn may_be_repaired(&self) -> bool {
        matches!(self.repair, Repair::NotSought) && self.is_editable() && !self.faults.is_empty()
    }

    pub fn has_seen_faults(&self) -> bool {
        self.faults.iter().any(Fault::is_seen)
    }

    /// The first place of each fault, and then the others.
    pub fn places(&self) -> Vec<&Place> {
        let ranks = (0..budgets::PLACES)
            .flat_map(|rank| self.faults.iter().filter_map(move |fault| fault.places.get(rank)));
        let mut lines = HashSet::new();
        ranks.filter(|place| lines.insert(place.line)).take(budgets::PLACES).collect()
    }

    /// What a judge would say.
    pub fn verdict(&self) -> Verdict {
        if self.notes.iter().any(Note::stops_the_build) {
            Verdict::CompileError
        } else if self.notes.iter().any(Note::is_fatal) {
            Verdict::WrongAnswer
        } else {
            self.failure.as_ref().map_or(Verdict::Accepted, |case| case.verdict)
        }
    }
}
