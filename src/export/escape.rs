//! Keeps words from a game file as text in the languages of a package.

use yut_text::printable;

/// A C string literal.
pub(super) fn c(text: &str) -> String {
    let escaped = replaced(text, |c| match c {
        // Two question marks begin a trigraph.
        '"' | '\\' | '?' => Some(format!("\\{c}")),
        // BAPCtools fills in whatever stands between double braces.
        '{' => Some("\\173".to_owned()),
        _ => None,
    });
    format!("\"{escaped}\"")
}

pub(super) fn tex(text: &str) -> String {
    replaced(text, |c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => Some(format!("\\{c}")),
        '\\' => Some("\\textbackslash{}".to_owned()),
        '^' => Some("\\textasciicircum{}".to_owned()),
        '~' => Some("\\textasciitilde{}".to_owned()),
        '<' => Some("\\textless{}".to_owned()),
        '>' => Some("\\textgreater{}".to_owned()),
        '|' => Some("\\textbar{}".to_owned()),
        _ => None,
    })
}

pub(super) fn markdown(text: &str) -> String {
    replaced(text, |c| r"\`*_{}[]<>&|$~^@#!".contains(c).then(|| format!("\\{c}")))
}

/// A quoted YAML string. Of printable text, that is the same as a JSON string.
pub(super) fn yaml(text: &str) -> String {
    serde_json::Value::from(printable(text)).to_string()
}

fn replaced(text: &str, escape: impl Fn(char) -> Option<String>) -> String {
    printable(text).chars().map(|c| escape(c).unwrap_or_else(|| c.to_string())).collect()
}
