//! What to type after a report. Only the command says this: the site has buttons.

use crate::document::Block;
use yut_analysis::diagnose::Status;
use yut_judge::{Ending, Repair, Report};
use yut_text::message;

/// How `yut check` was called.
pub struct Invocation {
    pub verbose: bool,
    /// The value of `--game`, quoted for the user's shell.
    pub game_file: Option<String>,
}

/// Nothing for a program that is accepted, or whose repair is shown.
pub fn next_steps(report: &Report, invocation: &Invocation) -> Vec<Block<'static>> {
    let (Some(case), Repair::NotSought | Repair::NotFound | Repair::TooLarge) =
        (&report.failure, &report.repair)
    else {
        return Vec::new();
    };
    let diagnosis = report
        .diagnosis
        .as_ref()
        .filter(|diagnosis| diagnosis.wrong > 0 && !report.has_seen_faults());
    let is_unexplained = diagnosis.is_some_and(|found| found.status == Status::Unexplained);
    let has_plays = diagnosis.is_some_and(|found| found.lesson.is_some())
        || report.faults.iter().any(|fault| !fault.moves().is_empty());
    let is_slow =
        case.ending == Ending::TimeLimit && !report.plays_rightly && report.faults.is_empty();

    let mut sentences = match (has_plays && !invocation.verbose, report.may_be_repaired()) {
        (true, true) => vec![message!("check-next-verbose-or-fix")],
        (true, false) => vec![message!("check-next-verbose")],
        (false, true) => vec![message!("check-next-fix")],
        (false, false) => Vec::new(),
    };
    sentences.extend(is_slow.then(|| message!("check-next-time")));
    sentences.extend(is_unexplained.then(|| message!("check-next-explain")));
    let mut blocks = Vec::from_iter((!sentences.is_empty()).then_some(Block::Text(sentences)));
    if is_unexplained {
        let game = invocation.game_file.as_ref().map(|path| format!(" --game {path}"));
        blocks.push(Block::Command(format!(
            "yut explain {}{}",
            case.dice,
            game.unwrap_or_default()
        )));
    }
    blocks
}
