//! The oracle, the solver and the sweep agree.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use dice_yut::Game;
use proptest::collection::vec;
use proptest::prelude::*;
use rayon::prelude::*;

use crate::oracle::{Oracle, Spot};
use crate::seeded::seeded;
use crate::support::{Expect, yut};

/// Red arrows make one long road, so that all is reachable; blue ones jump ahead on it.
pub fn boards(
    squares: RangeInclusive<usize>,
    pieces: RangeInclusive<usize>,
    turns: RangeInclusive<usize>,
    faces: RangeInclusive<u8>,
) -> impl Strategy<Value = Oracle> {
    let top_score = prop::sample::select(vec![1_u32, 40, 10_000]);
    let spots =
        top_score.prop_flat_map(move |top| vec((0..=top, 0..30_usize, 0..4_u8), squares.clone()));
    (spots, pieces, turns, faces).prop_map(|(spots, pieces, turns, faces)| {
        let finish = spots.len();
        let spot = |(i, &(score, jump, form)): (usize, &(u32, usize, u8))| {
            let far = finish.min(i + 1 + jump % 8);
            let (red, blue) = match form {
                0 => (i + 1, Some(far)),
                1 if jump < 8 => (far, Some(i + 1)),
                _ => (i + 1, None),
            };
            let (name, score) = if i == 0 { ("start".into(), 0) } else { (format!("s{i}"), score) };
            Spot { name, score, red, blue }
        };
        Oracle { spots: spots.iter().enumerate().map(spot).collect(), pieces, turns, faces }
    })
}

fn with_dice(boards: impl Strategy<Value = Oracle>) -> impl Strategy<Value = (Oracle, Vec<u8>)> {
    boards.prop_flat_map(|oracle| (Just(oracle.clone()), vec(1..=oracle.faces, oracle.turns)))
}

fn game_of(oracle: &Oracle) -> Game {
    Game::from_toml(&oracle.to_toml()).unwrap()
}

fn assert_solves(game: &Game, oracle: &Oracle, values: &[u8]) -> u32 {
    let dice = game.dice(values).unwrap();
    let play = game.best_play(&dice).unwrap();
    oracle.verify(values, &play);
    assert_eq!(game.best_score(&dice).unwrap(), play.score());
    play.score()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn all_agree_on_every_input_of_a_small_game(oracle in boards(1..=10, 1..=6, 1..=5, 1..=3)) {
        let game = game_of(&oracle);
        let solved: Vec<_> = oracle.inputs().map(|dice| assert_solves(&game, &oracle, &dice)).collect();
        prop_assert_eq!(game.sweep().unwrap().iter().collect::<Vec<_>>(), solved);
    }

    #[test]
    fn the_sweep_agrees_when_it_has_many_blocks(
        (oracle, values) in with_dice(prop_oneof![
            boards(5..=25, 1..=4, 4..=6, 4..=9),
            boards(5..=16, 1..=5, 7..=12, 1..=3),
        ])
    ) {
        let game = game_of(&oracle);
        let (answers, dice) = (game.sweep().unwrap(), game.dice(&values).unwrap());
        let rank = values.iter().fold(0, |rank, &die| rank * oracle.faces as usize + die as usize - 1);
        let best = assert_solves(&game, &oracle, &values);
        prop_assert_eq!((answers.get(&dice), answers.iter().nth(rank)), (Some(best), Some(best)));
    }

    #[test]
    fn the_histogram_counts_the_answers_of_the_sweep(
        mut oracle in boards(5..=20, 1..=4, 1..=7, 2..=5),
        // So that answers span less than a byte, about that, or lie near the top of 16 bits.
        (factor, top) in prop::sample::select(vec![(1, 10_000), (2, 90), (9, 400), (999, 4_680)]),
    ) {
        oracle.spots.iter_mut().for_each(|spot| spot.score = top.min(spot.score * factor));
        let mut counts = BTreeMap::<_, u64>::new();
        for answer in game_of(&oracle).sweep().unwrap().iter() {
            *counts.entry(answer.to_string()).or_default() += 1;
        }
        let summary = yut("sweep --json --game -").stdin(oracle.to_toml()).json(0);
        prop_assert_eq!(&summary["histogram"], &serde_json::json!(counts));
    }

    #[test]
    fn the_solver_agrees_on_long_games(
        (oracle, dice) in with_dice(prop_oneof![
            boards(20..=63, 1..=3, 15..=1000, 1..=9),
            boards(8..=20, 4..=6, 10..=60, 1..=9),
        ])
    ) {
        assert_solves(&game_of(&oracle), &oracle, &dice);
    }

    #[test]
    fn the_solver_agrees_on_the_classic_game(dice in vec(1..=5_u8, 10)) {
        assert_solves(&Game::classic(), &Oracle::classic(), &dice);
    }
}

#[test]
fn known_answers() {
    for (dice, answer) in [
        ([1, 2, 3, 4, 1, 2, 3, 4, 1, 2], 190),
        ([1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 133),
        ([5, 1, 2, 3, 4, 5, 5, 3, 2, 4], 214),
        ([5, 5, 5, 5, 5, 5, 5, 5, 5, 5], 130),
        ([5, 5, 5, 5, 5, 1, 1, 1, 1, 1], 167),
        ([5, 5, 1, 1, 1, 1, 1, 4, 4, 3], 191),
        ([1, 1, 1, 1, 1, 1, 1, 1, 1, 5], 113),
        ([4, 5, 3, 1, 1, 2, 1, 1, 1, 1], 284),
    ] {
        assert_eq!(assert_solves(&Game::classic(), &Oracle::classic(), &dice), answer);
    }
}

#[test]
fn known_position_counts() {
    let known = [1, 5, 23, 85, 261, 719, 1776, 3841, 7322, 12300, 18463];
    assert_eq!(Oracle::classic().position_counts(), known);
}

#[test]
fn dice_of_another_game_are_refused() {
    let short = game_of(&Oracle { turns: 2, faces: 9, ..Oracle::classic() });
    let dice = short.dice(&[9, 1]).unwrap();
    let classic = Game::classic();
    assert!(classic.best_score(&dice).unwrap_err().to_string().contains("`9` is not a die"));
    assert!(classic.best_play(&dice).is_err());
    assert_eq!(classic.sweep().unwrap().get(&dice), None);
}

#[test]
#[ignore = "takes some seconds in a release build; see docs/performance.md"]
fn the_solver_agrees_with_the_sweep_on_every_classic_input() {
    let game = Game::classic();
    let (answers, oracle) = (game.sweep().unwrap(), Oracle::classic());
    let compare = |(values, answer): (Vec<u8>, u32)| {
        assert_eq!(game.best_score(&game.dice(&values).unwrap()).unwrap(), answer, "{values:?}");
    };
    let pairs: Vec<_> = oracle.inputs().zip(answers.iter()).collect();
    assert_eq!(pairs.into_par_iter().map(compare).count(), 9_765_625);
}
