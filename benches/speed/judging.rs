//! The cost of a diagnosis, and of running a program.

use std::process::Command;

use crate::meter::{Meter, scratch};
use crate::{PLAIN, batch, time_spawns, yut};

/// So many that starting up does not count.
const CASES: usize = 300;

pub fn diagnose(meter: &mut Meter) {
    // Each has 100 rows, but for the last: it has 54, and is the dearest to explain.
    for recording in ["one-split", "slip-route", "slip-bounds", "slip-counter", "three-at-once"] {
        let name = format!("diagnose {recording}");
        let process = yut("diagnose -", format!("tests/recordings/{recording}.txt").into());
        meter.time_process(&name, 1, &process);
        meter.ratio(&name, PLAIN);
    }
}

pub fn check(meter: &mut Meter) {
    let right = compile("right/adjacency.cpp");
    time_spawns(meter, "bare spawn", &right);

    let mut checked = yut(&format!("check --quick --jobs 1 --random {} --", CASES - 16), batch(1));
    checked.words.push(right);
    meter.time("check a case", CASES, || checked.run());
    meter.ratio("check a case", "bare spawn");

    for program in ["wrong/finished-piece-moves.cpp", "wrong/wrong-step.cpp", "slip/no-undo.cpp"] {
        let name = format!("check {program}");
        let mut process = yut("check --", batch(1));
        process.words.push(compile(program));
        meter.time_process(&name, 1, &process);
        meter.ratio(&name, PLAIN);
    }
}

fn compile(fixture: &str) -> String {
    let program = scratch(&fixture.replace(['/', '.'], "-"));
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", &format!("tests/programs/{fixture}"), "-o"]).arg(&program);
    assert!(compiler.status().unwrap().success());
    program.display().to_string()
}
