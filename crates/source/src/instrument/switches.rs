//! Many edits in one text, each behind a switch, so that one build serves for them all.

use super::wrap::{Owner, Wrap, Wrapped};
use super::{is_compiled, prefix};
use crate::edits::{Edit, Form, literals};
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, MAX_SOURCE_BYTES};

/// The switch of a number is the byte that it begins at, so that of any other edit lies past them.
pub fn switch_number(index: usize) -> usize {
    MAX_SOURCE_BYTES + index
}

/// Each on lines of its own, so that a compiler's error names its owner.
pub fn switches(index: usize, edit: &Edit, language: Language) -> Vec<Wrap> {
    let is_on = format!("{}on({})", prefix(language), switch_number(index));
    let wraps = edit.splices.iter().map(|splice| {
        let (before, after) = match edit.form {
            Form::Statements => {
                (format!("\n{{ if ({is_on}) {{ {}\n}} else {{\n", splice.replacement), "\n}}\n")
            }
            _ => (format!("\n({is_on} ? ({}) : (\n", splice.replacement), "\n))\n"),
        };
        Wrap::new(Owner::Switch(index), splice.span.clone(), before, after)
    });
    wraps.collect()
}

/// Lets the driver give any one number another value.
pub(super) fn add_numbers<'a>(syntax: &'a Syntax<'a>, wraps: &mut Vec<Wrap>) {
    let language = syntax.source.language;
    let switch = |number: Node, used: Node| {
        let id = number.span().start;
        Wrap::new(Owner::Number(id), used.span(), format!("{}number({id}, ", prefix(language)), ")")
    };
    if !is_compiled(language) {
        // To edit a script's line costs a compilation, and a table has hundreds of entries.
        let is_entry = |number: &Node| {
            let is_listed = number.parent().is_some_and(|list| list.is(Role::List));
            number.number().is_some() && (is_listed || number.is_field("value"))
        };
        wraps.extend(syntax.all(Role::Number).filter(is_entry).map(|entry| switch(entry, entry)));
        return;
    }
    let is_small = |node: &Node| node.number().is_some_and(|value| i32::try_from(value).is_ok());
    // Only a literal 0 can stand for a pointer, as in `cin.tie(0)`.
    let may_be_pointer = |node: &Node| {
        let is_sole_argument = node.parent().is_some_and(|list| list.text() == "(0)");
        let declares_pointer = |declaration: Node| {
            declaration.text().split('=').next().is_some_and(|head| head.contains('*'))
        };
        language == Language::Cpp
            && node.text() == "0"
            && (is_sole_argument || node.within(Role::Declaration).is_some_and(declares_pointer))
    };
    for number in syntax.all(Role::Number).filter(|node| is_small(node) && !may_be_pointer(node)) {
        let name = number
            .parent()
            .and_then(Node::operation)
            .filter(|store| store.right == number && store.left.is_constant());
        match name.map(|definition| definition.left) {
            _ if !number.is_fixed_when_compiled() => wraps.push(switch(number, number)),
            // A constant cannot change, but each use of it can.
            Some(name) if name.is(Role::Name) => {
                let uses = syntax
                    .all(Role::Name)
                    .filter(|used| *used != name && used.text() == name.text());
                let uses = uses.filter(|used| !used.is_fixed_when_compiled());
                wraps.extend(uses.map(|used| switch(number, used)));
            }
            _ => {}
        }
    }
    let named = literals(syntax).into_iter().map(|literal| literal.node);
    let named = named.filter(|name| name.is(Role::Name) && !name.is_fixed_when_compiled());
    wraps.extend(named.map(|name| switch(name, name)));
    if language == Language::C {
        let declarations = syntax.root().children().filter(|node| node.is(Role::Declaration));
        for declaration in declarations {
            for table in declaration
                .children()
                .filter_map(Node::operation)
                .filter(|store| store.right.is(Role::List))
            {
                let numbers = Vec::from_iter(
                    table
                        .right
                        .all(Role::Number)
                        .filter(is_small)
                        .map(|entry| switch(entry, entry)),
                );
                wraps.extend(
                    refilled(declaration, table.left, table.right, &numbers).into_iter().flatten(),
                );
            }
        }
    }
}

/// C fills a global table as it compiles. This fills it again before `main`, through `numbers`.
fn refilled(declaration: Node, declared: Node, list: Node, numbers: &[Wrap]) -> Option<Vec<Wrap>> {
    let (source, name) = (list.syntax.source, declared.all(Role::Name).next()?.text());
    let text = Wrapped::new(source, numbers, &[]).source.text;
    let values = &text[list.span().start..text.len() - (source.text.len() - list.span().end)];
    let values = crate::lexing::code_only(values, Language::C).replace('\n', " ");
    let owner = Owner::Number(list.span().start);
    let filler = format!(
        " __attribute__((constructor)) static void yut_fill_{name}(void) {{ \
        __typeof__({name}) yut_values = {values}; __builtin_memcpy({name}, yut_values, sizeof {name}); }}"
    );
    let constant = declaration.children().find(|word| word.text() == "const");
    let is_first =
        declaration.children().find_map(Node::operation).is_some_and(|first| first.right == list);
    let unlocked =
        constant.filter(|_| is_first).map(|word| Wrap::new(owner, word.span(), "/*", "*/"));
    Some([Wrap::new(owner, declaration.span(), "", filler)].into_iter().chain(unlocked).collect())
}
