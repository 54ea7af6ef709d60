//! Puts a gate in every loop, and in every run of alternatives that is written out in place of one.

use super::prefix;
use super::wrap::{Owner, Wrap};
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Span};

/// Where a program may be made to take only some of its alternatives.
#[derive(Clone, Debug)]
pub struct Gate {
    /// Its start is the gate's number.
    pub span: Span,
    pub kind: GateKind,
    /// The recursive function that it calls, if any.
    pub calls: Option<String>,
    /// The gates around it.
    pub outer: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GateKind {
    Loop,
    WrittenOut,
}

pub(super) fn add<'a>(syntax: &'a Syntax<'a>, choices: usize, wraps: &mut Vec<Wrap>) -> Vec<Gate> {
    let recursions = syntax.all(Role::Call).filter(|call| call.leads_back());
    let recursive = Vec::from_iter(recursions.filter_map(Node::callee));
    let called_in = |node: Node<'a>| {
        node.all(Role::Call).filter_map(Node::callee).find(|name| recursive.contains(name))
    };
    let mut gates = Vec::<Gate>::new();
    let mut add = |span: Span, kind, calls: Option<&str>| {
        let outer = gates.iter().filter(|outer| outer.span.contains(&span.start));
        let outer = outer.map(|outer| outer.span.start).collect();
        gates.push(Gate { span, kind, calls: calls.map(str::to_owned), outer });
    };
    for node in syntax.root().descendants() {
        if gate_loop(node, choices, wraps).is_some() {
            let scope = node.parent().filter(|_| node.is(Role::Comprehension)).unwrap_or(node);
            add(node.span(), GateKind::Loop, called_in(scope));
        } else if node.is(Role::Block) && choices > 1 {
            for alternatives in written_out(node, choices, &|call| call.leads_back()) {
                let span = gate_alternatives(node, &alternatives, wraps);
                add(span, GateKind::WrittenOut, called_in(node));
            }
        }
    }
    gates
}

/// `None` unless it is a loop whose rounds can be skipped. Any other loop still burns fuel.
fn gate_loop(node: Node, choices: usize, wraps: &mut Vec<Wrap>) -> Option<()> {
    let (language, id) = (node.syntax.source.language, node.span().start);
    let (yut, owner) = (prefix(language), Owner::Gate(id));
    let items = node.field("right").or(node.field("value"));
    if language == Language::JavaScript && node.is(Role::Call) && node.callee() == Some("forEach") {
        let list = node.field("function")?.children().next()?;
        wraps.push(Wrap::new(owner, list.span(), format!("yut_each({id}, "), ")"));
        return Some(());
    } else if !matches!(node.role(), Role::Loop | Role::Comprehension) {
        return None;
    } else if language == Language::Python {
        let keys = indexed_list(node).map(|list| format!(", lambda: {list}")).unwrap_or_default();
        wraps.push(Wrap::new(
            owner,
            items?.span(),
            format!("yut_loop({id}, ("),
            format!("){keys})"),
        ));
        return Some(());
    }

    let body = node.field("body")?;
    let has_test = node.field("condition").is_some_and(|test| test.text() != ";");
    if !node.text().starts_with("for") || items.is_none() && !has_test {
        wraps.push(Wrap::new(owner, body.span(), format!("{{ {yut}burn(); "), " }"));
        return None;
    }
    let state = state_of(id, language);
    let is_label = |parent: &Node| {
        let head = parent.text()[..id - parent.span().start].trim_end();
        head.strip_suffix(':')
            .is_some_and(|label| !label.trim_end().contains(' ') && label != "default")
    };
    let whole = node.parent().filter(is_label).unwrap_or(node).span();
    wraps.push(Wrap::new(owner, whole.clone(), format!("{{ {}", entry(id, language)), " }"));
    let skip =
        format!("{{ if ({yut}skips({state})) {{ if ({yut}ends({state})) break; continue; }} ");
    wraps.push(Wrap::new(owner, body.span(), skip, " }"));

    // A loop that counts the plays may start at the one that is wanted.
    let start = ["initializer", "init"].into_iter().find_map(|field| node.field(field));
    let step = ["update", "increment"].into_iter().find_map(|field| node.field(field));
    if let (Some(start), Some(step)) = (start, step)
        && let [first] = Vec::from_iter(start.all(Role::Number))[..]
        && step.is(Role::Update)
        && step.text().contains("++")
    {
        wraps.push(Wrap::new(Owner::Key(id), first.span(), "", format!(" + {yut}jump({state})")));
    }

    // Before it starts, the driver may look at what it is about to go through.
    let counter = if language == Language::JavaScript { "let" } else { "int" };
    let keys = match items {
        Some(_) => counter_of(node)
            .map(|item| (node.text()[..body.span().start - id].to_owned(), item.to_owned())),
        None => indexed_list(node).map(|list| {
            (
                format!("for ({counter} yut_j = 0; yut_j < {choices}; yut_j++)"),
                format!("{list}[yut_j]"),
            )
        }),
    };
    if let Some((head, key)) = keys.filter(|(head, _)| !head.contains("//")) {
        let head = head.replace('\n', " ");
        let look = format!(
            "if ({yut}tracks({state})) {{ {head} {yut}key({key}); {yut}track({state}); }} "
        );
        wraps.push(Wrap::new(Owner::Key(id), whole, look, ""));
    }
    Some(())
}

/// The variable that a loop counts with, or gives each item to.
fn counter_of<'a>(node: Node<'a>) -> Option<&'a str> {
    let head = ["initializer", "init", "declarator", "name", "left"]
        .into_iter()
        .find_map(|field| node.field(field))?;
    Some(head.all(Role::Name).next()?.text())
}

/// The first list that the loop indexes with its counter, and does not make itself.
fn indexed_list<'a>(node: Node<'a>) -> Option<&'a str> {
    let is_counted = node.field("right").is_none_or(|items| items.text().starts_with("range"));
    let counter = counter_of(node).filter(|_| is_counted)?;
    let lists = node.all(Role::Element).filter_map(|element| {
        let list = element.children().next()?.text();
        (element.text() == format!("{list}[{counter}]")).then_some(list)
    });
    let mut lists = lists.filter(|list| {
        node.stores().all(|(target, _)| {
            !target.text().starts_with(list)
                || target.text().contains(&format!("{list}[{counter}]"))
        })
    });
    lists.next()
}

/// A declaration of the gate's state, which a recursion must keep for each of its levels.
fn entry(id: usize, language: Language) -> String {
    let declared = match language {
        Language::Java => "Yut.Y",
        Language::JavaScript => "const",
        _ => "yut_gate",
    };
    format!("{declared} yut_{id} = {}enter({id}); ", prefix(language))
}

fn state_of(id: usize, language: Language) -> String {
    match language {
        Language::C | Language::Cpp => format!("&yut_{id}"),
        Language::Python => id.to_string(),
        _ => format!("yut_{id}"),
    }
}

/// Each run of `choices` alternatives in a block: statements or calls that recurse, or else
/// statements that call the same function in the same way.
fn written_out<'a>(
    block: Node<'a>,
    choices: usize,
    recurses: &dyn Fn(Node) -> bool,
) -> Vec<Vec<Node<'a>>> {
    let is_own = |call: &Node| {
        call.within(Role::Loop) == block.within(Role::Loop) && call.scope() == block.scope()
    };
    let calls_in = |statement: Node<'a>| statement.all(Role::Call).filter(is_own);
    let can_be_skipped = |statement: &Node| {
        statement.is_action() || statement.is(Role::If) && statement.field("alternative").is_none()
    };
    let recursing =
        Vec::from_iter(block.children().filter(|&statement| calls_in(statement).any(recurses)));
    let calls = Vec::from_iter(
        recursing.iter().flat_map(|&statement| calls_in(statement)).filter(|&call| recurses(call)),
    );
    if recursing.len() == choices && recursing.iter().all(can_be_skipped) {
        return vec![recursing];
    } else if calls.len() == choices
        && calls.iter().all(|call| recursing.len() > 1 || call.within(Role::Block) == Some(block))
    {
        let outermost = |&call: &Node<'a>| {
            call.statement()
                .filter(|it| it.text().starts_with(call.text()) && it.is_action())
                .unwrap_or(call)
        };
        return vec![calls.iter().map(outermost).collect()];
    }
    let shape =
        |statement: Node<'a>| Some((statement.role(), calls_in(statement).last()?.callee()?));
    let is_repeated = block.within(Role::Loop).is_some() || block.within(Role::Function).is_some();
    let mut statements = Vec::from_iter(
        block.children().filter(|&it| is_repeated && can_be_skipped(&it) && shape(it).is_some()),
    );
    statements
        .sort_by_key(|&statement| shape(statement).map(|(role, callee)| (role as u8, callee)));
    let runs = statements.chunk_by(|&one, &other| shape(one) == shape(other));
    runs.filter(|run| run.len() == choices).map(<[_]>::to_vec).collect()
}

/// Returns the span of the gate, which starts one byte into the first alternative: a loop or a
/// condition may start where that does.
fn gate_alternatives(block: Node, alternatives: &[Node], wraps: &mut Vec<Wrap>) -> Span {
    let language = block.syntax.source.language;
    let (id, is_python) = (alternatives[0].span().start + 1, language == Language::Python);
    let owner = Owner::Gate(id);
    if let Some(first) = block.children().find(|first| !is_python && first.holds(alternatives[0])) {
        // Before the indent, or a switch that removes the whole line would hide the declaration.
        let at = block.syntax.source.text[..first.span().start].trim_end_matches([' ', '\t']).len();
        wraps.push(Wrap::new(owner, at..at, entry(id, language), ""));
    }
    for (index, &alternative) in alternatives.iter().enumerate() {
        let takes = format!("{}takes({}, {index})", prefix(language), state_of(id, language));
        let condition = alternative.condition().filter(|_| alternative.is(Role::If));
        wraps.push(match (condition, alternative.is_statement(), is_python) {
            (Some(test), _, true) => Wrap::new(owner, test.span(), format!("{takes} and ("), ")"),
            (Some(test), _, false) => Wrap::new(owner, test.span(), format!("{takes} && ("), ")"),
            (None, true, true) => Wrap::new(owner, alternative.span(), format!("if {takes}: "), ""),
            (None, true, false) => {
                Wrap::new(owner, alternative.span(), format!("{{ if ({takes}) "), " }")
            }
            (None, false, true) => {
                Wrap::new(owner, alternative.span(), "(", format!(" if {takes} else 0)"))
            }
            (None, false, false) => {
                Wrap::new(owner, alternative.span(), format!("({takes} ? "), " : 0)")
            }
        });
    }
    id..alternatives[alternatives.len() - 1].span().end
}
