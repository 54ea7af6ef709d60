//! The engine, beside the plain search.

use std::hint::black_box;

use dice_yut::Game;

use crate::inputs::{self, MANY};
use crate::meter::{PATIENCE, Table, by_turns, duration, megabytes, ratio, scratch, time};
use crate::plain::Plain;
use crate::process::{Process, YUT};
use crate::solves::time_a_solve;

/// The time of a plain search, whose answers are checked on the way.
pub fn time_plain_search() -> f64 {
    let (game, plain) = (Game::classic(), Plain::new());
    let solved = |dice| (game.best_score(&dice).unwrap(), dice);
    let cases: Vec<_> = inputs::random(&game).take(200).map(solved).collect();
    let search = || {
        assert!(
            cases.iter().all(|(best, dice)| plain.best_score(black_box(dice.values())) == *best)
        );
    };
    time(search) / cases.len() as f64
}

pub fn run(plain: &dyn Fn() -> f64) {
    let mut table = Table::new(&["work", "time", "faster, for each input", "peak memory"]);
    table.row("the plain search", || [duration(plain()), String::new(), String::new()]);
    table.row("one solve", || {
        let time = time_solves(&Game::classic(), MANY);
        [duration(time), ratio(plain(), time), String::new()]
    });
    let cells = |process: Process, inputs: usize| {
        let time = time(|| process.run());
        [duration(time), ratio(plain() * inputs as f64, time), megabytes(process.peak())]
    };
    for (name, games) in [("2,000", 2_000), ("a million", 1_000_000), ("ten million", 10_000_000)] {
        table.row(&format!("`yut solve`, {name} games"), || {
            cells(Process::new(YUT, "solve", 0).reading(inputs::batch(games)), games)
        });
    }
    for command in ["sweep", "sweep --answers"] {
        table.row(&format!("`yut {command}`"), || cells(Process::new(YUT, command, 0), 9_765_625));
    }
    one_game();
    long_games();
}

fn one_game() {
    let mut table = Table::new(&["one game, as a whole process", "time", "peak memory"]);
    let cells = |program: &str| {
        let peak = Process::new(program, "", 0).reading(inputs::batch(1)).peak();
        [duration(time_spawns(program)), megabytes(peak)]
    };
    table.row("`yut`", || cells(YUT));
    table.row("the plain search", || cells(&compile("plain", include_str!("plain.rs"))));
    table.row("a Rust program that does nothing", || cells(&compile("empty", "fn main() {}")));
}

fn long_games() {
    let mut table = Table::new(&["classic board with", "one solve"]);
    for turns in [100, 1_000] {
        table.row(&format!("{turns} turns"), || {
            let text = include_str!("../../games/classic.toml");
            let text = text.replace("turns = 10", &format!("turns = {turns}"));
            [duration(time_solves(&Game::from_toml(&text).unwrap(), 20))]
        });
    }
}

fn time_solves(game: &Game, games: usize) -> f64 {
    let lines = inputs::lines(game, games);
    by_turns(PATIENCE, || [time_a_solve(game, &lines)])[0]
}

/// The time of a process that solves one random game.
pub fn time_spawns(program: &str) -> f64 {
    let spawn = |input| Process::new(program, "", 0).reading(input);
    let spawns: Vec<_> = inputs::singles().into_iter().map(spawn).collect();
    time(|| spawns.iter().for_each(Process::run)) / spawns.len() as f64
}

/// Builds a Rust program, and returns its path.
fn compile(name: &str, text: &str) -> String {
    let (program, source) = (scratch(name), scratch(&format!("{name}.rs")));
    std::fs::write(&source, text).unwrap();
    let rustc = Process::new("rustc", "--edition=2024 -Copt-level=3 -o", 0);
    rustc.with(program.display()).with(source.display()).run();
    program.display().to_string()
}
