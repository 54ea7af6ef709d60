//! Why there is no program to run.

use std::io;
use std::path::PathBuf;

use super::toolchain::Install;
use yut_judge::BuildFailure;

#[derive(Debug)]
pub enum Error {
    MissingTool {
        language: &'static str,
        tool: &'static str,
        install: Install,
    },
    /// The tool fails on a program that is known to be right.
    BrokenTool {
        language: &'static str,
        tool: PathBuf,
        said: String,
        install: Install,
    },
    CommandNotFound,
    /// This tool works, but not while it is confined.
    NotConfinable(PathBuf),
    /// Files cannot be written below this folder, or programs not run from it.
    Scratch {
        folder: PathBuf,
        cause: io::Error,
    },
    /// This machine failed to start or to watch a process.
    System(io::Error),
    /// The only one that is the program's own fault.
    Build(BuildFailure),
    /// The result was no longer wanted.
    Cancelled,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
