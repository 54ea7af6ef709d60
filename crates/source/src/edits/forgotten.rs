//! Adds a step that the rest of the program shows to be missing.

use super::edit::{Edit, Family, unless};
use super::rows;
use super::vocabulary::{names_before, numbers_before};
use crate::Splice;
use crate::syntax::{Node, Role, Style, Syntax};

/// `code` as the last step of `body`, before its way out if it has one.
fn at_end_of(body: Node, code: &str, cost: u32, style: &Style) -> Edit {
    let last = if body.is(Role::Block) { body.children().next_back() } else { Some(body) };
    let splice = match last {
        Some(last) if last.is(Role::Jump) => style.before(last, code),
        Some(last) if matches!(last.text(), "pass" | ";") && !code.contains('\n') => {
            style.instead(last, code)
        }
        Some(last) => style.after(last, code),
        None => Splice { span: body.span(), replacement: format!("{{ {code} }}") },
    };
    Edit::statements(Family::Forgotten, last.unwrap_or(body), vec![splice], cost)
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

/// Each variable that starts at nothing and is used, but never changes. It comes with that start.
fn never_changed<'a>(syntax: &'a Syntax) -> Vec<(Node<'a>, &'a str)> {
    let is_nothing =
        |value: Node| value.is(Role::Truth) || value.text() == "0" || value.text().starts_with('-');
    let changes_it = |used: Node| {
        let Some(parent) = used.parent() else { return false };
        let is_target = parent.is(Role::Assignment) && parent.children().next() == Some(used);
        match parent.operation() {
            Some(store) if is_target => store.operator != "=" || !is_nothing(store.right),
            Some(other) => other.operator == ">>",
            None => parent.is(Role::Update) || parent.text().starts_with('&'),
        }
    };
    // A name for a square or a kind is listed, or looks something up.
    let is_label = |used: Node| {
        used.parent().is_some_and(|parent| matches!(parent.role(), Role::List | Role::Element))
    };
    let stays = |(variable, start): &(Node, &str)| {
        let mut stores = syntax.root().stores().filter(|(to, _)| to.text() == variable.text());
        variable.is(Role::Name)
            && !is_read_only(*variable)
            && uses(*variable).count() > 1
            && uses(*variable).all(|used| !changes_it(used) && !is_label(used))
            && stores.all(|(_, value)| value.text() == *start)
    };
    let given = syntax.root().stores().filter(|(_, value)| is_nothing(*value));
    let declared = syntax
        .all(Role::Declaration)
        .filter(|declaration| declaration.within(Role::Function).is_none())
        .flat_map(Node::children)
        .filter_map(|part| part.all(Role::Name).next().filter(|name| name.text() == part.text()));
    let given = given.map(|(name, value)| (name, value.text()));
    given.chain(declared.map(|name| (name, "0"))).filter(stays).collect()
}

fn uses(variable: Node) -> impl Iterator<Item = Node> {
    variable.syntax.all(Role::Name).filter(move |name| name.text() == variable.text())
}

fn is_read_only(variable: Node) -> bool {
    uses(variable).filter_map(|used| Some((used.within(Role::Declaration)?, used))).any(
        |(declaration, used)| {
            let head = &variable.syntax.source.text[declaration.span().start..used.span().start];
            !head.contains('=')
                && head.split_whitespace().any(|word| matches!(word, "const" | "final"))
        },
    )
}

/// The tables that are written out and never looked at, each with whether it has rows.
fn unread_tables<'a>(syntax: &'a Syntax) -> Vec<(&'a str, bool)> {
    let tables = syntax.root().stores().filter_map(|(target, value)| {
        let (name, list) = (target.all(Role::Name).next()?, value.all(Role::List).next()?);
        (uses(name).count() == 1).then(|| (name.text(), list.all(Role::List).count() > 1))
    });
    tables.collect()
}

/// The step that sets a flag, adds to a sum or keeps the best total.
pub(super) fn unchanged(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let (tables, mut edits) = (unread_tables(syntax), Vec::new());
    for (variable, start) in never_changed(syntax) {
        let name = variable.text();
        let is_flag =
            uses(variable).filter_map(|used| used.within(Role::If)?.condition()).any(|test| {
                test.all(Role::Name).any(|tested| tested.text() == name)
                    && !test.text().contains(['<', '>'])
            });
        let sum = |value: &str| style.statement(&style.binary(name, "+=", value));
        for body in bodies(variable.scope()).filter(|body| body.span().end > variable.span().end) {
            let last = body.descendants().filter(|node| node.is_statement()).last();
            let cost = 1 + unless(last.is_none_or(|last| !last.is_action()), 2);
            let mut add = |code: String, cost| edits.push(at_end_of(body, &code, cost, style));
            if is_flag {
                let is_off = start.eq_ignore_ascii_case("false");
                add(style.store(name, if start == "0" { "1" } else { style.truth(is_off) }), cost);
                continue;
            }
            let test = body.parent().and_then(Node::condition);
            let is_compared = test.is_some_and(|test| test.text().contains(name));
            let mut values = names_before(last.unwrap_or(body));
            values.retain(|value| *value != name);
            for (index, value) in values.iter().enumerate() {
                add(
                    if is_compared { style.store(name, value) } else { style.raising(name, value) },
                    cost,
                );
                add(sum(value), cost + 3);
                for (table, has_rows) in &tables {
                    let row = values.get(index + 1).filter(|_| *has_rows);
                    let row = row.map(|row| format!("[{row}]")).unwrap_or_default();
                    add(sum(&format!("{table}{row}[{value}]")), cost);
                }
            }
        }
    }
    edits
}

/// Whether it is a table of the board: no list of pieces starts with so many numbers.
fn is_written_out(table: Node) -> bool {
    table.syntax.root().stores().any(|(target, value)| {
        target.all(Role::Name).take(1).any(|name| name.text() == table.text())
            && value.all(Role::Number).count() > 12
    })
}

/// `pos[i] = next;`, where `pos[i]` is copied and worked on, but nothing is stored back.
pub(super) fn unstored(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (copy, original) in syntax.root().stores() {
        let scope = copy.scope();
        let is_copied = |name: Node| copy.all(Role::Name).any(|own| own.text() == name.text());
        let is_stored = |(target, value): (Node, Node)| {
            target.text() == original.text() && (value.is_variable() || value.is(Role::List))
        };
        let Some(read) = copy.statement().filter(|read| read.is_in_block()) else { continue };
        if !matches!(original.role(), Role::Element | Role::Member)
            || !matches!(copy.role(), Role::Name | Role::List)
            || original.all(Role::Name).any(is_copied)
            || original.all(Role::Name).count() < 2
            || scope.stores().any(is_stored)
            || original.all(Role::Name).take(1).any(is_written_out)
        {
            continue;
        }
        // A list of pieces is looked at again, for the others or for the same one.
        let list = original.all(Role::Name).take(1).flat_map(uses);
        let cost = 1 + unless(list.filter(|used| used.scope() == scope).count() > 1, 2);
        let block = read.parent().unwrap_or(read);
        let calls = block.all(Role::Call).filter(|call| call.is_recursion());
        let mut ends = Vec::from_iter(calls.filter_map(Node::statement));
        if ends.is_empty() {
            ends.extend(block.children().rev().take(3));
        }
        for end in ends.into_iter().filter(|end| end.span().start > read.span().start) {
            let (names, width) = (names_before(end), copy.all(Role::Name).count().max(1));
            let latest = names.windows(width).take(3).map(|names| names.iter().rev().copied());
            let own = Vec::from_iter(copy.all(Role::Name).map(Node::text));
            for (rank, parts) in (0..).zip([own].into_iter().chain(latest.map(Vec::from_iter))) {
                let value =
                    if width > 1 { format!("[{}]", parts.join(", ")) } else { parts.concat() };
                let step = style.store(original.text(), &value);
                let mut splices = vec![style.before(end, &step)];
                splices.extend(
                    (!end.recurses() && !end.is(Role::Jump)).then(|| style.after(end, &step)),
                );
                edits.extend(splices.into_iter().map(|splice| {
                    Edit::statements(Family::Forgotten, end, vec![splice], cost + rank.min(1))
                }));
            }
        }
    }
    edits
}

/// A branch without a step that a branch beside it has.
pub(super) fn unlike_its_neighbours<'a>(syntax: &'a Syntax<'a>, style: &Style) -> Vec<Edit> {
    let steps = |branch: Node<'a>| {
        let actions = branch.descendants().filter(|node| node.is_action());
        actions.filter_map(|step| Some((step.targets().next()?, step)))
    };
    let mut edits = Vec::new();
    for block in syntax.all(Role::Block) {
        let is_beside = |body: &Node| {
            let is_link = |outer: &Node| matches!(outer.role(), Role::If | Role::Else);
            body.parent().is_some_and(|head| is_link(&head))
                && body.ancestors().find(|outer| !is_link(outer)) == Some(block)
        };
        let branches = Vec::from_iter(bodies(block).filter(is_beside));
        for (target, step) in branches.iter().flat_map(|branch| steps(*branch)) {
            let has_it =
                |branch: &Node<'a>| steps(*branch).any(|(own, _)| own.text() == target.text());
            let (having, lacking): (Vec<Node>, Vec<_>) = branches.iter().copied().partition(has_it);
            let is_first = step.parent().and_then(|body| body.children().next()) == Some(step);
            let is_usual = having.len() > lacking.len();
            let cost = 2 + unless(is_usual, 3);
            for body in lacking {
                let mut statements = body.children().filter(|_| body.is(Role::Block));
                let next = statements.find(|statement| is_first || statement.recurses());
                edits.push(at_end_of(body, step.text(), cost, style));
                // Branches that each store a number are a table too.
                let number = step.stores().next().and_then(|(_, value)| value.number());
                if let Some(number) = number.filter(|_| is_usual && having[0].holds(step)) {
                    edits.extend(
                        rows::values(syntax, &[number.saturating_add(1)]).into_iter().map(
                            |(value, more)| {
                                let store = style.store(target.text(), &value.to_string());
                                Edit {
                                    family: Family::Row,
                                    ..at_end_of(body, &store, cost + more, style)
                                }
                            },
                        ),
                    );
                }
                edits.extend(next.map(|next| {
                    let splice = style.before(next, step.text());
                    Edit::statements(Family::Forgotten, next, vec![splice], cost + 1)
                }));
            }
        }
    }
    edits
}

/// A branch that leaves its turn early, without a step that comes later. What that step would have
/// stored may need only to be cleared.
pub(super) fn skipped_by_exit(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for branch in syntax.all(Role::If).filter(|branch| branch.is_repeated() && branch.is_in_block())
    {
        let leaves = branch.consequence().last().is_some_and(|last| last.is(Role::Jump));
        let Some(body) = branch.field("consequence").filter(|_| leaves) else { continue };
        let later =
            branch.later().take_while(|step| !step.recurses()).filter(|step| step.is_action());
        for (target, value) in
            later.flat_map(Node::stores).filter(|(target, _)| !target.is(Role::Name))
        {
            let list = target.all(Role::Name).next().map(Node::text);
            let first = syntax.root().stores().find(|(made, _)| Some(made.text()) == list);
            let is_plain =
                |part: &Node| matches!(part.role(), Role::Null | Role::Truth | Role::Number);
            let cleared = first.and_then(|(_, items)| items.descendants().find(is_plain));
            let steps = [value]
                .into_iter()
                .chain(cleared)
                .map(|value| style.store(target.text(), value.text()));
            edits.extend(steps.map(|step| at_end_of(body, &step, 3, style)));
        }
    }
    edits
}

/// `taken[from] = false;` before `taken[to] = true;`, and the `break` at the end of a `case`.
pub(super) fn unclosed<'a>(syntax: &'a Syntax<'a>, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (mark, value) in
        syntax.root().stores().filter(|(mark, _)| mark.is(Role::Element) && mark.is_repeated())
    {
        let cleared = match value.text() {
            "1" => "0",
            "true" | "True" => style.truth(false),
            _ => continue,
        };
        let (Some(list), Some(step)) =
            (mark.children().next(), mark.statement().filter(|step| step.is_action()))
        else {
            continue;
        };
        for square in numbers_before(step) {
            let clearing = style.store(&format!("{}[{square}]", list.text()), cleared);
            edits.push(Edit::statements(
                Family::Forgotten,
                step,
                vec![style.before(step, &clearing)],
                2,
            ));
        }
    }
    let ends = syntax
        .all(Role::Case)
        .filter(|case| case.later().next().is_some())
        .filter_map(|case| case.children().next_back());
    let falls = ends.filter(|last| last.is_action());
    edits.extend(falls.map(|last| {
        Edit::statements(Family::Forgotten, last, vec![style.after(last, "break;")], 1)
    }));
    edits
}

/// `k++`, in a `while` that changes nothing of its own condition.
pub(super) fn uncounted_rounds(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for round in syntax.all(Role::Loop).filter(|round| round.text().starts_with("while")) {
        let (Some(test), Some(body)) = (round.condition(), round.field("body")) else { continue };
        let is_changed = |name: &Node| round.targets().any(|target| target.text() == name.text());
        let counters =
            test.all(Role::Name).filter(|name| name.is_variable() && name.is_whole_access());
        for counter in
            counters.filter(|name| !is_changed(name) && name.within(Role::Element).is_none())
        {
            edits.extend(
                ['+', '-']
                    .map(|sign| at_end_of(body, &style.count(counter.text(), sign), 1, style)),
            );
        }
    }
    edits
}
