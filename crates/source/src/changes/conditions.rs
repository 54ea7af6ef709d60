//! Changes to conditions and operators.

use super::change::{Change, Family, unless};
use super::vocabulary::Vocabulary;
use crate::Edit;
use crate::syntax::{Node, Operation, Role, Style, Syntax};

/// Each `if` with its condition.
fn branches<'a>(syntax: &'a Syntax) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
    syntax.all(Role::If).filter_map(|branch| Some((branch, branch.condition()?)))
}

/// How unlike a test for another piece a condition looks. Such a test compares two variables, or
/// looks one up.
fn unlikeness_to_lookup(condition: Node) -> u32 {
    let compares_variables = |it: Operation| {
        let varies = |side: Node| side.all(Role::Name).any(Node::is_variable);
        let is_truth =
            it.right.is(Role::Truth) || it.right.number().is_some_and(|it| it == 0 || it == 1);
        (it.is_equality() || it.operator.ends_with("in")) && varies(it.left) && varies(it.right)
            || it.left.is(Role::Element) && is_truth
    };
    let looks_up = |node: Node| {
        let is_clause = |it: Node| {
            it.operation().is_none_or(|it| it.is_logic())
                && !matches!(it.role(), Role::Element | Role::Call)
        };
        let mut above = node.ancestors().take_while(|&it| condition.holds(it));
        matches!(node.role(), Role::Element | Role::Call) && above.all(is_clause)
    };
    let mut nodes = condition.descendants();
    let is_lookup = nodes.any(|it| it.comparison().is_some_and(compares_variables) || looks_up(it));
    unless(is_lookup, 4)
}

/// Whether the branch goes on with the move, and its condition is what allows that.
fn allows(branch: Node) -> bool {
    let body = branch.consequence();
    let only_gives_up = body.len() < 4 && body.last().is_some_and(|last| last.is(Role::Jump));
    let sets_a_flag = body.len() == 1
        && body[0].stores().any(|(_, it)| it.is(Role::Truth) || it.is(Role::Number));
    body.iter().any(|it| it.recurses()) || !(only_gives_up || sets_a_flag)
}

/// Whether it is used as true or false, so that no number can be compared with it.
fn is_truth(value: Node) -> bool {
    value.ancestors().find(|outer| !outer.is(Role::Parentheses)).is_some_and(|outer| {
        outer.is(Role::If)
            || outer.text().starts_with('!')
            || outer.operation().is_some_and(|both| both.is_logic() || both.right.is(Role::Truth))
    })
}

/// `next != 32 && taken[next]`, or `route == 0 && score == 30`.
pub(super) fn exceptions(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Change> {
    let mut changes = Vec::new();
    for (branch, condition) in branches(syntax) {
        let is_either = condition.operation().is_some_and(|it| matches!(it.operator, "||" | "or"));
        let clause =
            if is_either { format!("({})", condition.text()) } else { condition.text().into() };
        let variables = condition
            .descendants()
            .filter(|part| part.is_variable() && part.is_whole_access() && !is_truth(*part));
        let is_list = |name: &Node| {
            branch
                .scope()
                .all(Role::Element)
                .any(|element| element.children().take(1).any(|list| list.text() == name.text()))
        };
        for variable in variables.filter(|name| !is_list(name)).take(6).map(Node::text) {
            let mut add = |text, cost| {
                changes.push(Change::expression(Family::Exception, condition, text, cost))
            };
            for test in words.tests.iter().take(4) {
                let is_related = test.subjects.contains(&variable);
                let cost = test.cost + unlikeness_to_lookup(condition) + unless(is_related, 1);
                let allowed = style.binary(&test.of(variable, style), "||", condition.text());
                let refused = style.binary(&test.denied_of(variable, style), "&&", &clause);
                add(allowed, cost + unless(allows(branch), 3));
                add(refused, cost + unless(!allows(branch), 3));
            }
            add(style.binary(&style.binary(variable, "==", "0"), "&&", &clause), 5);
        }
    }
    changes
}

/// `next == 32 ? 0 : score[next]`, for an amount that is added.
pub(super) fn unscored(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Change> {
    let sums =
        syntax.all(Role::Binary).chain(syntax.all(Role::Assignment)).filter_map(Node::operation);
    let amounts = sums.filter(|sum| matches!(sum.operator, "+" | "+=")).map(|sum| sum.right);
    let mut changes = Vec::new();
    for amount in amounts {
        for variable in
            amount.all(Role::Name).filter(|name| name.is_variable() && name.is_whole_access())
        {
            for test in
                words.tests.iter().take(4).filter(|test| test.subjects.contains(&variable.text()))
            {
                let (test_text, amount_text) = (test.of(variable.text(), style), amount.text());
                let text = match style.is_python() {
                    true => format!("(0 if {test_text} else {amount_text})"),
                    false => format!("({test_text} ? 0 : {amount_text})"),
                };
                changes.push(Change::expression(Family::Exception, amount, text, test.cost + 1));
            }
        }
    }
    changes
}

pub(super) fn operators(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let mut changes = Vec::new();
    for node in syntax.all(Role::Binary).chain(syntax.all(Role::Assignment)) {
        let Some(operation) = node.operation() else { continue };
        let is_tested =
            node.ancestors().find(|it| !it.is(Role::Parentheses)).is_some_and(|it| it.is(Role::If));
        let (family, others): (_, &[(&str, u32)]) = match operation.operator {
            "<" => (Family::Operator, &[("<=", 0), (">", 3), ("!=", 3), ("==", 4), (">=", 4)]),
            "<=" => (Family::Operator, &[("<", 0), ("==", 2), (">=", 4), (">", 4)]),
            ">" => (Family::Operator, &[(">=", 0), ("<", 3), ("!=", 3), ("==", 4), ("<=", 4)]),
            ">=" => (Family::Operator, &[(">", 0), ("==", 2), ("<=", 4), ("<", 4)]),
            "==" | "===" => {
                (Family::Operator, &[(">=", 2), ("!=", 3), ("<=", 3), (">", 4), ("<", 4)])
            }
            "!=" | "!==" => (Family::Operator, &[("==", 2), ("<", 4), (">", 4)]),
            "=" if is_tested => (Family::Operator, &[("==", 0)]),
            "+" => (Family::Operator, &[("-", 5)]),
            "-" => (Family::Operator, &[("+", 5)]),
            "&&" | "and" => (Family::Clause, &[("||", 2)]),
            "||" | "or" => (Family::Clause, &[("&&", 2)]),
            _ => continue,
        };
        let Operation { left, right, .. } = operation;
        let is_unordered =
            right.is(Role::Truth) || matches!(right.text(), "null" | "NULL" | "nullptr" | "None");
        let fits = |(other, _): &&(&str, u32)| match *other {
            "-" => !node.text().contains('"'),
            other => !(is_unordered && other.starts_with(['<', '>'])),
        };
        for &(other, cost) in others.iter().filter(fits) {
            let text = style.binary(left.text(), other, right.text());
            changes.push(Change::expression(family, node, text, cost));
        }
        if operation.is_logic() {
            for (kept, dropped) in [(left, right), (right, left)] {
                let change = Change::expression(Family::Clause, node, kept.text().into(), 1);
                changes.push(Change { at: dropped.span(), ..change });
            }
        }
    }
    // Python's `a < b < c` has no one operator.
    for chain in syntax.all(Role::Binary).filter(|chain| chain.children().len() == 3) {
        for (left, right) in chain.children().zip(chain.children().skip(1)) {
            let span = left.span().end..right.span().start;
            for other in ["<", "<="]
                .into_iter()
                .filter(|other| syntax.source.text[span.clone()].trim() != *other)
            {
                let edits = vec![Edit { span: span.clone(), replacement: format!(" {other} ") }];
                changes.push(Change {
                    edits,
                    ..Change::expression(Family::Operator, chain, String::new(), 1)
                });
            }
        }
    }
    for truth in syntax.all(Role::Truth) {
        let opposite = style.truth(!truth.text().eq_ignore_ascii_case("true")).into();
        let family = if truth.parent().is_some_and(|it| it.is(Role::Jump)) {
            Family::Jump
        } else {
            Family::Operator
        };
        changes.push(Change::expression(family, truth, opposite, 2));
    }
    changes
}
