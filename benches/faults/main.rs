//! How often `yut check` finds faults that are planted in right programs, and how often it misleads.
//! See docs/performance.md. It takes `--fix`, and a folder in place of our own.
#![allow(clippy::print_stdout)]

#[path = "../../tests/support/planted.rs"]
mod planted;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use self::planted::{Draft, Fault, Score, faults_in};

/// For each figure, how many count for it, and of how many.
#[derive(Default)]
struct Figures(BTreeMap<&'static str, (usize, usize)>);

impl Figures {
    fn count(&mut self, name: &'static str, some: impl Into<usize>, all: usize) {
        let counts = self.0.entry(name).or_default();
        *counts = (counts.0 + some.into(), counts.1 + all);
    }
}

fn check(folder: &Path, faults: &[Fault], options: &[&str]) -> (Score, Value) {
    let (draft, scratch) = (Draft::new(folder, faults), tempfile::tempdir().unwrap());
    let path = scratch.path().join(&faults[0].program);
    std::fs::write(&path, &draft.text).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_yut"))
        .args(["check", "--json"])
        .args(options)
        .arg(path)
        .output();
    let report = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let score = draft.score(&report);
    if score.misleads || score.found() < faults.len() {
        let what = Vec::from_iter(faults.iter().map(|fault| &*fault.what)).join("; ");
        println!(
            "{} {}: {what}",
            if score.misleads { "MISLEADS" } else { "missed" },
            faults[0].program
        );
    }
    (score, report)
}

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1));
    let options = Vec::from_iter(words.iter().map(String::as_str).filter(|word| *word == "--fix"));
    let folder = Path::new(
        words
            .iter()
            .find(|word| !word.starts_with('-'))
            .map_or("tests/programs/planted", |word| word),
    );
    let mut figures = Figures::default();
    for all in faults_in(folder) {
        let mut first_scores = Vec::new();
        for faults in all.chunks(1).chain([&all[..]]) {
            let (score, report) = check(folder, faults, &options);
            figures.count(
                if faults.len() == 1 { "found alone" } else { "found together" },
                score.found(),
                faults.len(),
            );
            figures.count("rejected", report["verdict"] != "accepted", 1);
            figures.count("misleading", score.misleads, 1);
            figures.count("repaired", report["repair"].is_object(), options.len());
            first_scores.push(score);
        }
        // The learner mends what each report leads with, and checks again.
        let (mut left, mut score) = (all, first_scores.pop());
        while let Some(&first) = score.as_ref().and_then(|score| score.hits.first()?.first()) {
            left.remove(first);
            score = (!left.is_empty()).then(|| check(folder, &left, &[]).0);
        }
        figures.count("led to the right program", left.is_empty(), 1);
    }
    for (name, (some, all)) in figures.0.into_iter().filter(|(_, (_, all))| *all > 0) {
        println!("{name}: {some} of {all}");
    }
}
