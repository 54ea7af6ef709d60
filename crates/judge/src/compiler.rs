//! What a compiler's words mean for a learner.

use std::sync::LazyLock;

use regex_lite::Regex;
use yut_source::adapt::{Note, refused_path};
use yut_source::{Source, lines_named};
use yut_text::{Message, message};

use super::protocol::BuildFailure;

/// With the heading and the advice, this much fits a screen.
const FIRST_ERROR_LINES: usize = 14;

/// Why a program did not compile.
pub struct Rejection {
    pub cause: Message,
    pub said: String,
    /// Of the first error.
    pub line: Option<usize>,
    /// The compiler's name and version, if the caller looked that up.
    pub tool: Option<String>,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

static ERROR: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^.*\berror(?:\[\w+\]| C\d+)?:"));
static CLASH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"reference to ['‘](\w+)['’] is ambiguous|redefinition of '(\w+)' as different kind",
        r"|(\w+)(?: ?\[\w*\])*['’] redeclared as different kind",
    ))
});
static UNDECLARED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:implicit declaration of|call to undeclared|implicitly declaring)(?: library)? function ['‘](\w+)",
    )
});

impl Rejection {
    pub fn because(cause: Message) -> Self {
        Self { cause, said: String::new(), line: None, tool: None }
    }

    pub(super) fn new(failure: BuildFailure, source: Option<&Source>) -> Self {
        let (mut rejection, standard) = match failure {
            BuildFailure::Limit => return Self::because(message!("check-compile-limit")),
            BuildFailure::Rejected(said) => {
                (Self { said, ..Self::because(message!("check-compiler-says")) }, None)
            }
            BuildFailure::OtherStandard { said, used, flag } => (
                Self {
                    said,
                    ..Self::because(message!("check-other-standard", used = used, flag = flag))
                },
                Some(flag),
            ),
        };
        let (first, name) = (rejection.first_error(), source.map_or("\0", |source| &source.name));
        let from_error = &first[ERROR.find(first).map_or(0, |error| error.start())..];
        let line = lines_named(from_error, name).chain(lines_named(first, name)).next();
        // The other declaration is in one of the library's headers.
        let is_library_s =
            ["std::", "include/", r"include\"].iter().any(|sign| rejection.said.contains(sign));
        let taken = CLASH.captures(first).filter(|_| is_library_s);
        let taken = taken
            .and_then(|found| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned()));
        match (taken, refused_path(&rejection.said)) {
            (Some(name), _) if standard.is_none() => {
                rejection.cause = message!("check-name-taken", name = name)
            }
            (_, Some(path)) if standard.is_none() => {
                rejection.cause = message!("check-include-refused", path = path)
            }
            _ => {}
        }
        Self { line, ..rejection }
    }

    /// What the compiler said of the first error, without the warnings before it.
    pub fn first_error(&self) -> &str {
        let mut errors = ERROR.find_iter(&self.said).map(|error| error.start());
        let (start, end) = (errors.next().unwrap_or(0), errors.next().unwrap_or(self.said.len()));
        let lines = self.said[start..end].split_inclusive('\n').take(FIRST_ERROR_LINES);
        self.said[start..start + lines.map(str::len).sum::<usize>()].trim_end()
    }
}

/// What a compiler let pass that a later one would not.
pub(super) fn note_on(warnings: &str) -> Option<Note> {
    Some(Note::Undeclared(UNDECLARED.captures(warnings)?[1].to_owned()))
}
