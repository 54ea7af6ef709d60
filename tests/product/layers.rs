//! The design, as the source shows it: who imports whom, who prints, and which messages exist.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use crate::support::repository;

/// Each may use only those after it.
const LAYERS: [&str; 11] = [
    "cli", "export", "runner", "report", "draw", "judge", "source", "analysis", "input", "engine",
    "text",
];

/// Texts by their path in the repository.
type Files = BTreeMap<String, String>;
/// The path of a module or an item, without `crate`.
type Item = Vec<String>;

fn files(folder: &str) -> Files {
    let is_ours = |it: &walkdir::DirEntry| {
        !["node_modules", "target", "dist"].iter().any(|made| it.file_name() == *made)
    };
    let entries = walkdir::WalkDir::new(repository(folder)).into_iter().filter_entry(is_ours);
    let file = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(repository("")).ok()?.to_str()?.replace('\\', "/");
        Some((name, std::fs::read_to_string(entry.path()).ok()?))
    };
    entries.flatten().filter_map(file).collect()
}

fn captures<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|it| it.get(1).unwrap().as_str()).collect()
}

fn without_tests<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    let is_test = name.ends_with("tests.rs") || name.contains("/tests/");
    text.split("#[cfg(test)]\nmod tests {").next().filter(|_| !is_test)
}

/// Each module's code, without its tests, comments and literals.
fn modules(files: &Files) -> BTreeMap<Item, String> {
    let literals = r##"//.*|\br#"(?s:.*?)"#|\br"[^"]*"|'(?:\\.|[^'\\])'|"(?s:\\.|[^"\\])*""##;
    let literals = Regex::new(literals).unwrap();
    let module = |(name, text): (&String, &String)| {
        let path = name.strip_prefix("src/")?.strip_suffix(".rs")?.split('/');
        let path = path.filter(|part| !["mod", "lib"].contains(part)).map(String::from);
        Some((path.collect(), literals.replace_all(without_tests(name, text)?, " ").into_owned()))
    };
    let files = files.iter().filter(|(name, _)| *name != "src/main.rs");
    let mut modules = BTreeMap::<Item, String>::from_iter(files.filter_map(module));
    for (parent, code) in modules.clone() {
        for child in captures(r"#\[cfg\(test\)\]\s*mod (\w+);", &code) {
            modules.remove(&[parent.clone(), vec![child.into()]].concat());
        }
    }
    modules
}

/// Every path in `code`, with `a::{b, c}` spelled out as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<Item> {
    let (mut found, mut open, mut path) = (Vec::new(), Vec::<Item>::new(), Item::new());
    let mut previous = "";
    for token in captures(r"(::|\w+|\S)", code) {
        let is_name = token.starts_with(|c: char| c.is_alphanumeric() || c == '_');
        match token {
            "::" => {}
            "{" if previous == "::" => open.push(std::mem::take(&mut path)),
            _ if is_name && previous == "::" => path.push(token.into()),
            _ => {
                found.extend(Some(std::mem::take(&mut path)).filter(|it| it.len() > 1));
                if is_name {
                    path = [open.last().cloned().unwrap_or_default(), vec![token.into()]].concat();
                } else if token == "}" {
                    open.pop();
                }
            }
        }
        previous = token;
    }
    found
}

/// The module that defines what `path` names in `from`, by way of any re-exports.
fn home(modules: &BTreeMap<Item, String>, from: &[String], path: &[String]) -> Option<Item> {
    let mut module = from.to_vec();
    for (depth, name) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            "self" => {}
            _ if modules.contains_key(&child) => module = child,
            _ if depth == 0 => return None,
            _ => {
                let uses = captures(r"\buse ([^;]*;)", modules.get(&module)?).concat();
                let origin = paths(&uses).into_iter().find(|it| it.last() == Some(name));
                let origin = origin.filter(|_| module != from);
                return origin.and_then(|it| home(modules, &module, &it)).or(Some(module));
            }
        }
    }
    Some(module)
}

fn design_faults(files: &Files) -> BTreeSet<String> {
    let modules = modules(files);
    let layer = |module: &Item| LAYERS.iter().position(|it| *it == module[0]);
    let (mut faults, mut siblings) = (BTreeSet::new(), BTreeSet::new());
    for (from, code) in modules.iter().filter(|(module, _)| !module.is_empty()) {
        let (name, paths) = (from.join("::"), paths(code));
        faults.extend(layer(from).is_none().then(|| format!("{name} is in no layer")));
        let speaks = |it: &Item| {
            let is_system = ["std", "io", "process", "anstream"].contains(&&*it[0]);
            let ends = ["stdout", "stderr", "exit", "abort", "ExitCode"];
            it[0] == "indicatif" || is_system && it.iter().any(|part| ends.contains(&&**part))
        };
        let prints = !captures(r"\b(e?print(?:ln)?|dbg)!", code).is_empty();
        if from[0] != "cli" && (prints || paths.iter().any(speaks)) {
            faults.insert(format!("{name} prints or exits"));
        }
        let local = paths.iter().filter(|it| ["crate", "super"].contains(&&*it[0]));
        for to in BTreeSet::from_iter(local).into_iter().filter_map(|it| home(&modules, from, it)) {
            // A folder counts as one sibling.
            let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) else { continue };
            siblings.insert((from[..=fork].join("::"), to[..=fork].join("::")));
            faults.extend((layer(&to) < layer(from)).then(|| format!("{name} imports {}", to[0])));
        }
    }
    let mutual =
        siblings.iter().filter(|(a, b)| a < b && siblings.contains(&(b.clone(), a.clone())));
    faults.extend(mutual.map(|(a, b)| format!("{a} and {b} import each other")));
    faults
}

fn message_faults(files: &Files) -> BTreeSet<String> {
    let (mut ids, mut used, mut stems) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut asked = Vec::new();
    for (name, text) in files.iter().filter_map(|(name, it)| Some((name, without_tests(name, it)?)))
    {
        if name.ends_with(".ftl") {
            ids.extend(captures(r"(?m)^([a-z][\w-]*) *=", text));
            used.extend(captures(r"\{ *([a-z][\w-]*) *\}", text));
            continue;
        }
        used.extend(captures(r#"["'`]([a-z][\w-]*)["'`]"#, text));
        // Ids that are put together, as in `format!("help-{name}")`.
        stems.extend(captures(r#"["`]([a-z][\w-]*-)\$?\{"#, text));
        let calls = r#"(?:message!\(|Message::new\(|say!\([^,]*,)\s*"([^"]*)""#;
        asked.extend(captures(calls, text).into_iter().map(|id| (id, name)));
        // An id in a table is known by its first word, if that begins many ids.
        let in_rust = Some(text).filter(|_| name.ends_with(".rs")).unwrap_or_default();
        let tabled =
            captures(r#""((?:check|statement|export|usage|suite)-[a-z-]*[a-z])""#, in_rust);
        asked.extend(tabled.into_iter().map(|id| (id, name)));
    }
    let missing = asked.iter().filter(|(id, _)| !ids.contains(id));
    let is_used = |id: &str| used.contains(id) || stems.iter().any(|stem| id.starts_with(stem));
    let unused = ids.iter().filter(|id| !is_used(id)).map(|id| format!("{id} is never used"));
    missing.map(|(id, name)| format!("{id} is missing, in {name}")).chain(unused).collect()
}

#[test]
fn the_source_keeps_to_the_design() {
    let faults = design_faults(&files("src"));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_exists_and_is_used() {
    let faults = message_faults(&files("src").into_iter().chain(files("web")).collect());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_kind_of_fault_is_found() {
    let files = [
        ("src/lib.rs", ""),
        ("src/cli/mod.rs", r#"fn main() { println!("{}", message!("gone")); say!(ko, "kept"); }"#),
        ("src/draw/mod.rs", "pub use self::a::{A, Other};"),
        ("src/draw/a.rs", "use super::b::B; // crate::cli::main"),
        ("src/draw/b.rs", "use super::{A, c}; use crate::{cli::main, text::Lang};"),
        ("src/draw/c.rs", "use std::io::{self, stdout};"),
        ("src/text/mod.rs", "fn stop() { std::process::exit(1) }"),
        ("src/text/en/a.ftl", "kept = a\nidle = b\n"),
    ];
    let files = Files::from_iter(files.map(|(name, text)| (name.into(), text.into())));
    assert_eq!(
        Vec::from_iter(design_faults(&files).into_iter().chain(message_faults(&files))),
        [
            "draw::a and draw::b import each other",
            "draw::b imports cli",
            "draw::c prints or exits",
            "text prints or exits",
            "gone is missing, in src/cli/mod.rs",
            "idle is never used",
        ]
    );
}
