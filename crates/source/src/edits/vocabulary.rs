//! The tests and the ways out that a program already has, from which new code is put together.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::edit::unless;
use crate::syntax::{Node, Role, Style, Syntax};

/// How many of the likeliest tests are kept.
const MAX_TESTS: usize = 8;

pub(super) struct Vocabulary<'a> {
    /// Likeliest first.
    pub tests: Vec<Test<'a>>,
    /// What the program uses as true or false, each once: `done`, `piece.done`, `done[i]` or `done(i)`.
    flags: Vec<Node<'a>>,
}

/// A comparison with a limit, such as `== 32` or `>= len(road)`. One of them means "finished".
pub(super) struct Test<'a> {
    pub operator: &'static str,
    pub limit: &'a str,
    /// What the program compares in this way.
    pub subjects: Vec<&'a str>,
    pub cost: u32,
}

/// The statements with which a function gives up on something.
pub(super) struct Exit {
    pub statements: Vec<String>,
    pub cost: u32,
}

impl<'a> Vocabulary<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        let mut tests: Vec<Test> = Vec::new();
        for found in syntax.all(Role::Binary).filter_map(test_in) {
            let same =
                |known: &&mut Test| (known.operator, known.limit) == (found.operator, found.limit);
            match tests.iter_mut().find(same) {
                Some(known) => {
                    known.subjects.extend(found.subjects);
                    known.cost = known.cost.min(found.cost);
                }
                None => tests.push(found),
            }
        }
        // The last test of a constant may be the very one that was forgotten.
        let constants =
            syntax.root().stores().filter(|(name, value)| name.is_constant() && is_far(*value));
        for (name, _) in constants.filter(|(_, value)| value.number().is_some()) {
            let is_new = tests.iter().all(|test| test.limit != name.text());
            let unused = Test { operator: "==", limit: name.text(), subjects: Vec::new(), cost: 3 };
            tests.extend(is_new.then_some(unused));
        }
        tests.sort_by_key(|test| (test.cost, Reverse(test.subjects.len())));
        tests.truncate(MAX_TESTS);

        let is_flag = |node: &Node| match node.role() {
            Role::Name => node.is_variable(),
            Role::Member => true,
            Role::Element => {
                node.all(Role::Name).count() == 2 && node.all(Role::Element).count() == 1
            }
            Role::Call => matches!(node.arguments()[..], [only] if only.is(Role::Name)),
            _ => false,
        };
        let mut flags = Vec::from_iter(syntax.root().descendants().filter(is_flag));
        let mut seen = HashSet::new();
        flags.retain(|flag| flag.is_used_as_truth() && seen.insert(flag.text()));
        Self { tests, flags }
    }

    /// Each flag, asked of what `read` belongs to. `name` stands for `read` itself.
    pub fn flags_of(&self, read: Node, name: &str) -> Vec<String> {
        let text = &read.syntax.source.text;
        let asked = |flag: &Node| {
            let hole = match flag.role() {
                Role::Name => return None,
                Role::Member => flag.children().next()?,
                _ => flag.all(Role::Name).last()?,
            };
            let (before, after) = (
                &text[flag.span().start..hole.span().start],
                &text[hole.span().end..flag.span().end],
            );
            let subject = match (flag.role(), read.role()) {
                (Role::Member, Role::Member) => read.children().next()?.text(),
                (Role::Member, _) => {
                    text.contains(&format!("{name}{}", &after[..1])).then_some(name)?
                }
                _ => read
                    .all(Role::Element)
                    .last()?
                    .all(Role::Name)
                    .nth(1)
                    .filter(|index| index.is_variable())?
                    .text(),
            };
            Some(format!("{before}{subject}{after}"))
        };
        self.flags.iter().filter_map(asked).collect()
    }

    /// The flags that are plain variables with a value at `place`.
    pub fn flags_at<'n>(&self, place: Node<'n>) -> Vec<&'n str> {
        let is_flag = |name: &&str| {
            let is_set =
                |(target, value): (Node, Node)| target.text() == *name && value.is(Role::Truth);
            self.flags.iter().any(|flag| flag.text() == *name) || place.scope().stores().any(is_set)
        };
        names_before(place).into_iter().filter(is_flag).collect()
    }
}

/// The finish lies past every other square, or has a mark of its own such as -1 or a name.
fn is_far(limit: Node) -> bool {
    limit.number().is_none_or(|number| !(0..=20).contains(&number))
}

/// Whether it stands for one thing throughout, as a name does that is given its only value once.
fn is_fixed(limit: Node) -> bool {
    let mut stores = limit.syntax.root().targets().filter(|target| target.text() == limit.text());
    let is_made_once =
        |target: Node| target.within(Role::Loop).is_none() && !target.scope().recurses();
    let is_steady =
        limit.is(Role::Name) && stores.next().is_some_and(is_made_once) && stores.next().is_none();
    limit.is_constant() || is_steady || matches!(limit.role(), Role::Text | Role::Null)
}

fn test_in(node: Node) -> Option<Test> {
    let comparison = node.comparison()?;
    let (subject, limit) = match comparison.left.is_constant() && comparison.is_equality() {
        true => (comparison.right, comparison.left),
        false => (comparison.left, comparison.right),
    };
    let is_length = ["len(", "size", "length"].iter().any(|word| limit.text().contains(word));
    let counts_a_loop = node.parent().is_some_and(|parent| parent.is(Role::Loop));
    let is_limit = limit.is_constant() || comparison.is_equality() && is_fixed(limit);
    if counts_a_loop || !(is_length || is_limit) || limit.text().contains("__main__") {
        return None;
    }
    let operator = match comparison.operator {
        "<" | ">=" => ">=",
        ">" | "<=" => ">",
        "is" | "is not" => "is",
        _ => "==",
    };
    // A test that skips a piece, makes an exception or is for -1 is likelier than one in a long chain.
    let is_exception = comparison.operator.starts_with('!')
        || limit.number().is_some_and(i64::is_negative)
        || node.parent().and_then(Node::operation).is_some_and(|both| both.is_logic());
    let skips = |branch: Node| {
        branch.condition() == Some(node)
            && matches!(branch.consequence()[..], [only] if only.text().starts_with("continue"))
    };
    let doubt = unless(is_exception, 1) + unless(comparison.is_equality(), 1);
    let cost = unless(is_far(limit), 4) + unless(node.within(Role::If).is_some_and(skips), doubt);
    Some(Test { operator, limit: limit.text(), subjects: vec![subject.text()], cost })
}

impl Test<'_> {
    pub fn of(&self, subject: &str, style: &Style) -> String {
        style.binary(subject, self.operator, self.limit)
    }

    pub fn denied_of(&self, subject: &str, style: &Style) -> String {
        let opposite = match self.operator {
            ">=" => "<",
            ">" => "<=",
            "is" => "is not",
            _ => "!=",
        };
        style.binary(subject, opposite, self.limit)
    }
}

/// The variables that its function has given a value by the end of `place`, the latest first.
pub(super) fn names_before(place: Node<'_>) -> Vec<&str> {
    const MAX_NAMES: usize = 8;
    let scope = place.scope();
    let stored = scope.stores().map(|(target, _)| target).filter(|target| {
        target.is(Role::Name) && target.scope() == scope && target.span().end <= place.span().end
    });
    let mut names = Vec::from_iter(scope.parameters().chain(stored).map(Node::text));
    let mut seen = HashSet::new();
    names.reverse();
    names.retain(|name| seen.insert(*name) && seen.len() <= MAX_NAMES);
    names
}

/// The latest few of those that may hold a square's number.
pub(super) fn numbers_before(place: Node<'_>) -> impl Iterator<Item = &str> {
    let is_number = move |name: &&str| {
        place.scope().all(Role::Name).any(|used| used.text() == *name && used.may_be_number())
    };
    names_before(place).into_iter().filter(is_number).take(4)
}

pub(super) fn is_truth_valued(value: Node) -> bool {
    let value = value.without_parentheses();
    value.is(Role::Truth)
        || value.is(Role::Binary)
            && value.operation().is_some_and(|both| both.is_logic() || both.is_comparison())
}

/// The ways to give up at `place`: those that its function has elsewhere, and the plain ones.
pub(super) fn exits(place: Node, style: &Style) -> Vec<Exit> {
    let (scope, own_loop) = (place.scope(), place.within(Role::Loop));
    let mut exits = Vec::new();
    for branch in scope.all(Role::If).filter(|branch| branch.scope() == scope) {
        let body = branch.consequence();
        let Some((jump, rest)) = body.split_last().filter(|(last, _)| last.is(Role::Jump)) else {
            continue;
        };
        let is_near = own_loop.is_none_or(|round| round.holds(branch));
        let can_jump = own_loop.is_some() || jump.text().starts_with("return");
        if can_jump && rest.len() < 3 && rest.iter().all(|step| step.is_action()) {
            let statements = body.iter().map(|step| step.text().to_owned()).collect();
            exits.push(Exit { statements, cost: 1 + unless(is_near, 2) + rest.len() as u32 / 2 });
        }
    }
    let plain = |word: &str, cost| Exit { statements: vec![style.statement(word)], cost };
    if let Some(own_loop) = own_loop {
        // A loop that recurses tries the pieces, and any other is likely to play the turns.
        exits.extend([plain("continue", unless(own_loop.recurses(), 2)), plain("break", 4)]);
    }
    let returns_value = |jump: Node| jump.text().starts_with("return") && jump.children().len() > 0;
    if scope.is(Role::Function) && !scope.all(Role::Jump).any(returns_value) {
        exits.push(plain("return", unless(own_loop.is_some_and(|round| !round.recurses()), 2)));
    }
    let returned = scope.all(Role::Jump).filter_map(|jump| jump.children().next());
    let returns_a_number =
        returned.clone().count() > 0 && scope.field("type").is_none_or(|name| name.text() == "int");
    if scope.is(Role::Function) && returned.clone().any(is_truth_valued) {
        exits
            .extend([false, true].map(|truth| plain(&format!("return {}", style.truth(truth)), 2)));
    } else if returns_a_number && !scope.recurses() {
        exits.push(plain("return 0", 3));
    }
    exits.sort_by_key(|exit| exit.cost);
    let mut seen = HashSet::new();
    exits.retain(|exit| seen.insert(exit.statements.clone()));
    exits
}
