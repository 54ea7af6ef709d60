//! `--play`: takes one program through one play.

use std::io::{self, Read};
use std::iter;

use super::checker::{Checker, Task};
use crate::cli::{Failure, Outcome, signals};
use yut_engine::dice::Dice;
use yut_input::read_short_input;
use yut_judge::Replay;
use yut_report::check::replay;
use yut_report::json::ReplayJson;
use yut_report::own_play::read_pieces;
use yut_text::message;

const MAX_TYPED_BYTES: u64 = 64 << 10;

pub(super) fn run(task: &Task, typed: &str) -> Result<Outcome, Failure> {
    let context = task.context;
    let ([candidate], input @ [_]) = (&task.candidates[..], &task.options.input[..]) else {
        return Err(message!("replay-one-of-each").into());
    };
    let (name, pieces) = (candidate.name(), read_pieces(typed, &context.game)?);
    let dice = context.read(context.open_dice(input)?, |bytes, _| {
        let typed = io::read_to_string(bytes.take(MAX_TYPED_BYTES))?;
        Ok(read_short_input(&typed, context.game.shape)?)
    })?;
    let (found, turns) = (dice.values().len(), context.game.turns());
    if found < pieces.len() {
        return Err(message!("check-play-lacks-dice", moves = pieces.len(), dice = found).into());
    }
    // The program reads a die for every turn, whether the play reaches it or not.
    let dice = Dice(dice.values().iter().copied().chain(iter::repeat(1)).take(turns).collect());
    let result = Checker::new(task, &signals::INTERRUPTED).replay(&dice, &pieces)?;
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
