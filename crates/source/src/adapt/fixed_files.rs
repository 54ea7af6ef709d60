//! Gives the input to a program that reads a fixed file, and takes the answer from one that it
//! writes.
//!
//! Each path in the source becomes the name of a file in the case's own folder. Each has its own
//! copy of the input, so only the run need show which are read and which written.

use super::aliases::Aliases;
use super::{Mention, Note};
use crate::Language;
use crate::lexing::{Pattern, code_only, pattern};

/// Each path costs a write for each case.
const MAX_PATHS: usize = 16;

/// A string, and before it perhaps a call that opens it or a `+` that joins it to a folder.
static STRING: Pattern = Pattern::new(|| {
    pattern(concat!(
        r"(?:(?<opener>\b(?:f?open|freopen|Open|File|FileInputStream|FileReader|readFileSync",
        r"|Create|FileOutputStream|FileWriter|PrintStream|PrintWriter|writeFileSync",
        r"|[io]?fstream\s+\w+))\s*\(\s*[rR]?|(?<plus>\+)\s*)?",
        r#"(?<string>" *"|' *'|` *`)"#,
    ))
});
static DATA_FILE: Pattern = Pattern::new(|| pattern(r"(?i)[^\s/\\]\.(?:txt|in|inp|dat|out)$"));
static ASKS_FOR_SYSTEM: Pattern =
    Pattern::new(|| pattern(r"\b(?:_WIN\d+|_MSC_VER|__APPLE__|__linux__|platform|os\.name)\b"));

#[derive(Clone, Default)]
pub struct FixedFiles {
    /// As the source spells them.
    paths: Vec<Mention>,
    /// A judge runs Linux, and there the source may leave its files alone.
    may_differ_at_a_judge: bool,
}

impl FixedFiles {
    /// Finds the paths in `text` and points them into the case's folder.
    pub(super) fn redirect(text: &mut String, language: Language, aliases: &mut Aliases) -> Self {
        let mut paths: Vec<Mention> = Vec::new();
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
            let index = paths.iter().position(|known| known.name == path).unwrap_or(paths.len());
            let name = file_name(index);
            if index == paths.len() {
                aliases.add(&name, path);
                paths.push(Mention::new(path, &text[..inside.start]));
            }
            redirected += &text[copied..inside.start];
            if found.name("plus").is_some() && path.starts_with(['/', '\\']) {
                redirected += "/";
            }
            redirected += &name;
            copied = inside.end;
        }
        text.replace_range(..copied, &redirected);
        Self {
            paths,
            may_differ_at_a_judge: !cfg!(target_os = "linux") && ASKS_FOR_SYSTEM.is_match(text),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    /// The files that must hold the input, in the folder where a case runs.
    pub fn names(&self) -> impl Iterator<Item = String> {
        (0..self.paths.len()).map(file_name)
    }

    /// After a run that ended well, says which files it depended on. If it printed nothing but
    /// wrote a file, that becomes its `stdout`. `read` gives a file by one of [`Self::names`].
    pub fn settle(
        &self,
        stdout: &mut String,
        input: &str,
        left_stdin_unread: bool,
        read: impl Fn(&str) -> Option<String>,
    ) -> Vec<Note> {
        let files = self.paths.iter().zip(self.names().map(|name| read(&name).unwrap_or_default()));
        let (intact, written): (Vec<_>, Vec<_>) = files.partition(|(_, text)| text == input);
        let mut notes = Vec::new();
        if left_stdin_unread && !self.paths.iter().any(|path| is_stdin(&path.name)) {
            let source =
                intact.iter().map(|&(path, _)| path).min_by_key(|path| path.name.contains("out"));
            notes.extend(source.cloned().map(Note::FixedFile));
        }
        // It may have appended. Of several files, the longer ones are logs.
        let added =
            written.iter().map(|(path, text)| (path, text.strip_prefix(input).unwrap_or(text)));
        let answer = added.filter(|(_, text)| !text.is_empty()).min_by_key(|(_, text)| text.len());
        if let Some((&path, text)) = answer.filter(|_| stdout.trim().is_empty()) {
            text.clone_into(stdout);
            notes.push(Note::OutputFile(path.clone()));
        }
        if self.may_differ_at_a_judge { Vec::new() } else { notes }
    }
}

fn is_fixed_file(string: &str, is_opened: bool) -> bool {
    // An interpolated string names a file only once it is filled in.
    let is_literal = !string.is_empty() && !string.contains(['\n', '{', '%', '"']);
    let is_device = string.starts_with("/dev/");
    is_stdin(string) || is_literal && !is_device && (is_opened || DATA_FILE.is_match(string))
}

/// Linux alone reopens this reliably, so it is served like any other path. Baekjoon runs programs
/// in the root folder, where a relative spelling works too.
fn is_stdin(path: &str) -> bool {
    path.trim_start_matches(['.', '/']) == "dev/stdin"
}

fn file_name(index: usize) -> String {
    format!("yut-input-{index}.txt")
}
