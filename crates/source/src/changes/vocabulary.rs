//! The tests and the ways out that a program already has, from which new code is put together.

use super::change::unless;
use crate::syntax::{Node, Role, Style, Syntax};

/// How many of the likeliest tests are kept.
const MAX_TESTS: usize = 8;

pub(super) struct Vocabulary<'a> {
    /// Likeliest first.
    pub tests: Vec<Test<'a>>,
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
            let same = |it: &&mut Test| (it.operator, it.limit) == (found.operator, found.limit);
            match tests.iter_mut().find(same) {
                Some(known) => {
                    known.subjects.extend(found.subjects);
                    known.cost = known.cost.min(found.cost);
                }
                None => tests.push(found),
            }
        }
        tests.sort_by_key(|test| test.cost);
        tests.truncate(MAX_TESTS);
        Self { tests }
    }
}

fn test_in(node: Node) -> Option<Test> {
    let comparison = node.comparison()?;
    let (subject, limit) = match comparison.left.is_constant() && comparison.is_equality() {
        true => (comparison.right, comparison.left),
        false => (comparison.left, comparison.right),
    };
    let is_length = ["len(", "size", "length"].iter().any(|word| limit.text().contains(word));
    let counts_a_loop = node.parent().is_some_and(|parent| parent.is(Role::Loop));
    if counts_a_loop || !(is_length || limit.is_constant()) {
        return None;
    }
    let operator = match comparison.operator {
        "<" | ">=" => ">=",
        ">" | "<=" => ">",
        _ => "==",
    };
    // The finish lies past every other square, or has a mark of its own such as -1 or a name.
    let is_far = limit.number().is_none_or(|number| !(0..=20).contains(&number));
    // A test that makes an exception, or leads straight out, is likelier than one in a long chain.
    let is_exception = comparison.operator.starts_with('!')
        || node.parent().and_then(Node::operation).is_some_and(|it| it.is_logic());
    let cost = unless(is_far, 4) + unless(is_exception, 1) + unless(operator == "==", 1);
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
            _ => "!=",
        };
        style.binary(subject, opposite, self.limit)
    }
}

/// The variables that its function has given a value by the end of `place`, the latest first.
pub(super) fn names_before(place: Node<'_>) -> Vec<&str> {
    const MAX_NAMES: usize = 8;
    let scope = place.scope();
    let head = scope.children().filter(|part| scope.is(Role::Function) && !part.is(Role::Block));
    let parameters = head
        .flat_map(|part| part.all(Role::Name))
        .filter(|it| Some(it.text()) != scope.function_name());
    let stored = scope.stores().map(|(target, _)| target).filter(|target| {
        target.is(Role::Name) && target.scope() == scope && target.span().end <= place.span().end
    });
    let mut names = Vec::from_iter(parameters.chain(stored).map(Node::text));
    let mut seen = std::collections::HashSet::new();
    names.reverse();
    names.retain(|name| seen.insert(*name) && seen.len() <= MAX_NAMES);
    names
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
        let is_near = own_loop.is_none_or(|it| it.holds(branch));
        let can_jump = own_loop.is_some() || jump.text().starts_with("return");
        if can_jump && rest.len() < 3 && rest.iter().all(|it| it.is_action()) {
            let statements = body.iter().map(|it| it.text().to_owned()).collect();
            exits.push(Exit { statements, cost: 1 + unless(is_near, 2) + rest.len() as u32 / 2 });
        }
    }
    let plain = |word, cost| Exit { statements: vec![style.statement(word)], cost };
    if let Some(own_loop) = own_loop {
        // A loop that recurses tries the pieces, and any other is likely to play the turns.
        exits.extend([plain("continue", unless(own_loop.recurses(), 2)), plain("break", 4)]);
    }
    let returns_value = |jump: Node| jump.text().starts_with("return") && jump.children().len() > 0;
    if scope.is(Role::Function) && !scope.all(Role::Jump).any(returns_value) {
        exits.push(plain("return", unless(own_loop.is_some_and(|it| !it.recurses()), 2)));
    }
    exits.sort_by_key(|exit| exit.cost);
    let mut seen = std::collections::HashSet::new();
    exits.retain(|exit| seen.insert(exit.statements.clone()));
    exits
}
