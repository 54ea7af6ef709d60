//! What the rules make of each choice of a play, legal or not.

use yut_engine::board::{FINISH, START, SquareId};
use yut_engine::game::Game;
use yut_engine::play::BoardMove;
use yut_engine::position::MAX_PIECES;

/// A die, and the piece that is chosen for it, counting from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pick {
    pub die: u8,
    pub piece: usize,
}

/// Where a piece stands, and the fork whose shortcut it took last, or the start. Many programs
/// keep both, so one square may behave in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Standing {
    pub square: SquareId,
    pub route: SquareId,
}

impl Standing {
    pub(super) const OPENING: Self = Self { square: START, route: START };

    pub(super) fn after(self, game: &Game, die: u8) -> Self {
        let is_fork = game.board.get(self.square).shortcut.is_some();
        let square = game.rules.step(self.square.into(), die).to.on_board();
        Self { square, route: if is_fork { self.square } else { self.route } }
    }
}

/// Why a piece may not be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bar {
    Finished,
    Blocked { by: usize },
}

#[derive(Clone, Copy, Debug)]
pub struct Ruling {
    /// Counting from 0.
    pub turn: usize,
    pub pick: Pick,
    pub from: Standing,
    pub to: Standing,
    /// What the square `to` is worth, even if the move is barred.
    pub gain: u16,
    pub bar: Option<Bar>,
    /// Every piece before the move.
    pub standings: [Standing; MAX_PIECES],
    /// For each piece, where its last move began, and the die.
    pub arrivals: [Option<(Standing, u8)>; MAX_PIECES],
}

impl Ruling {
    pub fn arrival(&self) -> Option<(Standing, u8)> {
        self.arrivals[self.pick.piece]
    }

    /// The other pieces that have left the start.
    pub fn others(&self) -> impl Iterator<Item = (usize, Standing)> + Clone {
        let all = self.standings.into_iter().enumerate();
        all.filter(|&(piece, standing)| piece != self.pick.piece && standing.square != START)
    }

    /// A barred move leaves its piece where it is.
    pub fn as_move(&self) -> BoardMove {
        let (to, gain) = if self.bar.is_none() { (self.to, self.gain) } else { (self.from, 0) };
        BoardMove { piece: self.pick.piece, from: self.from.square, to: to.square, gain }
    }

    /// The ruling on `pick` after `previous`, or at the first turn.
    pub(super) fn next(game: &Game, previous: Option<&Self>, pick: Pick) -> Self {
        let opening = ([Standing::OPENING; MAX_PIECES], [None; MAX_PIECES]);
        let (mut standings, mut arrivals) =
            previous.map_or(opening, |last| (last.standings, last.arrivals));
        if let Some(&Self { pick, from, to, bar: None, .. }) = previous {
            (standings[pick.piece], arrivals[pick.piece]) = (to, Some((from, pick.die)));
        }
        let from = standings[pick.piece];
        let to = from.after(game, pick.die);
        let occupant =
            standings.iter().position(|other| other.square == to.square && to.square != FINISH);
        let bar = if from.square == FINISH {
            Some(Bar::Finished)
        } else {
            occupant.map(|by| Bar::Blocked { by })
        };
        let (turn, gain) =
            (previous.map_or(0, |last| last.turn + 1), game.board.get(to.square).score);
        Self { turn, pick, from, to, gain, bar, standings, arrivals }
    }

    /// Whether no piece is left after it.
    pub fn ends_game(&self, game: &Game) -> bool {
        let finished = self.others().filter(|(_, other)| other.square == FINISH).count();
        self.bar.is_none() && self.to.square == FINISH && finished + 1 == game.pieces()
    }
}

pub fn rule_on(game: &Game, picks: &[Pick]) -> Vec<Ruling> {
    let mut rulings = Vec::with_capacity(picks.len());
    for &pick in picks {
        rulings.push(Ruling::next(game, rulings.last(), pick));
    }
    rulings
}

/// Up to the first move that is barred.
pub fn total(rulings: &[Ruling]) -> i64 {
    rulings
        .iter()
        .take_while(|ruling| ruling.bar.is_none())
        .map(|ruling| i64::from(ruling.gain))
        .sum()
}

/// Of a play whose pieces leave the start in their order.
pub(super) fn pieces_used(rulings: &[Ruling]) -> usize {
    rulings.iter().map(|ruling| ruling.pick.piece + 1).max().unwrap_or(0)
}

/// The same play with its pieces numbered as they leave the start. Many programs try no other.
pub fn in_order_of_first_use(picks: &[Pick]) -> Vec<Pick> {
    let mut used = Vec::new();
    let renumbered = |pick: &Pick| {
        let piece = used.iter().position(|&piece| piece == pick.piece).unwrap_or(used.len());
        used.extend((piece == used.len()).then_some(pick.piece));
        Pick { piece, ..*pick }
    };
    picks.iter().map(renumbered).collect()
}
