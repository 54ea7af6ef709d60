//! A program on one play, turn by turn beside the rules.

use super::program::{Detail, rejected};
use super::terms::{heading, values, verbatim};
use crate::document::Block;
use yut_analysis::plays::{Bar, Deed, Ruling};
use yut_engine::board::Board;
use yut_judge::{Replay, ReplayedTurn, Verdict};
use yut_text::{Message, message};

pub fn replay<'a>(name: &str, replay: &'a Replay, board: &Board) -> Vec<Block<'a>> {
    let title = |id, is_good| Block::Heading {
        title: message!("check-heading", program = name, verdict = message!(id)),
        is_good,
    };
    let replayed = match replay {
        Replay::NotCompiled(rejection) => {
            return [heading(name, Some(Verdict::CompileError))]
                .into_iter()
                .chain(rejected(rejection, Detail::Brief))
                .collect();
        }
        Replay::NotSteered => return vec![message!("replay-not-steered").into()],
        Replay::Played(replayed) => replayed,
    };
    let difference = replayed.first_difference();
    let mut blocks = vec![title(
        if difference.is_some() { "replay-differs" } else { "replay-agrees" },
        difference.is_none(),
    )];
    let headings =
        ["play-turn", "play-die", "play-piece", "play-from", "replay-rules", "replay-program"];
    let rows = replayed.turns.iter().map(|turn| row(turn, board, replayed.is_pruned));
    blocks.push(Block::Table(
        [headings.map(Message::new).to_vec()].into_iter().chain(rows).collect(),
    ));
    blocks.extend(replayed.is_pruned.then(|| message!("replay-pruned").into()));
    if let Some(turn) = difference {
        blocks.push(Block::Text(vec![
            message!("replay-at-turn", turn = turn.ruling.turn + 1),
            turn.sentence(board),
        ]));
    }
    let shown = difference.or(replayed.turns.last());
    blocks.extend(
        shown.and_then(|turn| values(&turn.values)).map(|values| Block::Facts(vec![values])),
    );
    blocks
}

fn row(turn: &ReplayedTurn, board: &Board, is_pruned: bool) -> Vec<Message> {
    let (ruling, [rules, program]) = (turn.ruling, outcomes(&turn.ruling, &turn.deed, board));
    let program = if turn.is_right() || is_pruned {
        program
    } else {
        message!("replay-marked", deed = program)
    };
    let numbers = [ruling.turn + 1, ruling.pick.die.into(), ruling.pick.piece + 1].map(verbatim);
    numbers.into_iter().chain([board.label(ruling.from.square), rules, program]).collect()
}

/// What the rules make of a turn, and what the program does, in a few words each.
pub fn outcomes(ruling: &Ruling, deed: &Deed, board: &Board) -> [Message; 2] {
    let rules = match ruling.bar {
        None => message!("replay-lands", to = board.label(ruling.to.square), gain = ruling.gain),
        Some(Bar::Finished) => message!("replay-has-finished"),
        Some(Bar::Blocked { .. }) => message!("replay-blocked", to = board.label(ruling.to.square)),
    };
    let program = match deed {
        Deed::Scores { gain, landing: Some(to) } => {
            message!("replay-lands", to = board.label(*to), gain = *gain)
        }
        Deed::Scores { gain, .. } => verbatim(format!("{gain:+}")),
        Deed::Drops => message!("replay-drops"),
        Deed::Crashes { .. } => message!("replay-crashes"),
        Deed::Hangs => message!("replay-hangs"),
    };
    [rules, program]
}
