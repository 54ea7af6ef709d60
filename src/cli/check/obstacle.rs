//! Reads a source file, and says why a program cannot be judged.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::cli::failure::{Failure, cause};
use crate::judge::Fate;
use crate::runner::{Error, Install};
use crate::source::{Flaw, Language, MAX_SOURCE_BYTES, Source};
use crate::text::{Message, message};

/// Why a program has no verdict.
pub(super) struct Obstacle {
    pub cause: Message,
    /// The fault is this machine's, not the input's.
    pub is_machine: bool,
}

/// The inner error is the fate of a file that a judge would call a compile error.
pub(super) fn read_source(path: &Path) -> Result<Result<Source, Fate>, Obstacle> {
    let bad_input = |cause| Obstacle { cause, is_machine: false };
    let unreadable = |error| bad_input(cause(&error));
    // Merely opening a named pipe would wait for a writer.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(bad_input(message!("check-not-a-file")));
    }
    let mut saved = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut saved).map_err(unreadable)?;

    let not_compiled = |cause| Ok(Err(Fate::NotCompiled(cause, String::new())));
    match Source::new(&path.file_name().unwrap_or_default().to_string_lossy(), &saved) {
        Ok(source) => Ok(Ok(source)),
        Err(Flaw::Empty) => not_compiled(message!("check-empty-file")),
        Err(Flaw::NotText) => not_compiled(message!("check-not-text")),
        Err(Flaw::TooLarge) => Err(bad_input(message!("file-too-large", limit = MAX_SOURCE_BYTES))),
        Err(_) => Err(bad_input(message!("check-unknown-language", known = extensions()))),
    }
}

pub(super) fn extensions() -> String {
    Language::extensions().map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
}

impl Obstacle {
    pub fn about(&self, program: &str) -> Message {
        message!("in-file", file = program, cause = self.cause.clone())
    }

    pub fn into_failure(self, program: &str) -> Failure {
        let message = self.about(program);
        if self.is_machine { Failure::Machine(message) } else { message.into() }
    }
}

impl From<Error> for Obstacle {
    fn from(error: Error) -> Self {
        let cause = match error {
            Error::Build(_) => message!("check-compile-limit"),
            Error::CommandNotFound => message!("check-no-command"),
            Error::System(error) => message!("check-cannot-run", cause = cause(&error)),
            Error::MissingToolchain { language, tool, install } => {
                let advice = match install {
                    Install::Command(it) => message!("check-install-command", command = it),
                    Install::Page(page) => message!("check-install-page", page = page),
                };
                message!("check-no-toolchain", language = language, tool = tool, advice = advice)
            }
        };
        Self { cause, is_machine: true }
    }
}
