//! Reads a source file however it was saved, and tells its code from its comments and strings.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use encoding_rs::{EUC_KR, UTF_8};
use regex_lite::Regex;

use super::language::Family;
use super::{Error, MIB};

pub(crate) const MAX_SOURCE_BYTES: u64 = MIB;

/// The file's text, with LF line ends.
pub(super) fn read(path: &Path, family: Family) -> Result<String, Error> {
    // Merely opening a named pipe would wait for a writer.
    if !fs::metadata(path).map_err(Error::Unreadable)?.is_file() {
        return Err(Error::NotAFile);
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(Error::Unreadable)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(Error::TooLarge);
    }

    // A BOM overrides the guess. The web's EUC-KR is CP949.
    let guess = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { EUC_KR };
    let text = guess.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    if text.contains('\0') {
        Err(Error::NotText)
    } else if text.trim().is_empty() {
        Err(Error::Empty)
    } else if family == Family::Python {
        Ok(ENCODING_DECLARATION.replace(&text, "${1}utf-8").into_owned())
    } else {
        Ok(text)
    }
}

pub(super) type Pattern = LazyLock<Regex>;

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("patterns are constants")
}

/// Python would obey `# coding: cp949`, though the text is now UTF-8.
static ENCODING_DECLARATION: Pattern =
    Pattern::new(|| pattern(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+"));

const STRING: &str = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
static SLASH_SYNTAX: Pattern =
    Pattern::new(|| pattern(&format!(r"//.*|(?s:/\*.*?\*/)|`[^`\n]*`|{STRING}")));
static HASH_SYNTAX: Pattern = Pattern::new(|| pattern(&format!("#.*|(?s:'''.*?''')|{STRING}")));

/// The text with spaces in place of its comments and of what its strings hold.
/// Quotes stay, and every byte keeps its offset.
pub(super) fn code_only(text: &str, family: Family) -> String {
    let syntax = if family == Family::Python { &HASH_SYNTAX } else { &SLASH_SYNTAX };
    let blanked = syntax.replace_all(text, |found: &regex_lite::Captures| {
        let length = found[0].len();
        match &found[0][..1] {
            "/" | "#" => " ".repeat(length),
            quote => format!("{quote}{}{quote}", " ".repeat(length - 2)),
        }
    });
    blanked.into_owned()
}

/// Pairs of a name that we made up and the user's own, for turning messages back.
#[derive(Default)]
pub(super) struct Aliases(Vec<(String, String)>);

impl Aliases {
    pub(super) fn add(&mut self, ours: &str, theirs: &str) {
        self.0.push((ours.to_owned(), theirs.to_owned()));
    }

    /// Undoes the latest first, since it may be built on earlier ones.
    pub(super) fn restore(&self, message: String) -> String {
        self.0.iter().rev().fold(message, |message, (ours, theirs)| message.replace(ours, theirs))
    }
}
