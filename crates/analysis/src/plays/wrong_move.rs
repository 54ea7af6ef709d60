//! A move that a program was seen to get wrong.

use yut_engine::board::{Board, FINISH, SquareId};
use yut_text::{Message, message, shortened};

use super::ruling::{Bar, Pick, Ruling};
use crate::mistake::Kind;

#[derive(Clone, Debug)]
pub struct WrongMove {
    /// The program is right about every move but the last.
    pub picks: Vec<Pick>,
    pub ruling: Ruling,
    pub deed: Deed,
    /// The same move went right in another play, so it is not the move itself that is at fault.
    pub is_right_elsewhere: bool,
}

/// What the program does in place of what the rules say.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    /// It goes on, with this much more. `landing` is where the piece then behaves as if it stood.
    Scores {
        gain: i64,
        landing: Option<SquareId>,
    },
    /// It does not go on with the play.
    Drops,
    /// Its loop never comes to the piece.
    NeverTries,
    Crashes {
        line: Option<usize>,
        error: String,
    },
    Hangs,
}

impl WrongMove {
    /// Whether a move is so like this one that it would show nothing new.
    pub fn is_like(&self, other: &Ruling) -> bool {
        let own = &self.ruling;
        match (own.bar, other.bar) {
            (Some(Bar::Finished), Some(Bar::Finished)) => own.arrival() == other.arrival(),
            (Some(Bar::Blocked { by }), Some(Bar::Blocked { by: other_by })) => {
                own.to == other.to && own.standings[by] == other.standings[other_by]
            }
            (None, None) if own.others().next().is_none() => {
                (own.from, own.pick.die) == (other.from, other.pick.die)
            }
            (None, None) => {
                let is_there =
                    |(_, standing): (usize, _)| other.others().any(|(_, there)| there == standing);
                own.to.square == other.to.square && own.others().all(is_there)
            }
            _ => false,
        }
    }

    /// Whether both are barred alike and let through alike, or both are dropped. Unlike two wrong
    /// scores, two of those seldom have two causes.
    pub fn is_of_one_sort_with(&self, other: &Self) -> bool {
        let sort = |wrong: &Self| match (wrong.ruling.bar, &wrong.deed) {
            (Some(Bar::Finished), _) => Some(0),
            (Some(_), Deed::Scores { gain, .. }) => Some(1 + u8::from(*gain == 0)),
            (None, Deed::Drops) => Some(3 + u8::from(wrong.ruling.gain == 0)),
            _ => None,
        };
        sort(self).is_some() && sort(self) == sort(other)
    }

    /// The kind that it looks like by itself.
    pub fn kind(&self, board: &Board) -> Option<Kind> {
        let Ruling { to, bar, standings, .. } = self.ruling;
        let others = || self.ruling.others().map(|(_, other)| other.square);
        Some(match (bar, &self.deed) {
            (Some(Bar::Finished), _) => Kind::FinishedPieceMoves,
            (_, Deed::Crashes { .. } | Deed::Hangs) => return None,
            (_, Deed::NeverTries) => Kind::IncompleteSearch,
            _ if self.is_right_elsewhere => return None,
            (Some(_), Deed::Scores { gain: 0, .. }) => Kind::LostTurn,
            (Some(Bar::Blocked { by }), _) if standings[by].route != to.route => Kind::SplitSquare,
            (Some(_), _) => Kind::NoBlocking,
            (None, Deed::Drops) => match (to.square == FINISH, others().count()) {
                (true, 0) => Kind::FirstFinishEnds,
                (false, 0) => return None,
                (true, 1) if others().eq([FINISH]) => Kind::FinishBlocks,
                (false, 1) if others().eq([FINISH]) => Kind::FinishedPieceLingers,
                (false, 1) if others().all(|other| board.get(other).score == self.ruling.gain) => {
                    Kind::ConfusedSquares
                }
                _ => return None,
            },
            (None, Deed::Scores { landing, .. }) => match landing {
                Some(landing) if *landing != to.square => Kind::WrongStep,
                _ if to.square == FINISH => Kind::FinishScores,
                Some(_) => Kind::WrongScore,
                None => return None,
            },
        })
    }

    pub fn sentence(&self, board: &Board) -> Message {
        let Ruling { pick, from, to, gain, bar, .. } = self.ruling;
        let (from, to, finishes) =
            (board.label(from.square), board.label(to.square), to.square == FINISH);
        let right = match bar {
            Some(_) => message!("should-be-barred"),
            None if finishes => message!("should-finish"),
            None => message!("should-stop", to = to.clone(), gain = gain),
        };
        let deed = match self.deed {
            Deed::Scores { gain: 0, .. } if bar.is_some() => message!("deed-skips"),
            Deed::Scores { gain, landing: None } if bar.is_some() => {
                message!("deed-allows", gain = gain)
            }
            Deed::Scores { gain: 0, landing: Some(FINISH) } => message!("deed-finishes"),
            Deed::Scores { gain, landing: Some(landing) } if landing != self.ruling.to.square => {
                message!("deed-lands", landing = board.label(landing), gain = gain)
            }
            Deed::Scores { gain, .. } => message!("deed-scores", gain = gain),
            Deed::Drops => message!("deed-drops"),
            Deed::NeverTries => message!("deed-never-tries", piece = pick.piece + 1),
            Deed::Crashes { ref error, .. } if error.is_empty() => message!("deed-crashes"),
            Deed::Crashes { ref error, .. } => {
                message!("deed-throws", error = shortened(error, 80))
            }
            Deed::Hangs => message!("deed-hangs"),
        };
        let others = self.ruling.others().map(|(_, other)| other.square);
        let (finished, others): (Vec<_>, Vec<_>) = others.partition(|&other| other == FINISH);
        let others = Vec::from_iter(others.into_iter().map(|other| board.label(other)));
        let when = match bar {
            Some(Bar::Finished) => message!("when-finished"),
            Some(Bar::Blocked { .. }) => {
                message!("when-blocked", die = pick.die, from = from, to = to)
            }
            None if others.is_empty() => {
                let id = if finished.is_empty() { "when-alone" } else { "when-after-finish" };
                message!(id, die = pick.die, from = from)
            }
            None => message!(
                "when-beside",
                die = pick.die,
                from = from,
                count = others.len(),
                others = others
            ),
        };
        let id = if self.is_right_elsewhere { "wrong-move-here" } else { "wrong-move" };
        message!(id, turn = self.ruling.turn + 1, when = when, deed = deed, right = right)
    }
}
