//! Adds what is left out of a table that is filled one entry at a time.

use std::collections::BTreeSet;

use super::edit::{ANY_VALUE, Edit, Family, unless};
use super::numbers::thirds;
use crate::syntax::{Node, Role, Style, Syntax};

/// A statement such as `next[3] = 4;`, cut at one of its indexes and at its last number.
struct Row<'a> {
    statement: Node<'a>,
    /// The text around the index, which is the same for all the rows of a table.
    table: [&'a str; 2],
    index: i64,
    around_value: [&'a str; 2],
    value: i64,
}

fn rows_of(store: Node) -> Option<Vec<Row>> {
    let statement = store.statement().filter(|statement| statement.is_action())?;
    let (sides, text, whole) = (store.operation()?, &store.syntax.source.text, statement.span());
    let (right, value) = (sides.right.span().start, sides.right.all(Role::Number).last()?);
    let row = |index: Node| {
        Some(Row {
            statement,
            table: [&text[whole.start..index.span().start], &text[index.span().end..right]],
            index: index.number()?,
            around_value: [&text[right..value.span().start], &text[value.span().end..whole.end]],
            value: value.number()?,
        })
    };
    sides.left.all(Role::Number).map(row).collect()
}

/// The indexes that may be missing after `index`, each with its cost.
fn skipped_after(index: i64, indexes: &BTreeSet<i64>) -> Vec<(i64, u32)> {
    let [before, next, later] =
        [-1, 1, 2].map(|step| indexes.contains(&index.saturating_add(step)));
    match indexes.first().zip(indexes.last()) {
        _ if !next && (before || later) => vec![(index.saturating_add(1), unless(later, 3))],
        Some((&low, &high)) if indexes.len() == 2 && index == high => {
            thirds(low, high).map(|third| (third, 2)).collect()
        }
        _ => Vec::new(),
    }
}

/// What a missing entry may hold, each with its cost: first the `likely` values, then any of the program's.
pub(super) fn values(syntax: &Syntax, likely: &[i64]) -> Vec<(i64, u32)> {
    /// More than the squares of a board.
    const MAX_VALUES: usize = 64;
    let numbers = BTreeSet::from_iter(syntax.all(Role::Number).filter_map(Node::number));
    let near = (-4..=8).map(|step| likely[0].saturating_add(step));
    let others = near.chain(numbers.into_iter().take(MAX_VALUES)).map(|value| (value, ANY_VALUE));
    likely.iter().map(|&value| (value, 1)).chain(others).collect()
}

/// The entries that may be missing beside this one: each an index, a value and a cost.
fn missing(
    syntax: &Syntax,
    index: i64,
    value: i64,
    indexes: &BTreeSet<i64>,
) -> Vec<(i64, i64, u32)> {
    // Where roads meet, squares that lie near each other lead to one.
    let near = (-5..=5).map(|step| index.saturating_add(step));
    let near = near.filter(|other| *other > 0 && !indexes.contains(other) && indexes.len() < 8);
    let mut entries = Vec::from_iter(near.map(|other| (other, value, 3)));
    for (skipped, cost) in skipped_after(index, indexes) {
        let likely =
            [value.saturating_add(1), value.saturating_add(2), skipped, skipped.saturating_add(1)];
        entries.extend(
            values(syntax, &likely).into_iter().map(|(value, more)| (skipped, value, cost + more)),
        );
    }
    entries
}

pub(super) fn skipped(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let rows = Vec::from_iter(syntax.all(Role::Assignment).filter_map(rows_of).flatten());
    let mut edits = Vec::new();
    for &Row { statement, table, index, around_value: [before, after], value } in &rows {
        let indexes = rows.iter().filter(|row| row.table == table).map(|row| row.index).collect();
        for (index, value, cost) in missing(syntax, index, value, &indexes) {
            let entry = format!("{}{index}{}{before}{value}{after}", table[0], table[1]);
            edits.push(Edit::statements(
                Family::Row,
                statement,
                vec![style.after(statement, &entry)],
                cost,
            ));
        }
    }
    edits
}

/// The same for a dictionary of numbers.
pub(super) fn unlisted(syntax: &Syntax) -> Vec<Edit> {
    let pair = |entry: Node| Some((entry.field("key")?.number()?, entry.field("value")?.number()?));
    let mut edits = Vec::new();
    for entry in syntax.all(Role::Entry) {
        let (Some((key, value)), Some(table)) = (pair(entry), entry.parent()) else { continue };
        let keys = table.children().filter_map(pair).map(|(key, _)| key).collect();
        for (key, value, cost) in missing(syntax, key, value, &keys) {
            edits.push(Edit::expression(
                Family::Row,
                entry,
                format!("{}, {key}: {value}", entry.text()),
                cost,
            ));
        }
    }
    edits
}
