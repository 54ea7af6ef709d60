//! A program on one play, turn by turn beside the rules.

use super::program::rejected;
use super::terms::Detail;
use super::terms::{heading, values, verbatim};
use crate::document::Block;
use crate::draw::comparison::Comparison;
use yut_analysis::plays::{Bar, Deed, Ruling};
use yut_engine::board::Board;
use yut_judge::{Replay, Replayed, ReplayedTurn, Verdict};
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
            turn.as_wrong_move().sentence(board),
        ]));
    }
    let shown = difference.or(replayed.turns.last());
    blocks.extend(
        shown.and_then(|turn| values(&turn.values)).map(|values| Block::Facts(vec![values])),
    );
    blocks
}

/// One turn on the board, for a page on which the learner steps through the play.
pub fn step(replayed: &Replayed, index: usize, board: &Board) -> Vec<Block<'static>> {
    let (turns, turn) = (&replayed.turns[..=index], &replayed.turns[index]);
    let [rules, program] = outcomes(&turn.ruling, &turn.deed, board);
    let is_right = turn.is_right() || replayed.is_pruned;
    let title = message!("explain-turn", turn = index + 1, die = turn.ruling.pick.die);
    let facts = vec![(message!("replay-rules"), rules), (message!("replay-program"), program)];
    let mut blocks = vec![
        Block::Heading { title, is_good: is_right },
        Block::Facts(facts.into_iter().chain(values(&turn.values)).collect()),
    ];
    blocks.extend(
        (replayed.is_pruned && index + 1 == replayed.turns.len())
            .then(|| message!("replay-pruned").into()),
    );
    let wrong = [turn.as_wrong_move()];
    match Comparison::new(board, [&wrong[..]].into_iter()).filter(|_| !is_right) {
        Some(boards) => blocks.extend([wrong[0].sentence(board).into(), Block::Boards(boards)]),
        None => blocks.push(Block::Play {
            dice: turns.iter().map(|turn| turn.ruling.pick.die).collect(),
            moves: turns
                .iter()
                .filter(|turn| turn.ruling.bar.is_none())
                .map(|turn| turn.ruling.as_move())
                .collect(),
        }),
    }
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
        Deed::Drops | Deed::NeverTries => message!("replay-drops"),
        Deed::Crashes { .. } => message!("replay-crashes"),
        Deed::Hangs => message!("replay-hangs"),
    };
    [rules, program]
}
