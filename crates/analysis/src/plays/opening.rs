//! The first moves of a game, after which a program is left to search by itself.

use std::ops::RangeInclusive;

use yut_engine::dice::Dice;
use yut_engine::game::Game;

use super::ruling::{Pick, Ruling, in_order_of_first_use, pieces_used, rule_on, total};

#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// All of them legal.
    pub picks: Vec<Pick>,
    /// The dice of the turns that are left.
    pub rest: Vec<u8>,
    /// What a right program may print, since it may count a play that gets stuck.
    pub totals: RangeInclusive<i64>,
    /// None, unless they were counted.
    pub choices: Choices,
}

/// How often a search that tries every play chooses a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    /// If pieces leave the start in their order.
    pub in_order: usize,
    pub in_any_order: usize,
}

impl Opening {
    /// It takes time in proportion to the plays of the rest.
    pub fn new(game: &Game, picks: &[Pick], rest: &[u8]) -> Self {
        let (mut least, mut most, mut choices) = (i64::MIN, 0, Choices::default());
        each_play(game, &mut rule_on(game, picks), rest, &mut |play, is_over| {
            if !is_over {
                choices.in_order += 1;
                choices.in_any_order +=
                    (0..pieces_used(play)).map(|nth| game.pieces() - nth).product::<usize>();
                return;
            }
            most = most.max(total(play));
            if play.iter().all(|ruling| ruling.bar.is_none()) {
                least = least.max(total(play));
            }
        });
        Self { picks: picks.to_vec(), rest: rest.to_vec(), totals: least..=most, choices }
    }

    /// The best play for `dice`, but for its last `free` turns.
    pub fn of_best(game: &Game, dice: &Dice, free: usize) -> Option<Self> {
        let mut picks = best_picks(game, dice)?;
        picks.truncate(game.turns().checked_sub(free)?);
        let (rest, best) =
            (dice.values()[picks.len()..].to_vec(), game.best_score(dice).ok()?.into());
        Some(Self { picks, rest, totals: best..=best, choices: Choices::default() })
    }

    /// Each up to its end, or to a move that is barred.
    pub fn plays(&self, game: &Game) -> Vec<Vec<Pick>> {
        let mut plays = Vec::new();
        each_play(game, &mut rule_on(game, &self.picks), &self.rest, &mut |play, is_over| {
            plays.extend(is_over.then(|| play.iter().map(|ruling| ruling.pick).collect()))
        });
        plays
    }
}

/// Visits `play` and all that goes on from it, and says which are over. Pieces leave the start in
/// their order.
pub(super) fn each_play(
    game: &Game,
    play: &mut Vec<Ruling>,
    rest: &[u8],
    visit: &mut dyn FnMut(&[Ruling], bool),
) {
    let is_over = rest.is_empty()
        || play.last().is_some_and(|last| last.bar.is_some() || last.ends_game(game));
    visit(play, is_over);
    for piece in (0..game.pieces().min(pieces_used(play) + 1)).filter(|_| !is_over) {
        play.push(Ruling::next(game, play.last(), Pick { die: rest[0], piece }));
        each_play(game, play, &rest[1..], visit);
        play.pop();
    }
}

/// Whether all the plays of an input can be gone through at once, as in the classic game.
pub fn has_few_plays(game: &Game) -> bool {
    game.pieces().checked_pow(game.turns() as u32).is_some_and(|plays| plays <= 1 << 20)
}

/// A best play, with its pieces numbered as they leave the start.
pub fn best_picks(game: &Game, dice: &Dice) -> Option<Vec<Pick>> {
    let moves = game.best_moves(dice).ok()?;
    let picks = dice.values().iter().zip(moves).map(|(&die, made)| Pick { die, piece: made.piece });
    Some(in_order_of_first_use(&Vec::from_iter(picks)))
}
