//! A source file however it was saved, and edits to it.

use std::ops::Range;

use super::Language;
use crate::input::decode_file;

pub const MAX_SOURCE_BYTES: usize = 1 << 20;

/// Bytes of [`Source::text`].
pub type Span = Range<usize>;

#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name, without its folder.
    pub name: String,
    pub language: Language,
    /// With LF line ends.
    pub text: String,
}

/// Why a file holds no program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    UnknownLanguage,
    /// Longer than [`MAX_SOURCE_BYTES`].
    TooLarge,
    NotText,
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub span: Span,
    pub replacement: String,
}

impl Source {
    pub fn new(name: &str, saved: &[u8]) -> Result<Self, Flaw> {
        let language = Language::of(name).ok_or(Flaw::UnknownLanguage)?;
        if saved.len() > MAX_SOURCE_BYTES {
            return Err(Flaw::TooLarge);
        }
        let text = decode_file(saved).replace("\r\n", "\n").replace('\r', "\n");
        match text.trim_start_matches('\u{feff}') {
            text if text.contains('\0') => Err(Flaw::NotText),
            text if text.trim().is_empty() => Err(Flaw::Empty),
            text => Ok(Self { name: name.to_owned(), language, text: text.to_owned() }),
        }
    }

    /// The line that holds a byte of the text, counting from 1.
    pub fn line_of(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    /// A copy with `edits` made. They may not overlap.
    pub fn edited<'a>(&self, edits: impl IntoIterator<Item = &'a Edit>) -> Self {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
        let mut copy = self.clone();
        for Edit { span, replacement } in edits.into_iter().rev() {
            copy.text.replace_range(span.clone(), replacement);
        }
        copy
    }
}
