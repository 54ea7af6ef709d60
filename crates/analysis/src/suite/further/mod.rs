//! The inputs to run after a clean suite, for faults that the catalogue does not know.
//!
//! A slow program gets only the first few, so those on which a rule barely binds come first. They
//! are bred in waves: each rates some random inputs and some neighbours of the wave before. Then
//! comes a mix of random inputs. Throughout, every fourth is a slow start.

mod close_calls;
mod contenders;
mod shortlist;
mod slow_starts;
#[cfg(test)]
mod tests;

use std::collections::{HashSet, VecDeque};
use std::iter::once_with;

use self::close_calls::{Referee, with_spare_piece};
use self::shortlist::Shortlist;
use self::slow_starts::slow_starts;
use crate::mistake::{Baseline, Catalogue};
use crate::random::Random;
use yut_engine::dice::{Dice, Shape};

/// How many new inputs each wave rates, in a game as easy as the classic one, and how many it takes.
const WAVES: [(usize, usize); 6] =
    [(400, 6), (800, 10), (1_200, 16), (1_600, 32), (2_000, 80), (2_000, 200)];
/// How many of the inputs with the most pips are rated.
const HIGHEST: usize = 300;
const SLOW_START_STEPS: usize = 24;

/// The same inputs on every run, with none twice and none of `asked`. They end only when the game
/// has no more. Nothing is computed until the first is taken.
pub fn further<'a>(catalogue: &'a Catalogue, asked: &'a [Dice]) -> impl Iterator<Item = Dice> + 'a {
    let shape = catalogue.game.shape;
    let mut seen: HashSet<Dice> = asked.iter().cloned().collect();
    let left = shape.inputs().map_or(usize::MAX, |inputs| inputs - seen.len());
    let aimed = once_with(move || aimed(catalogue, asked)).flatten();
    let swept = once_with(move || where_a_spare_piece_matters(catalogue)).flatten();
    let mut most = aimed.chain(swept).chain(Random::new(2).mixed(shape));
    let mut slow = slow_starts(catalogue.game, SLOW_START_STEPS / catalogue.sample_divisor.pow(2));
    let nth = move |nth: usize| {
        let mut is_new = |dice: &Dice| seen.insert(dice.clone());
        // Slow starts are costly, and a small game soon has no new ones, so each gets one try.
        let slow = if nth % 4 == 3 { slow.next().filter(&mut is_new) } else { None };
        slow.or_else(|| most.find(is_new))
    };
    (0..left).map_while(nth)
}

fn aimed<'a>(catalogue: &'a Catalogue, asked: &[Dice]) -> impl Iterator<Item = Dice> + use<'a> {
    let shape = catalogue.game.shape;
    let afford = |inputs: usize| inputs.div_ceil(catalogue.sample_divisor.pow(2));
    let mut list = Shortlist::new(Referee::new(catalogue.game), asked);
    list.consider(most_pips(shape, afford(HIGHEST)));
    let (mut strangers, mut random) = (Random::new(3).mixed(shape), Random::new(4));
    let mut parents = Vec::new();
    WAVES.into_iter().flat_map(move |(brood, count)| {
        let brood = afford(brood);
        list.consider(strangers.by_ref().take(brood.div_ceil(2)));
        list.consider(parents.iter().cycle().take(brood / 2).map(|dice| random.near(dice, shape)));
        parents = list.choose(count);
        parents.clone()
    })
}

/// With the highest dice, pieces finish soonest and the most of them are needed.
fn most_pips(shape: Shape, count: usize) -> impl Iterator<Item = Dice> {
    // Each comes with the first turn that may still be lowered, so that none is made twice.
    let mut queue = VecDeque::from([(vec![shape.faces; shape.turns], 0)]);
    (0..count).map_while(move |_| {
        let (dice, first) = queue.pop_front()?;
        let room = count - queue.len();
        for turn in (first..shape.turns).filter(|&turn| dice[turn] > 1).take(room) {
            let mut lower = dice.clone();
            lower[turn] -= 1;
            queue.push_back((lower, turn));
        }
        Some(Dice(dice.into()))
    })
}

/// They may be too rare to breed, so a program that is fast enough to get this far earns a sweep.
fn where_a_spare_piece_matters(catalogue: &Catalogue) -> Vec<Dice> {
    let real = &catalogue.game.rules;
    let contrast = |spare| Baseline::new(catalogue, real, 0).contrast(&spare).target();
    with_spare_piece(real).and_then(contrast).map_or_else(Vec::new, |target| target.witnesses)
}
