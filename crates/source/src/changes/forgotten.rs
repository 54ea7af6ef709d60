//! Adds a step that the rest of the program shows to be missing.

use super::change::{Change, Family, unless};
use super::vocabulary::names_before;
use crate::Edit;
use crate::syntax::{Node, Role, Style, Syntax};

/// `code` as the last step of `body`, before its way out if it has one.
fn at_end_of(body: Node, code: &str, cost: u32, style: &Style) -> Change {
    let last = if body.is(Role::Block) { body.children().next_back() } else { Some(body) };
    let edit = match last {
        Some(last) if last.is(Role::Jump) => style.before(last, code),
        Some(last) if matches!(last.text(), "pass" | ";") && !code.contains('\n') => {
            style.instead(last, code)
        }
        Some(last) => style.after(last, code),
        None => Edit { span: body.span(), replacement: format!("{{ {code} }}") },
    };
    Change::statements(Family::Forgotten, last.unwrap_or(body), vec![edit], cost)
}

/// What each `if`, `else` and loop within `node` runs.
fn bodies(node: Node) -> impl Iterator<Item = Node> {
    node.descendants().filter_map(|head| match head.role() {
        Role::If => head.field("consequence"),
        Role::Loop => head.field("body"),
        Role::Else => head.children().next_back().filter(|body| !body.is(Role::If)),
        _ => None,
    })
}

/// A flag, a sum or a best total that starts at nothing and never changes.
pub(super) fn unchanged(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let is_nothing =
        |value: Node| value.is(Role::Truth) || value.text() == "0" || value.text().starts_with('-');
    let uses = |name: &str| Vec::from_iter(syntax.all(Role::Name).filter(|it| it.text() == name));
    let changes_it = |used: &Node| {
        let Some(parent) = used.parent() else { return false };
        let is_target = parent.is(Role::Assignment) && parent.children().next() == Some(*used);
        match parent.operation() {
            Some(store) if is_target => store.operator != "=" || !is_nothing(store.right),
            Some(other) => other.operator == ">>",
            None => parent.is(Role::Update) || parent.text().starts_with('&'),
        }
    };
    // A name for a square or a kind is listed, or looks something up.
    let is_label = |used: &Node| {
        used.parent().is_some_and(|it| matches!(it.role(), Role::List | Role::Element))
    };

    let given = syntax.root().stores().filter(|(_, value)| is_nothing(*value));
    let declared = syntax
        .all(Role::Declaration)
        .filter(|declaration| declaration.within(Role::Function).is_none())
        .flat_map(Node::children)
        .filter_map(|part| part.all(Role::Name).next().filter(|name| name.text() == part.text()));
    let starts =
        given.map(|(name, value)| (name, value.text())).chain(declared.map(|it| (it, "0")));
    let mut changes = Vec::new();
    for (variable, start) in starts.filter(|(variable, _)| variable.is(Role::Name)) {
        let (name, uses) = (variable.text(), uses(variable.text()));
        let mut stores = syntax.root().stores().filter(|(target, _)| target.text() == name);
        if uses.iter().any(|used| changes_it(used) || is_label(used))
            || stores.any(|(_, value)| value.text() != start)
            || uses.len() < 2
        {
            continue;
        }
        let is_flag =
            uses.iter().filter_map(|used| used.within(Role::If)?.condition()).any(|test| {
                test.all(Role::Name).any(|it| it.text() == name)
                    && !test.text().contains(['<', '>'])
            });
        let store = |operator, value: &str| style.statement(&style.binary(name, operator, value));
        for body in bodies(variable.scope()).filter(|body| body.span().end > variable.span().end) {
            let head = body.parent().unwrap_or(body);
            let ends = body.descendants().filter(|it| it.is_statement()).last();
            let cost = 1 + unless(ends.is_none_or(|it| !it.is_action()), 2);
            let mut add = |code: String, cost| changes.push(at_end_of(body, &code, cost, style));
            if is_flag {
                let is_off = start.eq_ignore_ascii_case("false");
                add(store("=", if start == "0" { "1" } else { style.truth(is_off) }), cost);
                continue;
            }
            let is_compared = head.condition().is_some_and(|test| test.text().contains(name));
            for value in names_before(ends.unwrap_or(body)).into_iter().filter(|it| *it != name) {
                let better = style.if_then(&style.binary(value, ">", name), &[store("=", value)]);
                add(if is_compared { store("=", value) } else { better }, cost);
                add(store("+=", value), cost + 3);
            }
        }
    }
    changes
}

/// A branch without a store that the branches beside it have.
pub(super) fn unlike_its_neighbours(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let mut changes = Vec::new();
    for block in syntax.all(Role::Block) {
        let is_beside = |body: &Node| {
            let is_link = |it: &Node| matches!(it.role(), Role::If | Role::Else);
            body.ancestors().find(|it| !is_link(it)) == Some(block)
        };
        let branches = Vec::from_iter(bodies(block).filter(is_beside));
        let stores = Vec::from_iter(branches.iter().flat_map(|branch| branch.stores()));
        for &(target, _) in &stores {
            let has_it = |branch: &Node| branch.stores().any(|(it, _)| it.text() == target.text());
            let (having, lacking): (Vec<Node>, Vec<_>) = branches.iter().copied().partition(has_it);
            if let Some(step) = target.statement().filter(|step| step.is_action())
                && having.len() > lacking.len()
            {
                changes.extend(lacking.iter().map(|body| at_end_of(*body, step.text(), 2, style)));
            }
        }
    }
    changes
}

/// A table that is filled one entry at a time, and skips one.
pub(super) fn skipped_entries(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let entries = syntax.all(Role::Assignment).filter_map(|store| {
        let (statement, sides) =
            (store.statement().filter(|it| it.is_action())?, store.operation()?);
        let (index, value) =
            (sides.left.all(Role::Number).last()?, sides.right.all(Role::Number).last()?);
        let (text, whole) = (&syntax.source.text, statement.span());
        let shape = [
            &text[whole.start..index.span().start],
            &text[index.span().end..value.span().start],
            &text[value.span().end..whole.end],
        ];
        Some((shape, index.number()?, value.number()?, statement))
    });
    let (entries, mut changes) = (Vec::from_iter(entries), Vec::new());
    for &(shape @ [head, middle, tail], index, value, statement) in &entries {
        let table = || entries.iter().filter(|(other, ..)| *other == shape);
        let has = |index: i64| table().any(|entry| entry.1 == index);
        let skipped = index.saturating_add(1);
        if has(skipped) || !has(index.saturating_sub(1)) && !has(skipped.saturating_add(1)) {
            continue;
        }
        let near =
            [value.saturating_add(1), value.saturating_add(2), skipped, skipped.saturating_add(1)];
        for (rank, value) in near.into_iter().chain(table().map(|entry| entry.2)).enumerate() {
            let edit = style.after(statement, &format!("{head}{skipped}{middle}{value}{tail}"));
            let cost = 1 + unless(has(skipped.saturating_add(1)), 3) + unless(rank < near.len(), 1);
            changes.push(Change::statements(Family::Forgotten, statement, vec![edit], cost));
        }
    }
    changes
}
