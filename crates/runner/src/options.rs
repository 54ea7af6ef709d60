//! What the user may choose about building and running.

use std::path::PathBuf;
use std::time::Duration;

use yut_judge::{MEMORY_LIMIT_MIB, TIME_LIMIT};

/// The default is Baekjoon's.
#[derive(Clone, Debug)]
pub struct Options {
    /// The base time limit, which each language scales.
    pub time_limit: Duration,
    /// The base memory limit, which each language scales.
    pub memory_limit_mib: u64,
    /// Given to the compiler after the judge's own flags.
    pub compiler_flags: Vec<String>,
    /// `None` takes the first that can run the file, starting with PyPy.
    pub python: Option<Python>,
    /// How many cases run at once.
    pub jobs: usize,
    pub confinement: Confinement,
    /// A folder that outlasts the command, for what a compiler would otherwise build again.
    pub cache: Option<PathBuf>,
    /// Where the user's programs are. A version manager chooses its tools by that.
    pub folder: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    /// What cannot be confined is not run.
    Required,
    /// What cannot be confined is run only if it can reach no file or process.
    Preferred,
    /// The user lets it run all the same, but no edited copy that can reach files or processes.
    Waived,
    Off,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            time_limit: TIME_LIMIT,
            memory_limit_mib: MEMORY_LIMIT_MIB,
            compiler_flags: Vec::new(),
            python: None,
            confinement: Confinement::Preferred,
            cache: None,
            folder: ".".into(),
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Python {
    CPython,
    PyPy,
}
