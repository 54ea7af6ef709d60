//! The time of one solve. It also compiles alone, as a program, against an earlier library.

use std::hint::black_box;
use std::time::Instant;

use dice_yut::{Dice, Game};

/// In seconds, over inputs given a line each.
pub fn time_a_solve(game: &Game, lines: &str) -> f64 {
    let dice = |line: &str| Vec::from_iter(line.split(' ').map(|die| die.parse().unwrap()));
    let inputs: Vec<Dice> = lines.lines().map(|line| game.dice(&dice(line)).unwrap()).collect();
    let start = Instant::now();
    black_box(inputs.iter().map(|dice| game.best_score(black_box(dice)).unwrap()).sum::<u32>());
    start.elapsed().as_secs_f64() / inputs.len() as f64
}

#[allow(dead_code, reason = "called only when this file is compiled alone")]
fn main() {
    let lines = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{}", time_a_solve(&Game::classic(), &lines));
}
