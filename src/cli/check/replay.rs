//! `--play`: takes one program through one play.

use super::checker::{Checker, Task};
use crate::cli::{Failure, Outcome, signals};
use yut_judge::Replay;
use yut_report::check::replay;
use yut_report::json::ReplayJson;
use yut_report::own_play::read_pieces;
use yut_text::message;

pub(super) fn run(task: &Task, typed: &str) -> Result<Outcome, Failure> {
    let context = task.context;
    let ([candidate], [dice]) = (&task.candidates[..], &task.own_inputs.dice[..]) else {
        return Err(message!("replay-one-of-each").into());
    };
    let (name, pieces) = (candidate.name(), read_pieces(typed, &context.game)?);
    let result = Checker::new(task, &signals::INTERRUPTED).replay(dice, &pieces)?;
    let replayed = if let Replay::Played(replayed) = &result { Some(replayed) } else { None };
    if context.json {
        context.console.print_json(&ReplayJson::new(&name, replayed, &context.game.board))?;
    } else if !matches!(result, Replay::NotSteered) {
        context.print_document(&replay(&name, &result, &context.game.board))?;
    }
    match result {
        Replay::NotSteered => Err(Failure::Machine(message!(
            "in-file",
            file = name,
            cause = message!("replay-not-steered")
        ))),
        Replay::Played(replayed) if replayed.first_difference().is_none() => Ok(Outcome::Done),
        _ => Ok(Outcome::FoundWrong),
    }
}
