//! Runs a program in C on very many inputs, with no help from `yut check`.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use dice_yut::Game;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const RANDOM_INPUTS: usize = 40_000;

pub struct LongRun {
    folder: tempfile::TempDir,
    objects: HashSet<Vec<u8>>,
}

impl LongRun {
    pub fn new() -> Self {
        let long_run = Self { folder: tempfile::tempdir().unwrap(), objects: HashSet::new() };
        let (game, mut random) = (Game::classic(), ChaCha8Rng::seed_from_u64(100));
        let case = |dice: Vec<u8>| {
            let dice = game.dice(&dice).unwrap();
            format!("{} {dice}\n", game.best_score(&dice).unwrap())
        };
        let throw = |_| (0..10).map(|_| (random.next_u32() % 5) as u8 + 1).collect();
        let cases: String = (0..RANDOM_INPUTS).map(throw).map(case).collect();
        fs::write(long_run.path("random.txt"), cases).unwrap();

        let suite = Command::new(super::YUT).args(["suite", "--quick"]).output().unwrap().stdout;
        let read = |line: &str| line.split(' ').map(|die| die.parse().unwrap()).collect();
        let cases: String = String::from_utf8(suite).unwrap().lines().map(read).map(case).collect();
        fs::write(long_run.path("quick.txt"), cases).unwrap();

        fs::write(long_run.path("long_run.c"), include_str!("long_run.c")).unwrap();
        assert!(long_run.gcc("-O2 -c long_run.c"));
        long_run
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn gcc(&self, arguments: &str) -> bool {
        let mut gcc = Command::new("gcc");
        gcc.args(arguments.split(' ')).current_dir(&self.folder).stderr(Stdio::null());
        gcc.status().expect("gcc is installed").success()
    }

    /// Makes `source` the program under test, if it compiles to code that no other mutant had.
    pub fn build(&mut self, source: &str) -> bool {
        fs::write(self.path("program.c"), source).unwrap();
        self.gcc("-O2 -c program.c")
            && self.objects.insert(fs::read(self.path("program.o")).unwrap())
            && self.gcc("program.o long_run.o -Wl,--wrap=main -o long_run")
    }

    pub fn fails_quick_suite(&self) -> bool {
        self.run("quick.txt").is_some()
    }

    pub fn first_wrong(&self) -> Option<String> {
        self.run("random.txt")
    }

    fn run(&self, cases: &str) -> Option<String> {
        let cases = File::open(self.path(cases)).unwrap();
        let run = Command::new(self.path("long_run")).stdin(cases).output().unwrap();
        match run.status.code() {
            Some(0) => None,
            Some(_) => Some(String::from_utf8_lossy(&run.stdout).trim().into()),
            None => Some(format!("some input ({})", run.status)),
        }
    }
}
