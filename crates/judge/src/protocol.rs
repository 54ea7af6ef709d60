//! All that passes between the judge and whoever builds and runs programs for it.

use std::time::Duration;

use super::run::{Limits, Run};
use yut_engine::dice::Dice;
use yut_source::Source;
use yut_source::adapt::Note;

pub enum Request {
    /// Answered by [`Reply::Built`] or [`Reply::NotBuilt`].
    Build(Order),
    /// Answered by the run of the first job. The others may start at once, on other cores.
    Run(Vec<Job>),
    /// Answered by the run of the next job. Any other request cancels the jobs that are left.
    Next,
}

pub enum Reply {
    Built(Built),
    NotBuilt(BuildFailure),
    Ran(Run),
    /// The user wants to stop. The judge asks for nothing more, and reports what it knows.
    Stopped,
}

pub struct Order {
    /// `None` for a command that the user gave, which needs no building.
    pub source: Option<Source>,
    pub purpose: Purpose,
    /// The steered copy that will be ordered next, which may be built now on a core that is idle.
    pub next: Option<Source>,
}

impl Order {
    pub(super) fn new(source: Source, purpose: Purpose) -> Self {
        Self { source: Some(source), purpose, next: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The user's own program or its repair, as a judge would build it.
    Verdict,
    /// A copy whose runs are so brief that only the time to build and to start it counts. A script
    /// needs no check of its syntax.
    Steered,
    /// With the compiler's warnings, and with sanitizers where there are any.
    Inspection,
}

/// Chosen by whoever built the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProgramId(pub usize);

#[derive(Clone, Debug)]
pub struct Built {
    pub program: ProgramId,
    /// Such as `C++` or `PyPy`. A command has none.
    pub language: Option<&'static str>,
    pub limits: Limits,
    pub notes: Vec<Note>,
    /// Whether its source names files that could be given the input.
    pub names_files: bool,
    /// What the compiler said, under the user's own file name.
    pub warnings: String,
    /// The processor time that building took.
    pub time: Duration,
}

#[derive(Debug)]
pub enum BuildFailure {
    /// The start of the compiler's message, which may hold terminal escapes.
    Rejected(String),
    /// Rejected under the standard `used`, though it builds with `flag`.
    OtherStandard { said: String, used: &'static str, flag: &'static str },
    /// The compiler passed its own limit of time or memory.
    Limit,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub program: ProgramId,
    /// Its standard input.
    pub input: String,
    /// A lower limit than the program's own, for an edited copy that may well hang.
    pub time_limit: Option<Duration>,
    /// In a process of its own, even where cases may share a warm runtime.
    pub fresh: bool,
    /// Whether the files that its source names hold the input too.
    pub has_files: bool,
}

/// How a program wants its input.
#[derive(Clone, Copy)]
pub(super) struct Delivery {
    /// A count of cases comes before the dice.
    pub has_count: bool,
    pub has_files: bool,
}

impl Delivery {
    /// As at a judge.
    pub const PLAIN: Self = Self { has_count: false, has_files: false };

    pub fn input(self, dice: &Dice) -> String {
        format!("{}{dice}\n", if self.has_count { "1\n" } else { "" })
    }

    pub fn job(self, program: ProgramId, input: String) -> Job {
        Job { program, input, time_limit: None, fresh: false, has_files: self.has_files }
    }
}
