//! Pairs what is changed before a recursive call with what is put back after it.

use super::edit::{Edit, Family, unless};
use super::vocabulary::names_before;
use crate::Splice;
use crate::syntax::{Node, Operation, Role, Style, Syntax};

/// One thing put back.
struct Undo<'a> {
    target: Node<'a>,
    /// What must first keep the old value, if the program does not.
    saving: Option<Splice>,
    restoring: String,
}

/// Each recursive call with its statement, and the actions of its turn before and after it.
fn recursions<'a>(
    syntax: &'a Syntax,
) -> impl Iterator<Item = (Node<'a>, Node<'a>, Vec<Node<'a>>, Vec<Node<'a>>)> {
    syntax.all(Role::Call).filter(|call| call.is_recursion()).filter_map(|call| {
        let (statement, turn) =
            (call.statement()?, call.within(Role::Loop).unwrap_or(call.scope()));
        let is_in_other_branch = |action: &Node| {
            let common = action.ancestors().find(|outer| outer.holds(call));
            common.is_some_and(|common| common.is(Role::If) && common != statement)
        };
        let actions = turn.descendants().filter(|node| node.is_action() && *node != statement);
        let actions = actions.filter(|action| !is_in_other_branch(action));
        let (earlier, later) = actions.partition(|action| action.span().end <= call.span().start);
        Some((call, statement, earlier, later))
    })
}

/// Whether one of `actions` changes `target`.
fn touches(actions: &[Node], target: Node) -> bool {
    actions.iter().flat_map(|action| action.descendants()).any(|part| {
        part.text() == target.text()
            && part.parent().and_then(|outer| outer.children().next()) == Some(part)
    })
}

/// Does, before the call, what is only put back after it.
pub(super) fn before_recursion(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (call, statement, earlier, later) in recursions(syntax) {
        let undoing = later.iter().filter(|action| action.parent() == statement.parent());
        for undo in undoing.flat_map(|&action| undos_of(action, call, style)) {
            let is_stored = |(target, _): (Node, Node)| target.text() == undo.target.text();
            if earlier.iter().flat_map(|action| action.stores()).any(is_stored) {
                continue;
            }
            let cost = unless(!touches(&earlier, undo.target), 2);
            let moves = names_before(statement)
                .into_iter()
                .map(|name| style.store(undo.target.text(), name));
            let reversed = undo.saving.is_none().then(|| (undo.restoring.clone(), cost));
            for (step, cost) in reversed.into_iter().chain(moves.map(|step| (step, cost + 1))) {
                let splice = style.before(statement, &step);
                edits.push(Edit::statements(Family::Forgotten, statement, vec![splice], cost));
            }
        }
    }
    edits
}

pub(super) fn after_recursion(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (call, statement, earlier, later) in recursions(syntax) {
        let is_undone = |undo: &Undo| touches(&later, undo.target);
        let on_the_way =
            earlier.iter().filter(|action| action.within(Role::Loop) == call.within(Role::Loop));
        let undos: Vec<_> =
            on_the_way.flat_map(|&action| undos_of(action, statement, style)).collect();

        let is_lasting = |undo: &Undo| !undo.target.is(Role::Name) || undo.saving.is_none();
        let missing =
            Vec::from_iter(undos.iter().filter(|undo| !is_undone(undo) && is_lasting(undo)));
        for undo in &undos {
            let cost = unless(!is_undone(undo), 5) + unless(is_lasting(undo), 2);
            edits.extend(put_back(&[undo], &undos, statement, cost, style));
        }
        if missing.len() > 1 {
            edits.extend(put_back(&missing, &undos, statement, 1, style));
        }
    }
    edits
}

/// People put things back in reverse order, so that place comes first. What is changed before an
/// `if` may need putting back whether or not the call is made.
fn put_back(undos: &[&Undo], all: &[Undo], call: Node, cost: u32, style: &Style) -> Vec<Edit> {
    let (target, saving) = (undos[0].target, undos.iter().filter_map(|undo| undo.saving.clone()));
    let restoring = Vec::from_iter(undos.iter().rev().map(|undo| &*undo.restoring)).join("\n");
    let is_undoing = |step: &Node| step.is_action() && !step.recurses();
    let undoing = call.later().take_while(is_undoing);
    let newer = || all.iter().filter(|undo| undo.target.span().start > target.span().start);
    let mirrored =
        undoing.clone().take_while(|step| newer().any(|undo| touches(&[*step], undo.target)));
    let around = call.ancestors().filter(|outer| outer.is_in_block());
    let outer = around.take_while(|outer| !outer.holds(target)).last();
    let edit = |after: Node| {
        let splices = Vec::from_iter(saving.clone().chain([style.after(after, &restoring)]));
        match splices.len() {
            1 => Edit::statements(Family::Undo, after, splices, cost).about(target),
            _ => {
                Edit::statements(Family::Undo, after, splices, cost + 1).about(target).built_alone()
            }
        }
    };
    let after_outer = outer
        .into_iter()
        .flat_map(|outer| outer.later().take_while(is_undoing).last().into_iter().chain([outer]));
    let mut places = vec![mirrored.last().unwrap_or(call), undoing.last().unwrap_or(call), call];
    places.dedup();
    places.into_iter().chain(after_outer).map(edit).collect()
}

fn undos_of<'a>(action: Node<'a>, call: Node<'a>, style: &Style) -> Vec<Undo<'a>> {
    let plain =
        |target, code: String| Undo { target, saving: None, restoring: style.statement(&code) };
    let Some(act) = action.descendants().find(|part| !part.is(Role::Other)) else {
        return Vec::new();
    };
    match (act.role(), act.operation(), act.children().next()) {
        (
            Role::Assignment,
            Some(Operation { left, operator: sum @ ("+=" | "-="), right, .. }),
            _,
        ) => {
            let opposite = if sum == "+=" { "-=" } else { "+=" };
            vec![plain(left, style.binary(left.text(), opposite, right.text()))]
        }
        (Role::Assignment, Some(store), _) => {
            store.pairs().into_iter().filter_map(|pair| undo_store(pair, call, style)).collect()
        }
        (Role::Update, _, Some(target)) => {
            let opposite = if act.text().contains("++") { "--" } else { "++" };
            vec![plain(target, format!("{}{opposite}", target.text()))]
        }
        (Role::Call, _, Some(callee)) => {
            let (name, (method, arguments)) = (
                act.callee().unwrap_or_default(),
                act.text().split_at(act.text().find('(').unwrap_or(0)),
            );
            let inverse = match name {
                "append" | "push" => "pop()".into(),
                "push_back" => "pop_back()".into(),
                "addLast" => "removeLast()".into(),
                "add" => format!("remove{arguments}"),
                "remove" | "discard" => format!("add{arguments}"),
                "insert" => format!("erase{arguments}"),
                "erase" => format!("insert{arguments}"),
                _ => return Vec::new(),
            };
            Vec::from_iter(
                method.strip_suffix(name).map(|owner| plain(callee, format!("{owner}{inverse}"))),
            )
        }
        _ => Vec::new(),
    }
}

fn undo_store<'a>(
    (target, value): (Node<'a>, Node<'a>),
    call: Node,
    style: &Style,
) -> Option<Undo<'a>> {
    let restore = |old: &str| style.store(target.text(), old);
    let mut earlier =
        call.scope().stores().filter(|(stored, _)| stored.span().end < target.span().start);
    let is_steady = |name: Node| {
        call.scope().stores().filter(|(stored, _)| stored.text() == name.text()).count() == 1
    };
    // A copy of a whole piece keeps each of its fields.
    let wholes = [Some(target), target.children().next().filter(|_| target.is(Role::Member))];
    let kept = earlier.find_map(|(name, copied)| {
        let whole = wholes.into_iter().flatten().find(|whole| whole.text() == copied.text())?;
        (name.is(Role::Name) && is_steady(name)).then_some((whole, name))
    });
    if let Some((target, name)) = kept {
        return Some(Undo {
            target,
            saving: None,
            restoring: style.store(target.text(), name.text()),
        });
    }
    let old = match value.number() {
        _ if value.is(Role::Truth) => {
            style.truth(!value.text().eq_ignore_ascii_case("true")).into()
        }
        Some(mark @ (0 | 1)) if target.within(Role::If) == call.within(Role::If) => {
            (1 - mark).to_string()
        }
        _ => {
            // The copy is made in the block that holds both the store and the call.
            let in_common_block = |outer: &Node| {
                outer.parent().is_some_and(|block| block.is(Role::Block) && block.holds(call))
            };
            let top = target.ancestors().find(in_common_block)?;
            let words =
                target.text().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            let name = ["old"].into_iter().chain(words).collect::<Vec<_>>().join("_");
            let saving = Some(style.before(top, &style.declaration(&name, target.text())));
            return Some(Undo { target, saving, restoring: restore(&name) });
        }
    };
    Some(Undo { target, saving: None, restoring: restore(&old) })
}
