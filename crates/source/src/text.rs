//! A source file however it was saved, and edits to it.

use std::ops::Range;
use std::sync::Arc;

use super::Language;
use super::write_up::{self, WriteUpFlaw};
use crate::decode_file;

pub const MAX_SOURCE_BYTES: usize = 1 << 20;

/// Bytes of [`Source::text`].
pub type Span = Range<usize>;

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    pub language: Language,
    /// With LF line ends. Of a write-up, all but the program is blank.
    pub text: String,
    /// It is an instrumented copy, which runs only under its language's driver.
    pub needs_driver: bool,
    /// The file that it began as.
    pub(super) saved: Arc<[u8]>,
}

/// Why a file holds no program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    UnknownLanguage,
    /// Longer than [`MAX_SOURCE_BYTES`].
    TooLarge,
    NotText,
    Empty,
    WriteUp(WriteUpFlaw),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub span: Span,
    pub replacement: String,
}

impl Splice {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end
    }
}

impl Source {
    pub fn new(name: &str, saved: &[u8]) -> Result<Self, Flaw> {
        if Language::of(name).is_none() && !write_up::is_write_up(name) {
            return Err(Flaw::UnknownLanguage);
        } else if saved.len() > MAX_SOURCE_BYTES {
            return Err(Flaw::TooLarge);
        }
        let text = decode_file(saved).replace("\r\n", "\n").replace('\r', "\n");
        let (language, text) = match Language::of(name) {
            _ if text.contains('\0') => return Err(Flaw::NotText),
            _ if text.trim().is_empty() => return Err(Flaw::Empty),
            Some(language) => (language, text),
            None => write_up::program_in(&text).map_err(Flaw::WriteUp)?,
        };
        Ok(Self { name: name.to_owned(), language, text, needs_driver: false, saved: saved.into() })
    }

    /// The line that holds a byte of the text, counting from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// A copy with `splices` made. They may not overlap.
    pub fn edited<'a>(&self, splices: impl IntoIterator<Item = &'a Splice>) -> Self {
        let mut splices = Vec::from_iter(splices);
        splices.sort_by_key(|splice| (splice.span.start, splice.span.end));
        let mut copy = self.clone();
        for Splice { span, replacement } in splices.into_iter().rev() {
            copy.text.replace_range(span.clone(), replacement);
        }
        copy
    }
}

/// The lines of the file called `name` that `text` mentions, as `name:12` or `name", line 12`.
pub fn lines_named<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> {
    text.split(name).skip(1).filter_map(|rest| {
        let number = [":", "(", "\", line "].iter().find_map(|mark| rest.strip_prefix(mark))?;
        number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}
