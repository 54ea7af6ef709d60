//! The cost of a diagnosis, and of running a program.

use crate::meter::{PATIENCE, Table, by_turns, duration, ratio, scratch, time};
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
}

fn one_case() -> [String; 2] {
    let right = compile("right/adjacency.cpp");
    let arguments = format!("check --quick --jobs 1 --random {} --", CASES - QUICK_SUITE);
    let check = Process::new(YUT, &arguments, 0).with(&right);
    let time = time(|| check.run()) / CASES as f64;
    [duration(time), ratio(time, time_spawns(&right))]
}

fn compile(fixture: &str) -> String {
    let program = scratch(&fixture.replace(['/', '.'], "-")).display().to_string();
    Process::new("g++", &format!("-O2 tests/programs/{fixture} -o"), 0).with(&program).run();
    program
}
