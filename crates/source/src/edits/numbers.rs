//! Changes to numbers, bounds and lists.

use std::collections::HashMap;

use super::edit::{ANY_VALUE, Edit, Family, Form, unless};
use crate::Splice;
use crate::syntax::{Node, Operation, Role, Style, Syntax};

/// A number in the source, or the name of one in a table.
pub struct Literal<'a> {
    pub node: Node<'a>,
    pub value: i64,
}

pub fn literals<'a>(syntax: &'a Syntax) -> Vec<Literal<'a>> {
    let constants =
        syntax.root().stores().filter(|(name, _)| name.is(Role::Name) && name.is_constant());
    let constants =
        HashMap::<_, _>::from_iter(constants.map(|(name, value)| (name.text(), value.number())));
    let literal = |node: Node<'a>| {
        let is_listed = |list: Node| list.is(Role::List) && !list.is_field("left");
        let named =
            || *constants.get(node.text()).filter(|_| node.parent().is_some_and(is_listed))?;
        Some(Literal { node, value: node.number().or_else(named)? })
    };
    syntax.root().descendants().filter_map(literal).collect()
}

impl Literal<'_> {
    /// Whether it is an entry of a table, and not a part of the logic.
    pub fn is_data(&self) -> bool {
        let has_only_numbers = |statement: Node| {
            statement.is_action()
                && statement.all(Role::Number).count() > 1
                && statement.all(Role::Binary).next().is_none()
        };
        self.node.within(Role::List).or(self.node.within(Role::Entry)).is_some()
            || self.node.statement().is_some_and(has_only_numbers)
    }

    pub fn is_argument(&self) -> bool {
        self.node.parent().is_some_and(|list| list.is_field("arguments"))
    }

    /// Whether it says which entry is meant, and not what that holds.
    pub fn is_index(&self) -> bool {
        let is_first_argument = self.node.parent().is_some_and(|list| {
            list.is_field("arguments") && list.children().next() == Some(self.node)
        });
        self.node.within(Role::Element).is_some() || self.node.is_field("key") || is_first_argument
    }

    pub fn changed_to(&self, value: i64, cost: u32) -> Edit {
        let family = if self.is_data() { Family::Entry } else { Family::OffByOne };
        let mut edit = Edit::expression(family, self.node, value.to_string(), cost);
        // Nobody writes `n - 0`.
        if let Some(sum) = self.node.parent().and_then(Node::operation)
            && (value, sum.right) == (0, self.node)
            && matches!(sum.operator, "+" | "-")
        {
            let span = sum.left.span().end..self.node.span().end;
            edit.splices = vec![Splice { span, replacement: String::new() }];
        }
        Edit { form: Form::Number(value), ..edit }
    }

    /// Its list, or its chain of calls, with `value` after it.
    pub fn followed_by(&self, value: i64) -> Option<Edit> {
        if let Some(call) =
            self.node.within(Role::Call).filter(|call| call.arguments() == [self.node])
        {
            let longer = format!("{}.{}({value})", call.text(), call.callee()?);
            let is_link = call.text().contains(").") || !call.is_whole_access();
            return is_link.then(|| Edit {
                at: self.node.span(),
                ..Edit::expression(Family::Entry, call, longer, 0)
            });
        }
        let list = self.node.parent().filter(|parent| parent.is(Role::List))?;
        let comma = if list.text().contains(", ") { ", " } else { "," };
        let longer = format!("{}{comma}{value}", self.node.text());
        Some(Edit::expression(Family::Entry, self.node, longer, 0).built_alone())
    }
}

/// A bound or an amount, one more or one less.
pub(super) fn off_by_one(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let compared = syntax.all(Role::Binary).filter_map(Node::comparison);
    let compared = compared.filter(|test| !test.operator.ends_with("in")).map(|test| test.right);
    let ranges = syntax.all(Role::Call).filter(|call| call.callee() == Some("range"));
    let bounds: Vec<_> = compared.chain(ranges.flat_map(Node::arguments)).collect();
    let copies = syntax.root().stores().filter(|(target, _)| !target.text().starts_with('&'));
    let read = copies.map(|(_, value)| value).filter(|value| value.is(Role::Element));
    let sums = || {
        syntax
            .all(Role::Binary)
            .chain(syntax.all(Role::Assignment))
            .filter_map(|node| Some((node, node.operation()?)))
    };
    let added =
        sums().filter(|(_, sum)| matches!(sum.operator, "+" | "+=")).map(|(_, sum)| sum.right);

    let mut edits = Vec::new();
    let amounts = bounds.iter().copied().chain(read).chain(added);
    for amount in amounts.filter(|amount| amount.is_variable() || amount.is(Role::Call)) {
        let counts_a_loop = amount.statement().is_some_and(|statement| statement.is(Role::Loop));
        let cost = 2
            + unless(bounds.contains(&amount), 2)
            + unless(counts_a_loop || amount.is(Role::Call), 1);
        for sign in ["-", "+"] {
            edits.push(Edit::expression(
                Family::OffByOne,
                amount,
                style.binary(amount.text(), sign, "1"),
                cost,
            ));
        }
    }
    edits
}

/// Where several numbers are packed into one, each gets more room: `key * 64 + x`, `code >> 2 * turn`.
pub(super) fn wider_digits(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let wider = |Operation { left, operator, right, .. }| {
        let (family, text) = match (operator, right.number()) {
            ("*", Some(3..64)) => (Family::Key, "64".into()),
            ("<<", Some(2..6)) => (Family::Key, "6".into()),
            (">>", None) if right.is(Role::Name) && !left.text().contains("cin") => {
                (Family::OffByOne, format!("({})", style.binary("2", "*", right.text())))
            }
            _ => return None,
        };
        right.is_repeated().then(|| Edit::expression(family, right, text, 2))
    };
    syntax.all(Role::Binary).filter_map(Node::operation).filter_map(wider).collect()
}

/// `steps--` at the end of a branch, for each counter that a loop after it runs down.
pub(super) fn uncounted_steps(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for branch in syntax.all(Role::If) {
        let (Some(&last), Some(block)) =
            (branch.consequence().last().filter(|last| !last.is(Role::Jump)), branch.parent())
        else {
            continue;
        };
        let loops = block
            .children()
            .filter(|later| later.is(Role::Loop) && later.span().start > branch.span().start);
        let bounds = loops.filter_map(|later| later.field("condition").or(later.field("right")));
        let is_local = |name: &Node| {
            block.stores().any(|(target, _)| {
                target.text() == name.text() && target.span().end < branch.span().start
            })
        };
        let is_parameter =
            |name: &Node| branch.scope().parameters().any(|own| own.text() == name.text());
        for counter in bounds
            .flat_map(|bound| bound.all(Role::Name))
            .filter(|name| is_local(name) || is_parameter(name))
        {
            let step = style.count(counter.text(), '-');
            edits.push(Edit::statements(Family::OffByOne, last, vec![style.after(last, &step)], 1));
        }
    }
    edits
}

/// Each list of numbers without one of them.
pub(super) fn shorter_lists(syntax: &Syntax) -> Vec<Edit> {
    let mut edits = Vec::new();
    for list in syntax.all(Role::List).filter(|list| list.children().len() > 3) {
        let items: Vec<_> = list.children().filter(|item| item.is(Role::Number)).collect();
        let cost = unless(is_one_too_long(list), ANY_VALUE);
        for pair in items.windows(2) {
            let splice =
                Splice { span: pair[0].span().end..pair[1].span().end, replacement: String::new() };
            edits.push(Edit::statements(Family::Entry, pair[1], vec![splice], cost).built_alone());
        }
    }
    edits
}

/// What would make an even series of two numbers, as when one fork of three is left out.
pub(super) fn thirds(low: i64, high: i64) -> impl Iterator<Item = i64> {
    let step = high.saturating_sub(low);
    let thirds = [high.saturating_add(step), low.midpoint(high), low.saturating_sub(step)];
    thirds.into_iter().filter(move |&third| step > 0 && third > 0 && third != low)
}

/// Each pair of numbers with such a third.
pub(super) fn longer_lists(syntax: &Syntax) -> Vec<Edit> {
    let mut edits = Vec::new();
    let is_pair = |list: &Node| list.children().len() == 2 && list.within(Role::List).is_none();
    for list in syntax.all(Role::List).filter(is_pair) {
        let items = Vec::from_iter(list.children().filter_map(|node| Some((node, node.number()?))));
        let [(first, low @ 1..), (last, high)] = items[..] else { continue };
        let comma = &syntax.source.text[first.span().end..last.span().start];
        for third in thirds(low, high) {
            let (node, own) = if third > high { (last, high) } else { (first, low) };
            let longer = format!("{}{comma}{}", own.min(third), own.max(third));
            edits.push(Edit::expression(Family::Entry, node, longer, 1).built_alone());
        }
    }
    edits
}

/// Whether another table has the shape that the table of `row` would have with that row shorter.
fn is_one_too_long(row: Node) -> bool {
    let Some(table) = row.parent().filter(|table| table.is(Role::List)) else { return false };
    let shape = |table: Node| {
        Vec::from_iter(
            table.children().map(|other| other.children().len() - usize::from(other == row)),
        )
    };
    let wanted = shape(table);
    row.syntax.all(Role::List).any(|other| other != table && shape(other) == wanted)
}
