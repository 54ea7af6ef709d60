//! How well `yut check` names, places and repairs faults that are planted in right programs.
//! See docs/performance.md. Paths on the command line take the place of our own programs.
#![allow(clippy::print_stdout)]

#[path = "../mutants/mutate.rs"]
mod mutate;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use self::mutate::{Mutant, mutants, planted};

/// How many faults each draft of a program gets.
const DRAFTS: [usize; 3] = [1, 1, 3];
const TRIES: usize = 6;

/// For each figure, how many count for it, and of how many.
#[derive(Default)]
struct Figures(BTreeMap<&'static str, (usize, usize)>);

impl Figures {
    fn count(&mut self, name: &'static str, counts: bool) {
        let (some, all) = self.0.entry(name).or_default();
        (*some, *all) = (*some + usize::from(counts), *all + 1);
    }
}

fn check(name: &Path, text: &str, arguments: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name.file_name().unwrap());
    std::fs::write(&path, text).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_yut"))
        .args(["check", "--json"])
        .args(arguments)
        .arg(path)
        .output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap_or_default()
}

/// `None` if the program cannot be steered.
fn goes_wrong(name: &Path, text: &str, seen: &Value) -> Option<bool> {
    let [dice, pieces] = ["input", "play"]
        .map(|key| String::from_iter(seen[key].as_array().unwrap().iter().map(Value::to_string)));
    let replayed = check(name, text, &["--input", &dice, "--play", &pieces]);
    (replayed["steered"] == true).then(|| !replayed["differs_at"].is_null())
}

fn measure(name: &Path, source: &str, edits: &[&Mutant], result: &Value, figures: &mut Figures) {
    let faults = result["faults"].as_array().unwrap();
    let seen =
        Vec::from_iter(faults.iter().map(|fault| &fault["seen"]).filter(|seen| !seen.is_null()));
    let is_near = |place: &Value| {
        edits.iter().any(|edit| {
            place["line"].as_u64().is_some_and(|line| line.abs_diff(edit.line as u64) <= 2)
        })
    };
    figures.count("steered", result["steered"] == true);
    figures.count(
        "a false claim",
        seen.iter().any(|seen| goes_wrong(name, &planted(source, edits), seen) == Some(false)),
    );
    figures
        .count("line among the places", result["places"].as_array().unwrap().iter().any(is_near));
    figures.count("line first", is_near(&result["places"][0]));
    figures.count("proved repair", !result["repair"].is_null());
    for edit in edits {
        let others = Vec::from_iter(edits.iter().copied().filter(|other| other.line != edit.line));
        let is_named = seen
            .iter()
            .any(|seen| goes_wrong(name, &planted(source, &others), seen) == Some(false));
        figures.count(
            if others.is_empty() { "named, of one fault" } else { "named, of several" },
            is_named,
        );
    }
}

fn main() {
    let mut programs = Vec::from_iter(
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).map(Into::into),
    );
    if programs.is_empty() {
        programs.extend(
            Path::new("tests/programs/styles")
                .read_dir()
                .unwrap()
                .map(|entry| entry.unwrap().path()),
        );
        programs.extend(
            ["table.c", "routes.java"].map(|name| Path::new("tests/programs/right").join(name)),
        );
        programs.sort();
    }
    let (mut figures, mut random) = (Figures::default(), ChaCha8Rng::seed_from_u64(17825));
    for name in programs {
        let source = std::fs::read_to_string(&name).unwrap();
        let right = check(&name, &source, &["--quick"]);
        figures.count("right programs steered", right["steered"] == true);
        figures.count("right programs faulted", right["faults"][0].is_object());
        let all = mutants(&source);
        for count in DRAFTS {
            for _ in 0..TRIES {
                let mut edits = Vec::from_iter(
                    (0..count).map(|_| &all[random.next_u32() as usize % all.len()]),
                );
                edits.sort_by_key(|edit| edit.line);
                edits.dedup_by_key(|edit| edit.line);
                let result = check(&name, &planted(&source, &edits), &["--quick", "--fix"]);
                if !["accepted", "compile-error"].contains(&result["verdict"].as_str().unwrap()) {
                    measure(&name, &source, &edits, &result, &mut figures);
                    break;
                }
            }
        }
    }
    for (name, (some, all)) in figures.0 {
        println!("{name}: {some} of {all}");
    }
}
