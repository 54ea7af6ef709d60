//! What can go wrong with a game or its dice, and where.

use std::fmt;
use std::ops::Range;

use crate::{Lang, Message, line_start, message};

/// Bad dice, a bad game file, or work that would pass a limit.
///
/// ```
/// let error = dice_yut::Game::from_toml("format = 1\ncolour = 3").unwrap_err();
/// assert_eq!(error.line(), Some(2));
/// assert!(error.to_string().starts_with("line 2: unknown key"));
/// ```
#[derive(Clone, Debug)]
pub struct Error {
    #[doc(hidden)]
    pub message: Message,
    #[doc(hidden)]
    pub location: Option<Box<Location>>,
}

/// A part of one line of input.
#[derive(Clone, Debug)]
pub struct Location {
    pub line: usize,
    pub text: String,
    /// Bytes of `text`.
    pub span: Range<usize>,
}

impl Error {
    /// The line of the input that is at fault, counting from 1.
    pub fn line(&self) -> Option<usize> {
        self.location.as_ref().map(|location| location.line)
    }

    /// An error about `span` of `text`, which is line number `line`.
    #[doc(hidden)]
    pub fn in_line(message: Message, line: usize, text: &str, span: Range<usize>) -> Self {
        let span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end);
        let text = text.to_owned();
        let location = Some(Box::new(Location { line, text, span }));
        Self { message, location }
    }

    /// An error about `span` of a whole file.
    #[doc(hidden)]
    pub fn in_source(message: Message, source: &str, span: Range<usize>) -> Self {
        let before = &source[..source.floor_char_boundary(span.start)];
        let start = line_start(source, before.len());
        let text = source[start..].lines().next().unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        Self::in_line(message, line, text, span.start - start..span.end - start)
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        let location = None;
        Self { message, location }
    }
}

/// What `error` says, before a language is chosen. A method would join the stable interface.
pub fn sentence(error: &Error) -> Message {
    let cause = error.message.clone();
    match error.line() {
        Some(line) => message!("at-line", line = line, cause = cause),
        None => cause,
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(self).text(Lang::En))
    }
}

impl std::error::Error for Error {}
