//! Removes what a program prints besides its answer.

use super::change::{Change, Family};
use crate::syntax::{Node, Style, Syntax};

const PRINTERS: [&str; 9] = [
    "print(",
    "printf",
    "puts",
    "putchar",
    "cout",
    "std::cout",
    "System.out.print",
    "console.log",
    "sys.stdout.write",
];

/// For each statement that prints, the program with only that one. The answer tends to come last,
/// and from outside the search.
pub(super) fn silenced(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let prints =
        |it: &Node| it.is_statement() && PRINTERS.iter().any(|name| it.text().starts_with(name));
    let printing: Vec<_> = syntax.root().descendants().filter(prints).collect();
    let keeping = |(later, &kept): (usize, &Node)| {
        let others: Vec<_> = printing.iter().copied().filter(|&it| it != kept).collect();
        let edits = others.iter().map(|&it| style.without(it)).collect();
        let cost = kept.ancestors().filter(|it| it.is_statement()).count() + later.min(2);
        let loudest = others.iter().min_by_key(|it| !it.scope().recurses())?;
        Some(Change::statements(Family::Silence, *loudest, edits, cost as u32))
    };
    printing.iter().rev().enumerate().filter_map(keeping).collect()
}
