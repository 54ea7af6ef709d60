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
        Ok(number) => number
            .checked_sub(1)
            .into_iter()
            .chain([number + 1])
            .map(|near| near.to_string())
            .collect(),
        Err(_) => {
            let swaps = SWAPS.iter().filter(|(old, _)| *old == token).flat_map(|(_, new)| *new);
            swaps.map(|&new| new.into()).collect()
        }
    }
}

/// Faults that need a certain pair of pieces or of squares, a memo or a bound. Each is planted in
/// the programs that have its text.
pub fn rare_mutants(source: &str) -> Vec<Mutant> {
    let [and, or] = if source.contains("def ") { ["and", "or"] } else { ["&&", "||"] };
    let mut swaps = Vec::new();
    for (mover, other) in [(0, 3), (1, 2), (2, 1), (3, 0), (3, 2)] {
        let test = format!("at[{other}] == to");
        swaps.push((test.clone(), format!("i != {mover} {and} {test}")));
        let alike = format!("i == {mover} {and} score[at[{other}]] == score[to]");
        swaps.push((test.clone(), format!("{test} {or} {alike}")));
    }
    for (square, other) in [(8, 22), (20, 31), (29, 12), (3, 27)] {
        let test = "at[0] == to".to_owned();
        swaps.push((test.clone(), format!("{test} {or} to == {square} {and} at[0] == {other}")));
    }
    for (old, new) in [
        ("key = turn", "key = 0"),
        ("key = turn", "key = turn % 8"),
        ("key * 33", "key * 30"),
        ("key * 33", "key * 16"),
        ("40 * (10 - turn)", "30 * (10 - turn)"),
        ("40 * (10 - turn)", "36 * (10 - turn)"),
        (">= total", ">= total - 2"),
    ] {
        swaps.push((old.into(), new.into()));
    }
    let mutant = |(old, new): (String, String)| {
        let (line, text) = (1..).zip(source.lines()).find(|(_, text)| text.contains(&old))?;
        Some(Mutant { line, new_line: text.replace(&old, &new) })
    };
    swaps.into_iter().filter_map(mutant).collect()
}

impl Mutant {
    pub fn planted_in(&self, source: &str) -> String {
        let line = |(number, line)| if number == self.line { &*self.new_line } else { line };
        Vec::from_iter((1..).zip(source.lines()).map(line)).join("\n")
    }
}
