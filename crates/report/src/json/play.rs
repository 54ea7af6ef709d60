//! The JSON of `yut explain`.

use serde::Serialize;

use crate::own_play::{Illegal, OwnPlay};
use yut_engine::board::Board;
use yut_engine::play::Play;

#[derive(Serialize)]
pub struct PlayJson<'a> {
    dice: &'a [u8],
    score: u32,
    moves: Vec<MoveJson<'a>>,
    #[serde(flatten)]
    review: Option<ReviewJson<'a>>,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    turn: usize,
    die: u8,
    piece: usize,
    from: &'a str,
    to: &'a str,
    gain: u32,
    /// Only in the user's own play, and only if it is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    lost: Option<u32>,
}

#[derive(Serialize)]
struct ReviewJson<'a> {
    best: u32,
    illegal: Option<IllegalJson<'a>>,
}

#[derive(Serialize)]
struct IllegalJson<'a> {
    turn: usize,
    piece: usize,
    reason: &'static str,
    by: Option<usize>,
    square: Option<&'a str>,
}

impl<'a> PlayJson<'a> {
    /// `own` is given if `play` is the user's.
    pub fn new(dice: &'a [u8], play: &'a Play, own: Option<&OwnPlay>, board: &'a Board) -> Self {
        let losses = own.and_then(|own| own.losses.as_ref());
        let moves = play.moves().iter().map(|made| MoveJson {
            turn: made.turn(),
            die: made.die(),
            piece: made.piece(),
            from: made.from().name(),
            to: made.to().name(),
            gain: made.gain(),
            lost: losses.map(|losses| losses[made.turn() - 1].points),
        });
        let illegal = |illegal| {
            let (piece, reason, by, square) = match illegal {
                Illegal::Finished { piece } => (piece, "finished", None, None),
                Illegal::Blocked { piece, by, on } => {
                    (piece, "blocked", Some(by + 1), Some(board.get(on).name()))
                }
            };
            IllegalJson { turn: play.moves().len() + 1, piece: piece + 1, reason, by, square }
        };
        let review =
            own.map(|own| ReviewJson { best: own.best, illegal: own.illegal.map(illegal) });
        Self { dice, score: play.score(), moves: moves.collect(), review }
    }
}
