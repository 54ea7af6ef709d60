//! What became of a program.

use std::time::Duration;

use super::{Case, Verdict};
use crate::diagnose::Diagnosis;
use crate::runner::{Limits, Note};
use crate::text::Message;

/// One program, as far as it got.
pub(crate) struct Checked {
    pub name: String,
    pub fate: Fate,
}

pub(crate) enum Fate {
    /// Neither right nor wrong: it could not be read, or this machine cannot run it.
    NotJudged(Message),
    /// Why not, and what the compiler said.
    NotCompiled(Message, String),
    Ran(Box<Report>),
}

impl Checked {
    pub fn verdict(&self) -> Option<Verdict> {
        match &self.fate {
            Fate::NotJudged(_) => None,
            Fate::NotCompiled(..) => Some(Verdict::CompileError),
            Fate::Ran(report) => Some(report.verdict()),
        }
    }

    pub fn report(&self) -> Option<&Report> {
        match &self.fate {
            Fate::Ran(report) => Some(report),
            _ => None,
        }
    }
}

pub(crate) struct Report {
    pub language: Option<&'static str>,
    pub limits: Limits,
    pub notes: Vec<Note>,
    pub failure: Option<Case>,
    /// For a program that is accepted or gives a wrong answer.
    pub diagnosis: Option<Diagnosis>,
    pub cases_run: usize,
    pub slowest: Duration,
    pub peak_memory: Option<u64>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |case| case.verdict)
    }
}
