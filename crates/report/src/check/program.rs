//! The report on one program.

use super::faults::faults;
use super::terms::{Detail, heading, quoted};
use super::{accepted, failing};
use crate::document::Block;
use crate::warnings;
use yut_engine::game::Game;
use yut_judge::{Case, Checked, Inputs, Judgement, Rejection, Repair, Report, Verdict};
use yut_source::adapt::Note;
use yut_source::{Diff, Fit};
use yut_text::{Message, message};

/// A repair's diff, if there is one, is the last block.
pub fn program<'a>(
    name: &str,
    checked: &'a Checked,
    game: &Game,
    detail: Detail,
) -> Vec<Block<'a>> {
    let mut blocks = vec![heading(name, checked.verdict())];
    match &checked.judgement {
        Judgement::NotJudged(cause) => blocks.push(cause.clone().into()),
        Judgement::NotCompiled(rejection) => blocks.extend(rejected(rejection, detail)),
        Judgement::Ran(report) => {
            let (fatal, warned): (Vec<_>, Vec<_>) =
                report.notes.iter().partition(|note| note.is_fatal());
            let is_accepted = report.verdict() == Verdict::Accepted;
            blocks.extend((!fatal.is_empty()).then(|| form(report, &fatal)));
            match (&report.failure, detail) {
                (None, _) if !is_accepted => {}
                (None, Detail::Brief) => blocks.push(accepted::brief(report)),
                (None, Detail::Full) => blocks.push(accepted::full(report)),
                (Some(case), _) => blocks.extend(findings(report, case, game, detail)),
            }
            if let (Inputs::Tests(count), false) = (checked.inputs, is_accepted) {
                blocks.push(
                    message!("check-passed-tests", passed = report.passed, count = count).into(),
                );
            }
            let gone = report
                .gone
                .iter()
                .map(|text| vec![message!("check-fault-is-gone", fault = text.clone())]);
            let tool = report.tool.as_deref().map(|tool| vec![checked_with(tool)]);
            let warned = warned.iter().map(|note| vec![warnings::sentence(note)]);
            let mut items = Vec::from_iter(gone.chain(warned).chain(tool));
            items.extend(report.is_cut_short.then(|| vec![message!("check-took-too-long")]));
            blocks.extend((!items.is_empty()).then_some(Block::List(items)));
            blocks.extend(repair(&report.repair));
        }
    }
    blocks
}

pub(super) fn rejected(rejection: &Rejection, detail: Detail) -> Vec<Block<'_>> {
    let said = if detail == Detail::Full { &rejection.said } else { rejection.first_error() };
    let mut blocks = quoted(rejection.cause.clone(), said);
    blocks.extend(rejection.tool.as_deref().map(|tool| checked_with(tool).into()));
    blocks
}

/// The error may be one that another version would not give.
fn checked_with(tool: &str) -> Message {
    message!("check-tool", tool = tool)
}

/// What every judge rejects it for, and how it does apart from that.
fn form(report: &Report, fatal: &[&Note]) -> Block<'static> {
    let causes = fatal.iter().map(|note| warnings::sentence(note));
    let is_right =
        report.failure.is_none() || report.plays_rightly && fatal.contains(&&Note::CountFirst);
    let game = if is_right {
        message!("check-right-but-for-form", count = report.cases_run)
    } else if fatal.contains(&&Note::CountFirst) {
        message!("check-with-count")
    } else {
        message!("check-fails-besides")
    };
    Block::Text(causes.chain([game]).collect())
}

/// The counterexample, why it fails, and where.
fn findings<'a>(report: &'a Report, case: &'a Case, game: &Game, detail: Detail) -> Vec<Block<'a>> {
    let mut blocks = vec![failing::facts(case)];
    let right = message!("check-right-but-for-form", count = report.cases_run);
    if report.notes.contains(&Note::CountFirst) {
        if report.plays_rightly {
            return Vec::new();
        }
        blocks.extend(
            case.number
                .is_none()
                .then(|| failing::ending(case, report.limits))
                .into_iter()
                .flatten(),
        );
    } else {
        match detail == Detail::Brief && report.has_seen_faults() {
            true if case.has_extra_output() => blocks.push(message!("fault-output").into()),
            true if case.number.is_none() => {
                blocks.extend(failing::brief_ending(case, report.limits))
            }
            _ => blocks.extend(failing::ending(case, report.limits)),
        }
        let has_answers = report.plays_rightly && case.verdict != Verdict::OutputLimit;
        blocks.extend(has_answers.then(|| right.into()));
    }
    blocks.extend(
        failing::advice(case).filter(|_| !report.has_seen_faults() && !report.is_about_files()),
    );
    blocks.extend(faults(report, game, detail));
    blocks.extend(
        failing::unanswered(report).filter(|_| detail == Detail::Full || !report.has_seen_faults()),
    );
    if let Some(case) = failing::other_unanswered(report).filter(|_| detail == Detail::Full) {
        blocks.extend(failing::ending(case, report.limits));
    }
    blocks
}

fn repair(repair: &Repair) -> Vec<Block<'_>> {
    match repair {
        Repair::NotSought => Vec::new(),
        Repair::NotFound => vec![message!("check-no-repair").into()],
        Repair::TooLarge => vec![
            message!("check-too-large-to-repair", limit = yut_source::syntax::MAX_NODES).into(),
        ],
        Repair::Proved { diff, cases_run, .. } => {
            let words =
                [message!("check-repair", count = *cases_run)].into_iter().chain(by_hand(diff));
            vec![Block::Text(words.collect()), Block::Diff(diff)]
        }
        Repair::Partial { diff, remaining, .. } if remaining.is_empty() => {
            let words = [message!("check-unproved-repair")].into_iter().chain(by_hand(diff));
            vec![Block::Text(words.collect()), Block::Diff(diff)]
        }
        Repair::Partial { diff, remaining, .. } => vec![
            Block::Text(
                [message!("check-partial-repair")].into_iter().chain(by_hand(diff)).collect(),
            ),
            Block::List(remaining.iter().map(|text| vec![text.clone()]).collect()),
            Block::Diff(diff),
        ],
    }
}

fn by_hand(diff: &Diff) -> Option<Message> {
    match diff.fit {
        Fit::AsText => None,
        Fit::OnlyAsBytes => Some(message!("check-diff-only-as-bytes")),
        Fit::Never => Some(message!("check-diff-by-hand")),
    }
}
