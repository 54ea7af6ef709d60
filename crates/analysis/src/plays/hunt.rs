//! Finds the inputs whose answers a wrong move is likeliest to change.

use std::collections::HashSet;

use rayon::prelude::*;
use yut_engine::dice::Dice;
use yut_engine::set::set_of;

use super::features::{Feature, features};
use super::opening::{each_play, has_few_plays};
use super::ruling::{Bar, Pick, Ruling, in_order_of_first_use, rule_on, total};
use super::wrong_move::{Deed, WrongMove};
use crate::mistake::{Baseline, Catalogue, Mistake, Predictor};
use crate::random::Random;

/// How many inputs are looked through for each guess at the program's rules, and how many are kept.
const LOOKED_THROUGH: usize = 20_000;
const KEPT: usize = 60;
const GUESSES: usize = 4;

/// A few inputs whose answer `mistakes` change: from `suite`, or else from a sweep of them all.
pub fn witnesses(catalogue: &Catalogue, suite: &[Dice], mistakes: &[Mistake]) -> Vec<Dice> {
    const ENOUGH: usize = 3;
    let Some(predictor) = Predictor::new(catalogue, mistakes).filter(|_| !mistakes.is_empty())
    else {
        return Vec::new();
    };
    let differs = |dice: &&Dice| predictor.answer(dice) != catalogue.game.best_score(dice).ok();
    let mut witnesses = Vec::from_iter(suite.iter().filter(differs).take(ENOUGH).cloned());
    if witnesses.is_empty() {
        let real = Baseline::new(catalogue, &catalogue.game.rules, 0);
        let target = real.contrast(&predictor.mistaken.rules).target();
        witnesses.extend(target.into_iter().flat_map(|target| target.witnesses).take(ENOUGH));
    }
    witnesses
}

/// For moves that no rule table has, as when only one certain piece goes wrong: the inputs whose
/// best play has a move like them. `innocent` are the features of the moves that were right.
pub fn likely_inputs(
    catalogue: &Catalogue,
    moves: &[WrongMove],
    innocent: &HashSet<Feature>,
) -> Vec<Dice> {
    let game = catalogue.game;
    let all = moves.iter().flat_map(|wrong| features(game, &wrong.ruling));
    let suspect: HashSet<_> = all.filter(|feature| !innocent.contains(feature)).collect();
    // A move that is let through needs the best play of rules that allow it.
    let mut guesses =
        Vec::from_iter(moves.iter().map(|wrong| match (wrong.ruling.bar?, &wrong.deed) {
            (Bar::Finished, _) => Some(Mistake::FinishedPieceMoves),
            (_, Deed::Scores { gain: 0, .. }) => Some(Mistake::LostTurn { finished_too: false }),
            _ => Some(Mistake::Unguarded { squares: set_of([wrong.ruling.to.square]) }),
        }));
    guesses.sort_unstable();
    guesses.dedup();

    let mut inputs = Vec::new();
    for guess in crate::spread(&guesses, GUESSES) {
        let Some(predictor) = Predictor::new(catalogue, guess.as_slice()) else { continue };
        let has_suspect = |dice: &Dice| {
            let moves = dice.values().iter().zip(predictor.play(dice).unwrap_or_default());
            let picks = Vec::from_iter(moves.map(|(&die, made)| Pick { die, piece: made.piece }));
            let rulings = rule_on(game, &in_order_of_first_use(&picks));
            rulings
                .iter()
                .flat_map(|ruling| features(game, ruling))
                .any(|found| suspect.contains(&found))
        };
        let may_differ =
            |dice: &Dice| guess.is_none() || predictor.answer(dice) != game.best_score(dice).ok();
        let tried =
            Random::new(5).mixed(game.shape).take(LOOKED_THROUGH / catalogue.sample_divisor.pow(2));
        inputs.extend(tried.filter(may_differ).filter(has_suspect).take(KEPT));
    }
    inputs
}

/// Whether no input is found whose answer these wrong moves change. A move that is dropped only
/// beside a certain piece seldom lies on every best play.
pub fn is_harmless(
    catalogue: &Catalogue,
    suite: &[Dice],
    mistakes: &[Mistake],
    moves: &[WrongMove],
    innocent: &HashSet<Feature>,
) -> bool {
    let game = catalogue.game;
    if !mistakes.is_empty() {
        return witnesses(catalogue, suite, mistakes).is_empty();
    }
    let is_dropped_beside =
        |wrong: &WrongMove| wrong.deed == Deed::Drops && wrong.ruling.others().next().is_some();
    let keeps_its_answer = |dice: &Dice| {
        let (best, mut is_reached) = (game.best_score(dice).map_or(0, i64::from), false);
        let is_dropped = |ruling: &Ruling| moves.iter().any(|wrong| wrong.is_like(ruling));
        each_play(game, &mut Vec::new(), dice.values(), &mut |play, is_over| {
            is_reached |= is_over && total(play) == best && !play.iter().any(is_dropped)
        });
        is_reached
    };
    has_few_plays(game)
        && !moves.is_empty()
        && moves.iter().all(is_dropped_beside)
        && likely_inputs(catalogue, moves, innocent).par_iter().all(keeps_its_answer)
}
