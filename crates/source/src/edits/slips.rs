//! Mends the slips of a language, by which one play is spoilt by those before it.

use super::edit::{Edit, Family, unless};
use crate::syntax::{Node, Role, Style, Syntax};
use crate::{Language, Splice};

/// Sets a variable anew at the start of a function, or of a loop's round, that changes it.
pub(super) fn resets(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    let is_repeated = |holder: &Node| {
        holder.is(Role::Loop)
            || holder.is(Role::Function) && holder.all(Role::Loop).count() > 0 && !holder.recurses()
    };
    for holder in syntax.root().descendants().filter(is_repeated) {
        let mut steps = holder.body().into_iter().filter(|step| step.is_in_block());
        let Some(first) = steps.find(|step| !step.text().starts_with("global ")) else { continue };
        let plays_turns = holder.all(Role::Loop).any(|inner| inner != holder);
        for target in holder.field("body").into_iter().flat_map(Node::targets) {
            let Some(name) = target.all(Role::Name).next() else { continue };
            let is_own =
                |own: Node| own.text() == name.text() && own.span().start < target.span().start;
            let is_fresh = holder.body().iter().flat_map(|step| step.stores()).any(|(own, _)| {
                own.all(Role::Name).take(1).any(is_own)
                    && own.within(Role::Loop) == first.within(Role::Loop)
            });
            let is_declared = |declaration: Node| declaration.holds(target);
            if is_fresh
                || target.ancestors().filter(|outer| outer.is(Role::Declaration)).any(is_declared)
            {
                continue;
            }
            let cost = unless(plays_turns, 2)
                + unless(target != name, 2)
                + unless(holder.is(Role::Function), 1);
            edits.extend(reset(name, target, holder, style).map(|code| {
                Edit::statements(Family::Reset, first, vec![style.before(first, &code)], cost)
                    .about(name)
            }));
        }
    }
    edits
}

/// The statement that gives `name` the value that it had before `holder`.
fn reset(name: Node, target: Node, holder: Node, style: &Style) -> Option<String> {
    let (syntax, list) = (name.syntax, name.text());
    let is_outside = |(own, _): &(Node, Node)| {
        own.all(Role::Name).take(1).any(|own| own.text() == list)
            && !own.is(Role::Element)
            && !holder.holds(*own)
            && own.scope().holds(holder)
    };
    let start = syntax.root().stores().filter(is_outside).last().map(|(_, value)| value);
    let type_name = name.declared_type().unwrap_or_default();
    let is_copied = start.is_some_and(|start| start.is_variable() || start.is(Role::Call));
    let rows = target
        .all(Role::Element)
        .filter(|element| element.span().start == target.span().start)
        .count();
    let code = match syntax.source.language {
        _ if target == name && start.is_none() && type_name.is_empty() => return None,
        _ if target == name => return Some(style.store(list, start.map_or("0", Node::text))),
        _ if is_copied && holder.is(Role::Loop) => return Some(style.store(list, start?.text())),
        Language::Python => return Some(style.store(&format!("{list}[:]"), start?.text())),
        Language::JavaScript if rows == 1 => format!("{list}.fill(0)"),
        Language::Java if rows == 1 && target.is(Role::Element) => {
            let arrays = if syntax.source.text.contains("java.util.*") { "" } else { "java.util." };
            let nothing = if type_name.starts_with("boolean") { "false" } else { "0" };
            format!("{arrays}Arrays.fill({list}, {nothing})")
        }
        Language::C | Language::Cpp if type_name.contains('[') => {
            let has_memset = ["string.h", "cstring", "stdc++"]
                .iter()
                .any(|header| syntax.source.text.contains(header));
            match has_memset {
                true => format!("memset({list}, 0, sizeof({list}))"),
                false if rows == 1 && target.is(Role::Element) => {
                    format!(
                        "for (int z = 0; z < sizeof({list}) / sizeof({list}[0]); z++) {list}[z] = 0"
                    )
                }
                false => return None,
            }
        }
        Language::Cpp
            if ["<int>", "<bool>"].iter().any(|item| type_name.ends_with(item)) && rows == 1 =>
        {
            format!("{list}.assign({list}.size(), 0)")
        }
        _ => return None,
    };
    Some(style.statement(&code))
}

/// Copies what is only given another name, and copies the items of what is copied by halves.
pub(super) fn copies(syntax: &Syntax) -> Vec<Edit> {
    let language = syntax.source.language;
    if language == Language::Cpp {
        return [unreferenced(syntax), referenced(syntax)].concat();
    }
    let recursions = syntax.all(Role::Call).filter(|call| call.leads_back());
    let passed = recursions.flat_map(Node::arguments).map(|argument| (argument, argument));
    let mut edits = Vec::new();
    for (target, value) in syntax.root().stores().chain(passed) {
        let name = target.all(Role::Name).next().map(Node::text);
        let is_part = |part: Node| {
            !part.is(Role::Name)
                && part != target
                && part.all(Role::Name).next().map(Node::text) == name
        };
        let methods = target
            .scope()
            .all(Role::Call)
            .filter_map(|call| call.field("object").or(call.field("function")));
        let is_changed = target.scope().targets().chain(methods).any(is_part);
        let cost = unless(is_changed, 4) + unless(target != value, 2);
        let mut add = |family, copy: String| {
            edits.push(Edit::expression(family, value, copy, cost).about(value))
        };
        let (text, type_name) = (
            value.text(),
            target.all(Role::Name).next().and_then(Node::declared_type).unwrap_or_default(),
        );
        let list = copied_list(value);
        match language {
            Language::Python if value.is(Role::Binary) && text.starts_with("[[") => {
                let Some(times) = value.operation() else { continue };
                let row = times.left.children().next().unwrap_or(times.left).text();
                add(Family::DeepCopy, format!("[{row} for _ in range({})]", times.right.text()));
            }
            _ if !target.is_repeated() => {}
            Language::Python if let Some(list) = list => {
                add(Family::DeepCopy, format!("[row[:] for row in {list}]"))
            }
            Language::Python if value.is_variable() && is_changed => {
                add(Family::Copy, format!("{text}[:]"))
            }
            Language::JavaScript if let Some(list) = list => {
                add(Family::DeepCopy, format!("structuredClone({list})"))
            }
            Language::JavaScript if value.is_variable() && is_changed => {
                add(Family::Copy, format!("structuredClone({text})"))
            }
            Language::Java
                if let Some(list) = list
                    && type_name.ends_with("[][]") =>
            {
                let rows = format!("{}::clone", &type_name[..type_name.len() - 2]);
                add(
                    Family::DeepCopy,
                    format!(
                        "java.util.Arrays.stream({list}).map({rows}).toArray({type_name}::new)"
                    ),
                );
            }
            Language::Java if value.is_variable() => {
                let depth = target.all(Role::Element).count();
                let item = type_name.strip_suffix(&"[]".repeat(depth)).unwrap_or_default();
                if let Some(copy) = java_copy(syntax, item, text) {
                    add(Family::Copy, copy);
                }
            }
            _ => {}
        }
    }
    edits
}

/// `a` in `a[:]`, `a.copy()`, `list(a)` and the like.
fn copied_list(value: Node<'_>) -> Option<&str> {
    let text = value.text();
    let mut endings = ["[:]", ".copy()", ".slice()", ".clone()"].into_iter();
    let mut wrappings =
        [("list(", ")"), ("copy(", ")"), ("copy.copy(", ")"), ("[...", "]")].into_iter();
    let wrapped =
        || wrappings.find_map(|(before, after)| text.strip_prefix(before)?.strip_suffix(after));
    endings.find_map(|ending| text.strip_suffix(ending)).or_else(wrapped)
}

/// With the class's own method or constructor for it, if it has one.
fn java_copy(syntax: &Syntax, class: &str, value: &str) -> Option<String> {
    if class.ends_with("[]") {
        return Some(format!("{value}.clone()"));
    }
    syntax.all(Role::Function).find_map(|function| {
        let name = function.function_name()?;
        match Vec::from_iter(function.parameters())[..] {
            [] if function.field("type")?.text() == class
                && class.starts_with(char::is_uppercase) =>
            {
                Some(format!("{value}.{name}()"))
            }
            [original] if name == class && original.declared_type()? == class => {
                Some(format!("new {class}({value})"))
            }
            _ => None,
        }
    })
}

/// A C++ reference becomes a copy.
fn unreferenced(syntax: &Syntax) -> Vec<Edit> {
    let copy = |name: Node| {
        let reference = name
            .parent()
            .filter(|parent| parent.is_field("declarator") && parent.text().starts_with('&'))?;
        let is_part =
            |target: Node| target.all(Role::Name).take(1).any(|own| own.text() == name.text());
        let is_in_search =
            name.scope().all(Role::Loop).count() > 0 && name.scope().targets().any(is_part);
        let start = reference.span().start;
        let is_tight = !syntax.source.text[..start].ends_with(' ')
            && reference.text()[1..].starts_with(name.text());
        let splice =
            Splice { span: start..start + 1, replacement: if is_tight { " " } else { "" }.into() };
        is_in_search.then(|| {
            Edit::statements(Family::Copy, reference, vec![splice], 1).about(name).built_alone()
        })
    };
    syntax.all(Role::Name).filter_map(copy).collect()
}

/// A C++ copy of an item, whose parts are changed and which is never stored back, becomes a reference.
fn referenced(syntax: &Syntax) -> Vec<Edit> {
    let reference = |(copy, item): (Node, Node)| {
        let is_part = |target: Node| {
            target.is(Role::Member)
                && target.all(Role::Name).take(1).any(|own| own.text() == copy.text())
        };
        let is_lost = copy.is_field("declarator")
            && copy.is(Role::Name)
            && item.is(Role::Element)
            && copy.scope().targets().any(is_part)
            && copy.scope().stores().all(|(_, value)| value.text() != copy.text());
        let mark = Splice { span: copy.span().start..copy.span().start, replacement: "&".into() };
        is_lost.then(|| {
            Edit::statements(Family::Reference, copy, vec![mark], 0).about(copy).built_alone()
        })
    };
    syntax.root().stores().filter_map(reference).collect()
}

/// Adds a parameter to what a recursive function looks up before it searches.
pub(super) fn keys(syntax: &Syntax) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in syntax.all(Role::Function).filter(|function| function.recurses()) {
        let steps = Vec::from_iter(function.body().into_iter().take_while(|step| !step.recurses()));
        let is_looked_up = |key: Node| {
            let uses = steps
                .iter()
                .flat_map(|step| step.all(Role::Name))
                .filter(|used| used.text() == key.text());
            uses.filter_map(Node::parent).any(|outer| {
                outer.is(Role::Element)
                    || outer.is_field("arguments")
                    || outer.comparison().is_some_and(|test| test.operator.ends_with("in"))
            })
        };
        let keys = steps.iter().filter(|step| !step.is(Role::Loop)).flat_map(|step| step.stores());
        for (_, key) in keys.filter(|(name, _)| name.is(Role::Name) && is_looked_up(*name)) {
            let is_absent =
                |name: &Node| key.all(Role::Name).all(|part| part.text() != name.text());
            for (rank, parameter) in (0..)
                .zip(function.parameters().filter(|name| name.may_be_number()).filter(is_absent))
            {
                let (part, old) = (parameter.text(), key.text());
                let longer = match syntax.source.language {
                    _ if key.is(Role::Number) => part.to_owned(),
                    Language::Python => format!("({part}, {old})"),
                    Language::JavaScript => format!("{part} + \",\" + {old}"),
                    Language::Java if old.contains(['"', 'S']) => format!("{part} + \",\" + {old}"),
                    _ if key.all(Role::Call).next().is_none() => format!("({old}) * 16 + {part}"),
                    _ => continue,
                };
                edits.push(Edit::expression(Family::Key, key, longer, rank).about(parameter));
            }
        }
    }
    edits
}

/// In Python, a function that assigns to a name has a variable of its own, unless it says otherwise.
pub(super) fn globals(syntax: &Syntax, style: &Style) -> Vec<Edit> {
    let mut edits = Vec::new();
    for function in syntax.all(Role::Function).filter(|_| style.is_python()) {
        let Some(&first) = function.body().first() else { continue };
        for target in
            function.targets().filter(|target| target.is(Role::Name) && target.scope() == function)
        {
            let is_same = |other: &Node| other.text() == target.text();
            let is_outer = |other: &Node| {
                is_same(other) && other.scope() != function && other.scope().holds(function)
            };
            let declares = |step: &Node| {
                ["global ", "nonlocal "].iter().any(|word| step.text().starts_with(word))
            };
            let declared =
                function.body().into_iter().filter(declares).flat_map(|step| step.all(Role::Name));
            if let Some(outer) = syntax.root().targets().find(is_outer)
                && !declared.chain(function.parameters()).any(|name| is_same(&name))
            {
                let word = if outer.scope().is(Role::Function) { "nonlocal" } else { "global" };
                let splice = style.before(first, &format!("{word} {}", target.text()));
                let cost = unless(outer.within(Role::Loop).is_none(), 5);
                edits.push(
                    Edit::statements(Family::Global, target, vec![splice], cost).about(target),
                );
            }
        }
    }
    edits
}
