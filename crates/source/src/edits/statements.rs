//! Changes to whole statements.

use super::edit::{Edit, Family, unless};
use super::vocabulary::{exits, is_truth_valued};
use crate::syntax::{Node, Role, Style, Syntax};
use crate::{Language, Splice};

/// Another way out, or none.
pub(super) fn jumps(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    let recursions = syntax.all(Role::Call).filter(|call| call.is_recursion());
    let passes = recursions.filter_map(Node::statement).filter(|pass| pass.is_action());
    for pass in passes.filter(|pass| {
        pass.conditions_around().next().is_some() || pass.within(Role::Else).is_some()
    }) {
        edits.push(Edit::statements(Family::Jump, pass, vec![style.without(pass)], 2));
    }
    // A branch that should have ended its turn, and runs on.
    for branch in syntax
        .all(Role::If)
        .filter(|branch| branch.is_repeated() && branch.field("alternative").is_none())
    {
        let Some(&last) = branch.consequence().last().filter(|last| !last.is(Role::Jump)) else {
            continue;
        };
        let ends_recursion =
            branch.scope().recurses() && !branch.recurses() && branch.within(Role::Loop).is_none();
        let family = if ends_recursion { Family::Forgotten } else { Family::Jump };
        for exit in exits(last, style).iter().filter(|exit| exit.statements.len() == 1).take(3) {
            let splice = style.after(last, &exit.statements[0]);
            let cost = unless(ends_recursion, 2 + exit.cost / 2);
            edits.push(Edit::statements(family, last, vec![splice], cost));
        }
    }
    for jump in syntax.all(Role::Jump).filter(|jump| jump.within(Role::If).is_some()) {
        let depth = jump.ancestors().filter(|outer| outer.is(Role::Loop)).count() as u32;
        let cost = depth.abs_diff(1) + unless(jump.text().starts_with("continue"), 1);
        for exit in exits(jump, style).iter().filter(|exit| exit.statements != [jump.text()]) {
            let splice = match &exit.statements[..] {
                [only] => style.instead(jump, only),
                several if jump.is_in_block() => style.instead(jump, &several.join("\n")),
                _ => continue,
            };
            edits.push(Edit::statements(Family::Jump, jump, vec![splice], cost + exit.cost / 2));
        }
        edits.push(Edit::statements(Family::Jump, jump, vec![style.without(jump)], cost + 3));
    }
    edits
}

/// An `else` that gives up, or that does what another branch does.
pub(super) fn missing_cases<'a>(syntax: &'a Syntax<'a>, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for chain in syntax.all(Role::If).filter(|branch| branch.is_in_block() && branch.is_repeated())
    {
        let is_link = |link: &Node| {
            link.is_field("alternative") || link.parent().is_some_and(|outer| outer.is(Role::Else))
        };
        let last_link = |&link: &Node<'a>| link.children().next_back().filter(is_link);
        let links: Vec<_> = std::iter::successors(Some(chain), last_link).collect();
        let gives_up = chain.consequence().last().is_some_and(|last| last.is(Role::Jump));
        if !links[links.len() - 1].is(Role::If) || gives_up && links.len() == 1 {
            continue;
        }
        let mut add = |body: &[String], cost| {
            let splice = style.after(chain, &style.clause("else", body));
            // It is switched together with its `if`, since nothing may come between them.
            let before = &syntax.source.text[chain.span().start..splice.span.start];
            let whole = Splice {
                span: chain.span().start..splice.span.end,
                replacement: format!("{before}{}", splice.replacement),
            };
            let last =
                chain.descendants().filter(|node| node.is_statement()).last().unwrap_or(chain);
            let at = if links.len() == 1 { chain.condition().unwrap_or(chain) } else { last };
            edits.push(Edit::statements(Family::Case, at, vec![whole], cost));
        };
        for exit in exits(chain, style)
            .iter()
            .filter(|exit| exit.statements[0] != style.statement("continue"))
        {
            add(&exit.statements, exit.cost / 2 + unless(links.len() == 1, 3));
        }
        for action in chain.descendants().filter(|node| node.is_action() && links.len() > 1) {
            let twins = chain
                .descendants()
                .filter(|other| other.is_statement() && other.text() == action.text());
            let is_general = action.all(Role::Number).next().is_none();
            add(&[action.text().to_owned()], unless(twins.count() > 1, 2) + unless(is_general, 2));
        }
    }
    edits
}

/// A statement removed, swapped with the next, or moved into or out of the block before it.
pub(super) fn rearranged(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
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
            let base = unless(statement.is_repeated(), 2) + unless(!fills_a_table, 4);
            let is_special = is_guard
                && statement.within(Role::Loop).is_none()
                && statement
                    .within(Role::Function)
                    .is_none_or(|function| function.function_name() == Some("main"));
            let mut add = |splice: Option<_>, cost| {
                let family = if is_special && splice.is_none() {
                    Family::SpecialCase
                } else {
                    Family::Statement
                };
                let splices = [style.without(statement)].into_iter().chain(splice).collect();
                edits.push(Edit::statements(family, statement, splices, base + cost));
            };
            // A search that lacks a branch makes fewer wrong moves, and is no better.
            add(None, 1 + unless(!(is_guard && statement.recurses()), 4));
            if let Some(next) = statement.later().next().filter(|next| !next.is(Role::Jump)) {
                add(Some(style.after(next, &style.code_of(&[statement]))), 3);
            }
            if let Some(outer) = around(block).filter(|_| index == 0) {
                add(Some(style.before(outer, &style.code_of(&[statement]))), 3);
            }
        }
    }
    edits
}

/// The `if` or the loop whose last block this is.
fn around(block: Node) -> Option<Node> {
    let mut heads = block
        .ancestors()
        .take_while(|head| matches!(head.role(), Role::If | Role::Else | Role::Loop));
    heads.find(|head| head.is_in_block())
}

/// A block ends some statements too early or too late, as it does with a wrong indent or brace.
pub(super) fn block_ends(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    const MOST_MOVED: usize = 4;
    let mut edits = Vec::new();
    for block in syntax.all(Role::Block).filter(|block| block.is_repeated()) {
        let (Some(outer), inside) = (around(block), Vec::from_iter(block.children())) else {
            continue;
        };
        let (Some(&last), later) = (inside.last(), Vec::from_iter(outer.later())) else { continue };
        let mut add = |moved: &[Node], to: Node, cost| {
            let removals = moved.iter().map(|&statement| style.without(statement));
            let splices = removals.chain([style.after(to, &style.code_of(moved))]).collect();
            let edit = Edit::statements(
                Family::Statement,
                moved[0],
                splices,
                cost + unless(moved.len() == 1, 1),
            );
            let declares = moved.iter().any(|statement| statement.is(Role::Declaration));
            edits.extend((!declares).then_some(edit));
        };
        // An `else` whose steps are meant for both branches.
        let clause = block.parent().filter(|clause| {
            clause.is(Role::Else) && clause.parent() == Some(outer) && style.is_python()
        });
        let freed = clause.map(|clause| vec![style.instead(clause, &style.code_of(&inside))]);
        let freed = freed.map(|splices| Edit::statements(Family::Statement, block, splices, 2));
        for count in 1..=MOST_MOVED {
            if count < inside.len() {
                add(&inside[inside.len() - count..], outer, 1 + unless(outer.is(Role::If), 1));
            }
            // Java wants its last `return` where it is.
            if later.get(count - 1).is_some_and(|end| !end.is(Role::Jump)) && !last.is(Role::Jump) {
                add(&later[..count], last, 1 + unless(outer.is(Role::If), 1));
            }
        }
        edits.extend(freed);
    }
    edits
}

/// `if (sum > best) best = sum;` for `best = sum;`, and the same for an entry of a table or a map.
pub(super) fn maxima(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let is_step = |statement: &Node| statement.is_action() && statement.is_repeated();
    let stores = syntax.root().stores().filter_map(|(best, value)| {
        let statement =
            best.statement().filter(is_step).filter(|_| value.all(Role::Name).count() > 0)?;
        if best.is(Role::Name) && is_truth_valued(value) {
            let text = style.binary(best.text(), "||", &format!("({})", value.text()));
            return Some(Edit::expression(Family::Clause, value, text, 2));
        } else if best.may_be_number() {
            let cost =
                unless(statement.within(Role::Loop).is_none(), 3) + unless(value.is(Role::Name), 3);
            let raising = style.instead(statement, &style.raising(best.text(), value.text()));
            return Some(
                Edit::statements(Family::Maximum, statement, vec![raising], cost).about(best),
            );
        }
        let [table, key] = Vec::from_iter(best.children().map(Node::text))[..] else { return None };
        let better = match syntax.source.language {
            _ if !best.is(Role::Element) || value.recurses() => return None,
            Language::Python => format!("max({table}.get({key}, 0), {})", value.text()),
            Language::Cpp => format!("max<int>({}, {})", best.text(), value.text()),
            Language::JavaScript => format!("Math.max({} ?? 0, {})", best.text(), value.text()),
            _ => return None,
        };
        let is_map = best
            .children()
            .next()?
            .declared_type()
            .map_or(syntax.source.language != Language::Cpp, |name| name.contains("map"));
        is_map.then(|| keeping(value, better, best, style))
    });
    let puts =
        syntax.all(Role::Call).filter(|call| call.callee() == Some("put")).filter_map(|call| {
            let (map, &[key, value]) = (call.field("object")?.text(), &call.arguments()[..]) else {
                return None;
            };
            let better =
                format!("Math.max({map}.getOrDefault({}, 0), {})", key.text(), value.text());
            Some(keeping(value, better, call.field("object")?, style))
        });
    stores.chain(puts).collect()
}

/// `better` in place of the `value` that is put into a map. A test that lets only the first in goes.
fn keeping(value: Node, better: String, map: Node, style: &Style) -> Edit {
    let store = value.statement().unwrap_or(value);
    let is_its_guard =
        |guard: &Node| guard.consequence() == [store] && guard.field("alternative").is_none();
    let Some(guard) = store.within(Role::If).filter(is_its_guard) else {
        return Edit::expression(Family::Maximum, value, better, 3).about(map);
    };
    let (mut code, start) = (store.text().to_owned(), store.span().start);
    code.replace_range(value.span().start - start..value.span().end - start, &better);
    Edit::statements(Family::Maximum, guard, vec![style.instead(guard, &code)], 3).about(map)
}
