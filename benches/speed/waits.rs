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
const SLOW: Duration = Duration::from_secs(10);
const QUICK: Duration = Duration::from_secs(2);

pub fn run() {
    let mut table =
        Table::new(&["work", "last release", "now", "faster", "peak memory, then and now"]);
    for (name, arguments, status) in [
        ("accepting Python that tries every play", "right/table.py", 0),
        ("accepting Python with a memo", "right/memo.py", 0),
        ("accepting C++", "right/adjacency.cpp", 0),
        ("accepting Java", "right/routes.java", 0),
        ("the line in C++", "wrong/finished-piece-moves.cpp", 1),
        ("the line in Java", "wrong/missed-shortcut.java", 1),
        ("the line in Python", "wrong/lost-turn.py", 1),
        ("the line for split squares in Java", "wrong/split-square.java", 1),
        ("`--fix` in C++", "wrong/finished-piece-moves.cpp --fix", 1),
        ("`--fix` in Java", "wrong/missed-shortcut.java --fix", 1),
        ("`--fix` in Python", "wrong/lost-turn.py --fix", 1),
    ] {
        let arguments = format!("check tests/programs/{arguments}");
        table.row(name, || compare(SLOW, &arguments, status, Process::own_peak));
    }
    table.row("a second check on an exam's game, right C++", second_on_own_game);
    table.row("a second check under `--watch`, C++ with `bits/stdc++.h`", second_check);
    table.row("`yut suite --game games/diagonals.toml`", || {
        compare(SLOW, "suite --game games/diagonals.toml", 0, Process::peak)
    });
    table.row("`yut sweep`", || compare(QUICK, "sweep", 0, Process::peak));
    table.row("one solve, in process", one_solve);
}

fn cells([then, now]: [f64; 2], peaks: &[u64]) -> [String; 4] {
    let peaks = Vec::from_iter(peaks.iter().map(|&peak| megabytes(peak))).join(", ");
    [duration(then), duration(now), ratio(then, now), peaks]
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
    let peaks = both.each_ref().map(peak);
    cells(by_turns(patience, || both.each_ref().map(Process::time)), &peaks)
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
    cells(by_turns(SLOW, || both.each_ref().map(Process::time)), &[])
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
    cells(times, peak.as_slice())
}

fn one_solve() -> [String; 4] {
    let (game, then) = (Game::classic(), Process::new(&earlier::solves(), "", 0));
    let (lines, then) = (inputs::lines(&game, MANY), then.reading(inputs::batch(MANY)));
    let round = || [then.output().parse().unwrap(), solves::time_a_solve(&game, &lines)];
    cells(by_turns(QUICK, round), &[])
}
