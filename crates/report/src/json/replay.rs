//! The JSON of `yut check --play`.

use serde::Serialize;

use yut_analysis::plays::Deed;
use yut_engine::board::Board;
use yut_judge::{Replayed, ReplayedTurn};

#[derive(Serialize)]
pub struct ReplayJson<'a> {
    program: &'a str,
    steered: bool,
    pruned: bool,
    /// The first turn that differs, from 1.
    differs_at: Option<usize>,
    turns: Vec<TurnJson<'a>>,
}

#[derive(Serialize)]
struct TurnJson<'a> {
    die: u8,
    piece: usize,
    from: &'a str,
    to: &'a str,
    legal: bool,
    gain: u16,
    /// What the program scores, or null if it does not go on.
    got: Option<i64>,
}

impl<'a> ReplayJson<'a> {
    pub fn new(program: &'a str, replayed: Option<&Replayed>, board: &'a Board) -> Self {
        let turn = |ReplayedTurn { ruling, deed, .. }: &ReplayedTurn| TurnJson {
            die: ruling.pick.die,
            piece: ruling.pick.piece + 1,
            from: board.get(ruling.from.square).name(),
            to: board.get(ruling.to.square).name(),
            legal: ruling.bar.is_none(),
            gain: ruling.as_move().gain,
            got: if let Deed::Scores { gain, .. } = deed { Some(*gain) } else { None },
        };
        Self {
            program,
            steered: replayed.is_some(),
            pruned: replayed.is_some_and(|replayed| replayed.is_pruned),
            differs_at: replayed
                .and_then(Replayed::first_difference)
                .map(|turn| turn.ruling.turn + 1),
            turns: replayed.iter().flat_map(|replayed| &replayed.turns).map(turn).collect(),
        }
    }
}
