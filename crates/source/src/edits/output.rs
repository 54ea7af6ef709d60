//! Mends what a program prints, and where.

use std::cmp::Reverse;

use super::edit::{Edit, Family};
use crate::Splice;
use crate::syntax::{Node, Role, Style, Syntax};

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
pub(super) fn silenced(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let prints = |node: &Node| {
        node.is_statement() && PRINTERS.iter().any(|name| node.text().starts_with(name))
    };
    let printing: Vec<_> = syntax.root().descendants().filter(prints).collect();
    let keeping = |(later, &kept): (usize, &Node)| {
        let others: Vec<_> = printing.iter().copied().filter(|&other| other != kept).collect();
        let splices = others.iter().map(|&other| style.without(other)).collect();
        let cost = kept.ancestors().filter(|outer| outer.is_statement()).count() + later.min(2);
        let loudest = others.iter().min_by_key(|other| !other.scope().recurses())?;
        Some(Edit::statements(Family::Silence, *loudest, splices, cost as u32))
    };
    let bare = printing.last().and_then(|&last| without_words(last, style));
    printing.iter().rev().enumerate().filter_map(keeping).chain(bare).collect()
}

/// `print(best)` for `print("#1", best)`.
fn without_words(printing: Node, style: &Style) -> Option<Edit> {
    printing.all(Role::Text).next()?;
    let is_answer = |part: &Node| {
        (part.is_variable() || part.is(Role::Call))
            && part.is_whole_access()
            && !part.text().ends_with("endl")
    };
    let parts = printing
        .descendants()
        .filter(|part| part.span().start > printing.span().start)
        .filter(is_answer);
    let answer = parts.min_by_key(|part| Reverse(part.span().end))?.text();
    let printer = printing.text().split(['(', ' ', '<']).next()?;
    let code = match printer {
        "printf" => format!("printf(\"%d\\n\", {answer})"),
        "cout" | "std::cout" => format!("{printer} << {answer}"),
        _ => format!("{}({answer})", printer.replace("printf", "println")),
    };
    Some(Edit::statements(
        Family::Silence,
        printing,
        vec![style.instead(printing, &style.statement(&code))],
        1,
    ))
}

/// Removes the statement on `line` that puts a file in place of standard input or output.
pub fn unredirected(syntax: &Syntax, line: usize) -> Option<Splice> {
    let redirects = |statement: &Node| {
        statement.is_action()
            && syntax.source.line_of(statement.span().start) == line
            && ["freopen", "sys.std", "System.set"]
                .iter()
                .any(|start| statement.text().starts_with(start))
    };
    Some(Style::new(syntax).without(syntax.root().descendants().find(redirects)?))
}

/// Java loses what is left in a stream's buffer.
pub(super) fn flushed(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let flush = |call: Node| {
        let is_output = matches!(
            call.callee()?,
            "write" | "append" | "print" | "println" | "printf" | "newLine"
        );
        let (stream, statement) = (call.field("object")?, call.statement()?);
        let is_stream = stream
            .declared_type()
            .is_some_and(|name| name.ends_with("Writer") || name.ends_with("Stream"));
        let is_buffered = is_stream || stream.text() == "System.out" && call.callee()? == "write";
        let flush = style.after(statement, &format!("{}.flush();", stream.text()));
        (is_output && is_buffered)
            .then(|| Edit::statements(Family::Flush, statement, vec![flush], 0).about(stream))
    };
    let mut edits = Vec::from_iter(syntax.all(Role::Call).filter_map(flush));
    // The last thing that is written is the one to flush after.
    edits.reverse();
    edits
}
