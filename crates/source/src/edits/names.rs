//! Puts one name in the place of another.

use std::collections::BTreeSet;

use super::edit::{ANY_VALUE, Edit, Family};
use super::vocabulary::{names_before, numbers_before};
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Splice};

/// A loop that starts or ends at a variable, or ends early, goes through all the choices.
pub(super) fn constant_bounds(syntax: &Syntax, choices: usize) -> Vec<Edit> {
    let mut edits = Vec::new();
    for round in syntax.all(Role::Loop) {
        let Some((_, first)) = round.counter() else { continue };
        let range = round.field("right").map(Node::arguments).unwrap_or_default();
        let tested =
            round.condition().and_then(Node::comparison).filter(|test| test.operator == "<");
        let end = tested.map(|test| test.right).or(range.get(1).or(range.first()).copied());
        let varies = |bound: &Node| bound.all(Role::Name).any(Node::is_variable);
        if varies(&first) && !first.is(Role::Call) {
            let mut edit = Edit::expression(Family::Bound, first, "0".into(), 2);
            if let [_, end] = range[..] {
                let span = first.span().start..end.span().start;
                edit.splices = vec![Splice { span, replacement: String::new() }];
            }
            edits.push(edit);
        }
        let all = |end| Edit::expression(Family::Bound, end, choices.to_string(), 4);
        edits.extend(end.filter(varies).map(all));
        let is_short =
            |end: &Node| end.number().is_some_and(|end| (1..choices as i64).contains(&end));
        let longer = |end| Edit::expression(Family::Bound, end, choices.to_string(), 1).about(end);
        let is_from_0 = first.number() == Some(0) || first.is(Role::Call);
        edits.extend(end.filter(is_short).filter(|_| is_from_0 && round.recurses()).map(longer));
    }
    edits
}

/// For each variable that is read, each other of its type. Lines that were pasted are likeliest.
pub(super) fn other_variables(syntax: &Syntax) -> Vec<Edit> {
    let mut edits = Vec::new();
    for statement in
        syntax.root().descendants().filter(|node| node.is_statement() && node.is_repeated())
    {
        let is_top = statement.parent().is_some_and(|block| block.is(Role::Block));
        let siblings = statement.parent().into_iter().flat_map(Node::children);
        let twins =
            Vec::from_iter(siblings.filter(|&other| is_top && have_one_shape(other, statement)));
        let is_pasted = twins.len() > 2;
        for (column, name) in statement.all(Role::Name).enumerate() {
            let is_read = name.is_whole_access() && name.is_variable() && !is_target(name);
            if !is_read || !is_pasted && name.statement() != Some(statement) {
                continue;
            }
            let is_same = |other: &Node| other.text() == name.text();
            let in_column = twins.iter().filter_map(|twin| twin.all(Role::Name).nth(column));
            let beside = name.parent().into_iter().flat_map(Node::children);
            let is_left_over = in_column.filter(is_same).count() == 2 && is_pasted;
            let is_doubled = beside.filter(is_same).count() == 2;
            let cost = if is_left_over || is_doubled {
                3
            } else if is_pasted {
                7
            } else {
                9
            };
            let pasted = twins
                .iter()
                .flat_map(|twin| twin.all(Role::Name))
                .filter(|other| other.is_whole_access());
            let mut others = BTreeSet::from_iter(names_before(statement));
            others.extend(pasted.filter(|other| is_pasted && other.is_variable()).map(Node::text));
            let own_type = name.declared_type();
            let fits = |other: &&str| {
                let mut uses = name.scope().all(Role::Name).filter(|used| used.text() == *other);
                *other != name.text()
                    && uses.next().is_some_and(|used| used.declared_type() == own_type)
            };
            let swap = |other: &str| Edit::expression(Family::Name, name, other.into(), cost);
            edits.extend(others.into_iter().filter(fits).map(swap));
        }
    }
    edits
}

/// Another square in `total += score[square]`.
pub(super) fn other_indexes<'a>(syntax: &'a Syntax<'a>) -> Vec<Edit> {
    let sums =
        syntax.all(Role::Binary).chain(syntax.all(Role::Assignment)).filter_map(Node::operation);
    let amounts =
        sums.filter(|sum| matches!(sum.operator, "+" | "+=") && sum.right.is(Role::Element));
    let indexes = amounts.filter_map(|sum| {
        sum.right.descendants().skip(2).find(|index| index.is_variable() && index.is_whole_access())
    });
    let others = |index: Node<'a>| {
        numbers_before(index).map(move |name| Edit::expression(Family::Name, index, name.into(), 2))
    };
    indexes.flat_map(others).collect()
}

fn have_one_shape(one: Node, other: Node) -> bool {
    one.descendants().map(Node::role).eq(other.descendants().map(Node::role))
}

fn is_target(name: Node) -> bool {
    let is_bound = ["left", "name", "declarator"].iter().any(|field| name.is_field(field));
    let is_compared = name.parent().is_some_and(|parent| parent.is(Role::Binary));
    let statement = name.statement().unwrap_or(name);
    is_bound && !is_compared || statement.targets().any(|target| target == name)
}

/// Where squares have names, each name for each other.
pub(super) fn other_strings(syntax: &Syntax) -> Vec<Edit> {
    const LONGEST_NAME: usize = 12;
    if !matches!(syntax.source.language, Language::Python | Language::JavaScript) {
        return Vec::new();
    }
    let is_name = |text: &Node| (3..=LONGEST_NAME).contains(&text.text().len());
    let names = BTreeSet::from_iter(syntax.all(Role::Text).filter(is_name).map(Node::text));
    let is_listed = |text: &Node| {
        text.is_field("value") || text.parent().is_some_and(|list| list.is(Role::List))
    };
    let mut edits = Vec::new();
    for text in syntax.all(Role::Text).filter(is_name).filter(is_listed) {
        let others = names.iter().filter(|other| **other != text.text()).enumerate();
        edits.extend(others.map(|(rank, other)| {
            Edit::expression(
                Family::Entry,
                text,
                (*other).into(),
                if rank == 0 { 3 } else { ANY_VALUE },
            )
        }));
    }
    edits
}
