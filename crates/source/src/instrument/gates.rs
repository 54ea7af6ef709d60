//! Puts a gate in every loop, and in every block whose statements are alternatives.
//!
//! A gate counts rounds, and lets the driver skip any. A block's rounds are its alternatives, and
//! the rounds of those that are loops. So a fresh piece in a branch of its own is one more round.

use yut_text::line_start;

use super::prefix;
use super::wrap::{Owner, Wrap};
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Span};

#[derive(Clone, Debug)]
pub struct Gate {
    /// Its start is the gate's number.
    pub span: Span,
    pub kind: GateKind,
    /// The recursive function that it calls, if any.
    pub calls: Option<String>,
    /// The loops around it.
    pub outer: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GateKind {
    Loop,
    Alternatives,
}

pub(super) fn add<'a>(syntax: &'a Syntax<'a>, choices: usize, wraps: &mut Vec<Wrap>) -> Vec<Gate> {
    let recursions = syntax.all(Role::Call).filter(|call| call.leads_back());
    let recursive = Vec::from_iter(recursions.filter_map(Node::callee));
    let called_in = |node: Node<'a>| {
        node.all(Role::Call).filter_map(Node::callee).find(|name| recursive.contains(name))
    };
    let mut gates = Vec::<Gate>::new();
    let mut add = |span: Span, kind, calls: Option<&str>| {
        let is_around =
            |outer: &&Gate| outer.kind == GateKind::Loop && outer.span.contains(&span.start);
        let outer = gates.iter().filter(is_around).map(|outer| outer.span.start).collect();
        gates.push(Gate { span, kind, calls: calls.map(str::to_owned), outer });
    };
    let mut blocks = Vec::new();
    for node in syntax.root().descendants() {
        if gate_loop(node, wraps).is_some() {
            let scope = node.parent().filter(|_| node.is(Role::Comprehension)).unwrap_or(node);
            add(node.span(), GateKind::Loop, called_in(scope));
        } else if node.is(Role::Block) && choices > 1 {
            blocks.extend(alternatives_in(node, choices).map(|members| (node, members)));
        }
    }
    for (block, members) in blocks {
        add(gate_alternatives(block, &members, wraps), GateKind::Alternatives, called_in(block));
    }
    gates
}

/// `None` unless it is a loop whose rounds can be skipped. Any other loop still burns fuel.
fn gate_loop(node: Node, wraps: &mut Vec<Wrap>) -> Option<()> {
    let (language, id) = (node.syntax.source.language, node.span().start);
    let (yut, owner) = (prefix(language), Owner::Gate(id));
    if language == Language::JavaScript && node.is(Role::Call) && node.callee() == Some("forEach") {
        let list = node.field("function")?.children().next()?;
        wraps.push(Wrap::new(owner, list.span(), format!("yut_each({id}, "), ")"));
        return Some(());
    } else if !matches!(node.role(), Role::Loop | Role::Comprehension) || only_fills(node) {
        return None;
    } else if language == Language::Python {
        let items = node.field("right")?;
        let starts_late = matches!(items.arguments()[..], [first, _] if first.is_variable());
        let after = if starts_late { "), True)" } else { "))" };
        wraps.push(Wrap::new(owner, items.span(), format!("yut_rounds(yut_enter({id}), ("), after));
        return Some(());
    }

    let body = node.field("body")?;
    if !has_rounds(node) {
        wraps.push(Wrap::new(owner, body.span(), format!("{{ {yut}burn(); "), " }"));
        return None;
    }
    let state = state_of(id, language);
    wraps.push(Wrap::new(owner, with_label(node), format!("{{ {}", entry(id, language)), " }"));
    let skip =
        format!("{{ if ({yut}skips({state})) {{ if ({yut}ends({state})) break; continue; }} ");
    wraps.push(Wrap::new(owner, body.span(), skip, " }"));

    let step = ["update", "increment"].into_iter().find_map(|field| node.field(field));
    if let Some(((counter, first), step)) = node.counter().zip(step)
        && step.is(Role::Update)
        && step.text().contains("++")
    {
        let (owner, jump) = (Owner::Shortcut(id), format!("{yut}jump({state})"));
        if first.is(Role::Number) {
            // A loop that counts the plays goes straight to those that are wanted.
            wraps.push(Wrap::new(owner, first.span(), "", format!(" + {jump}")));
            wraps.push(Wrap::new(
                owner,
                step.span(),
                "",
                format!(", {} += {jump}", counter.text()),
            ));
        } else if first.is_variable() {
            // Its rounds keep their numbers, however many it leaves out.
            wraps.push(Wrap::new(owner, first.span(), format!("{yut}from({state}, "), ")"));
        }
    }
    Some(())
}

/// Whether it is a `for` that goes on to its next round by itself.
fn has_rounds(node: Node) -> bool {
    let has_items = node.field("right").or(node.field("value")).is_some();
    let has_test = node.field("condition").is_some_and(|test| test.text() != ";");
    node.is(Role::Loop) && node.text().starts_with("for") && (has_items || has_test)
}

/// Whether all that it does is to give one value to every entry of a table, which may be a large one.
fn only_fills(node: Node) -> bool {
    let is_plain = |value: Node| matches!(value.role(), Role::Number | Role::Truth);
    if node.is(Role::Comprehension) {
        let mut calls = node.parent().into_iter().flat_map(|whole| whole.all(Role::Call));
        return calls.all(|call| call.callee() == Some("range"));
    }
    let mut steps = node.descendants().filter(|step| step.is_statement() && !step.is(Role::Loop));
    let fills = |(target, value): (Node, Node)| target.is(Role::Element) && is_plain(value);
    let is_nest = node.all(Role::Loop).count() > 1 || node.within(Role::Loop).is_some();
    is_nest
        && steps.clone().count() == 1
        && node.all(Role::Loop).all(has_rounds)
        && steps.all(|step| step.is_action() && step.stores().any(fills))
}

fn with_label(statement: Node) -> Span {
    let is_label = |parent: &Node| {
        let head = parent.text()[..statement.span().start - parent.span().start].trim_end();
        head.strip_suffix(':')
            .is_some_and(|label| !label.trim_end().contains(' ') && label != "default")
    };
    statement.parent().filter(is_label).unwrap_or(statement).span()
}

/// A declaration of the gate's state, which a recursion must keep for each of its levels.
fn entry(id: usize, language: Language) -> String {
    let declared = match language {
        Language::Java => "Yut$.Y",
        Language::JavaScript => "const",
        _ => "yut_gate",
    };
    format!("{declared} yut_{id} = {}enter({id}); ", prefix(language))
}

fn state_of(id: usize, language: Language) -> String {
    format!("{}yut_{id}", if matches!(language, Language::C | Language::Cpp) { "&" } else { "" })
}

/// The statements that recurse; or else the recursive calls, if there is one for each choice; or
/// else statements that call one function, as a search does to add to its queue.
fn alternatives_in<'a>(block: Node<'a>, choices: usize) -> Option<Vec<Node<'a>>> {
    let can_be_skipped = |statement: &Node| {
        // Java must not come to the end of a method that has returned on every branch.
        let may_go_on =
            statement.field("alternative").is_none() || !statement.text().contains("return");
        statement.is_action() || statement.is(Role::If) && may_go_on || has_rounds(*statement)
    };
    let calls_in =
        |part: Node<'a>| part.all(Role::Call).filter(|call| call.scope() == block.scope());
    let having = |is_wanted: &dyn Fn(Node) -> bool| {
        Vec::from_iter(block.children().filter(|&statement| calls_in(statement).any(is_wanted)))
    };
    let has_loop = |members: &[Node]| members.iter().any(|member| member.is(Role::Loop));

    let recursing = having(&|call| call.leads_back());
    if recursing.len() > 1 && recursing.iter().all(can_be_skipped) {
        return Some(recursing);
    }
    let calls = recursing.iter().flat_map(|&statement| calls_in(statement));
    let calls = Vec::from_iter(calls.filter(|call| call.leads_back()));
    let is_own = |call: &Node| recursing.len() > 1 || call.within(Role::Block) == Some(block);
    if calls.len() == choices && calls.iter().all(is_own) && !has_loop(&recursing) {
        let whole = |&call: &Node<'a>| {
            let is_all = |statement: &Node| statement.text().starts_with(call.text());
            call.statement()
                .filter(|statement| statement.is_action() && is_all(statement))
                .unwrap_or(call)
        };
        return Some(calls.iter().map(whole).collect());
    }

    let is_in_loop = block.within(Role::Loop).is_some();
    let are_alternatives = |members: &Vec<Node>| {
        let is_alike = |member: &Node| member.role() == members[0].role();
        let is_written_out = members.len() == choices && members.iter().all(is_alike);
        let is_loop_and_branch = is_in_loop && has_loop(members) && !members.iter().all(is_alike);
        members.iter().all(can_be_skipped)
            && (block.is_repeated() && is_written_out || is_loop_and_branch)
    };
    let statements = calls_in(block).filter(|call| call.statement().is_some_and(Node::is_action));
    let callers = statements.map(|call| having(&|other| other.callee() == call.callee()));
    callers.filter(are_alternatives).last()
}

/// Returns the span of the gate, which starts one byte into the first alternative: a loop or a
/// condition may start where that does.
fn gate_alternatives(block: Node, members: &[Node], wraps: &mut Vec<Wrap>) -> Span {
    let language = block.syntax.source.language;
    let (id, is_python) = (members[0].span().start + 1, language == Language::Python);
    let mut wrap = |span, before: String, after: &str| {
        wraps.push(Wrap::new(Owner::Alternatives(id), span, before, after));
    };
    if let Some(first) = block.children().find(|first| !is_python && first.holds(members[0])) {
        // Before the indent, or a switch that removes the whole line would hide the declaration.
        let at = block.syntax.source.text[..first.span().start].trim_end_matches([' ', '\t']).len();
        wrap(at..at, entry(id, language), "");
    }
    for (index, &member) in members.iter().enumerate() {
        let state = match is_python && index == 0 {
            true => format!("(yut_{id} := yut_enter({id}))"),
            false => state_of(id, language),
        };
        let skips = format!("{}skips({state})", prefix(language));
        let part = |field| member.field(field).unwrap_or(member).span();
        let indent = &block.syntax.source.text
            [line_start(&block.syntax.source.text, member.span().start)..member.span().start];
        match (member.role(), member.is_statement(), is_python) {
            (Role::Loop, _, true) => wrap(part("right"), format!("yut_rounds({state}, ("), "))"),
            (Role::Loop, _, false) => {
                wrap(part("body"), format!("{{ if ({skips}) continue; "), " }")
            }
            (Role::If, _, true) => wrap(member.span(), format!("if {skips}: pass\n{indent}el"), ""),
            (Role::If, _, false) => wrap(member.span(), format!("if ({skips}) {{}} else "), ""),
            (_, true, true) => wrap(member.span(), format!("if not {skips}: "), ""),
            (_, true, false) => wrap(member.span(), format!("{{ if (!{skips}) {{ "), " } }"),
            (_, false, true) => wrap(member.span(), format!("(0 if {skips} else "), ")"),
            (_, false, false) => wrap(member.span(), format!("({skips} ? 0 : "), ")"),
        }
    }
    id..members[members.len() - 1].span().end
}
