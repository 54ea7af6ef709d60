//! Tells the edits that no compiler would take. One of them in a batch costs a second build.

use super::edit::Edit;
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Span, Splice};

pub(super) struct Scopes<'a> {
    /// Each declared variable, and where it can be used.
    declared: Vec<(&'a str, Span)>,
    /// In Java, the stores without which a variable might have no value.
    needed: Vec<Node<'a>>,
    loops: Vec<Span>,
}

impl<'a> Scopes<'a> {
    pub fn new(syntax: &'a Syntax<'a>) -> Self {
        let (mut declared, mut needed) = (Vec::new(), Vec::new());
        for declaration in syntax.all(Role::Declaration) {
            let names = declaration
                .children()
                .filter(|part| part.is_field("declarator"))
                .filter_map(|part| part.all(Role::Name).next());
            let scope = declaration.parent().unwrap_or(declaration).span();
            let is_local = declaration.within(Role::Function).is_some();
            for name in names {
                let is_unset = is_local
                    && syntax.source.language == Language::Java
                    && name.parent().is_some_and(|part| part.text() == name.text());
                let stores = declaration.later().flat_map(Node::stores).map(|(target, _)| target);
                let stores = Vec::from_iter(
                    stores.filter(|target| is_unset && target.text() == name.text()),
                );
                // A local can be read once it has a value, and a method sees the fields below it too.
                let given = stores
                    .first()
                    .unwrap_or(&name)
                    .within(Role::Assignment)
                    .filter(|store| declaration.holds(*store) || is_unset);
                let first = if is_local { given.unwrap_or(name).span().end } else { scope.start };
                declared.push((name.text(), first..scope.end));
                needed.extend(stores);
            }
        }
        for owner in syntax.all(Role::Function).chain(syntax.all(Role::Loop)) {
            let item =
                owner.field("declarator").or(owner.field("name")).filter(|_| owner.is(Role::Loop));
            let names = owner
                .parameters()
                .filter(|_| owner.is(Role::Function))
                .chain(item.and_then(|item| item.all(Role::Name).next()));
            declared.extend(
                names.map(|name| (name.text(), owner.span().start + 1..owner.span().end - 1)),
            );
        }
        // In C and C++ a function too is known only below its head.
        let functions =
            syntax.all(Role::Function).filter(|_| syntax.source.language != Language::Java);
        let end = syntax.root().span().end;
        declared.extend(
            functions.filter_map(|function| {
                Some((function.function_name()?, function.span().start..end))
            }),
        );
        Self {
            declared,
            needed,
            loops: syntax.all(Role::Loop).chain(syntax.all(Role::Case)).map(Node::span).collect(),
        }
    }

    pub fn allow(&self, edit: &Edit, text: &str) -> bool {
        edit.splices.iter().all(|Splice { span, replacement }| {
            let kept = &text[span.clone()];
            // What is added after a statement stands outside it.
            let (added, at) = replacement
                .strip_prefix(kept)
                .map_or((&**replacement, span.start), |added| (added, span.end));
            let is_lost =
                |store: &Node| span.contains(&store.span().start) && replacement.is_empty();
            if self.needed.iter().any(is_lost) {
                return false;
            }
            let is_in_sight = |word| {
                let sees = |(name, scope): &(&str, Span)| {
                    *name == word
                        && (scope.contains(&at) || span.contains(&scope.start) && at == span.start)
                };
                self.declared.iter().all(|(name, _)| *name != word)
                    || self.declared.iter().any(sees)
            };
            let words = added.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
            words.filter_map(|word| word.split('.').next()).all(|word| match word {
                "break" | "continue" => {
                    kept.contains(word) && at == span.start
                        || self.loops.iter().any(|body| {
                            body.start < at && at < body.end
                                || at == body.end && span.start > body.start
                        })
                }
                word => is_in_sight(word),
            })
        })
    }
}
