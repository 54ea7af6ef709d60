//! Every speed and memory figure in docs/performance.md, each as a ratio within this one run.

mod judging;
mod meter;
mod plain;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;

use dice_yut::{Dice, Game};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use self::meter::{Meter, Process, scratch};
use self::plain::Plain;

const PLAIN: &str = "plain search";

fn main() {
    let mut meter = Meter::new();
    in_process(&mut meter);
    whole_process(&mut meter);
    one_game(&mut meter);
    long_games(&mut meter);
    judging::diagnose(&mut meter);
    judging::check(&mut meter);
    meter.print();
}

fn in_process(meter: &mut Meter) {
    let (game, plain) = (Game::classic(), Plain::new());
    // So many that the branch predictor cannot learn them.
    let inputs: Vec<Dice> = random_inputs(&game).take(20_000).collect();
    let few = &inputs[..200];
    assert!(
        few.iter().all(|dice| plain.best_score(dice.values()) == game.best_score(dice).unwrap())
    );
    meter.time(PLAIN, few.len(), || {
        black_box(few.iter().map(|dice| plain.best_score(black_box(dice.values()))).sum::<u32>());
    });
    time_solves(meter, "one solve", &game, &inputs);
    meter.ratio(PLAIN, "one solve");
}

fn whole_process(meter: &mut Meter) {
    for games in [2_000, 1_000_000, 10_000_000] {
        let name = format!("solve {games} games");
        meter.time_process(&name, games, &yut("solve", batch(games)));
        meter.ratio(PLAIN, &name);
    }
    for command in ["sweep", "sweep --answers"] {
        meter.time_process(command, 9_765_625, &yut(command, batch(1)));
        meter.ratio(PLAIN, command);
    }
}

fn one_game(meter: &mut Meter) {
    let empty = scratch("empty.rs");
    std::fs::write(&empty, "fn main() {}").unwrap();
    for (name, program) in [
        ("plain program", compile(Path::new("benches/speed/plain.rs"))),
        ("empty program", compile(&empty)),
        ("one game", env!("CARGO_BIN_EXE_yut").into()),
    ] {
        time_spawns(meter, name, &program);
    }
    meter.ratio("plain program", "one game");
    meter.ratio("one game", "empty program");
    meter.measure_memory("one game", &yut("", batch(1)));
}

/// Times a process for each of some random games.
fn time_spawns(meter: &mut Meter, name: &str, program: &str) {
    let spawn = |(number, dice): (usize, Dice)| {
        let input = scratch(&format!("game-{number}.txt"));
        std::fs::write(&input, format!("{dice}\n")).unwrap();
        Process { words: vec![program.into()], input }
    };
    let spawns: Vec<_> = random_inputs(&Game::classic()).take(50).enumerate().map(spawn).collect();
    meter.time(name, spawns.len(), || spawns.iter().for_each(Process::run));
}

fn long_games(meter: &mut Meter) {
    let classic = include_str!("../../games/classic.toml");
    for turns in [100, 1_000] {
        let game =
            Game::from_toml(&classic.replace("turns = 10", &format!("turns = {turns}"))).unwrap();
        time_solves(
            meter,
            &format!("{turns} turns"),
            &game,
            &Vec::from_iter(random_inputs(&game).take(20)),
        );
    }
    meter.ratio("100 turns", "one solve");
    meter.ratio("1000 turns", "100 turns");
}

fn time_solves(meter: &mut Meter, name: &str, game: &Game, inputs: &[Dice]) {
    meter.time(name, inputs.len(), || {
        black_box(inputs.iter().map(|dice| game.best_score(black_box(dice)).unwrap()).sum::<u32>());
    });
}

fn random_inputs(game: &Game) -> impl Iterator<Item = Dice> {
    let mut random = ChaCha8Rng::seed_from_u64(17825);
    let mut die = move || (random.next_u32() % u32::from(game.faces())) as u8 + 1;
    std::iter::repeat_with(move || {
        game.dice(&(0..game.turns()).map(|_| die()).collect::<Vec<_>>()).unwrap()
    })
}

/// A file of random classic games.
fn batch(games: usize) -> PathBuf {
    let path = scratch(&format!("{games}-games.txt"));
    if !path.exists() {
        let game = Game::classic();
        let lines = random_inputs(&game).take(games).map(|dice| format!("{dice}\n"));
        std::fs::write(&path, lines.collect::<String>()).unwrap();
    }
    path
}

fn yut(arguments: &str, input: PathBuf) -> Process {
    let words = [env!("CARGO_BIN_EXE_yut")].into_iter().chain(arguments.split_whitespace());
    Process { words: words.map(String::from).collect(), input }
}

/// Builds one Rust file, and returns the program's path.
fn compile(source: &Path) -> String {
    let program = scratch(&source.file_stem().unwrap().to_string_lossy());
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Copt-level=3", "-o"]).args([&program, source]);
    assert!(rustc.status().unwrap().success());
    program.display().to_string()
}
