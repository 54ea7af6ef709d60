//! Right programs with known faults to plant in them, and a judgement of reports that asks `yut` nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Deserialize, PartialEq)]
pub struct Fault {
    pub program: String,
    pub what: String,
    old: String,
    new: String,
    /// Of the right program. A place counts if it is within a line of one.
    lines: Vec<usize>,
}

/// The faults of each program in `folder`, as its faults.toml lists them.
pub fn faults_in(folder: &Path) -> Vec<Vec<Fault>> {
    let text = std::fs::read_to_string(folder.join("faults.toml")).unwrap();
    let mut tables: BTreeMap<String, Vec<Fault>> = toml::from_str(&text).unwrap();
    let faults = tables.remove("fault").unwrap();
    faults.chunk_by(|one, other| one.program == other.program).map(<[_]>::to_vec).collect()
}

pub struct Draft {
    pub text: String,
    /// For each fault, the lines of the draft that count for it.
    lines: Vec<BTreeSet<usize>>,
}

pub struct Score {
    /// For each first place of a fault in the report, the planted faults that it is near.
    pub hits: Vec<Vec<usize>>,
    /// Some first place is near no planted fault, or more faults are told than were planted.
    pub misleads: bool,
}

impl Draft {
    pub fn new(folder: &Path, faults: &[Fault]) -> Self {
        let right = std::fs::read_to_string(folder.join(&faults[0].program)).unwrap();
        let breaks = |text: &str| text.matches('\n').count() as isize;
        let moved = |line: usize| {
            let shift = |fault: &Fault| {
                let (at, line) =
                    (breaks(right.split_once(&fault.old).unwrap().0) + 1, line as isize);
                let (old, new) = (breaks(&fault.old), breaks(&fault.new));
                if line <= at {
                    0
                } else if line >= at + old {
                    new - old
                } else {
                    (at + new - line).min(0)
                }
            };
            line.strict_add_signed(faults.iter().map(shift).sum())
        };
        let near = |fault: &Fault| {
            fault.lines.iter().flat_map(|&line| moved(line) - 1..=moved(line) + 1).collect()
        };
        let text =
            faults.iter().fold(right.clone(), |text, fault| text.replace(&fault.old, &fault.new));
        Self { text, lines: faults.iter().map(near).collect() }
    }

    pub fn score(&self, report: &Value) -> Score {
        let told = report["faults"].as_array().unwrap();
        let hit = |place: &Value| {
            let [first, last] =
                ["line", "end_line"].map(|key| place[key].as_u64().unwrap() as usize);
            Vec::from_iter(
                (0..self.lines.len())
                    .filter(|&fault| self.lines[fault].range(first..=last).next().is_some()),
            )
        };
        let hits = Vec::from_iter(told.iter().filter_map(|fault| fault["places"].get(0)).map(hit));
        Score { misleads: hits.iter().any(Vec::is_empty) || told.len() > self.lines.len(), hits }
    }
}

impl Score {
    pub fn found(&self) -> usize {
        BTreeSet::from_iter(self.hits.iter().flatten()).len()
    }
}
