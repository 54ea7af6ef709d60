//! Reads a source file, and says why a program cannot be judged.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::cli::failure::{Failure, cause};
use yut_judge::Rejection;
use yut_report::warnings;
use yut_runner::{Error, Install};
use yut_source::{Flaw, Language, MAX_SOURCE_BYTES, Source, decode_file};
use yut_text::{Message, message, shortened};

const MAX_CAUSE_CHARS: usize = 300;

/// Why a program has no verdict.
pub(super) struct Obstacle {
    pub cause: Message,
    /// The fault is this machine's, not the input's.
    pub is_machine: bool,
}

/// The inner error is for a file that a judge would call a compile error.
pub(super) fn read_source(path: &Path) -> Result<Result<Source, Rejection>, Obstacle> {
    let bad_input = |cause| Obstacle { cause, is_machine: false };
    let unreadable = |error| bad_input(cause(&error));
    // Merely opening a named pipe would wait for a writer.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(bad_input(message!("check-not-a-file")));
    }
    // A member's link could make a compiler quote any file of the leader's.
    let is_source = |path: &Path| Language::of(&path.to_string_lossy()).is_some();
    if is_source(path) && !is_source(&path.canonicalize().map_err(unreadable)?) {
        return Err(bad_input(message!("check-link-to-other")));
    }
    let mut saved = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut saved).map_err(unreadable)?;

    match Source::new(&readable(path.file_name().unwrap_or_default().as_ref()), &saved) {
        Ok(source) => Ok(Ok(source)),
        Err(flaw @ (Flaw::Empty | Flaw::NotText)) => {
            Ok(Err(Rejection::because(warnings::flaw(flaw))))
        }
        Err(flaw) => Err(bad_input(warnings::flaw(flaw))),
    }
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
            Error::Cancelled | Error::ToolAdjusted => message!("check-stopped"),
            Error::Unconfined => message!("check-not-confined"),
            Error::Refused(words) => message!("check-refused-right", cause = on_one_line(&words)),
            Error::Blocked(error) => message!("check-blocked", cause = error.to_string()),
            Error::NotConfinable(tool) => message!("check-not-confinable", tool = tool.as_path()),
            Error::CommandNotFound => message!("check-no-command"),
            Error::System(error) => message!("check-cannot-run", cause = cause(&error)),
            Error::Scratch { folder, cause: error } => message!(
                "check-no-scratch",
                folder = folder.as_path(),
                cause = cause(&error),
                variable = if cfg!(windows) { "TMP" } else { "TMPDIR" }
            ),
            Error::MissingTool { language, tool, install } => {
                message!(
                    "check-no-toolchain",
                    language = language,
                    tool = tool,
                    advice = advice(install)
                )
            }
            // MinGW's linker is reported to fail there, with words that name no such cause.
            Error::BrokenTool { language: "C" | "C++", tool, said, .. }
                if cfg!(windows) && !is_plain(&tool) =>
            {
                message!("check-awkward-folder", tool = tool.as_path(), cause = on_one_line(&said))
            }
            Error::BrokenTool { language, tool, said, install } => message!(
                "check-broken-toolchain",
                language = language,
                tool = tool.as_path(),
                cause = on_one_line(&said),
                advice = advice(install)
            ),
        };
        Self { cause, is_machine: true }
    }
}

fn advice(install: Install) -> Message {
    match install {
        Install::Command(command) => message!("check-install-command", command = command),
        Install::Page(page) => message!("check-install-page", page = page),
    }
}

fn on_one_line(said: &str) -> Message {
    match said.split_whitespace().collect::<Vec<_>>().join(" ") {
        line if line.is_empty() => message!("check-tool-silent"),
        line => message!("verbatim", text = shortened(&line, MAX_CAUSE_CHARS)),
    }
}

fn is_plain(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_graphic)
}

/// A path as text. Out of a zip made on Windows, a name may be in CP949.
pub(super) fn readable(path: &Path) -> String {
    let decoded = || {
        let names = path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/');
        names
            .map(|name| str::from_utf8(name).map_or_else(|_| decode_file(name), Into::into))
            .collect()
    };
    path.to_str().map_or_else(decoded, str::to_owned)
}
