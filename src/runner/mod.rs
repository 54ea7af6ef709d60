//! Builds a learner's program and runs it under a judge's limits.
//!
//! The runner knows nothing of Yut and prints nothing: it reports in typed values, for the caller
//! to put into words. It is no sandbox.

mod batch;
mod compile;
mod language;
mod output;
mod process;
mod program;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(test)]
mod tests;
mod usage;
mod workbench;

use std::io;
use std::time::Duration;

pub(crate) use self::language::Install;
pub(crate) use self::workbench::{Subject, Workbench};
use crate::judge::{BuildFailure, MEMORY_LIMIT_MIB, TIME_LIMIT};

/// The user's choices. The default is Baekjoon's.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// The base time limit, which each language scales.
    pub(crate) time_limit: Duration,
    /// The base memory limit, which each language scales.
    pub(crate) memory_limit_mib: u64,
    /// Given to the compiler after the judge's own flags.
    pub(crate) compiler_flags: Vec<String>,
    /// `None` takes PyPy if it is installed.
    pub(crate) python: Option<Python>,
    /// How many cases run at once.
    pub(crate) jobs: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            time_limit: TIME_LIMIT,
            memory_limit_mib: MEMORY_LIMIT_MIB,
            compiler_flags: Vec::new(),
            python: None,
            jobs: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Python {
    CPython,
    PyPy,
}

/// Why there is no program to run.
#[derive(Debug)]
pub(crate) enum Error {
    MissingToolchain {
        language: &'static str,
        tool: &'static str,
        install: Install,
    },
    CommandNotFound,
    Build(BuildFailure),
    /// This machine failed to write a scratch file or to start a process.
    System(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
