//! Joins a driver to an instrumented copy, and reads what it reports.
//!
//! A driver makes a run for each line of its input, and prints a record for each. Such a line has
//! the orders, the input, and perhaps edited lines of a script, with tabs between.

use super::orders::Orders;
use super::wrap::{Owner, Wrap};
use crate::adapt::Adapted;
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Source};

/// With this variable set, a script's driver stays, and takes one batch of lines after another.
pub const STAYS: &str = "YUT_STAYS";
/// In C and C++ the program's own output stands around its record, and this comes after both.
const END: &str = "\n@end\t";
const RECORD: &str = "@yut\t";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ended,
    Crashed,
    /// It ran out of fuel or of time.
    Unending,
}

/// What came of one run.
#[derive(Clone, Debug)]
pub struct Record {
    pub status: Status,
    /// How often a steered gate was entered.
    pub entries: usize,
    /// The end of what it printed.
    pub output: String,
    /// For a crash, if they are known.
    pub line: Option<usize>,
    pub error: String,
    /// In the order in which they last happened: a condition's place with `+` or `-`, or a
    /// variable's with its value.
    pub events: Vec<(usize, String)>,
}

impl Record {
    pub fn bare(status: Status) -> Self {
        let (output, error, events) = Default::default();
        Self { status, entries: 0, output, line: None, error, events }
    }

    pub fn all_in(printed: &str) -> Vec<Self> {
        let Some((ended, _)) = printed.rsplit_once(END) else {
            return printed
                .lines()
                .filter_map(|line| Self::parse(line.split_once(RECORD)?.1))
                .collect();
        };
        let runs = ended
            .split(END)
            .enumerate()
            .map(|(index, run)| run.get(index.min(1)..).unwrap_or_default());
        runs.zip(printed.split(END).skip(1))
            .map(|(run, status)| Self::of_process(run, status))
            .collect()
    }

    fn of_process(printed: &str, status: &str) -> Self {
        let (before, rest) = printed.rsplit_once(RECORD).unwrap_or((printed, ""));
        let (record, after) = rest.split_once('\n').unwrap_or_default();
        let output = [before.strip_suffix('\n').unwrap_or(before), after].concat();
        let output =
            output[output.floor_char_boundary(output.len().saturating_sub(200))..].to_owned();
        let record =
            Self::parse(record.trim_end_matches('\r')).unwrap_or(Self::bare(Status::Ended));
        Self {
            output,
            status: if status.starts_with('0') { record.status } else { Status::Crashed },
            ..record
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split('\t');
        let status = *[Status::Ended, Status::Crashed, Status::Unending]
            .get(fields.next()?.parse::<usize>().ok()?)?;
        let (entries, output) = (fields.next()?.parse().ok()?, fields.next()?.replace("\\n", "\n"));
        let (line, error) =
            (fields.next()?.parse().ok().filter(|&line| line > 0), fields.next()?.to_owned());
        let event = |event: &str| {
            event.split_once('=').and_then(|(at, value)| Some((at.parse().ok()?, value.to_owned())))
        };
        Some(Self {
            status,
            entries,
            output,
            line,
            error,
            events: fields.filter_map(event).collect(),
        })
    }
}

impl Orders {
    /// One line of a driver's input. `edited` is a copy of `built` that differs in a few lines.
    pub fn line(&self, input: &str, built: &Source, edited: Option<&Source>) -> String {
        let mut line = format!("{self}\t{}", input.replace('\n', "/"));
        if let Some(edited) = edited {
            let [old, new] = [built, edited].map(|source| Vec::from_iter(source.text.split('\n')));
            let first = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
            let (old, new) = (&old[first..], &new[first..]);
            let last =
                old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
            let lines = Vec::from_iter(new[..new.len() - last].iter().map(|line| quoted(line)));
            line += &format!("\t[{first},{},[{}]]", old.len() - last, lines.join(","));
        }
        line + "\n"
    }
}

/// A string as JSON, Python and JavaScript all read it.
fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' | '\0'..' ' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.to_string(),
    };
    format!("\"{}\"", String::from_iter(text.chars().map(escaped)))
}

/// Java's driver takes over as `main` begins, and must outlive `System.exit`.
pub(super) fn hooks(syntax: &Syntax) -> Vec<Wrap> {
    if syntax.source.language != Language::Java {
        return Vec::new();
    }
    let mains =
        syntax.all(Role::Function).filter(|function| function.function_name() == Some("main"));
    let openings = mains
        .filter_map(|main| main.field("body"))
        .map(|body| body.span().start..body.span().start + 1);
    let exits = syntax.all(Role::Call).filter(|call| call.text().starts_with("System.exit"));
    let exits = exits.filter_map(|call| call.field("object")).map(Node::span);
    let takeovers =
        openings.map(|brace| Wrap::new(Owner::Driver, brace, "", " if (Yut.Y.serves()) return; "));
    takeovers.chain(exits.map(|system| Wrap::new(Owner::Driver, system, "/*", "*/Yut.Y"))).collect()
}

pub(crate) fn attach_driver(Adapted { text, class, .. }: &mut Adapted, language: Language) {
    let serving = |driver| format!("{driver}\nserve({})\n", quoted(text));
    *text = match language {
        Language::Python => serving(include_str!("drivers/driver.py")),
        Language::JavaScript => serving(include_str!("drivers/driver.js")),
        Language::Java => {
            format!("{text}\n{}", include_str!("drivers/Yut.java").replace("MAIN_CLASS", class))
        }
        _ => format!(
            "#line 1 \"driver.h\"\n{}#line 1 \"Main.{}\"\n{text}",
            include_str!("drivers/driver.h"),
            language.extension()
        ),
    };
}
