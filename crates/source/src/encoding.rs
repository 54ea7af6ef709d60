//! Bytes to text and back, in the encodings in which Korean users' editors and shells save.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, UTF_8, UTF_16BE, UTF_16LE};

/// How a file was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    pub charset: &'static encoding_rs::Encoding,
    pub has_bom: bool,
}

impl Encoding {
    /// A BOM decides. Without one, UTF-16 shows in the zero byte of an ASCII first character, and
    /// what is not UTF-8 is CP949, which is what `EUC_KR` decodes.
    pub fn of(bytes: &[u8]) -> Self {
        let marked = encoding_rs::Encoding::for_bom(bytes).map(|(charset, _)| charset);
        let charset = marked.unwrap_or_else(|| match bytes {
            [1..=0x7f, 0, ..] => UTF_16LE,
            [0, 1..=0x7f, ..] => UTF_16BE,
            _ if str::from_utf8(bytes).is_ok() => UTF_8,
            _ => EUC_KR,
        });
        Self { charset, has_bom: marked.is_some() }
    }

    pub fn is_utf16(self) -> bool {
        self.charset == UTF_16LE || self.charset == UTF_16BE
    }

    /// `text` in this encoding, with no BOM before it.
    pub fn encode(self, text: &str) -> Vec<u8> {
        // `encoding_rs` reads UTF-16, but does not write it.
        match self.charset {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            it => it.encode(text).0.into_owned(),
        }
    }
}

/// The text of a file without its BOM. Line ends stay as they are.
pub fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    Encoding::of(bytes).charset.decode_with_bom_removal(bytes).0
}
