//! The results of a study group at a glance.

use std::collections::{BTreeMap, BTreeSet};

use super::terms::{seconds, verbatim, verdict_name};
use crate::document::{Block, RosterRow};
use crate::warnings;
use yut_analysis::diagnose::Status;
use yut_analysis::mistake::Kind;
use yut_judge::{Checked, Evidence, Inputs, Report, Verdict};
use yut_text::{Message, message};

/// A row for each program, and a count of each mistake.
pub fn group(programs: &[Checked]) -> Vec<Block<'static>> {
    let inputs = programs.first().map_or(Inputs::Suite, |first| first.inputs);
    let row = |(checked, name): (&Checked, &str)| RosterRow {
        name: name.to_owned(),
        verdict: verdict_name(checked.verdict()),
        is_good: checked.verdict() == Some(Verdict::Accepted),
        mistakes: checked.report().map(remarks).unwrap_or_default(),
        figure: match inputs {
            Inputs::Tests(count) => Some(verbatim(format!(
                "{}/{count}",
                checked.report().map_or(0, |report| report.passed)
            ))),
            _ => checked.report().map(|report| seconds(report.slowest)),
        },
    };
    let names = short_names(programs.iter().map(|checked| &*checked.name), true);
    let rows = Vec::from_iter(programs.iter().zip(names).map(row));
    let accepted = rows.iter().filter(|row| row.is_good).count();
    let total = message!(
        "check-accepted-count",
        accepted = accepted,
        count = programs.len(),
        inputs = inputs.id()
    );
    let figure = if let Inputs::Tests(_) = inputs { "check-passed" } else { "check-time" };
    let headings = ["check-program", "check-verdict", "check-mistake", figure];
    [Block::Roster(headings, rows)]
        .into_iter()
        .chain(counts(programs))
        .chain([total.into()])
        .collect()
}

/// In a group, each name without the folder that all begin with. It would tell where the leader keeps them.
pub fn short_names<'a>(names: impl Iterator<Item = &'a str>, is_group: bool) -> Vec<&'a str> {
    let names = Vec::from_iter(names);
    let first = names.first().filter(|_| is_group).unwrap_or(&"");
    let mut folders = first.rmatch_indices(std::path::is_separator).map(|(at, _)| &first[..=at]);
    let common = folders.find(|folder| names.iter().all(|name| name.starts_with(folder)));
    names.iter().map(|name| &name[common.map_or(0, str::len)..]).collect()
}

/// How many programs make each mistake, the commonest first.
fn counts(programs: &[Checked]) -> Option<Block<'static>> {
    let mut counts = BTreeMap::<Kind, usize>::new();
    for kind in
        programs.iter().filter_map(Checked::report).filter(|report| is_sure(report)).flat_map(kinds)
    {
        *counts.entry(kind).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let heading = vec![message!("check-mistake"), message!("check-programs")];
    let rows = counts.iter().map(|(kind, count)| vec![kind.title(), verbatim(count)]);
    (!counts.is_empty()).then(|| Block::Table([heading].into_iter().chain(rows).collect()))
}

/// Whether its faults were seen, or give all of its answers.
pub(super) fn is_sure(report: &Report) -> bool {
    report.has_seen_faults()
        || report.diagnosis.as_ref().is_some_and(|found| found.status == Status::Explained)
}

/// Each once.
pub(super) fn kinds(report: &Report) -> impl Iterator<Item = Kind> {
    let mut seen = BTreeSet::new();
    report.faults.iter().filter_map(|fault| fault.kind).filter(move |&kind| seen.insert(kind))
}

/// What the column of mistakes says of a program.
pub(super) fn remarks(report: &Report) -> Vec<Message> {
    let title = |kind: Kind| match is_sure(report) {
        true => kind.title(),
        false => message!("check-remark-doubt", mistake = kind.title()),
    };
    let mut remarks = Vec::from_iter(kinds(report).map(title));
    if report.faults.iter().any(|fault| fault.is_seen() && fault.kind.is_none()) {
        remarks.push(message!("check-other-fault"));
    } else if remarks.is_empty()
        && report.diagnosis.as_ref().is_some_and(|found| found.status == Status::Unexplained)
    {
        remarks.push(message!("check-remark-unexplained"));
    }
    if report.faults.iter().any(|fault| matches!(fault.evidence, Evidence::Output)) {
        remarks.push(message!("check-remark-extra-output"));
    }
    if report.unanswered > 0 && report.failure.as_ref().is_some_and(|case| case.number.is_some()) {
        remarks.push(message!("check-remark-unanswered", count = report.unanswered));
    }
    let notes =
        BTreeSet::from_iter(report.notes.iter().map(|note| (!note.is_fatal(), warnings::id(note))));
    remarks.extend(notes.into_iter().map(|(is_warning, id)| match is_warning {
        true => message!("check-remark-warning", id = id),
        false => message!("check-remark-form", id = id),
    }));
    remarks
}
