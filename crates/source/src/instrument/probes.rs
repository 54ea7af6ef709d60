//! Shows the driver each condition and each value that is assigned.

use super::prefix;
use super::wrap::{Owner, Wrap};
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Span};

pub(super) fn add_conditions(syntax: &Syntax, wraps: &mut Vec<Wrap>) -> Vec<Span> {
    let language = syntax.source.language;
    let tests = |node: &Node| match node.role() {
        Role::If | Role::Ternary => true,
        role => role == Role::Loop && !node.text().starts_with("for"),
    };
    // Java reasons from a constant, an assignment or a pattern in a condition.
    let is_plain = |condition: &Node| {
        let is_reasoned_from = condition.is(Role::Truth)
            || condition.all(Role::Assignment).next().is_some()
            || condition.text().contains("instanceof");
        !(condition.is(Role::Declaration)
            || condition.is_fixed_when_compiled()
            || language == Language::Java && is_reasoned_from)
    };
    let conditions =
        syntax.root().descendants().filter(tests).filter_map(Node::condition).filter(is_plain);
    let conditions = Vec::from_iter(conditions.map(Node::span));
    let as_truth = if matches!(language, Language::C | Language::Cpp) { "!!" } else { "" };
    wraps.extend(conditions.iter().map(|span| {
        let before = format!("{}test({}, {as_truth}(", prefix(language), span.start);
        Wrap::new(Owner::Condition(span.start), span.clone(), before, "))")
    }));
    conditions
}

pub(super) fn add_variables(syntax: &Syntax, wraps: &mut Vec<Wrap>) -> Vec<Span> {
    let (language, mut variables) = (syntax.source.language, Vec::new());
    for statement in syntax.all(Role::Block).flat_map(Node::children) {
        let is_repeated =
            statement.within(Role::Function).or(statement.within(Role::Loop)).is_some();
        if !is_repeated || !statement.is_action() && !statement.is(Role::Declaration) {
            continue;
        }
        let assignments =
            statement.all(Role::Assignment).filter(|inner| inner.statement() == Some(statement));
        let targets =
            assignments.filter_map(Node::operation).flat_map(|assignment| {
                match assignment.left.is(Role::List) {
                    true => assignment.left.children().collect(),
                    false => vec![assignment.left],
                }
            });
        // Reading it again must change nothing, and a table's own entries are not news.
        let is_shown = |target: &Node| {
            let acts =
                |node: Node| matches!(node.role(), Role::Call | Role::Update | Role::Assignment);
            let is_entry = target.is(Role::Element) && target.all(Role::Name).count() == 1;
            matches!(target.role(), Role::Name | Role::Element | Role::Member)
                && !is_entry
                && !target.descendants().any(acts)
                && !target.text().contains('\n')
        };
        for target in targets.filter(is_shown) {
            let (id, end) =
                (target.span().start, if language == Language::Python { "" } else { ";" });
            let gap = if statement.text().ends_with(';') { "" } else { ";" };
            let after = format!("{gap} {}see({id}, {}){end}", prefix(language), target.text());
            wraps.push(Wrap::new(Owner::Variable(id), statement.span(), "", after));
            variables.push(target.span());
        }
    }
    variables
}
