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
    /// The program cannot be confined, and may not run otherwise.
    Unconfined,
    /// Confinement refused what a judge allows, and the program ended with these words.
    Refused(String),
    /// An antivirus or a policy of Windows would not let a program start.
    Blocked(io::Error),
    /// The tool works only in another way than it was used so far, so the check must begin anew.
    ToolAdjusted,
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
        /// For a virus, a removed virus, a bad signature, a group policy and Smart App Control.
        const BLOCKED_BY_WINDOWS: [i32; 5] = [225, 226, 577, 1260, 4551];
        match error.raw_os_error() {
            Some(code) if BLOCKED_BY_WINDOWS.contains(&code) => Self::Blocked(error),
            _ => Self::System(error),
        }
    }
}
