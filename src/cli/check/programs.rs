//! Finds the programs that the user means, and says why one cannot be run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Options;
use crate::check::Fate;
use crate::cli::failure::{Failure, cause};
use crate::runner::{self, Error, Install, MAX_SOURCE_BYTES, Program};
use crate::text::{Message, message};

/// More programs than this is not a study group, but the wrong folder.
const MAX_PROGRAMS: usize = 1_000;
/// What editors and build tools leave in a folder.
const NOT_PROGRAMS: [&str; 6] =
    ["node_modules", "target", "venv", "__pycache__", "pch.cpp", "stdafx.cpp"];

pub(super) enum Candidate<'a> {
    File(PathBuf),
    Command(&'a [OsString]),
}

/// Why a program has no verdict.
pub(super) struct Obstacle {
    pub cause: Message,
    /// The fault is this machine's, not the input's.
    pub is_machine: bool,
}

/// The programs in order, and whether they are a group.
pub(super) fn find(options: &Options) -> Result<(Vec<Candidate<'_>>, bool), Failure> {
    let mut files = Vec::new();
    for path in &options.paths {
        let before = files.len();
        if path.is_dir() {
            collect_sources(path, &mut files)
        } else {
            files.push(path.clone())
        }
        if files.len() == before {
            return Err(message!(
                "check-empty-folder",
                path = path.as_path(),
                known = extensions()
            )
            .into());
        } else if files.len() > MAX_PROGRAMS {
            return Err(message!("check-too-many", limit = MAX_PROGRAMS).into());
        }
    }
    Ok(match &options.paths[..] {
        [] => (vec![Candidate::Command(&options.command)], false),
        paths => {
            (files.into_iter().map(Candidate::File).collect(), paths.len() > 1 || paths[0].is_dir())
        }
    })
}

/// Links to folders are not followed, so there can be no loop.
fn collect_sources(folder: &Path, files: &mut Vec<PathBuf>) {
    // A folder that cannot be read is listed, so that it is reported.
    let Ok(entries) = folder.read_dir() else { return files.push(folder.to_owned()) };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(std::fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.')
            || NOT_PROGRAMS.contains(&name.as_str())
            || files.len() > MAX_PROGRAMS
        {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            collect_sources(&entry.path(), files);
        } else if runner::is_source(&entry.path()) {
            files.push(entry.path());
        }
    }
}

fn extensions() -> String {
    runner::extensions().map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
}

impl Candidate<'_> {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    pub fn build(&self, options: &runner::Options) -> Result<Program, Error> {
        match self {
            Self::File(path) => Program::build(path, options),
            Self::Command(words) => Program::command(words, options),
        }
    }
}

impl Obstacle {
    pub fn machine(cause: Message) -> Self {
        Self { cause, is_machine: true }
    }

    pub fn about(&self, candidate: &Candidate) -> Message {
        message!("in-file", file = candidate.name(), cause = self.cause.clone())
    }

    pub fn into_failure(self, candidate: &Candidate) -> Failure {
        let message = self.about(candidate);
        if self.is_machine { Failure::Machine(message) } else { message.into() }
    }
}

/// A failed build is a compile error where a judge would call it one, and otherwise an obstacle.
pub(super) fn explain(error: Error) -> Result<Fate, Obstacle> {
    let not_compiled = |id, output| Ok(Fate::NotCompiled(Message::new(id), output));
    let bad_input = |cause| Err(Obstacle { cause, is_machine: false });
    match error {
        Error::Compile(output) => not_compiled("check-compiler-says", output),
        Error::CompileLimit => not_compiled("check-compile-limit", String::new()),
        Error::Empty => not_compiled("check-empty-file", String::new()),
        Error::NotText => not_compiled("check-not-text", String::new()),
        Error::UnknownLanguage => {
            bad_input(message!("check-unknown-language", known = extensions()))
        }
        Error::Unreadable(error) => bad_input(cause(&error)),
        Error::NotAFile => bad_input(message!("check-not-a-file")),
        Error::TooLarge => bad_input(message!("file-too-large", limit = MAX_SOURCE_BYTES)),
        Error::CommandNotFound => Err(Obstacle::machine(message!("check-no-command"))),
        Error::System(error) => {
            Err(Obstacle::machine(message!("check-cannot-run", cause = cause(&error))))
        }
        Error::MissingToolchain { language, tool, install } => {
            let advice = match install {
                Install::Command(command) => message!("check-install-command", command = command),
                Install::Page(page) => message!("check-install-page", page = page),
            };
            Err(Obstacle::machine(message!(
                "check-no-toolchain",
                language = language,
                tool = tool,
                advice = advice
            )))
        }
    }
}
