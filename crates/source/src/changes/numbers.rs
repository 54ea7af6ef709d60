//! Changes to numbers, bounds and lists.

use super::change::{Change, Family, unless};
use crate::Edit;
use crate::syntax::{Node, Role, Style, Syntax};

/// A number in the source, with what it is filed under.
pub struct Literal<'a> {
    pub node: Node<'a>,
    pub value: i64,
    /// Its indices in a table, or the key, subscripts or argument that go with it. Outermost first.
    pub keys: Vec<i64>,
}

pub fn literals<'a>(syntax: &'a Syntax) -> Vec<Literal<'a>> {
    let literal =
        |node: Node<'a>| Some(Literal { node, value: node.number()?, keys: keys_of(node) });
    syntax.all(Role::Number).filter_map(literal).collect()
}

fn keys_of(node: Node) -> Vec<i64> {
    let numbers = |node: Node| Vec::from_iter(node.all(Role::Number).filter_map(Node::number));
    let mut keys = Vec::new();
    for inner in [node].into_iter().chain(node.ancestors()) {
        let Some(outer) = inner.parent().filter(|_| !inner.is_statement()) else { break };
        let index = outer.children().position(|it| it == inner).unwrap_or(0);
        let first = outer.children().next().filter(|_| index > 0);
        let found = match (outer.role(), first) {
            (Role::List, _) => {
                // In `a[1], a[2] = 5, 6` each value goes with its own target.
                let pairs = outer.parent().and_then(Node::operation).map(|it| it.pairs());
                let target = pairs.into_iter().flatten().find(|&(_, value)| value == inner);
                if let Some((target, _)) = target {
                    return [numbers(target), keys].concat();
                }
                vec![index as i64]
            }
            (Role::Assignment, Some(target)) if target.is(Role::Element) => numbers(target),
            (Role::Entry, Some(key)) => numbers(key),
            (_, Some(first)) if outer.is_field("arguments") => Vec::from_iter(first.number()),
            _ => Vec::new(),
        };
        keys.splice(..0, found);
    }
    if keys.is_empty() {
        keys = node.conditions_around().flat_map(numbers).collect();
    }
    keys
}

impl Literal<'_> {
    pub fn changed_to(&self, value: i64, cost: u32) -> Change {
        Change::expression(Family::Entry, self.node, value.to_string(), cost)
    }

    /// Its list with `value` after it.
    pub fn followed_by(&self, value: i64, cost: u32) -> Option<Change> {
        let list = self.node.parent().filter(|it| it.is(Role::List))?;
        let comma = if list.text().contains(", ") { ", " } else { "," };
        let longer = format!("{}{comma}{value}", self.node.text());
        Some(Change::expression(Family::Entry, self.node, longer, cost).built_alone())
    }
}

pub(super) fn off_by_one(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let compared = syntax.all(Role::Binary).filter_map(Node::comparison);
    let compared = compared.filter(|it| !it.operator.ends_with("in")).map(|it| it.right);
    let ranges = syntax.all(Role::Call).filter(|call| call.callee() == Some("range"));
    let bounds: Vec<_> = compared.chain(ranges.flat_map(Node::arguments)).collect();

    let mut changes = Vec::new();
    for Literal { node, value, .. } in literals(syntax) {
        let is_bound =
            bounds.iter().any(|bound| bound.holds(node)) && node.within(Role::Element).is_none();
        let is_data = node.within(Role::List).or(node.within(Role::Element)).is_some();
        let cost = if is_bound {
            0
        } else if is_data {
            6
        } else {
            2
        };
        let sum = node
            .parent()
            .and_then(|it| Some((it, it.operation().filter(|_| it.is(Role::Binary))?)));
        for other in [value + 1, value - 1].into_iter().filter(|&it| it >= 0 || value < 0) {
            changes.push(match &sum {
                // `n + 1` becomes `n`, and not `n + 0`.
                Some((sum, it))
                    if other == 0 && it.right == node && matches!(it.operator, "+" | "-") =>
                {
                    Change::expression(Family::OffByOne, *sum, it.left.text().into(), cost)
                }
                _ => Change::expression(Family::OffByOne, node, other.to_string(), cost),
            });
        }
    }
    let read = syntax.root().stores().map(|(_, value)| value).filter(|it| it.is(Role::Element));
    let added =
        syntax.all(Role::Binary).chain(syntax.all(Role::Assignment)).filter_map(Node::operation);
    let added = added.filter(|it| matches!(it.operator, "+" | "+=")).map(|it| it.right);
    let amounts = bounds.iter().copied().chain(read).chain(added);
    for amount in amounts.filter(|it| it.is_variable() || it.is(Role::Call)) {
        let counts_a_loop = amount.statement().is_some_and(|it| it.is(Role::Loop));
        let cost = 1
            + unless(bounds.contains(&amount), 2)
            + unless(counts_a_loop || amount.is(Role::Call), 1);
        for sign in ["-", "+"] {
            let text = style.binary(amount.text(), sign, "1");
            changes.push(Change::expression(Family::OffByOne, amount, text, cost));
        }
    }
    changes
}

/// Each list of numbers without one of them.
pub(super) fn shorter_lists(syntax: &Syntax) -> Vec<Change> {
    let mut changes = Vec::new();
    for list in syntax.all(Role::List).filter(|list| list.children().len() > 3) {
        let items: Vec<_> = list.children().filter(|it| it.is(Role::Number)).collect();
        let cost = unless(is_one_too_long(list), 5 + unless(items.len() < 12, 2));
        for pair in items.windows(2) {
            let edit =
                Edit { span: pair[0].span().end..pair[1].span().end, replacement: String::new() };
            changes
                .push(Change::statements(Family::Entry, pair[1], vec![edit], cost).built_alone());
        }
    }
    changes
}

/// Whether another table has the shape that the table of `row` would have with that row shorter.
fn is_one_too_long(row: Node) -> bool {
    let Some(table) = row.parent().filter(|it| it.is(Role::List)) else { return false };
    let shape = |table: Node| {
        Vec::from_iter(table.children().map(|it| it.children().len() - usize::from(it == row)))
    };
    let wanted = shape(table);
    row.syntax.all(Role::List).any(|other| other != table && shape(other) == wanted)
}
