//! The first moves of a game, after which a program is left to search by itself.

use std::ops::RangeInclusive;

use yut_engine::dice::Dice;
use yut_engine::game::Game;

use super::ruling::{Pick, Ruling, in_order_of_first_use, rule_on, total};

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// All of them legal.
    pub picks: Vec<Pick>,
    /// The dice of the turns that are left.
    pub rest: Vec<u8>,
    /// What a right program may print, since it may count a play that gets stuck.
    pub totals: RangeInclusive<i64>,
    /// How often a search that tries every play chooses a piece, if that was counted.
    pub choices: usize,
}

impl Opening {
    /// It takes time in proportion to the plays of the rest.
    pub fn new(game: &Game, picks: &[Pick], rest: &[u8]) -> Self {
        let mut opening =
            Self { picks: picks.to_vec(), rest: rest.to_vec(), totals: 0..=0, choices: 0 };
        let (mut least, mut most) = (i64::MIN, 0);
        opening.choices = opening.each_play(game, &mut |play| {
            most = most.max(total(play));
            if play.iter().all(|ruling| ruling.bar.is_none()) {
                least = least.max(total(play));
            }
        });
        Self { totals: least..=most, ..opening }
    }

    /// The best play for `dice`, but for its last `free` turns.
    pub fn of_best(game: &Game, dice: &Dice, free: usize) -> Option<Self> {
        let mut picks = best_picks(game, dice)?;
        picks.truncate(game.turns().checked_sub(free)?);
        let (rest, best) =
            (dice.values()[picks.len()..].to_vec(), game.best_score(dice).ok()?.into());
        Some(Self { picks, rest, totals: best..=best, choices: 0 })
    }

    /// Calls `visit` with each play, up to its end or to a move that is barred. Pieces leave the
    /// start in their order. Returns how many choices there were to make.
    pub fn each_play(&self, game: &Game, visit: &mut dyn FnMut(&[Ruling])) -> usize {
        go_on(game, &mut rule_on(game, &self.picks), &self.rest, visit)
    }
}

fn go_on(
    game: &Game,
    play: &mut Vec<Ruling>,
    rest: &[u8],
    visit: &mut dyn FnMut(&[Ruling]),
) -> usize {
    let is_over = play.last().is_some_and(|last| last.bar.is_some() || last.ends_game(game));
    let Some((&die, rest)) = rest.split_first().filter(|_| !is_over) else {
        visit(play);
        return 0;
    };
    let used = play.iter().map(|ruling| ruling.pick.piece + 1).max().unwrap_or(0);
    let mut choices = 1;
    for piece in 0..game.pieces().min(used + 1) {
        play.push(Ruling::next(game, play.last(), Pick { die, piece }));
        choices += go_on(game, play, rest, visit);
        play.pop();
    }
    choices
}

/// A best play, with its pieces numbered as they leave the start.
pub fn best_picks(game: &Game, dice: &Dice) -> Option<Vec<Pick>> {
    let moves = game.best_moves(dice).ok()?;
    let picks = dice.values().iter().zip(moves).map(|(&die, made)| Pick { die, piece: made.piece });
    Some(in_order_of_first_use(&Vec::from_iter(picks)))
}
