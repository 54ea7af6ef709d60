//! Small changes to a program's text. They know nothing of the game, or of its catalogue.

use regex_lite::Regex;

/// What each operator or word may become.
const SWAPS: [(&str, &[&str]); 15] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", "=="]),
    (">", &[">=", "<"]),
    (">=", &[">", "=="]),
    ("==", &["!=", ">=", "<="]),
    ("!=", &["==", "<", ">"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("%", &["/"]),
    ("!", &[""]),
    ("continue", &["break", "return"]),
    ("break", &["continue"]),
];

pub struct Mutant {
    /// Counting from 1.
    pub line: usize,
    pub new_line: String,
}

/// Every number off by one, every operator swapped, and every statement left out, one at a time.
pub fn mutants(source: &str) -> Vec<Mutant> {
    let tokens = Regex::new(r#"/\*.*|#include.*|".*"|\w+|\+\+|&&|\|\||[<>=!]=|\S"#).unwrap();
    let lines: Vec<_> = source.lines().collect();
    let mut mutants = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let edited = tokens.find_iter(line).flat_map(|token| {
            let (before, after) = (&line[..token.start()], &line[token.end()..]);
            replacements(token.as_str()).into_iter().map(move |new| format!("{before}{new}{after}"))
        });
        for new_line in edited.chain(line.ends_with(';').then(|| ";".into())) {
            mutants.push(Mutant { line: index + 1, new_line });
        }
    }
    mutants
}

fn replacements(token: &str) -> Vec<String> {
    match token.parse::<u32>() {
        Ok(number) => {
            number.checked_sub(1).into_iter().chain([number + 1]).map(|it| it.to_string()).collect()
        }
        Err(_) => {
            let swaps = SWAPS.iter().filter(|(old, _)| *old == token).flat_map(|(_, new)| *new);
            swaps.map(|&new| new.into()).collect()
        }
    }
}

pub fn planted(source: &str, edits: &[&Mutant]) -> String {
    let line = |(number, line)| {
        edits.iter().find(|edit| edit.line == number).map_or(line, |edit| &*edit.new_line)
    };
    Vec::from_iter((1..).zip(source.lines()).map(line)).join("\n")
}
