//! Why a command could not do its job: what the user is told, and the exit status.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::console::Console;
use crate::text::error::{Error, Place};
use crate::text::{Message, message, printable, say, shortened};

const BAD_INPUT: u8 = 2;
const MACHINE: u8 = 3;
/// How much of a long line is shown on each side of the fault.
const CONTEXT_CHARS: usize = 40;

pub(super) enum Failure {
    /// Bad usage or input, or a limit passed. `origin` names the input.
    Input { error: Error, origin: Option<Message> },
    /// This machine could not do it.
    Machine(Message),
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    pub fn in_input(error: Error, origin: &Message) -> Self {
        let origin = Some(origin.clone());
        Self::Input { error, origin }
    }

    pub fn cannot_read(origin: &Message, error: &io::Error) -> Self {
        message!("cannot-read", path = origin.clone(), cause = cause(error)).into()
    }

    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        Self::Machine(message!("cannot-write", path = path, cause = cause(error)))
    }

    pub fn report(self, console: Console) -> ExitCode {
        let (status, error, origin) = match self {
            Self::Input { error, origin } => (BAD_INPUT, error, origin),
            Self::Machine(message) => (MACHINE, message.into(), None),
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => {
                let path = message!("standard-output");
                (MACHINE, message!("cannot-write", path = path, cause = cause(&error)).into(), None)
            }
        };
        console.print_aside(&render(error, origin, console));
        status.into()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input { error, origin: None }
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Error::from(message).into()
    }
}

/// An error of the system, in the user's language where it is a common one.
pub(super) fn cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => message!("os-not-found"),
        ErrorKind::PermissionDenied => message!("os-denied"),
        ErrorKind::IsADirectory => message!("os-folder"),
        ErrorKind::StorageFull => message!("os-full"),
        _ => message!("verbatim", text = error.to_string()),
    }
}

fn render(error: Error, origin: Option<Message>, Console { lang }: Console) -> String {
    let mut title = error.message;
    if let Some(place) = &error.place {
        title = message!("at-line", line = place.line, cause = title);
    }
    if let Some(origin) = origin {
        title = message!("in-file", file = origin, cause = title);
    }
    let level = Level::ERROR.with_name(say!(lang, "error"));
    let mut group = Group::with_title(level.secondary_title(title.text(lang)));
    if let Some(place) = error.place.filter(|place| !place.text.is_empty()) {
        let [before, fault, after] = excerpt(&place);
        let annotation = AnnotationKind::Primary.span(before.len()..before.len() + fault.len());
        let snippet = Snippet::source(before + &fault + &after).line_start(place.line);
        group = group.element(snippet.annotation(annotation));
    }
    Renderer::styled().render(&[group])
}

/// The text before the fault, the fault, and the text after it: short and printable.
fn excerpt(Place { text, span, .. }: &Place) -> [String; 3] {
    let backwards = |text: &str| text.chars().rev().collect::<String>();
    [
        backwards(&shortened(&backwards(&text[..span.start]), CONTEXT_CHARS)),
        shortened(&text[span.clone()], CONTEXT_CHARS),
        shortened(&text[span.end..], CONTEXT_CHARS),
    ]
    .map(|part| printable(&part))
}
