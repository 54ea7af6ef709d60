//! A run that failed: its input, and how it ended.

use super::terms::{heading, megabytes, quoted, seconds, verbatim, verdict_name};
use crate::document::Block;
use yut_judge::{Case, Crash, Ending, Limits, Report, Verdict};
use yut_text::{Message, message};

/// The verdict and the counterexample.
pub fn failure(name: &str, case: &Case) -> Vec<Block<'static>> {
    vec![heading(name, Some(case.verdict)), facts(case)]
}

pub(super) fn facts(case: &Case) -> Block<'static> {
    let mut facts = vec![
        (message!("check-input"), verbatim(&case.dice)),
        (message!("check-expected"), verbatim(case.expected)),
    ];
    let got = if case.has_extra_output() { "check-last-number" } else { "check-got" };
    facts.extend(case.number.map(|number| (message!(got), verbatim(number))));
    Block::Facts(facts)
}

/// What there is to say beyond a wrong number.
pub(super) fn ending(case: &Case, limits: Limits) -> Vec<Block<'_>> {
    let output = match case.ending {
        Ending::Exited(0) if case.number.is_some() && !case.has_extra_output() => {
            return Vec::new();
        }
        Ending::Exited(0) | Ending::OutputLimit => &case.stdout,
        _ => "",
    };
    let mut blocks = quoted(how_it_ended(case, limits), output);
    if case.number.is_none() && !case.stderr.is_empty() {
        // An error comes before the ending that it caused.
        let place = if case.verdict == Verdict::RuntimeError { 0 } else { blocks.len() };
        blocks.splice(place..place, quoted(message!("check-stderr"), &case.stderr));
    }
    blocks
}

/// For a run that gave no number: the error alone, if one ended it.
pub(super) fn brief_ending(case: &Case, limits: Limits) -> Vec<Block<'_>> {
    match case.error_line() {
        Some(error) if case.verdict == Verdict::RuntimeError => {
            quoted(message!("check-error"), error)
        }
        error => {
            let printed =
                case.stdout.lines().next_back().filter(|_| case.ending == Ending::Exited(0));
            quoted(how_it_ended(case, limits), printed.or(error).unwrap_or_default())
        }
    }
}

pub(super) fn how_it_ended(case: &Case, limits: Limits) -> Message {
    match case.ending {
        Ending::Exited(0) if case.has_extra_output() => message!("check-extra-output"),
        Ending::Exited(0) if case.stdout.is_empty() => message!("check-no-output"),
        Ending::Exited(0) => message!("check-no-number"),
        Ending::Exited(status) => message!("check-exited", status = i64::from(status)),
        Ending::Crashed(crash) => describe_crash(crash),
        Ending::TimeLimit => message!("check-time-limit", limit = seconds(limits.time)),
        Ending::Stalled => message!("check-stalled", limit = seconds(limits.wall_time)),
        Ending::MemoryLimit => message!("check-memory-limit", limit = megabytes(limits.memory)),
        Ending::OutputLimit if case.stdout.is_empty() => message!("check-file-limit"),
        Ending::OutputLimit => message!("check-output-limit"),
    }
}

/// What to try when a limit was passed.
pub(super) fn advice(case: &Case) -> Option<Block<'static>> {
    let id = match case.ending {
        Ending::TimeLimit => "check-time-advice",
        Ending::Stalled => "check-stalled-advice",
        Ending::MemoryLimit => "check-memory-advice",
        Ending::OutputLimit => "check-output-advice",
        Ending::Exited(_) | Ending::Crashed(_) => return None,
    };
    Some(message!(id).into())
}

/// The first run that gave no number, unless the counterexample is such a run.
pub(super) fn other_unanswered(report: &Report) -> Option<&Case> {
    let has_number = report.failure.as_ref()?.number.is_some();
    report.first_unanswered.as_ref().filter(|_| has_number)
}

/// How many runs gave no number, unless the only one is the counterexample.
pub(super) fn unanswered(report: &Report) -> Option<Block<'static>> {
    let is_shown = report.failure.as_ref()?.number.is_none();
    let count = message!("check-unanswered", count = report.unanswered, run = report.cases_run);
    let first = other_unanswered(report).map(|case| {
        let ending = match case.verdict {
            Verdict::WrongAnswer => message!("check-unanswered-no-number"),
            verdict => verdict_name(Some(verdict)),
        };
        message!("check-unanswered-first", dice = &case.dice, ending = ending)
    });
    let sentences = [count].into_iter().chain(first).collect();
    (report.unanswered > usize::from(is_shown)).then_some(Block::Text(sentences))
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
