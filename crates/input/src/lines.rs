//! Bytes to lines of text, in bounded memory, whatever the encoding and the line endings.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;
use yut_text::encoding::encoding_of;
use yut_text::error::Error;
use yut_text::message;

/// A game of 1,000 turns fits many times over.
const MAX_LINE_BYTES: usize = 64 << 10;
const BUFFER_BYTES: usize = 4 * MAX_LINE_BYTES;
/// One short line of CP949 can pass for UTF-8, so the guess sees this much of what follows it.
const LOOKAHEAD_BYTES: usize = 4 << 10;

pub(super) struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    /// That of `source`, which is guessed once, at the first line that is not ASCII.
    encoding: Option<&'static Encoding>,
    buffer: Vec<u8>,
    /// The part of `buffer` that is read but not taken.
    start: usize,
    end: usize,
    exhausted: bool,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    taken: usize,
}

pub(super) struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut opening = Vec::new();
        source.by_ref().take(2).read_to_end(&mut opening)?;
        // The other encodings leave ASCII as it is, so their plain lines need no decoding.
        let utf16 = Some(encoding_of(&opening)).filter(|encoding| !encoding.is_ascii_compatible());
        let source = Cursor::new(opening).chain(source);
        Ok(Self {
            source: match utf16 {
                None => Box::new(source),
                Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(source)),
            },
            encoding: utf16.and(Some(UTF_8)),
            buffer: vec![0; BUFFER_BYTES],
            start: 0,
            end: 0,
            exhausted: false,
            after_cr: false,
            taken: 0,
        })
    }

    /// Reads some more, waiting if it must. False once everything has been taken.
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.exhausted {
            return Ok(false);
        }
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let read = loop {
            match self.source.read(&mut self.buffer[self.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += read;
        self.exhausted = read == 0;
        Ok(true)
    }

    /// The next line, if [`Self::fill`] has brought all of it.
    pub fn take(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        if self.start < self.end && std::mem::take(&mut self.after_cr) {
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
        let pending = &self.buffer[self.start..self.end];
        let ending = pending.iter().position(ends_line);
        let length = ending.unwrap_or(pending.len());
        if length > MAX_LINE_BYTES {
            let too_long = message!("line-too-long", limit = MAX_LINE_BYTES);
            return Err(Error::in_line(too_long, self.taken + 1, "", 0..0).into());
        }
        if ending.is_none() && (!self.exhausted || pending.is_empty()) {
            return Ok(None);
        }
        self.after_cr |= pending.get(length) == Some(&b'\r');
        self.start += pending.len().min(length + 1);
        self.taken += 1;
        let line = &pending[..length];
        if self.encoding.is_none() && !line.is_ascii() {
            let ahead = pending[length..].iter().take(LOOKAHEAD_BYTES).rposition(ends_line);
            self.encoding = Some(encoding_of(&pending[..length + ahead.unwrap_or(0)]));
        }
        let text = self.encoding.unwrap_or(UTF_8).decode_with_bom_removal(line).0;
        Ok(Some(Line { number: self.taken, text }))
    }

    /// Takes lines for as long as `accept` finds whole ones, with their endings, at the front of
    /// the bytes that it is given. It returns how many, and their length in all.
    #[inline]
    pub fn take_raw(&mut self, mut accept: impl FnMut(&[u8]) -> Option<(usize, usize)>) {
        if self.after_cr && self.buffer[self.start..self.end].starts_with(b"\n") {
            (self.start, self.after_cr) = (self.start + 1, false);
        }
        while let Some((lines, length)) = accept(&self.buffer[self.start..self.end]) {
            (self.start, self.after_cr) = (self.start + length, false);
            self.taken += lines;
        }
    }
}

fn ends_line(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
