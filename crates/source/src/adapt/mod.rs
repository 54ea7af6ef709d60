//! Changes a copy of a source so that it runs here as it would on the learner's own machine.

mod aliases;
mod fixed_files;
mod headers;
mod java;
mod javascript;
mod neighbours;
mod note;
mod reach;
mod refusals;
#[cfg(test)]
mod tests;

pub use self::aliases::Aliases;
pub use self::fixed_files::FixedFiles;
use self::neighbours::Reader;
pub use self::note::{Mention, Note};
pub use self::refusals::{is_refused_network, refused_path, refused_right};
use super::lexing::{Pattern, code_only, pattern};
use super::{Language, Source, write_up};

/// A name and a header to include, where checks can be compiled in but no sanitizer can be linked.
pub const CHECKS_HEADER: (&str, &str) = ("checks.h", include_str!("include/checks.h"));

/// All that it takes to build a source, wherever that is done.
#[derive(Clone, Default)]
pub struct Adapted {
    /// The user's own name for the file.
    pub name: String,
    /// What to call the text.
    pub file_name: String,
    pub text: String,
    /// For Java, the class to run.
    pub class: String,
    /// Copies of the user's other files, by name, to be put beside it.
    pub neighbours: Vec<(String, String)>,
    /// More files for the compiler, by their relative paths.
    pub headers: Vec<(String, &'static str)>,
    /// The compiler flags that go with those.
    pub flags: Vec<&'static str>,
    pub fixed_files: FixedFiles,
    pub aliases: Aliases,
    pub notes: Vec<Note>,
}

static VOID_MAIN: Pattern = Pattern::new(|| pattern(r"\bvoid\s+main\s*\("));
/// On Windows these would wait or print, and at a judge they do nothing.
static CONSOLE_COMMAND: Pattern = Pattern::new(|| {
    pattern(r#"(\bsystem\s*\(\s*["'])[ @]*(?i:pause|cls|chcp|color|mode|title)\b[^"'\\\n]*"#)
});
/// Python would obey `# coding: cp949`, though the text is now UTF-8.
static ENCODING_DECLARATION: Pattern =
    Pattern::new(|| pattern(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+"));

impl Adapted {
    pub fn new(source: &Source) -> Self {
        Self::with_neighbours(source, &|_| None)
    }

    pub fn with_neighbours(source: &Source, read: Reader) -> Self {
        let text = CONSOLE_COMMAND.replace_all(&source.text, "${1}exit").into_owned();
        let mut adapted = Self { name: source.name.clone(), text, ..Self::default() };
        let (mut stem, mut extension) = ("Main".to_owned(), source.language.extension());
        match source.language {
            Language::C | Language::Cpp => {
                headers::supply(&mut adapted);
                adapted.notes.extend(
                    VOID_MAIN
                        .is_match(&code_only(&adapted.text, Language::C))
                        .then_some(Note::VoidMain),
                );
            }
            Language::Java => {
                let names =
                    java::adapt(&mut adapted.text, &mut adapted.aliases, &mut adapted.notes);
                (stem, adapted.class) = (names.file, names.class);
            }
            Language::Python => {
                if write_up::is_write_up(&source.name) {
                    adapted.text = write_up::unindented(&adapted.text);
                }
                adapted.text =
                    ENCODING_DECLARATION.replace(&adapted.text, "${1}utf-8").into_owned();
            }
            Language::JavaScript => extension = javascript::extension(&source.name, &source.text),
            _ => {}
        }
        neighbours::gather(&mut adapted, source.language, read);
        adapted.fixed_files =
            FixedFiles::redirect(&mut adapted.text, source.language, &mut adapted.aliases);
        if source.needs_driver {
            super::instrument::attach_driver(&mut adapted, source.language);
            extension = source.language.extension();
        }
        adapted.file_name = format!("{stem}.{extension}");
        adapted.aliases.add(&adapted.file_name, &source.name);
        adapted
    }
}
