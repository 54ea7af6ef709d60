//! How many wrong programs `yut check` rejects, among mutants of right ones. See docs/performance.md.
#![allow(clippy::print_stdout)]

mod mutate;

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use dice_yut::Game;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use self::mutate::{Mutant, mutants, planted};

/// The right programs whose search is quick enough for hundreds of long runs.
const PROGRAMS: [&str; 2] =
    ["tests/programs/right/pruned.c", "tests/programs/right/pruned-routes.c"];
const LONG_RUN: usize = 100_000;
const TARGET_PERCENT: f64 = 99.0;
const YUT: &str = env!("CARGO_BIN_EXE_yut");
/// The files of cases.
const RANDOM: &str = "random.txt";
const SUITE: &str = "suite.txt";

/// A folder to build in, with the files of cases.
struct Bench {
    folder: tempfile::TempDir,
}

#[derive(Default)]
struct Counts {
    distinct: usize,
    wrong: usize,
    wrong_on_the_suite: usize,
    accepted: usize,
}

fn main() {
    let (flags, named): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it.starts_with('-'));
    let checks_all = flags.contains(&"--check-all".into());
    let programs = if named.is_empty() { PROGRAMS.map(String::from).into() } else { named };
    let (bench, mut counts) = (Bench::new(), Counts::default());
    for program in programs {
        let source = fs::read_to_string(&program).unwrap();
        let mut objects = HashSet::from([bench.build(&source).expect("the original compiles")]);
        assert!(bench.first_wrong(RANDOM).is_none() && bench.is_accepted(), "{program} is wrong");
        for mutant in mutants(&source) {
            let (Mutant { line, new_line }, source) = (&mutant, planted(&source, &[&mutant]));
            if !bench.build(&source).is_some_and(|object| objects.insert(object)) {
                continue;
            }
            counts.distinct += 1;
            let Some(dice) = bench.first_wrong(RANDOM) else { continue };
            counts.wrong += 1;
            // `check` runs the whole suite first, and would spend a second on the diagnosis.
            let fails_suite = bench.first_wrong(SUITE).is_some();
            let is_accepted = (checks_all || !fails_suite) && bench.is_accepted();
            counts.wrong_on_the_suite += usize::from(fails_suite);
            counts.accepted += usize::from(is_accepted);
            if is_accepted || !fails_suite {
                let verdict = if is_accepted { "ACCEPTED" } else { "rejected after the suite" };
                println!("{verdict}: {program}:{line}: `{}`, wrong on {dice}", new_line.trim());
            }
        }
    }
    let Counts { distinct, wrong, wrong_on_the_suite, accepted } = counts;
    let percent = 100.0 * (wrong - accepted) as f64 / wrong as f64;
    println!(
        "{distinct} distinct mutants, {wrong} wrong, {wrong_on_the_suite} of them on the suite"
    );
    println!("`yut check` accepts {accepted} of the wrong ones, and rejects {percent:.1}%");
    assert!(percent >= TARGET_PERCENT, "the target is {TARGET_PERCENT}%");
}

impl Bench {
    fn new() -> Self {
        let bench = Self { folder: tempfile::tempdir().unwrap() };
        let (game, mut random) = (Game::classic(), ChaCha8Rng::seed_from_u64(100));
        let case = |dice: Vec<u8>| {
            let dice = game.dice(&dice).unwrap();
            format!("{} {dice}\n", game.best_score(&dice).unwrap())
        };
        let throw = |_| (0..10).map(|_| (random.next_u32() % 5) as u8 + 1).collect();
        let cases: String = (0..LONG_RUN).map(throw).map(case).collect();
        fs::write(bench.path(RANDOM), cases).unwrap();

        let suite = String::from_utf8(Command::new(YUT).arg("suite").output().unwrap().stdout);
        let read = |line: &str| line.split(' ').map(|die| die.parse().unwrap()).collect();
        let cases: String = suite.unwrap().lines().map(read).map(case).collect();
        fs::write(bench.path(SUITE), cases).unwrap();

        fs::write(bench.path("long_run.c"), include_str!("long_run.c")).unwrap();
        assert!(bench.gcc("-O2 -c long_run.c"));
        bench
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    fn gcc(&self, arguments: &str) -> bool {
        let mut gcc = Command::new("gcc");
        gcc.args(arguments.split(' ')).current_dir(&self.folder).stderr(Stdio::null());
        gcc.status().expect("gcc is installed").success()
    }

    /// Makes `source` the program under test, and returns its object code.
    fn build(&self, source: &str) -> Option<Vec<u8>> {
        fs::write(self.path("program.c"), source).unwrap();
        let link = "program.o long_run.o -Wl,--wrap=main -o long_run";
        let is_built = self.gcc("-O2 -c program.c") && self.gcc(link);
        is_built.then(|| fs::read(self.path("program.o")).unwrap())
    }

    /// The first input of a file of cases that the program gets wrong.
    fn first_wrong(&self, cases: &str) -> Option<String> {
        let cases = File::open(self.path(cases)).unwrap();
        let run = Command::new(self.path("long_run")).stdin(cases).output().unwrap();
        match run.status.code() {
            Some(0) => None,
            Some(_) => Some(String::from_utf8_lossy(&run.stdout).trim().into()),
            None => Some(format!("some input ({})", run.status)),
        }
    }

    /// As a command, so that no time goes into a search for the line.
    fn is_accepted(&self) -> bool {
        assert!(self.gcc("program.o -o program"));
        let mut yut = Command::new(YUT);
        let check = yut.args(["check", "--"]).arg(self.path("program")).output().unwrap();
        assert!(matches!(check.status.code(), Some(0 | 1)), "no verdict: {check:?}");
        check.status.success()
    }
}
