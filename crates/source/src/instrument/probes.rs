//! Shows the driver each condition and each value that is assigned.

use super::prefix;
use super::wrap::{Owner, Wrap};
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Span};

/// The target of an assignment.
pub struct Variable {
    pub span: Span,
    /// Nothing that the driver cannot see changes it, so the last value that was seen is its value.
    pub is_followed: bool,
}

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

pub(super) fn add_variables(syntax: &Syntax, wraps: &mut Vec<Wrap>) -> Vec<Variable> {
    let language = syntax.source.language;
    let (yut, end) = (prefix(language), if language == Language::Python { "" } else { ";" });
    let mut seen = Vec::new();
    for statement in syntax.root().descendants().filter(|&node| can_be_followed(node)) {
        let is_own = |target: &Node| target.statement() == Some(statement);
        let targets = Vec::from_iter(statement.targets().filter(is_own).filter(is_shown));
        let shown =
            targets.iter().flat_map(|&target| other_parts(target)).chain(targets.iter().copied());
        let sights = shown.map(|at| format!("{yut}see({}, {})", at.span().start, at.text()));
        // What follows a recursive call belongs to an earlier turn.
        let recurses = statement.all(Role::Call).any(Node::leads_back);
        let calls =
            Vec::from_iter(recurses.then(|| format!("{yut}back()")).into_iter().chain(sights));
        if !calls.is_empty() {
            let gap = if statement.text().ends_with(';') { "" } else { ";" };
            let is_bare = !statement.is_in_block() && statement.is_statement();
            let [open, close] = if is_bare { ["{ ", " }"] } else { ["", ""] };
            let after = format!("{gap} {}{end}{close}", calls.join("; "));
            wraps.push(Wrap::new(
                Owner::Variable(statement.span().start),
                statement.span(),
                open,
                after,
            ));
        }
        seen.extend(targets);
    }
    // A method may change its object, and a loop's head or a condition may count.
    let objects = syntax.all(Role::Call).filter_map(|call| {
        call.field("object").or_else(|| call.field("function")?.children().next())
    });
    let addressed = syntax.all(Role::Name).filter(|name| {
        name.parent().is_some_and(|parent| parent.text().strip_prefix('&') == Some(name.text()))
    });
    let unseen = syntax.root().targets().filter(|target| !seen.contains(target));
    let unseen = Vec::from_iter(unseen.chain(objects).chain(addressed));
    let variable = |target: &Node| {
        let changes =
            |other: &Node| other.text() == target.text() && other.scope() == target.scope();
        Variable { span: target.span(), is_followed: !unseen.iter().any(changes) }
    };
    seen.iter().map(variable).collect()
}

/// `piece.road` for `piece.step`, or `at[i][0]` for `at[i][1]`: a road changes only at a fork, but
/// it takes both to name a square.
fn other_parts(target: Node) -> impl Iterator<Item = Node> {
    fn whole(part: Node<'_>) -> Option<&str> {
        let is_part = part.is(Role::Member)
            || part.is(Role::Element)
                && part.children().nth(1)?.text().trim_matches(['[', ']']).parse::<u8>().is_ok();
        // While an object is being made, its other parts may not be there yet.
        Some(part.children().next()?.text()).filter(|whole| is_part && *whole != "self")
    }
    let mut known = vec![target.text()];
    target.scope().targets().filter(move |other| {
        let is_new = whole(target).is_some()
            && whole(*other) == whole(target)
            && !known.contains(&other.text());
        known.extend(is_new.then(|| other.text()));
        is_new && is_shown(other)
    })
}

/// Whether it is a simple statement that runs more than once.
fn can_be_followed(node: Node) -> bool {
    let is_simple = node.is_action() || node.is(Role::Declaration) && node.is_in_block();
    is_simple && node.is_repeated()
}

/// Reading it again must change nothing, and a table's own entries are not news.
fn is_shown(target: &Node) -> bool {
    let acts = |node: Node| matches!(node.role(), Role::Call | Role::Update | Role::Assignment);
    let is_entry = target.is(Role::Element) && target.all(Role::Name).count() == 1;
    matches!(target.role(), Role::Name | Role::Element | Role::Member)
        && !is_entry
        && !target.descendants().any(acts)
        && !target.text().contains('\n')
}
