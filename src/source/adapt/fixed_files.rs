//! Gives the input to a program that reads a fixed file.
//!
//! Each path in the source becomes the name of a file in the case's own folder. Each has its own
//! copy of the input, so a path that turns out to be written to does no harm.

use super::aliases::Aliases;
use super::lexing::{Pattern, code_only, pattern};
use crate::source::Language;

/// Linux alone reopens this reliably, so it is served like any other path.
const DEV_STDIN: &str = "/dev/stdin";
/// Each path costs a write for each case.
const MAX_PATHS: usize = 16;

/// A string, and before it perhaps a call that opens it or a `+` that joins it to a folder.
static STRING: Pattern = Pattern::new(|| {
    pattern(concat!(
        r"(?:(?<opener>\b(?:f?open|freopen|Open|File|FileInputStream|FileReader|readFileSync",
        r"|i?fstream\s+\w+))\s*\(\s*[rR]?|(?<plus>\+)\s*)?",
        r#"(?<string>" *"|' *'|` *`)"#,
    ))
});
static DATA_FILE: Pattern = Pattern::new(|| pattern(r"(?i)[^\s/\\]\.(?:txt|in|inp|dat)$"));

#[derive(Default)]
pub struct FixedFiles {
    /// As the source spells them.
    paths: Vec<String>,
}

impl FixedFiles {
    /// Finds the paths in `text` and points them into the case's folder.
    pub(super) fn redirect(text: &mut String, language: Language, aliases: &mut Aliases) -> Self {
        let mut paths: Vec<String> = Vec::new();
        let mut redirected = String::new();
        let mut copied = 0;
        for found in STRING.captures_iter(&code_only(text, language)) {
            let Some(string) = found.name("string") else {
                continue;
            };
            let inside = string.start() + 1..string.end() - 1;
            let path = &text[inside.clone()];
            if !is_fixed_file(path, found.name("opener").is_some()) || paths.len() == MAX_PATHS {
                continue;
            }
            let name = file_name(paths.len());
            aliases.add(&name, path);
            paths.push(path.to_owned());
            redirected += &text[copied..inside.start];
            if found.name("plus").is_some() && path.starts_with(['/', '\\']) {
                redirected += "/";
            }
            redirected += &name;
            copied = inside.end;
        }
        text.replace_range(..copied, &redirected);
        Self { paths }
    }

    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    /// The files that must hold the input, in the folder where a case runs.
    pub fn names(&self) -> impl Iterator<Item = String> {
        (0..self.paths.len()).map(file_name)
    }

    /// The path to blame if the program leaves its standard input unread.
    pub fn suspect(&self) -> Option<&str> {
        if self.paths.iter().any(|path| path == DEV_STDIN) {
            return None;
        }
        self.paths.iter().map(String::as_str).min_by_key(|path| path.contains("out"))
    }
}

fn is_fixed_file(string: &str, is_opened: bool) -> bool {
    // An interpolated string names a file only once it is filled in.
    let is_literal = !string.is_empty() && !string.contains(['\n', '{', '%', '"']);
    let is_device = string.starts_with("/dev/");
    string == DEV_STDIN || is_literal && !is_device && (is_opened || DATA_FILE.is_match(string))
}

fn file_name(index: usize) -> String {
    format!("yut-input-{index}.txt")
}
