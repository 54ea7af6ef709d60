//! The cost of a diagnosis, of running a program, and of a repair.

use serde_json::Value;

use crate::meter::{PATIENCE, Table, by_turns, duration, median, ratio, scratch, time, time_once};
use crate::process::{Process, YUT};
use crate::solving::time_spawns;

/// So many that starting up does not count.
const CASES: usize = 300;
const QUICK_SUITE: usize = 16;

pub fn run(plain: &dyn Fn() -> f64) {
    let mut table = Table::new(&["work, as a whole process", "time", "in plain searches"]);
    let cells = |process: Process| {
        let time = time(|| process.run());
        [duration(time), ratio(time, plain())]
    };
    for recording in ["one-split", "slip-route", "slip-bounds", "slip-counter", "three-at-once"] {
        table.row(&format!("`yut diagnose` {recording}.txt"), || {
            cells(Process::new(YUT, &format!("diagnose tests/recordings/{recording}.txt"), 1))
        });
    }
    for program in ["wrong/finished-piece-moves.cpp", "wrong/wrong-step.cpp", "slip/no-undo.cpp"] {
        table.row(&format!("`yut check` {program}, ready built"), || {
            cells(Process::new(YUT, "check --", 1).with(compile(program)))
        });
    }
    let mut table = Table::new(&["work", "time", "of a bare spawn's"]);
    table.row("a case of right/adjacency.cpp in `yut check`", one_case);
    let mut table = Table::new(&["work", "unconfined", "confined", "slower"]);
    for program in ["right/adjacency.cpp", "wrong/lost-turn.py", "wrong/split-square.java"] {
        table.row(&format!("confining {program}"), || {
            let status = program.starts_with("wrong").into();
            let both = ["--unconfined", ""].map(|option| {
                Process::new(
                    YUT,
                    &format!("check --quick {option} tests/programs/{program}"),
                    status,
                )
            });
            let [free, confined] = by_turns(10 * PATIENCE, || both.each_ref().map(Process::time));
            [
                duration(free),
                duration(confined),
                format!("{:+.1}%", 100.0 * (confined / free - 1.0)),
            ]
        });
    }
    let mut table = Table::new(&["work", "programs", "repaired", "median", "slowest"]);
    for (language, extension) in [("C++", "cpp"), ("Python", "py")] {
        table.row(&format!("`yut check --fix`, wrong {language}"), || repairs(extension));
    }
}

fn one_case() -> [String; 2] {
    let right = compile("right/adjacency.cpp");
    let arguments = format!("check --quick --jobs 1 --random {} --", CASES - QUICK_SUITE);
    let check = Process::new(YUT, &arguments, 0).with(&right);
    let time = time(|| check.run()) / CASES as f64;
    [duration(time), ratio(time, time_spawns(&right))]
}

fn repairs(extension: &str) -> [String; 4] {
    let paths = std::fs::read_dir("tests/programs/wrong").unwrap().map(|it| it.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
    let (mut times, mut repaired) = (Vec::new(), 0);
    for path in paths {
        let check = Process::new(YUT, "check --fix --json", 1).with(path.display());
        times.push(time_once(|| {
            let report: Value = serde_json::from_str(&check.output()).unwrap();
            repaired += usize::from(report["repair"].is_object());
        }));
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    [times.len().to_string(), repaired.to_string(), duration(median(times)), duration(slowest)]
}

fn compile(fixture: &str) -> String {
    let program = scratch(&fixture.replace(['/', '.'], "-")).display().to_string();
    Process::new("g++", &format!("-O2 tests/programs/{fixture} -o"), 0).with(&program).run();
    program
}
