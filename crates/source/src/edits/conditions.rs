//! Changes to conditions and operators.

use super::edit::{Edit, Family, unless};
use super::vocabulary::{Vocabulary, is_truth_valued, names_before};
use crate::Splice;
use crate::syntax::{Node, Operation, Role, Style, Syntax};

/// Each condition with what holds it: an `if`, a `? :`, or a `return` of a truth.
fn conditions<'a>(syntax: &'a Syntax) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
    syntax.root().descendants().filter_map(|holder| match holder.role() {
        Role::If | Role::Ternary => Some((holder, holder.condition()?)),
        Role::Jump => {
            let value = holder.children().next()?;
            (is_truth_valued(value) && !value.is(Role::Truth)).then_some((holder, value))
        }
        _ => None,
    })
}

/// Whether it looks like a test for another piece, which compares two variables or looks one up.
pub fn is_lookup(condition: Node) -> bool {
    let compares_variables = |test: Operation| {
        let varies = |side: Node| side.all(Role::Name).any(Node::is_variable);
        let is_truth = test.right.is(Role::Truth)
            || test.right.number().is_some_and(|mark| mark == 0 || mark == 1);
        (test.is_equality() || test.operator.ends_with("in"))
            && varies(test.left)
            && varies(test.right)
            || test.left.is(Role::Element) && is_truth
    };
    let looks_up = |node: Node| {
        let is_clause = |outer: Node| {
            outer.operation().is_none_or(|both| both.is_logic())
                && !matches!(outer.role(), Role::Element | Role::Call)
        };
        let mut above = node.ancestors().take_while(|&outer| condition.holds(outer));
        matches!(node.role(), Role::Element | Role::Call) && above.all(is_clause)
    };
    condition
        .descendants()
        .any(|part| part.comparison().is_some_and(compares_variables) || looks_up(part))
}

/// Whether the branch goes on with the move, and its condition is what allows that.
fn allows(branch: Node) -> bool {
    let body = branch.consequence();
    let only_gives_up = body.len() < 4 && body.last().is_some_and(|last| last.is(Role::Jump));
    let sets_a_flag = body.len() == 1
        && body[0].stores().any(|(_, value)| value.is(Role::Truth) || value.is(Role::Number));
    body.iter().any(|step| step.recurses()) || !(only_gives_up || sets_a_flag)
}

/// `next != 32 && taken[next]`, `route == 0 && score == 30`, or `step == 0 && shortcut[at]`.
pub(super) fn exceptions(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (branch, condition) in conditions(syntax) {
        let is_either =
            condition.operation().is_some_and(|both| matches!(both.operator, "||" | "or"));
        let clause =
            if is_either { format!("({})", condition.text()) } else { condition.text().into() };
        let mut add =
            |text, cost| edits.push(Edit::expression(Family::Exception, condition, text, cost));
        let [allowing, refusing] = match branch.is(Role::If) {
            true => [unless(allows(branch), 3), unless(!allows(branch), 3)],
            false => [1, 1],
        };
        let is_list = |name: &Node| {
            let mut lists =
                syntax.all(Role::Element).filter_map(|element| element.children().next());
            lists.any(|list| list.text() == name.text())
        };
        let own = condition.descendants().filter(|part| {
            part.is_variable()
                && part.is_whole_access()
                && !part.is_used_as_truth()
                && !is_list(part)
        });
        let own = Vec::from_iter(own.take(6));
        let (unlike, before) = (unless(is_lookup(condition), 4), names_before(condition));
        for test in words.tests.iter().take(4) {
            let is_related = |name: &&str| test.subjects.contains(name);
            let inside =
                own.iter().map(|variable| variable.text()).filter(|name| *name != test.limit);
            let inside = inside.map(|name| (name, unlike + unless(is_related(&name), 1)));
            let outside =
                before.iter().copied().filter(|name| is_related(name) || condition.is(Role::Name));
            for (variable, cost) in inside.chain(outside.take(3).map(|name| (name, 3))) {
                let (holds, fails) = (test.of(variable, style), test.denied_of(variable, style));
                // The condition is that very test, and would only become always true or always false.
                if [&holds, &fails].iter().any(|test| *test == condition.text()) {
                    continue;
                }
                add(style.binary(&holds, "||", condition.text()), test.cost + cost + allowing);
                add(style.binary(&fails, "&&", &clause), test.cost + cost + refusing);
            }
        }
        let asked = own.iter().flat_map(|&variable| words.flags_of(variable, variable.text()));
        for flag in asked.chain(words.flags_at(condition).into_iter().map(str::to_owned)) {
            if !clause.contains(&flag) {
                add(style.binary(&style.not(&flag), "&&", &clause), 3);
                add(style.binary(&flag, "&&", &clause), 5);
                add(style.binary(&flag, "||", condition.text()), 5);
            }
        }
        if let Some((counter, first)) = branch.within(Role::Loop).and_then(Node::counter) {
            let first = first.number().unwrap_or(0).to_string();
            add(style.binary(&style.binary(counter.text(), "==", &first), "&&", &clause), 3);
        }
        // The start is a multiple of five too.
        let remainders = condition
            .all(Role::Binary)
            .filter_map(Node::operation)
            .filter(|both| both.operator == "%");
        for Operation { left, .. } in remainders {
            add(style.binary(&style.binary(left.text(), "!=", "0"), "&&", &clause), 1);
        }
        // A branch that changes the road may be meant only for the first one.
        let changed = branch
            .consequence()
            .into_iter()
            .filter(|step| step.is_action())
            .flat_map(Node::targets);
        let changed = changed.take(2).map(|target| (target.text(), 3));
        let others = own
            .iter()
            .map(|variable| variable.text())
            .chain(before.into_iter().filter(|_| style.is_python()));
        for (variable, cost) in changed.chain(others.map(|name| (name, 6))) {
            add(style.binary(&style.binary(variable, "==", "0"), "&&", &clause), cost);
        }
    }
    edits
}

/// `next == 32 ? 0 : score[next]`, for an amount that is added, or that is looked up and kept.
pub(super) fn unscored(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Edit> {
    let sums =
        syntax.all(Role::Binary).chain(syntax.all(Role::Assignment)).filter_map(Node::operation);
    let added = sums.filter(|sum| matches!(sum.operator, "+" | "+=")).map(|sum| (sum.right, 2));
    let kept = syntax.root().stores().filter(|(target, value)| {
        target.may_be_number()
            && target.is_repeated()
            && matches!(value.role(), Role::Element | Role::Binary)
            && !is_truth_valued(*value)
    });
    let mut edits = Vec::new();
    for (amount, cost) in added.chain(kept.map(|(_, value)| (value, 3))) {
        let variables =
            amount.descendants().filter(|part| part.is_variable() && part.is_whole_access());
        let tests = variables.flat_map(|variable| {
            let related = words
                .tests
                .iter()
                .take(4)
                .filter(move |test| test.subjects.contains(&variable.text()));
            related.map(move |test| (test.of(variable.text(), style), test.cost + cost))
        });
        let flags =
            words.flags_of(amount, amount.text()).into_iter().filter(|_| amount.is(Role::Member));
        for (test, cost) in tests.chain(flags.map(|flag| (flag, 3))) {
            let text = match style.is_python() {
                true => format!("(0 if {test} else {})", amount.text()),
                false => format!("({test} ? 0 : {})", amount.text()),
            };
            edits.push(Edit::expression(Family::Exception, amount, text, cost));
        }
    }
    edits
}

/// In Python, no tuple is equal to a list.
pub(super) fn other_brackets(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let tests = syntax.all(Role::Binary).filter_map(Node::comparison).filter(|_| style.is_python());
    let sides = tests.flat_map(|test| [test.left, test.right]);
    let other = |list: Node| {
        let items = list.text().get(1..list.text().len() - 1)?;
        let text =
            if list.text().starts_with('(') { format!("[{items}]") } else { format!("({items})") };
        Some(Edit::expression(Family::Operator, list, text, 2))
    };
    sides
        .filter(|side| side.is(Role::List) && side.all(Role::Name).count() > 1)
        .filter_map(other)
        .collect()
}

/// `a == b` for `score[a] == score[b]`, or for `a.score == b.score`.
pub(super) fn unwrapped(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let text = &syntax.source.text;
    let unwrap = |node: Node| {
        let sides = node.comparison().filter(Operation::is_equality)?;
        let around = |whole: Node, part: Node| {
            (&text[whole.span().start..part.span().start], &text[part.span().end..whole.span().end])
        };
        let lefts = sides.left.descendants().skip(1);
        let pairs = lefts
            .flat_map(|left| sides.right.descendants().skip(1).map(move |right| (left, right)));
        let (left, right) = pairs
            .filter(|(left, right)| left.is_variable() && right.is_variable())
            .find(|&(left, right)| {
                left.text() != right.text()
                    && around(sides.left, left) == around(sides.right, right)
            })?;
        let plain = style.binary(left.text(), sides.operator, right.text());
        Some(Edit::expression(Family::Clause, node, plain, 2))
    };
    syntax.all(Role::Binary).filter_map(unwrap).collect()
}

pub(super) fn operators(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for node in syntax.all(Role::Binary).chain(syntax.all(Role::Assignment)) {
        let Some(operation) = node.operation() else { continue };
        let is_tested = node
            .ancestors()
            .find(|outer| !outer.is(Role::Parentheses))
            .is_some_and(|outer| outer.is(Role::If));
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
        let is_unordered = matches!(right.role(), Role::Truth | Role::Null);
        let fits = |(other, _): &&(&str, u32)| match *other {
            "-" => !node.text().contains('"'),
            other => !(is_unordered && other.starts_with(['<', '>'])),
        };
        for &(other, cost) in others.iter().filter(fits) {
            let text = style.binary(left.text(), other, right.text());
            edits.push(Edit::expression(family, node, text, cost));
        }
        if operation.is_logic() {
            for (kept, dropped) in [(left, right), (right, left)] {
                let edit = Edit::expression(Family::Clause, node, kept.text().into(), 1);
                edits.push(Edit { at: dropped.span(), ..edit });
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
                let splices =
                    vec![Splice { span: span.clone(), replacement: format!(" {other} ") }];
                edits.push(Edit {
                    splices,
                    ..Edit::expression(Family::Operator, chain, String::new(), 1)
                });
            }
        }
    }
    for truth in syntax.all(Role::Truth) {
        let opposite = style.truth(!truth.text().eq_ignore_ascii_case("true")).into();
        let family = if truth.parent().is_some_and(|outer| outer.is(Role::Jump)) {
            Family::Jump
        } else {
            Family::Operator
        };
        edits.push(Edit::expression(family, truth, opposite, 2));
    }
    edits
}
