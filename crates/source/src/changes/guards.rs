//! New `if`s that skip a choice.

use super::change::{Change, Family, unless};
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
pub(super) fn for_pieces(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Change> {
    let mut changes = Vec::new();
    for Subject { read, values, cost } in subjects(syntax) {
        let Some(statement) = read.statement().filter(|it| it.is_in_block()) else { continue };
        // After `int cur = pos[i];` a person tests `cur`.
        let copy =
            statement.stores().find(|&(target, value)| value == read && target.is(Role::Name));
        let copy = copy.filter(|_| statement.is_action() || statement.is(Role::Declaration));
        let name = copy.map_or(read, |(target, _)| target).text();

        let is_truth = values.iter().any(|value| value.is(Role::Truth));
        let is_flag = is_truth || values.iter().any(|value| value.number() == Some(1));
        let tests = words.tests.iter().filter(|_| !is_truth).map(|test| {
            let mut related = values.iter().map(|it| it.text()).chain([name, read.text()]);
            let is_related = related.any(|it| test.subjects.contains(&it) || it == test.limit);
            (test.of(name, style), test.cost + unless(is_related, 1) + unless(!is_flag, 3))
        });
        let mut conditions: Vec<_> = tests.collect();
        conditions.extend(is_flag.then(|| (name.to_owned(), 2)));
        conditions.extend(tests_before_the_move(read, &values, style));
        for exit in exits(statement, style) {
            changes.extend(conditions.iter().map(|(condition, test_cost)| {
                let guard = style.if_then(condition, &exit.statements);
                let edit = match copy {
                    Some(_) => style.after(statement, &guard),
                    None => style.before(statement, &guard),
                };
                Change::statements(
                    Family::PieceGuard,
                    read,
                    vec![edit],
                    cost + test_cost + exit.cost,
                )
            }));
        }
    }
    changes
}

/// What the function asks of a piece's new position, asked of its old one: from `to < size(road)`,
/// `from >= size(road)`.
fn tests_before_the_move(read: Node, values: &[Node], style: &Style) -> Vec<(String, u32)> {
    let scope = read.scope();
    let old = |name: Node| {
        let is_move =
            |(target, value): &(Node, Node)| !target.is(Role::Name) && value.text() == name.text();
        let (position, _) = scope.stores().find(is_move)?;
        let copy =
            scope.stores().find(|(copy, it)| copy.is(Role::Name) && it.text() == position.text());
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
    let is_new = |name: Node| values.iter().any(|it| it.text() == name.text());
    let comparisons = scope.all(Role::Binary).filter_map(Node::comparison);
    let tests = comparisons.filter(|it| it.left.all(Role::Name).any(is_new)).filter_map(|it| {
        let operators = match it.operator {
            "<" | ">=" => [">=", "<"],
            ">" | "<=" => ["<=", ">"],
            _ => return None,
        };
        Some(
            operators
                .map(|operator| (style.binary(&before(it.left), operator, &before(it.right)), 2)),
        )
    });
    tests.flatten().collect()
}

fn subjects<'a>(syntax: &'a Syntax) -> Vec<Subject<'a>> {
    let is_indexed = |node: &Node| {
        matches!(node.role(), Role::Element | Role::Member)
            && node.is_whole_access()
            && node.all(Role::Name).skip(1).any(Node::is_variable)
    };
    let walks_a_list = |node: &Node<'a>| {
        let is_counter =
            |it: Node| it.field("right").is_some_and(|it| it.text().starts_with("range"));
        let binds = |it: Node<'a>| {
            ["left", "name", "declarator"].into_iter().filter_map(move |field| it.field(field))
        };
        let loops = node.ancestors().filter(|it| it.is(Role::Loop) && !is_counter(*it));
        let bound = || loops.flat_map(binds).filter(|it| !it.holds(*node));
        node.is(Role::Name)
            && bound().flat_map(Node::descendants).any(|it| it.text() == node.text())
    };
    let mut subjects: Vec<Subject> = Vec::new();
    for read in syntax.root().descendants().filter(|it| is_indexed(it) || walks_a_list(it)) {
        let (scope, own_loop) = (read.scope(), read.within(Role::Loop));
        let is_known = |it: &Subject| {
            it.read.text() == read.text()
                && it.read.within(Role::Loop) == own_loop
                && it.read.scope() == scope
        };
        let is_target = scope.stores().any(|(target, _)| target == read);
        if is_target || subjects.iter().any(is_known) {
            continue;
        }
        let stores = scope.stores().filter(|(target, _)| target.text() == read.text());
        let values: Vec<_> = stores.map(|(_, value)| value).collect();
        let is_changed = |it: Node| it.children().next().is_some_and(|it| it.text() == read.text());
        let moves = !values.is_empty() || scope.all(Role::Assignment).any(is_changed);
        let cost = unless(moves, 2) + unless(own_loop.is_some() || scope.recurses(), 2);
        subjects.push(Subject { read, values, cost });
    }
    subjects
}

/// `if (next != 32 && taken[next]) continue;`, before each store that moves a piece or marks a square.
pub(super) fn for_squares(syntax: &Syntax, style: &Style, words: &Vocabulary) -> Vec<Change> {
    let mut changes = Vec::new();
    for (target, value) in syntax.root().stores().filter(|(target, _)| target.is(Role::Element)) {
        let (Some(list), Some(index)) = (target.children().next(), target.all(Role::Name).nth(1))
        else {
            continue;
        };
        let (square, is_taken) = match syntax.source.language {
            _ if value.is(Role::Truth) || value.number() == Some(1) => {
                (index, target.text().into())
            }
            _ if !value.is(Role::Name) => continue,
            Language::Python => (value, style.binary(value.text(), "in", list.text())),
            Language::JavaScript => (value, format!("{}.includes({})", list.text(), value.text())),
            _ => continue,
        };
        let Some(statement) = target.statement().filter(|it| it.within(Role::Loop).is_some())
        else {
            continue;
        };
        // The guard goes above the whole run of stores, so that skipping leaves nothing half done.
        let earlier = statement.parent().into_iter().flat_map(Node::children).rev();
        let changes_state =
            |it: &Node| it.is_action() && it.stores().any(|(it, _)| it.is(Role::Element));
        let first = earlier.skip_while(|&it| it != statement).take_while(changes_state).last();
        for exit in exits(statement, style).iter().take(2) {
            changes.extend(words.tests.iter().take(3).map(|test| {
                let condition =
                    style.binary(&test.denied_of(square.text(), style), "&&", &is_taken);
                let guard = style.if_then(&condition, &exit.statements);
                let edit = style.before(first.unwrap_or(statement), &guard);
                Change::statements(Family::SquareGuard, target, vec![edit], test.cost + exit.cost)
            }));
        }
    }
    changes
}
