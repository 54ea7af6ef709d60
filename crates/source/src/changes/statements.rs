//! Changes to whole statements.

use super::change::{Change, Family, unless};
use super::vocabulary::exits;
use crate::Edit;
use crate::syntax::{Node, Role, Style, Syntax};

/// Whether it may run many times: in a function, or in a loop.
fn is_repeated(node: &Node) -> bool {
    node.within(Role::Function).is_some() || node.within(Role::Loop).is_some()
}

/// Another way out, or none.
pub(super) fn jumps(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let mut changes = Vec::new();
    let recursions = syntax.all(Role::Call).filter(|call| call.is_recursion());
    let passes = recursions.filter_map(Node::statement).filter(|it| it.is_action());
    for pass in passes
        .filter(|it| it.conditions_around().next().is_some() || it.within(Role::Else).is_some())
    {
        changes.push(Change::statements(Family::Jump, pass, vec![style.without(pass)], 2));
    }
    // A branch that should have ended its turn, and runs on.
    for branch in syntax
        .all(Role::If)
        .filter(|branch| is_repeated(branch) && branch.field("alternative").is_none())
    {
        let Some(&last) = branch.consequence().last().filter(|last| !last.is(Role::Jump)) else {
            continue;
        };
        let ends_recursion =
            branch.scope().recurses() && !branch.recurses() && branch.within(Role::Loop).is_none();
        let family = if ends_recursion { Family::Forgotten } else { Family::Jump };
        for exit in exits(last, style).iter().filter(|exit| exit.statements.len() == 1).take(3) {
            let edit = style.after(last, &exit.statements[0]);
            let cost = unless(ends_recursion, 2 + exit.cost / 2);
            changes.push(Change::statements(family, last, vec![edit], cost));
        }
    }
    for jump in syntax.all(Role::Jump).filter(|it| it.within(Role::If).is_some()) {
        let depth = jump.ancestors().filter(|it| it.is(Role::Loop)).count() as u32;
        let cost = depth.abs_diff(1) + unless(jump.text().starts_with("continue"), 1);
        for exit in exits(jump, style).iter().filter(|it| it.statements != [jump.text()]) {
            let edit = match &exit.statements[..] {
                [only] => style.instead(jump, only),
                several if jump.is_in_block() => style.instead(jump, &several.join("\n")),
                _ => continue,
            };
            changes.push(Change::statements(Family::Jump, jump, vec![edit], cost + exit.cost / 2));
        }
        changes.push(Change::statements(Family::Jump, jump, vec![style.without(jump)], cost + 3));
    }
    changes
}

/// An `else` that gives up, or that does what another branch does.
pub(super) fn missing_cases<'a>(syntax: &'a Syntax<'a>, style: &Style) -> Vec<Change> {
    let mut changes = Vec::new();
    for chain in syntax.all(Role::If).filter(|it| it.is_in_block() && is_repeated(it)) {
        let is_link = |it: &Node| {
            it.is_field("alternative") || it.parent().is_some_and(|it| it.is(Role::Else))
        };
        let last_link = |&it: &Node<'a>| it.children().next_back().filter(is_link);
        let links: Vec<_> = std::iter::successors(Some(chain), last_link).collect();
        let gives_up = chain.consequence().last().is_some_and(|it| it.is(Role::Jump));
        if !links[links.len() - 1].is(Role::If) || gives_up && links.len() == 1 {
            continue;
        }
        let mut add = |body: &[String], cost| {
            let edit = style.after(chain, &style.clause("else", body));
            // It is switched together with its `if`, since nothing may come between them.
            let before = &syntax.source.text[chain.span().start..edit.span.start];
            let whole = Edit {
                span: chain.span().start..edit.span.end,
                replacement: format!("{before}{}", edit.replacement),
            };
            let last = chain.descendants().filter(|it| it.is_statement()).last().unwrap_or(chain);
            let at = if links.len() == 1 { chain.condition().unwrap_or(chain) } else { last };
            changes.push(Change::statements(Family::Case, at, vec![whole], cost));
        };
        for exit in
            exits(chain, style).iter().filter(|it| it.statements[0] != style.statement("continue"))
        {
            add(&exit.statements, exit.cost / 2 + unless(links.len() == 1, 3));
        }
        for action in chain.descendants().filter(|it| it.is_action() && links.len() > 1) {
            let twins =
                chain.descendants().filter(|it| it.is_statement() && it.text() == action.text());
            let is_general = action.all(Role::Number).next().is_none();
            add(&[action.text().to_owned()], unless(twins.count() > 1, 2) + unless(is_general, 2));
        }
    }
    changes
}

/// A statement removed, swapped with the next, or moved into or out of the block before it.
pub(super) fn rearranged(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let mut changes = Vec::new();
    for block in syntax.all(Role::Block) {
        let statements: Vec<_> = block.children().collect();
        for (index, &statement) in statements.iter().enumerate() {
            let is_guard = statement.is(Role::If)
                && statement.consequence().len() == 1
                && statement.field("alternative").is_none();
            if !statement.is_action() && !is_guard {
                continue;
            }
            let fills_a_table = statement.stores().any(|(_, value)| value.is(Role::Number))
                && statement.all(Role::Number).count() > 1;
            let base = unless(is_repeated(&statement), 2) + unless(!fills_a_table, 4);
            let mut add = |edit: Option<_>, cost| {
                let edits = [style.without(statement)].into_iter().chain(edit).collect();
                changes.push(Change::statements(Family::Statement, statement, edits, base + cost));
            };
            add(None, u32::from(!is_guard));
            if statement.text().contains('\n') {
                continue;
            }
            let (text, previous) =
                (statement.text(), index.checked_sub(1).map(|it| statements[it]));
            let goes_on = |other: &&Node| !other.is(Role::Jump);
            if let Some(&next) = statements.get(index + 1).filter(goes_on) {
                add(Some(style.after(next, text)), 3);
            }
            if let Some(&last) =
                previous.map(Node::consequence).unwrap_or_default().last().filter(goes_on)
            {
                add(Some(style.after(last, text)), 2);
            }
            if let Some(outer) =
                block.parent().filter(|it| it.is_in_block() && !it.is(Role::Function))
            {
                match index {
                    0 => add(Some(style.before(outer, text)), 3),
                    _ if index + 1 == statements.len() => add(Some(style.after(outer, text)), 3),
                    _ => {}
                }
            }
        }
    }
    changes
}

/// `if (sum > best) best = sum;` for `best = sum;`.
pub(super) fn maxima(syntax: &Syntax, style: &Style) -> Vec<Change> {
    let keep_better = |(best, value): (Node, Node)| {
        let statement = best.statement().filter(|it| it.is_action() && is_repeated(it))?;
        let edit = style.instead(statement, &style.raising(best.text(), value.text()));
        let cost = unless(statement.within(Role::Loop).is_none(), 3);
        Some(Change::statements(Family::Maximum, statement, vec![edit], cost))
    };
    let is_plain = |(best, value): &(Node, Node)| best.is(Role::Name) && value.is(Role::Name);
    syntax.root().stores().filter(is_plain).filter_map(keep_better).collect()
}
