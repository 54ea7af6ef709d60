//! Brings along the files that a source includes or imports from beside itself.

use std::ops::Range;

use super::headers::is_conditional;
use super::{Adapted, Note, javascript};
use crate::Language;
use crate::decode_file;
use crate::lexing::{Pattern, code_only, pattern};

/// Gives the file at a path that is relative to the source's folder.
pub type Reader<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

const MAX_FILES: usize = 32;
/// These have stand-ins, or are Python's own: a judge has them, whatever lies in the folder.
const PROVIDED: &str = "pch.h stdafx.h bits/stdc++.h abc array bisect collections copy \
    dataclasses decimal enum fractions functools heapq io itertools math numpy operator os \
    pathlib pprint queue random re string sys threading time typing Main main";

static INCLUDE: Pattern = Pattern::new(|| pattern(r#"(?m)^[ \t]*#[ \t]*include[ \t]*"( +)""#));
static REQUIRE: Pattern =
    Pattern::new(|| pattern(r#"\b(?:require\s*\(|import\s*\(?|from)\s*["']( +)["']"#));
static IMPORT: Pattern = Pattern::new(|| pattern(r"(?m)^[ \t]*(?:from|import)[ \t]+(\w+)"));

/// Copies are flat and plainly named, since a path may climb out of the folder or hold Hangul.
pub(super) fn gather(adapted: &mut Adapted, language: Language, read: Reader) {
    let mut gatherer = Gatherer { language, read, paths: Vec::new(), adapted };
    let text = std::mem::take(&mut gatherer.adapted.text);
    gatherer.adapted.text = gatherer.redirect(text, "");
}

struct Gatherer<'a> {
    language: Language,
    read: Reader<'a>,
    /// The path of each of `adapted.neighbours`.
    paths: Vec<String>,
    adapted: &'a mut Adapted,
}

impl Gatherer<'_> {
    /// The text of the file at `path`, pointed at the copies of the files that it names.
    fn redirect(&mut self, mut text: String, path: &str) -> String {
        let code = code_only(&text, self.language);
        for span in mentions(&code, self.language).into_iter().rev() {
            let Some(index) = self.copy(&text[span.clone()], path) else { continue };
            // A judge skips what is only for debugging at home.
            if path.is_empty() && !is_conditional(&code[..span.start]) {
                let note = Note::SecondFile(self.paths[index].clone());
                self.adapted.notes.retain(|other| *other != note);
                self.adapted.notes.push(note);
            }
            if self.language != Language::Python {
                let dot = if self.language == Language::JavaScript { "./" } else { "" };
                text.replace_range(span, &format!("{dot}{}", self.adapted.neighbours[index].0));
            }
        }
        text
    }

    /// The index among the neighbours of the file that the one at `from` calls `name`.
    fn copy(&mut self, name: &str, from: &str) -> Option<usize> {
        let endings: &[&str] = match self.language {
            _ if PROVIDED.split_whitespace().any(|provided| provided == name) => &[],
            Language::Python => &[".py"],
            Language::JavaScript if name.starts_with('.') => &["", ".js"],
            Language::JavaScript => &[],
            _ => &[""],
        };
        let mut paths = endings.iter().map(|ending| resolve(name, from) + ending);
        let (path, saved) = paths.find_map(|path| (self.read)(&path).map(|saved| (path, saved)))?;
        let index = self.paths.iter().position(|known| *known == path).unwrap_or(self.paths.len());
        if index < self.paths.len() || index == MAX_FILES {
            return Some(index).filter(|&index| index < MAX_FILES);
        }

        let text = decode_file(&saved).into_owned();
        let copy = match self.language {
            Language::Python => path.clone(),
            Language::JavaScript if path.ends_with(".json") => format!("yut-part-{index}.json"),
            Language::JavaScript => {
                format!("yut-part-{index}.{}", javascript::extension(&path, &text))
            }
            _ => format!("yut-part-{index}.h"),
        };
        self.adapted.aliases.add(&copy, &path);
        self.paths.push(path.clone());
        self.adapted.neighbours.push((copy, String::new()));
        self.adapted.neighbours[index].1 = self.redirect(text, &path);
        Some(index)
    }
}

fn mentions(code: &str, language: Language) -> Vec<Range<usize>> {
    let mention = match language {
        Language::C | Language::Cpp => &INCLUDE,
        Language::JavaScript => &REQUIRE,
        Language::Python => &IMPORT,
        _ => return Vec::new(),
    };
    mention.captures_iter(code).filter_map(|found| Some(found.get(1)?.range())).collect()
}

/// One spelling for each file, so that a header is included once however it is reached.
fn resolve(name: &str, from: &str) -> String {
    let is_absolute = name.starts_with(['/', '\\']) || name.contains(':');
    let mut parts = Vec::from_iter(from.split('/').filter(|_| !is_absolute));
    parts.pop();
    for part in name.split(['/', '\\']) {
        match part {
            "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    parts.join("/")
}
