//! What became of one program, and of a group, in words.

use std::collections::BTreeMap;
use std::time::Duration;

use super::document::Block;
use super::{diagnosis, warnings};
use crate::analysis::diagnose::Status;
use crate::analysis::mistake::Kind;
use crate::engine::board::Board;
use crate::judge::{Basis, Case, Checked, Crash, Ending, Fate, Limits, Repair, Report, Verdict};
use crate::text::{Message, message};

fn verdict_name(verdict: Option<Verdict>) -> Message {
    message!(format!("verdict-{}", verdict.map_or("none", Verdict::id)))
}

fn heading(name: &str, verdict: Option<Verdict>) -> Block<'static> {
    let title = message!("check-heading", program = name, verdict = verdict_name(verdict));
    Block::Heading { title, is_good: verdict == Some(Verdict::Accepted) }
}

fn verbatim(text: impl Into<String>) -> Message {
    message!("verbatim", text = text.into())
}

fn seconds(time: Duration) -> Message {
    let digits = if time < Duration::from_millis(10) { 3 } else { 2 };
    message!("check-seconds", seconds = format!("{:.digits$}", time.as_secs_f64()))
}

fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}

/// The whole report on one program.
pub fn program<'a>(checked: &'a Checked, board: &Board) -> Vec<Block<'a>> {
    let mut blocks = vec![heading(&checked.name, checked.verdict())];
    match &checked.fate {
        Fate::NotJudged(cause) => blocks.push(cause.clone().into()),
        Fate::NotCompiled(cause, output) => blocks.extend(quoted(cause.clone(), output)),
        Fate::Ran(report) => {
            match &report.failure {
                Some(case) => blocks = failure(&checked.name, case, report.limits),
                None => blocks.push(coverage(report)),
            }
            blocks.extend(findings(report, board));
        }
    }
    blocks
}

/// The verdict and the counterexample, which can be shown before the rest is known.
pub fn failure<'a>(name: &str, case: &'a Case, limits: Limits) -> Vec<Block<'a>> {
    let mut fields = vec![
        (message!("check-input"), verbatim(case.dice.to_string())),
        (message!("check-expected"), verbatim(case.expected.to_string())),
    ];
    let got = if case.has_extra_output() { "check-last-number" } else { "check-got" };
    fields.extend(case.number.map(|number| (message!(got), verbatim(number.to_string()))));
    let mut blocks = vec![heading(name, Some(case.verdict)), Block::Fields(fields)];
    match case.ending {
        Ending::Exited(0) if case.has_extra_output() => {
            blocks.extend(quoted(message!("check-extra-output"), &case.stdout))
        }
        Ending::Exited(0) if case.stdout.is_empty() => {
            blocks.push(message!("check-no-output").into())
        }
        Ending::Exited(0) if case.number.is_none() => {
            blocks.extend(quoted(message!("check-no-number"), &case.stdout))
        }
        Ending::Exited(0) => {}
        Ending::Exited(status) => {
            blocks.push(message!("check-exited", status = i64::from(status)).into())
        }
        Ending::Crashed(crash) => blocks.push(describe_crash(crash).into()),
        Ending::TimeLimit => {
            blocks.push(message!("check-time-limit", limit = seconds(limits.time)).into())
        }
        Ending::Stalled => {
            blocks.push(message!("check-stalled", limit = seconds(limits.wall_time)).into())
        }
        Ending::MemoryLimit => {
            blocks.push(message!("check-memory-limit", limit = megabytes(limits.memory)).into())
        }
        Ending::OutputLimit => blocks.extend(quoted(message!("check-output-limit"), &case.stdout)),
    }
    if case.number.is_none() && !case.stderr.is_empty() {
        blocks.extend(quoted(message!("check-stderr"), &case.stderr));
    }
    blocks
}

/// The diagnosis and the warnings.
pub fn findings<'a>(report: &'a Report, board: &Board) -> Vec<Block<'a>> {
    let mut blocks = match (&report.failure, &report.diagnosis) {
        (Some(_), Some(found)) if found.wrong > 0 => diagnosis::blocks(found, board),
        (Some(case), Some(found)) if case.has_extra_output() => {
            vec![message!("check-only-extra-output", count = found.answered).into()]
        }
        _ => Vec::new(),
    };
    if let Some(source) = &report.source {
        for place in &report.places {
            let code = source.text.lines().nth(place.line - 1).unwrap_or_default();
            let at = message!("check-line", line = place.line, reason = place.reason.clone());
            blocks.extend(quoted(at, code));
        }
    }
    match &report.repair {
        Repair::NotSought => {}
        Repair::NotFound { tried } => {
            blocks.push(message!("check-no-repair", count = *tried).into())
        }
        Repair::Proved { text, cases_run, .. } => {
            blocks.extend(quoted(message!("check-repair", count = *cases_run), text));
        }
    }
    let warning = |note| vec![warnings::sentence(note)];
    if !report.notes.is_empty() {
        blocks.push(Block::List(report.notes.iter().map(warning).collect()));
    }
    blocks
}

fn quoted(introduction: Message, text: &str) -> impl Iterator<Item = Block<'_>> {
    [introduction.into()].into_iter().chain((!text.is_empty()).then_some(Block::Quote(text)))
}

fn describe_crash(crash: Crash) -> Message {
    match crash {
        Crash::Segfault => message!("crash-segfault"),
        Crash::Abort => message!("crash-abort"),
        Crash::Arithmetic => message!("crash-arithmetic"),
        Crash::IllegalInstruction => message!("crash-illegal-instruction"),
        Crash::Killed => message!("crash-killed"),
        Crash::Other(code) => message!("crash-other", code = i64::from(code)),
    }
}

/// What "accepted" does and does not mean.
fn coverage(report: &Report) -> Block<'static> {
    let (id, count) = match report.basis {
        Basis::Suite { inputs, is_complete: false, .. } => ("check-covers-some", inputs),
        Basis::Suite { inputs, quick: true, .. } => ("check-covers-concepts", inputs),
        Basis::Suite { inputs, .. } => ("check-covers-all", inputs),
        Basis::OwnInputs => ("check-covers-some", report.cases_run),
    };
    let (mut sentences, random) = (vec![message!(id, count = count)], report.cases_run - count);
    sentences.extend((random > 0).then(|| message!("check-covers-random", count = random)));
    sentences.push(message!("check-no-proof"));
    sentences.push(message!(
        "check-slowest",
        time = seconds(report.slowest),
        limit = seconds(report.limits.time)
    ));
    let limit = megabytes(report.limits.memory);
    sentences.extend(
        report
            .peak_memory
            .map(|peak| message!("check-peak", memory = megabytes(peak), limit = limit)),
    );
    Block::Text(sentences)
}

/// A row for each program, and a count of each mistake.
pub fn group(programs: &[Checked]) -> Vec<Block<'static>> {
    let headings = ["check-program", "check-verdict", "check-mistake", "check-time"];
    let mut rows = vec![Vec::from(headings.map(Message::new))];
    let folder = common_folder(programs).len();
    let mut counts = BTreeMap::<Kind, usize>::new();
    for checked in programs {
        let (kinds, remarks) = checked.report().map(mistakes_of).unwrap_or_default();
        kinds.iter().for_each(|&kind| *counts.entry(kind).or_default() += 1);
        let mut lines = kinds.iter().map(|kind| verbatim(kind.id())).chain(remarks);
        let blank = || verbatim("");
        let time = checked.report().map_or_else(blank, |report| seconds(report.slowest));
        let name = verbatim(&checked.name[folder..]);
        rows.push(vec![
            name,
            verdict_name(checked.verdict()),
            lines.next().unwrap_or_else(blank),
            time,
        ]);
        rows.extend(lines.map(|line| vec![blank(), blank(), line, blank()]));
    }
    let accepted = programs.iter().filter(|it| it.verdict() == Some(Verdict::Accepted)).count();
    let mut blocks = vec![Block::Table(rows)];
    if !counts.is_empty() {
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let row =
            |(kind, count): (Kind, usize)| vec![verbatim(kind.id()), verbatim(count.to_string())];
        let heading = vec![message!("check-mistake"), message!("check-programs")];
        blocks
            .push(Block::Table([heading].into_iter().chain(counts.into_iter().map(row)).collect()));
    }
    blocks
        .push(message!("check-accepted-count", accepted = accepted, count = programs.len()).into());
    blocks
}

/// The folder with which every program's name begins, up to its last separator.
fn common_folder(programs: &[Checked]) -> &str {
    let first = programs.first().map_or("", |first| &first.name);
    let mut folders = first.rmatch_indices(std::path::is_separator).map(|(at, _)| &first[..=at]);
    folders.find(|folder| programs.iter().all(|it| it.name.starts_with(folder))).unwrap_or("")
}

/// The kinds that are beyond doubt, and what else the column of mistakes should say.
fn mistakes_of(report: &Report) -> (Vec<Kind>, Vec<Message>) {
    let (mut sure, mut remarks) = (Vec::new(), Vec::new());
    if let Some(diagnosis) = &report.diagnosis {
        let kinds = diagnosis.explanations.iter().take(1).flat_map(|first| first.kinds());
        match diagnosis.status {
            Status::Explained => sure.extend(kinds),
            Status::Ambiguous => {
                remarks.extend(kinds.map(|kind| verbatim(format!("{}?", kind.id()))))
            }
            Status::Unexplained => remarks.push(message!("check-remark-unexplained")),
            Status::Correct => {}
        }
    }
    remarks.extend(
        report
            .failure
            .iter()
            .filter(|it| it.has_extra_output())
            .map(|_| message!("check-remark-extra-output")),
    );
    (sure, remarks)
}
