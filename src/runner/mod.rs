//! Builds a learner's program and runs it under a judge's limits.
//!
//! The runner knows nothing of Yut and prints nothing: it reports in typed values, for the caller
//! to put into words. It is no sandbox. From its first use it handles Ctrl-C, by ending the running
//! cases, removing the scratch folders and exiting.

mod compile;
mod ending;
mod fixed_files;
mod headers;
mod interrupt;
mod java;
mod language;
mod output;
mod process;
mod program;
mod scratch;
mod source;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(test)]
mod tests;
mod usage;

use std::io;
use std::time::Duration;

pub(crate) use ending::{Crash, Ending};
pub(crate) use language::{Install, extensions, is_source};
pub(crate) use process::Limits;
pub(crate) use program::Program;
pub(crate) use source::MAX_SOURCE_BYTES;

const MIB: u64 = 1 << 20;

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
}

impl Default for Options {
    fn default() -> Self {
        Self {
            time_limit: Duration::from_secs(2),
            memory_limit_mib: 512,
            compiler_flags: Vec::new(),
            python: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Python {
    CPython,
    PyPy,
}

/// What a program did with one input. Both streams may hold terminal escapes.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: String,
    /// The end of standard error, with runs of equal lines shown once.
    pub(crate) stderr: String,
    /// Processor time.
    pub(crate) time: Duration,
    /// In bytes. `None` if the program was too small and brief to measure.
    pub(crate) peak_memory: Option<u64>,
}

/// Something forgiven here that a judge would reject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// The program read this path instead of standard input.
    FixedFile(String),
    /// The source uses this header or function of Visual Studio's.
    VisualStudio(&'static str),
    /// `main` is in this class, package included, rather than in plain `Main`.
    JavaClass(String),
}

/// Why there is no program to run.
#[derive(Debug)]
pub(crate) enum Error {
    /// The extension is none of [`extensions`].
    UnknownLanguage,
    Unreadable(io::Error),
    /// A folder, a pipe or a device.
    NotAFile,
    /// Longer than [`MAX_SOURCE_BYTES`].
    TooLarge,
    NotText,
    Empty,
    MissingToolchain {
        language: &'static str,
        tool: &'static str,
        install: Install,
    },
    CommandNotFound,
    /// The start of the compiler's message, which may hold terminal escapes.
    Compile(String),
    /// The compiler passed its own limit of time or memory.
    CompileLimit,
    /// This machine failed to write a scratch file or to start a process.
    System(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
