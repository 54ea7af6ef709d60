//! Joins a driver to an instrumented copy.
//!
//! A driver makes a run for each line of its input, and prints a record for each. Such a line has
//! the orders, the input, and perhaps edited lines of a script, with tabs between.

use serde_json::json;

use super::orders::Orders;
use super::wrap::{Owner, Wrap};
use crate::adapt::Adapted;
use crate::syntax::{Node, Role, Syntax};
use crate::{Language, Source};

/// With this variable set, a script's driver stays, and takes one batch of lines after another.
pub const STAYS: &str = "YUT_STAYS";
/// The system's functions that driver.h calls. A program's own of these names would take their place.
const SYSTEM_NAMES: [&str; 7] = ["write", "read", "pipe", "dup2", "close", "fork", "waitpid"];

impl Orders {
    /// One line of a driver's input. `edited` is a copy of `built` that differs in a few lines.
    pub fn line(&self, input: &str, built: &Source, edited: Option<&Source>) -> String {
        let mut line = format!("{self}\t{}", input.replace('\n', "/"));
        if let Some(edited) = edited {
            let [old, new] = [built, edited].map(|source| Vec::from_iter(source.text.split('\n')));
            let first = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
            let (old, new) = (&old[first..], &new[first..]);
            let last =
                old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
            line += &format!("\t{}", json!([first, old.len() - last, new[..new.len() - last]]));
        }
        line + "\n"
    }
}

/// What lets a driver run the program again and again.
pub(super) fn hooks(syntax: &Syntax) -> Vec<Wrap> {
    match syntax.source.language {
        Language::Java => java_hooks(syntax),
        Language::C | Language::Cpp => syntax.root().children().flat_map(renamings).collect(),
        _ => Vec::new(),
    }
}

/// The driver takes over as `main` begins, outlives `System.exit`, and runs a thread's work itself.
fn java_hooks(syntax: &Syntax) -> Vec<Wrap> {
    let mains =
        syntax.all(Role::Function).filter(|function| function.function_name() == Some("main"));
    let openings = mains.filter_map(|main| main.field("body")).map(|body| body.span().start);
    let takeovers = openings
        .map(|at| Wrap::new(Owner::Driver, at..at + 1, "", " if (Yut$.Y.serves()) return; "));
    let replaced = |word: Node, by| Wrap::new(Owner::Driver, word.span(), "/*", format!("*/{by}"));
    let has_thread = syntax.source.text.contains("Thread");
    let calls = syntax.all(Role::Call).filter_map(|call| match call.callee()? {
        "exit" if call.text().starts_with("System") => {
            Some(replaced(call.field("object")?, "Yut$.Y"))
        }
        "start" if has_thread && call.field("object").is_some() && call.arguments().is_empty() => {
            Some(replaced(call.field("name")?, "run"))
        }
        _ => None,
    });
    takeovers.chain(calls).collect()
}

/// C++ gives a function's symbol its types, so there only variables can clash.
fn renamings(declaration: Node) -> Vec<Wrap> {
    let is_c = declaration.syntax.source.language == Language::C;
    let can_clash = declaration.is(Role::Declaration) || is_c && declaration.is(Role::Function);
    let declared = declaration.children().filter(|part| can_clash && part.is_field("declarator"));
    let names = declared.filter_map(|part| part.all(Role::Name).next()).map(Node::text);
    let rename = |name| format!("\n#define {name} yut_own_{name}\n");
    let clashing = names.filter(|name| SYSTEM_NAMES.contains(name));
    clashing.map(|name| Wrap::new(Owner::Driver, declaration.span(), rename(name), "")).collect()
}

pub(crate) fn attach_driver(Adapted { text, class, .. }: &mut Adapted, language: Language) {
    let serving = |driver| format!("{driver}\nserve({})\n", json!(text));
    *text = match language {
        Language::Python => serving(include_str!("drivers/driver.py")),
        Language::JavaScript => serving(include_str!("drivers/driver.js")),
        Language::Java => {
            format!("{text}\n{}", include_str!("drivers/Driver.java").replace("MAIN_CLASS", class))
        }
        _ => format!(
            "#line 1 \"driver.h\"\n{}#line 1 \"Main.{}\"\n{text}",
            include_str!("drivers/driver.h"),
            language.extension()
        ),
    };
}
