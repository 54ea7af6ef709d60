//! The things that can happen in a move, any of which a program may get wrong.

use yut_engine::board::{FINISH, START, SquareId};
use yut_engine::game::Game;

use super::ruling::{Bar, Ruling, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Feature {
    Move(Standing, u8),
    /// A scoring move after this one, which shows where it really landed.
    Onward(Standing, u8),
    Piece(usize),
    Turn(usize),
    /// A landing while another piece stands on the second square.
    Beside(SquareId, SquareId),
    /// A move from the first square while another piece stands on the second.
    Leaves(SquareId, SquareId),
    /// The piece that moves, another, and how the two stand to each other.
    Pair(usize, usize, Relation),
    /// A landing on a square that a piece has left, and whether that piece finished.
    Vacated(SquareId, bool),
    /// A finish after another: whether the die is exact, and the other's route and overshoot alike.
    SecondFinish {
        is_exact: bool,
        same_route: bool,
        same_overshoot: bool,
    },
    AllFinish,
    /// With the route of the piece in the way.
    BlockedAt(Standing, SquareId),
    /// The die counts only from the start and from a fork, which have code of their own.
    BlockedFrom(SquareId, u8),
    BlockedBy {
        piece: usize,
        by: usize,
    },
    BlockedLast,
    /// A piece is chosen that finished with this move.
    ChosenFinished(SquareId, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    StandsOnEqualScore,
    LandsOnEqualScore,
    HasFinished,
    Apart,
}

pub fn features(game: &Game, ruling: &Ruling) -> Vec<Feature> {
    let &Ruling { turn, pick, from, to, gain, .. } = ruling;
    let pips = |(from, die): (Standing, u8)| {
        usize::from(die)
            - game.board.walk(from.square).take_while(|&square| square != FINISH).count()
    };
    match ruling.bar {
        Some(Bar::Finished) => Vec::from_iter(
            ruling.arrival().map(|(from, die)| Feature::ChosenFinished(from.square, die)),
        ),
        Some(Bar::Blocked { by }) => {
            let has_own_code =
                from.square == START || game.board.get(from.square).shortcut.is_some();
            let mut features = vec![
                Feature::BlockedAt(to, ruling.standings[by].route),
                Feature::BlockedFrom(from.square, if has_own_code { pick.die } else { 0 }),
                Feature::BlockedBy { piece: pick.piece, by },
            ];
            features.extend((turn + 1 == game.turns()).then_some(Feature::BlockedLast));
            features
        }
        None => {
            let mut features = Vec::with_capacity(5 + 4 * game.pieces());
            features.extend([Feature::Move(from, pick.die), Feature::Piece(pick.piece)]);
            features.extend((gain > 0).then_some(Feature::Turn(turn)));
            features.extend(
                ruling.arrival().filter(|_| gain > 0).map(|(from, die)| Feature::Onward(from, die)),
            );
            features.extend(ruling.ends_game(game).then_some(Feature::AllFinish));
            for (piece, other) in ruling.others() {
                let arrival = ruling.arrivals[piece].expect("it has left the start");
                let is_equal = |own: Standing| {
                    game.board.get(own.square).score == game.board.get(other.square).score
                };
                let relation = match other.square {
                    FINISH => Relation::HasFinished,
                    _ if is_equal(from) => Relation::StandsOnEqualScore,
                    _ if is_equal(to) => Relation::LandsOnEqualScore,
                    _ => Relation::Apart,
                };
                features.push(Feature::Pair(pick.piece, piece, relation));
                features.push(Feature::Beside(to.square, other.square));
                features.push(Feature::Leaves(from.square, other.square));
                if arrival.0.square == to.square {
                    features.push(Feature::Vacated(to.square, other.square == FINISH));
                } else if to.square == FINISH && other.square == FINISH {
                    let (own, others) = (pips((from, pick.die)), pips(arrival));
                    features.push(Feature::SecondFinish {
                        is_exact: own == 1,
                        same_route: to.route == other.route,
                        same_overshoot: own == others,
                    });
                }
            }
            features
        }
    }
}
