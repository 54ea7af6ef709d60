//! What a learner waits for, beside the last release.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use dice_yut::Game;
use serde_json::Value;

use crate::inputs::{self, MANY};
use crate::meter::{Table, by_turns, duration, megabytes, ratio, scratch, time_once};
use crate::process::{Process, YUT, peak_so_far};
use crate::{earlier, solves};

/// No new round of a slow row begins after this long, or of a quick one.
const SLOW: Duration = Duration::from_secs(15);
const QUICK: Duration = Duration::from_secs(2);

pub fn run() {
    let mut table = Table::new(&["work", "last release", "now", "faster", "peak memory"]);
    for (name, program) in [
        ("wrong C++", "finish-blocks.cpp"),
        ("wrong Java", "split-square.java"),
        ("wrong Python", "lost-turn.py"),
    ] {
        table.row(&format!("{name} ({program})"), || {
            compare(SLOW, &format!("check tests/programs/wrong/{program}"), 1, Process::own_peak)
        });
    }
    table.row("right Java (routes.java)", right_java);
    table.row("a second check on an exam's game, right C++", second_on_own_game);
    table.row("a second check under `--watch`, C++ with `bits/stdc++.h`", second_check);
    table.row("`yut suite --game games/diagonals.toml`", || {
        compare(SLOW, "suite --game games/diagonals.toml", 0, Process::peak)
    });
    table.row("`yut sweep`", || compare(QUICK, "sweep", 0, Process::peak));
    table.row("one solve, in process", one_solve);
}

fn cells([then, now]: [f64; 2], peak: Option<u64>) -> [String; 4] {
    [duration(then), duration(now), ratio(then, now), peak.map(megabytes).unwrap_or_default()]
}

fn both(arguments: &str, status: i32) -> [Process; 2] {
    [&earlier::yut(), YUT].map(|yut| Process::new(yut, arguments, status))
}

fn compare(
    patience: Duration,
    arguments: &str,
    status: i32,
    peak: fn(&Process) -> u64,
) -> [String; 4] {
    let both = both(arguments, status);
    let peak = peak(&both[1]);
    cells(by_turns(patience, || both.each_ref().map(Process::time)), Some(peak))
}

fn right_java() -> [String; 4] {
    let both = both("check --json tests/programs/right/routes.java", 0);
    let peak = both[1].own_peak();
    cells(by_turns(SLOW, || both.each_ref().map(Process::time)), Some(peak))
}

/// The export fills the cache.
fn second_on_own_game() -> [String; 4] {
    let (package, program) = (scratch("exam"), scratch("exam.cpp"));
    let game = "--game tests/saved/exam.toml";
    Process::new(YUT, &format!("export {game} --force --format kattis"), 0)
        .with(package.display())
        .run();
    let solution = package.join("submissions/accepted").read_dir().unwrap().next().unwrap();
    std::fs::copy(solution.unwrap().path(), &program).unwrap();
    let both = both(&format!("check {game}"), 0).map(|check| check.with(program.display()));
    cells(by_turns(SLOW, || both.each_ref().map(Process::time)), None)
}

/// From a save to its report, beside a check afresh.
fn second_check() -> [String; 4] {
    let (path, mut saves) = (scratch("watched.cpp"), 0);
    let program = include_str!("../../tests/programs/wrong/wrong-score.cpp");
    let mut save = || {
        saves += 1;
        let text = format!("#include <bits/stdc++.h>\n{program}int saves = {saves};\n");
        std::fs::write(&path, text).unwrap();
    };
    save();
    let afresh = Process::new(&earlier::yut(), "check --json", 1).with(path.display());
    let watch = Process::new(YUT, "check --json --watch", 130).with(path.display());
    let mut child = watch.command().stdout(Stdio::piped()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut await_report = || {
        let report: Value = serde_json::from_str(&reports.next().unwrap().unwrap()).unwrap();
        assert_eq!(report["verdict"], "wrong-answer");
    };
    await_report();
    let times = by_turns(SLOW / 2, || {
        let then = afresh.time();
        save();
        [then, time_once(&mut await_report)]
    });
    let peak = peak_so_far(child.id());
    Process::new("sh", "-c", 0).with(format!("kill -INT {}", child.id())).run();
    watch.expect(child.wait().unwrap());
    cells(times, peak)
}

fn one_solve() -> [String; 4] {
    let (game, then) = (Game::classic(), Process::new(&earlier::solves(), "", 0));
    let (lines, then) = (inputs::lines(&game, MANY), then.reading(inputs::batch(MANY)));
    let round = || [then.output().parse().unwrap(), solves::time_a_solve(&game, &lines)];
    cells(by_turns(QUICK, round), None)
}
