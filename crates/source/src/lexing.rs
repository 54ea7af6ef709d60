//! Tells a source's code from its comments and strings.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::Language;

pub(super) type Pattern = LazyLock<Regex>;

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("patterns are constants")
}

const STRING: &str = r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
static SLASH_SYNTAX: Pattern =
    Pattern::new(|| pattern(&format!(r"//.*|(?s:/\*.*?\*/)|`[^`\n]*`|{STRING}")));
static HASH_SYNTAX: Pattern = Pattern::new(|| pattern(&format!("#.*|(?s:'''.*?''')|{STRING}")));

/// The text with spaces in place of its comments and of what its strings hold.
/// Quotes stay, and every byte keeps its offset.
pub(super) fn code_only(text: &str, language: Language) -> String {
    let syntax = if language == Language::Python { &HASH_SYNTAX } else { &SLASH_SYNTAX };
    let blanked = syntax.replace_all(text, |found: &regex_lite::Captures| {
        let length = found[0].len();
        match &found[0][..1] {
            "/" | "#" => " ".repeat(length),
            quote => format!("{quote}{}{quote}", " ".repeat(length - 2)),
        }
    });
    blanked.into_owned()
}
