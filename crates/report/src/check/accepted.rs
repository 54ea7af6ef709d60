//! What "accepted" rests on.

use super::terms::{megabytes, seconds};
use crate::document::Block;
use yut_judge::{Basis, Report};
use yut_text::message;

/// In one line.
pub(super) fn brief(report: &Report) -> Block<'static> {
    let id = match report.basis {
        Basis::Suite { quick: true, inputs, .. } if inputs == report.cases_run => {
            "check-right-quick"
        }
        Basis::Suite { .. } => "check-right",
        Basis::OwnInputs => "check-right-own",
    };
    let time = seconds(report.slowest);
    let cost = match report.peak_memory {
        Some(peak) => message!("check-time-and-memory", time = time, memory = megabytes(peak)),
        None => message!("check-time-only", time = time),
    };
    Block::Text(vec![message!(id, count = report.cases_run), cost])
}

/// With what it does and does not mean.
pub(super) fn full(report: &Report) -> Block<'static> {
    let (id, count) = match report.basis {
        Basis::Suite { inputs, is_complete: false, .. } => ("check-covers-some", inputs),
        Basis::Suite { inputs, quick: true, .. } => ("check-covers-concepts", inputs),
        Basis::Suite { inputs, .. } => ("check-covers-all", inputs),
        Basis::OwnInputs => ("check-right-own", report.cases_run),
    };
    let mut sentences = vec![message!(id, count = count)];
    if let more @ 1.. = report.cases_run.saturating_sub(count) {
        sentences.push(message!("check-covers-more", count = more, all = report.cases_run));
    }
    let (time, limit) = (seconds(report.slowest), seconds(report.limits.time));
    sentences.extend(report.has_right_board.then(|| message!("check-covers-plays")));
    sentences.push(message!("check-no-proof"));
    sentences.extend(
        (!report.slowest.is_zero()).then(|| message!("check-slowest", time = time, limit = limit)),
    );
    if let Some(peak) = report.peak_memory {
        let limit = megabytes(report.limits.memory);
        sentences.push(message!("check-peak", memory = megabytes(peak), limit = limit));
    }
    Block::Text(sentences)
}
