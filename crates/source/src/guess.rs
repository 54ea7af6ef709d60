//! Tells a program's language from its text.

use super::Language;
use super::lexing::{Pattern, code_only, pattern};

/// What tells a whole program from an excerpt: its `main`, or that it both reads and prints.
/// Blogs label their blocks too loosely for the label to decide.
static SIGNS: [(Language, Pattern); 7] = [
    (Language::Java, Pattern::new(|| pattern(r"(?s)\bclass\b.*\bstatic\b[\w\s]*void\s+main\s*\("))),
    (Language::Kotlin, Pattern::new(|| pattern(r"\bfun\s+main\s*\("))),
    (Language::Go, Pattern::new(|| pattern(r"\bfunc\s+main\s*\("))),
    (Language::Rust, Pattern::new(|| pattern(r"\bfn\s+main\s*\("))),
    (Language::Cpp, Pattern::new(|| pattern(r"(?s)#\s*include\b.*\bmain\s*\("))),
    (
        Language::JavaScript,
        Pattern::new(|| both(r"readFileSync|\.stdin", r"console\.log|\.stdout")),
    ),
    (
        Language::Python,
        Pattern::new(|| both(r"\binput\s*\(|stdin|open\(0", r"\bprint\s*\(|stdout")),
    ),
];
static ONLY_CPP: Pattern = Pattern::new(|| pattern(r"#\s*include\s*<(?:\w+>|bits/)|\bnamespace\b"));

fn both(one: &str, other: &str) -> regex_lite::Regex {
    pattern(&format!("(?s)(?:{one}).*(?:{other})|(?:{other}).*(?:{one})"))
}

/// Much C++ is written with C's headers alone, and the rest of C is also C++.
static ONLY_C: Pattern =
    Pattern::new(|| pattern(r"<stdbool\.h>|=\s*[mc]alloc\(|\b(?:new|class|this|delete)\s*[=,;\]]"));

impl Language {
    /// `None` unless `text` is a whole program. `prefers_c` decides where it could be C or C++.
    pub fn of_text(text: &str, prefers_c: bool) -> Option<Self> {
        let &(language, _) =
            SIGNS.iter().find(|(language, sign)| sign.is_match(&code_only(text, *language)))?;
        let code = code_only(text, Self::C);
        let is_c = language == Self::Cpp
            && (prefers_c || ONLY_C.is_match(&code) && !code.contains("*this"))
            && !ONLY_CPP.is_match(text);
        Some(if is_c { Self::C } else { language })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_of_one_language_does_not_hide_another() {
        let c = "#include <stdio.h>\nint main() { int new = 1; }";
        assert_eq!(Language::of_text(c, false), Some(Language::C));
        assert_eq!(Language::of_text(&c.replace("new", "old"), false), Some(Language::Cpp));
        assert_eq!(Language::of_text("use std::io;\nfn main() {}", false), Some(Language::Rust));
    }
}
