//! Diagnoses of programs that need more than a C compiler.

use snapbox::cmd::Command;

use crate::support::{Expect, Scratch, kinds, repository, yut};

#[test]
fn everyday_slips_are_named() {
    for (file, expected) in [
        ("undo.py", &["not-restored"][..]),
        ("total.py", &["not-restored"]),
        ("nine.py", &["wrong-count"]),
        ("three.py", &["wrong-count"]),
        ("steps.py", &["wrong-distance"]),
        ("greedy.cpp", &["incomplete-search"]),
        ("last.cpp", &["incomplete-search"]),
        ("pieces-in-order.cpp", &["incomplete-search"]),
        ("twotypo.cpp", &["wrong-score", "wrong-score"]),
        ("two.cpp", &["wrong-score", "finished-piece-moves"]),
    ] {
        let result = yut(&format!("check --json tests/programs/slip/{file}")).json(1);
        assert_eq!(result["diagnosis"]["status"], "explained", "{result}");
        assert_eq!(kinds(&result["diagnosis"]), expected, "{result}");
    }
}

#[test]
fn two_ways_to_confuse_squares_are_named_from_answers() {
    let scratch = Scratch::new();
    let built = scratch.path("a");
    Command::new("g++")
        .arg(repository("tests/programs/slip/blocks-by-score.cpp"))
        .arg("-O2")
        .arg("-o")
        .arg(&built)
        .exits(0);
    let result = yut("check --json --").arg(built).json(1);
    assert_eq!(kinds(&result["diagnosis"]), ["no-blocking", "confused-squares"], "{result}");
}

#[test]
fn damaged_memory_gets_no_guess_at_a_rule() {
    for file in ["assign.cpp", "oob.cpp", "oob2.cpp"] {
        let result = yut(&format!("check --json tests/programs/slip/{file}")).json(1);
        assert!(kinds(&result["diagnosis"]).is_empty(), "{result}");
        assert!(!result.to_string().contains("nearly-explained"), "{result}");
    }
}
