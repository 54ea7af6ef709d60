//! Why a command could not do its job: what the user is told, and the exit status.

use std::io::{self, ErrorKind};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use yut_text::error::{Error, Location};
use yut_text::{Lang, Message, message, printable, say, shortened};

const BAD_INPUT: u8 = 2;
const MACHINE: u8 = 3;
/// How much of a long line is shown on each side of the fault.
const CONTEXT_CHARS: usize = 40;

pub(super) enum Failure {
    /// Bad usage or input, or a limit passed. `origin` names the input.
    Input { error: Error, origin: Option<Message> },
    /// This machine could not do it.
    Machine(Message),
    /// Standard output is a pipe whose reader has had enough.
    Unread,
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

    pub fn cannot_print(error: &io::Error) -> Self {
        /// The one code of Windows for a closed pipe that Rust does not call broken.
        const ERROR_PIPE_NOT_CONNECTED: i32 = 233;
        let is_disconnected =
            cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED);
        if is_disconnected || error.kind() == ErrorKind::BrokenPipe {
            return Self::Unread;
        }
        let path = message!("standard-output");
        Self::Machine(message!("cannot-write", path = path, cause = cause(error)))
    }

    pub fn status(&self) -> u8 {
        match self {
            Self::Input { .. } => BAD_INPUT,
            Self::Machine(_) => MACHINE,
            Self::Unread => 0,
        }
    }

    /// What the user is told, if anything.
    pub fn text(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Input { error, origin } => Some(render(error.clone(), origin.clone(), lang)),
            Self::Machine(message) => Some(render(message.clone().into(), None, lang)),
            Self::Unread => None,
        }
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

fn render(error: Error, origin: Option<Message>, lang: Lang) -> String {
    let mut title = error.message;
    if let Some(location) = &error.location {
        title = message!("at-line", line = location.line, cause = title);
    }
    if let Some(origin) = origin {
        title = message!("in-file", file = origin, cause = title);
    }
    let level = Level::ERROR.with_name(say!(lang, "error"));
    let mut group = Group::with_title(level.secondary_title(title.text(lang)));
    if let Some(location) = error.location.filter(|location| !location.text.is_empty()) {
        let [before, fault, after] = excerpt(&location);
        let annotation = AnnotationKind::Primary.span(before.len()..before.len() + fault.len());
        let snippet = Snippet::source(before + &fault + &after).line_start(location.line);
        group = group.element(snippet.annotation(annotation));
    }
    Renderer::styled().render(&[group])
}

/// The text before the fault, the fault, and the text after it: short and printable.
fn excerpt(Location { text, span, .. }: &Location) -> [String; 3] {
    let backwards = |text: &str| text.chars().rev().collect::<String>();
    [
        backwards(&shortened(&backwards(&text[..span.start]), CONTEXT_CHARS)),
        shortened(&text[span.clone()], CONTEXT_CHARS),
        shortened(&text[span.end..], CONTEXT_CHARS),
    ]
    .map(|part| printable(&part))
}
