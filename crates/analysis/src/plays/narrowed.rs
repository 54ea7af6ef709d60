//! A search that may choose only some pieces at each turn. With one at each, it is a single play.

use std::ops::RangeInclusive;

use yut_engine::game::Game;

use super::ruling::{Pick, Ruling, in_order_of_first_use, total};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Narrowed {
    pub dice: Vec<u8>,
    /// For each die, a bit for each piece that may be chosen.
    pub pieces: Vec<u32>,
}

impl From<&[Pick]> for Narrowed {
    fn from(picks: &[Pick]) -> Self {
        let (dice, pieces) = picks.iter().map(|pick| (pick.die, 1 << pick.piece)).unzip();
        Self { dice, pieces }
    }
}

impl Narrowed {
    /// How many sequences of choices it allows.
    pub fn size(&self) -> u64 {
        self.pieces.iter().fold(1, |size, pieces| size.saturating_mul(pieces.count_ones().into()))
    }

    /// Calls `visit` with each play, up to its end or to a move that is barred.
    pub fn each_play(&self, game: &Game, visit: &mut dyn FnMut(&[Ruling])) {
        self.go_on(game, &mut Vec::new(), visit);
    }

    fn go_on(&self, game: &Game, play: &mut Vec<Ruling>, visit: &mut dyn FnMut(&[Ruling])) {
        let is_over = play.last().is_some_and(|last| last.bar.is_some() || last.ends_game(game));
        let Some(&die) = self.dice.get(play.len()).filter(|_| !is_over) else { return visit(play) };
        let allowed = self.pieces[play.len()];
        for piece in (0..game.pieces()).filter(|piece| allowed >> piece & 1 == 1) {
            play.push(Ruling::next(game, play.last(), Pick { die, piece }));
            self.go_on(game, play, visit);
            play.pop();
        }
    }

    /// What a right program may print. It may count a play that is cut short, and may leave out one
    /// that takes pieces from the start out of their order.
    pub fn right_totals(&self, game: &Game) -> RangeInclusive<i64> {
        let (mut least, mut most) = (i64::MIN, 0);
        self.each_play(game, &mut |play| {
            most = most.max(total(play));
            if total(play) > least && play.iter().all(|ruling| ruling.bar.is_none()) {
                let picks = Vec::from_iter(play.iter().map(|ruling| ruling.pick));
                least = if in_order_of_first_use(&picks) == picks { total(play) } else { least };
            }
        });
        least..=most
    }

    /// Each with fewer turns, or with fewer pieces at one turn. The smallest come first.
    pub fn narrower(&self) -> Vec<Self> {
        let shorter = |turns| Self {
            dice: self.dice[..turns].to_vec(),
            pieces: self.pieces[..turns].to_vec(),
        };
        let mut narrower = Vec::from_iter((1..self.dice.len()).map(shorter));
        for (turn, &pieces) in self.pieces.iter().enumerate() {
            for fewer in (1..pieces).filter(|fewer| fewer & !pieces == 0 && fewer.count_ones() <= 2)
            {
                narrower.push(self.clone());
                narrower.last_mut().expect("it was just pushed").pieces[turn] = fewer;
            }
        }
        narrower.sort_by_key(|it| (it.size(), it.dice.len()));
        narrower
    }
}
