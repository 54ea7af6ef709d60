//! The results of a study group at a glance.

use std::collections::BTreeMap;

use super::terms::{seconds, verbatim, verdict_name};
use crate::document::{Block, RosterRow};
use yut_analysis::diagnose::Status;
use yut_analysis::mistake::Kind;
use yut_judge::{Checked, Report, Verdict};
use yut_text::{Message, message};

/// A row for each program, and a count of each mistake.
pub fn group(programs: &[Checked]) -> Vec<Block<'static>> {
    let folder = common_folder(programs).len();
    let row = |checked: &Checked| RosterRow {
        name: checked.name[folder..].to_owned(),
        verdict: verdict_name(checked.verdict()),
        is_good: checked.verdict() == Some(Verdict::Accepted),
        mistakes: checked.report().map(remarks).unwrap_or_default(),
        time: checked.report().map(|report| seconds(report.slowest)),
    };
    let rows: Vec<_> = programs.iter().map(row).collect();
    let accepted = rows.iter().filter(|row| row.is_good).count();
    let total = message!("check-accepted-count", accepted = accepted, count = programs.len());
    [Block::Roster(rows)].into_iter().chain(counts(programs)).chain([total.into()]).collect()
}

/// The folder with which every program's name begins, up to its last separator.
fn common_folder(programs: &[Checked]) -> &str {
    let first = programs.first().map_or("", |first| &first.name);
    let mut folders = first.rmatch_indices(std::path::is_separator).map(|(at, _)| &first[..=at]);
    folders.find(|folder| programs.iter().all(|it| it.name.starts_with(folder))).unwrap_or("")
}

/// How many programs make each mistake, the commonest first.
fn counts(programs: &[Checked]) -> Option<Block<'static>> {
    let mut counts = BTreeMap::<Kind, usize>::new();
    for report in programs.iter().filter_map(Checked::report) {
        for kind in kinds(report, Status::Explained) {
            *counts.entry(kind).or_default() += 1;
        }
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let heading = vec![message!("check-mistake"), message!("check-programs")];
    let rows = counts.iter().map(|(kind, count)| vec![kind.title(), verbatim(count)]);
    (!counts.is_empty()).then(|| Block::Table([heading].into_iter().chain(rows).collect()))
}

/// The kinds of the likeliest explanation, if the diagnosis has this status.
pub(super) fn kinds(report: &Report, status: Status) -> impl Iterator<Item = Kind> {
    let diagnosis = report.diagnosis.as_ref().filter(|diagnosis| diagnosis.status == status);
    diagnosis.into_iter().flat_map(|it| it.kinds())
}

/// What the column of mistakes says of a program.
pub(super) fn remarks(report: &Report) -> Vec<Message> {
    let doubted = |kind: Kind| message!("check-remark-doubt", mistake = kind.title());
    let mut remarks: Vec<_> = kinds(report, Status::Explained).map(Kind::title).collect();
    remarks.extend(kinds(report, Status::Ambiguous).map(doubted));
    if report.diagnosis.as_ref().is_some_and(|it| it.status == Status::Unexplained) {
        remarks.push(message!("check-remark-unexplained"));
    }
    if report.failure.as_ref().is_some_and(|case| case.has_extra_output()) {
        remarks.push(message!("check-remark-extra-output"));
    }
    if report.unanswered > 0 && report.failure.as_ref().is_some_and(|it| it.number.is_some()) {
        remarks.push(message!("check-remark-unanswered", count = report.unanswered));
    }
    remarks
}
