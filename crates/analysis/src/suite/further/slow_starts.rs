//! Inputs whose best play falls far behind before it wins. A careless memo or cut-off drops it.

use crate::random::Random;
use yut_engine::dice::Dice;
use yut_engine::game::Game;

/// At how many turns, evenly spaced, a play is compared with the leader.
const CHECKPOINTS: usize = 4;

/// Each is a random input, improved by `steps` tries at changing it.
pub fn slow_starts(game: &Game, steps: usize) -> impl Iterator<Item = Dice> {
    let mut random = Random::new(6);
    Random::new(5).uniform(game.shape).map(move |mut dice| {
        let mut worst = lag(game, &dice);
        for _ in 0..steps {
            let near = random.near(&dice, game.shape);
            (worst, dice) = (worst, dice).max((lag(game, &near), near));
        }
        dice
    })
}

/// How far the best play trails the best for the dice so far, summed over the checkpoints.
fn lag(Game { rules, solver, .. }: &Game, dice: &Dice) -> Option<u32> {
    let play = solver.best_play(rules, dice.values()).ok()?;
    let lag_after = |turns: usize| {
        let scored: u32 = play.iter().take(turns).map(|choice| u32::from(choice.gain)).sum();
        Some(solver.best_score(rules, &dice.values()[..turns]).ok()? - scored)
    };
    (1..=CHECKPOINTS).map(|nth| lag_after((nth * dice.0.len()).div_ceil(CHECKPOINTS + 1))).sum()
}
