//! A teacher's own board works with every command.

use proptest::prelude::*;
use serde_json::Value;

use crate::engine::boards;
use crate::oracle::Oracle;
use crate::seeded::seeded;
use crate::support::{Expect, Scratch, kinds, yut};

/// What `program` answers to the suite of `game`, as a recording.
fn record(game: &str, program: &Oracle) -> String {
    let answered = |line: &str| {
        let dice: Vec<u8> = line.split(' ').map(|die| die.parse().unwrap()).collect();
        format!("{line} -> {}\n", program.best_score(&dice))
    };
    yut("suite --game").arg(game).exits(0).0.lines().map(answered).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn on_any_small_board_a_wrong_score_is_exposed_and_reproduced(
        oracle in boards(1..=7, 1..=4, 1..=5, 1..=3),
        spot in any::<prop::sample::Index>(),
    ) {
        let scratch = Scratch::new();
        let game = scratch.file("game.toml", oracle.to_toml());
        let game = game.to_str().unwrap();
        yut("mistakes --game").arg(game).exits(0);
        yut("export --format kattis --game").arg(game).arg(scratch.path("problem")).exits(0);

        let mut program = oracle.clone();
        program.spots[spot.index(oracle.spots.len())].score += 1;
        let matters = oracle.inputs().any(|dice| oracle.best_score(&dice) != program.best_score(&dice));
        let recording = record(game, &program);
        let diagnose = |options| yut(options).args(["-", "--game", game]).stdin(&recording);
        diagnose("diagnose").exits(matters.into());
        prop_assert_ne!(&diagnose("diagnose --json").json(matters.into())["status"], "unexplained");
    }
}

#[test]
fn the_solutions_of_an_exported_variant_are_judged_and_named() {
    let scratch = Scratch::new();
    yut("export --format kattis --game games/short.toml").arg(scratch.path("short")).exits(0);
    let results = yut("check --json --game games/short.toml")
        .arg(scratch.path("short/submissions"))
        .exits(1)
        .0;
    let results: Vec<Value> =
        results.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(results.len() > 5 && results[0]["verdict"] == "accepted");
    for result in &results[1..] {
        let file = format!("{}.c", kinds(&result["diagnosis"]).join("+"));
        assert!(result["program"].as_str().unwrap().ends_with(&file), "{result}");
    }
}

#[test]
fn a_game_too_large_to_sweep_says_what_was_only_sampled() {
    let game = std::fs::read_to_string(crate::support::repository("games/short.toml")).unwrap();
    let game = game.replace("turns = 7", "turns = 20").replace("pieces = 3", "pieces = 2");
    assert!(yut("suite --game -").stdin(&game).exits(0).1.contains("sampled, not proved"));
    assert!(yut("mistakes --game -").stdin(&game).exits(0).0.contains("random inputs"));
}
