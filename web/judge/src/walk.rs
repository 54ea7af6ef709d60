//! A program on one play, to be stepped through.

use dice_yut::judge::Replay;
use dice_yut::report::check::{replay, step};
use dice_yut::{Dice, Game};
use serde::Serialize;
use tsify::Tsify;

use crate::words::Localized;

#[derive(Serialize, Tsify)]
pub struct Walk {
    /// Of a whole game that begins with this play.
    dice: String,
    /// As HTML: one for each turn, or a single one that says why there are none.
    turns: Vec<Localized>,
    /// The index of the first that departs from the rules.
    difference: Option<usize>,
}

impl Walk {
    pub fn new(name: &str, dice: &Dice, result: &Replay, game: &Game) -> Self {
        let dice = dice.to_string();
        match result {
            Replay::Played(replayed) if !replayed.turns.is_empty() => Self {
                dice,
                turns: (0..replayed.turns.len())
                    .map(|turn| Localized::html(&step(replayed, turn, game.board()), game))
                    .collect(),
                difference: replayed.first_difference().map(|turn| turn.ruling.turn),
            },
            _ => Self {
                dice,
                turns: vec![Localized::html(&replay(name, result, game.board()), game)],
                difference: None,
            },
        }
    }
}
