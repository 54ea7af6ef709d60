//! New `if`s that skip a choice.

use super::edit::{Edit, Family, unless};
use super::vocabulary::{Vocabulary, exits};
use crate::Language;
use crate::syntax::{Node, Role, Style, Syntax};

/// Something that may hold a piece's position, where a function first reads it.
struct Subject<'a> {
    read: Node<'a>,
    /// What is ever stored in it.
    values: Vec<Node<'a>>,
    cost: u32,
}

/// `if (pos[i] == 32) continue;`, for each element that is read and each test that is known.
pub(super) fn for_pieces(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Edit> {
    let mut edits = Vec::new();
    for Subject { read, values, cost } in subjects(syntax) {
        let Some(statement) =
            read.statement().filter(|statement| statement.is_in_block() && statement.is_repeated())
        else {
            continue;
        };
        // After `int cur = pos[i];` a person tests `cur`.
        let is_simple = statement.is_action() || statement.is(Role::Declaration);
        let copy = statement.stores().find(|&(_, value)| is_simple && value == read);
        let copies = copy.into_iter().flat_map(|(target, _)| match target.is(Role::List) {
            true => target.children().collect(),
            false => vec![target],
        });
        let mut names = Vec::from_iter(copies.filter(|name| name.is(Role::Name)).map(Node::text));
        let is_copied = !names.is_empty();
        names.extend((!is_copied).then(|| read.text()));

        let is_truth = values.iter().any(|value| value.is(Role::Truth)) || read.is_used_as_truth();
        let is_flag = is_truth || values.iter().any(|value| value.number() == Some(1));
        let mut conditions = tests_before_the_move(read, &values, style);
        let flagged = names[0];
        for name in names {
            conditions.extend(words.tests.iter().filter(|_| !is_truth).map(|test| {
                let mut related =
                    values.iter().map(|value| value.text()).chain([name, read.text()]);
                let is_related =
                    related.any(|text| test.subjects.contains(&text) || text == test.limit);
                (test.of(name, style), test.cost + unless(is_related, 1) + unless(!is_flag, 3))
            }));
            conditions.extend(is_flag.then(|| (name.to_owned(), 2)));
        }
        let flags = words.flags_of(read, flagged);
        let cost = if flags.is_empty() { cost } else { cost.min(1) };
        conditions.extend(flags.into_iter().map(|flag| (flag, 1)));
        for exit in exits(statement, style) {
            edits.extend(conditions.iter().map(|(condition, test_cost)| {
                let guard = style.if_then(condition, &exit.statements);
                let splice = match is_copied {
                    true => style.after(statement, &guard),
                    false => style.before(statement, &guard),
                };
                let cost = cost + test_cost + exit.cost;
                Edit::statements(Family::PieceGuard, read, vec![splice], cost)
            }));
        }
    }
    edits
}

/// `if (to == 32) return true;`, as a function begins.
pub(super) fn for_parameters(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in
        syntax.all(Role::Function).filter(|function| function.function_name() != Some("main"))
    {
        let Some(&first) = function.body().first().filter(|first| first.is_in_block()) else {
            continue;
        };
        let exits = exits(first, style);
        let is_single =
            |name: &Node| name.declared_type().is_none_or(|name| !name.contains(['[', '<']));
        for parameter in function.parameters().filter(is_single).take(4) {
            for (test, exit) in words
                .tests
                .iter()
                .take(2)
                .flat_map(|test| exits.iter().map(move |exit| (test, exit)))
            {
                let guard = style.if_then(&test.of(parameter.text(), style), &exit.statements);
                let cost = 1
                    + test.cost
                    + exit.cost
                    + unless(test.subjects.contains(&parameter.text()), 2);
                edits.push(Edit::statements(
                    Family::PieceGuard,
                    first,
                    vec![style.before(first, &guard)],
                    cost,
                ));
            }
        }
    }
    edits
}

/// What the function asks of a piece's new position, asked of its old one: from `to < size(road)`,
/// `from >= size(road)`.
fn tests_before_the_move(read: Node, values: &[Node], style: &Style) -> Vec<(String, u32)> {
    let scope = read.scope();
    let old = |name: Node| {
        let is_move =
            |(target, value): &(Node, Node)| !target.is(Role::Name) && value.text() == name.text();
        let (position, _) = scope.stores().find(is_move)?;
        let copy = scope
            .stores()
            .find(|(copy, value)| copy.is(Role::Name) && value.text() == position.text());
        Some((name.span(), copy.map_or(position, |(copy, _)| copy).text().to_owned()))
    };
    let before = |side: Node| {
        let mut text = side.text().to_owned();
        for (span, old) in
            side.all(Role::Name).filter_map(old).collect::<Vec<_>>().into_iter().rev()
        {
            text.replace_range(span.start - side.span().start..span.end - side.span().start, &old);
        }
        text
    };
    let is_new = |name: Node| values.iter().any(|value| value.text() == name.text());
    let comparisons = scope.all(Role::Binary).filter_map(Node::comparison);
    let tests =
        comparisons.filter(|test| test.left.all(Role::Name).any(is_new)).filter_map(|test| {
            let operators = match test.operator {
                "<" | ">=" => [">=", "<"],
                ">" | "<=" => ["<=", ">"],
                _ => return None,
            };
            Some(operators.map(|operator| {
                (style.binary(&before(test.left), operator, &before(test.right)), 2)
            }))
        });
    tests.flatten().collect()
}

fn subjects<'a>(syntax: &'a Syntax) -> Vec<Subject<'a>> {
    let is_indexed = |node: &Node| {
        matches!(node.role(), Role::Element | Role::Member)
            && node.is_whole_access()
            && node.all(Role::Name).skip(1).any(Node::is_variable)
            && !node.text().starts_with("System")
    };
    let walks_a_list = |node: &Node<'a>| {
        let is_counter = |round: Node| {
            round.field("right").is_some_and(|items| items.text().starts_with("range"))
        };
        let binds = |round: Node<'a>| {
            ["left", "name", "declarator"].into_iter().filter_map(move |field| round.field(field))
        };
        let loops = node.ancestors().filter(|round| round.is(Role::Loop) && !is_counter(*round));
        let bound = || loops.flat_map(binds).filter(|head| !head.holds(*node));
        node.is(Role::Name)
            && bound().flat_map(Node::descendants).any(|name| name.text() == node.text())
    };
    let mut subjects: Vec<Subject> = Vec::new();
    for read in syntax.root().descendants().filter(|node| is_indexed(node) || walks_a_list(node)) {
        let (scope, own_loop) = (read.scope(), read.within(Role::Loop));
        let is_known = |known: &Subject| {
            known.read.text() == read.text()
                && known.read.within(Role::Loop) == own_loop
                && known.read.scope() == scope
        };
        let is_target = scope.stores().any(|(target, _)| target == read);
        if is_target || subjects.iter().any(is_known) {
            continue;
        }
        let stores = scope.stores().filter(|(target, _)| target.text() == read.text());
        let values: Vec<_> = stores.map(|(_, value)| value).collect();
        let is_changed = |store: Node| {
            store.children().next().is_some_and(|target| target.text() == read.text())
        };
        let moves = !values.is_empty() || scope.all(Role::Assignment).any(is_changed);
        let cost = unless(moves, 2) + unless(own_loop.is_some() || scope.recurses(), 2);
        subjects.push(Subject { read, values, cost });
    }
    subjects
}

/// `if (next != 32 && taken[next]) continue;`, before each step that moves a piece or marks a square.
pub(super) fn for_squares(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Edit> {
    let is_among = |value: Node, list: Node| match syntax.source.language {
        _ if !value.is(Role::Name) => None,
        Language::Python => Some(style.binary(value.text(), "in", list.text())),
        Language::JavaScript => Some(format!("{}.includes({})", list.text(), value.text())),
        _ => None,
    };
    let stores = syntax.root().stores().filter(|(target, _)| target.is(Role::Element));
    let stores = stores.filter_map(|(target, value)| {
        let (list, index) = (target.children().next()?, target.all(Role::Name).nth(1)?);
        match value.is(Role::Truth) || value.number() == Some(1) {
            true => Some((target, index, target.text().to_owned())),
            false => Some((target, value, is_among(value, list)?)),
        }
    });
    let additions = syntax.all(Role::Call).filter_map(|call| {
        let (&[value], Some("append" | "add" | "push")) = (&call.arguments()[..], call.callee())
        else {
            return None;
        };
        Some((call, value, is_among(value, call.field("function")?.children().next()?)?))
    });
    let mut edits = Vec::new();
    for (step, square, is_taken) in stores.chain(additions) {
        let Some(statement) = step.statement().filter(|statement| statement.is_repeated()) else {
            continue;
        };
        // The guard goes above the whole run of stores, so that skipping leaves nothing half done.
        let earlier = statement.parent().into_iter().flat_map(Node::children).rev();
        let changes_state = |other: &Node| {
            other.is_action() && other.targets().any(|target| target.is(Role::Element))
        };
        let first =
            earlier.skip_while(|&other| other != statement).take_while(changes_state).last();
        let unless_finished = words.tests.iter().take(3).map(|test| {
            (style.binary(&test.denied_of(square.text(), style), "&&", &is_taken), test.cost)
        });
        for (condition, cost) in unless_finished.chain([(is_taken.clone(), 2)]) {
            edits.extend(exits(statement, style).iter().take(2).map(|exit| {
                let splice = style.before(
                    first.unwrap_or(statement),
                    &style.if_then(&condition, &exit.statements),
                );
                // To mend the test that it has is likelier than to add a second.
                Edit::statements(Family::SquareGuard, step, vec![splice], 3 + cost + exit.cost)
            }));
        }
    }
    edits
}
