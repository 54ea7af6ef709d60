//! `yut solve` and `yut sweep`, and the manners that all commands share.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;
use sha2::{Digest, Sha256};

use crate::oracle::Oracle;
use crate::support::{Expect, Scratch, yut};

const SAMPLE: &str = "1 2 3 4 1 2 3 4 1 2";

#[test]
fn dice_come_from_a_pipe_arguments_or_a_file() {
    let scratch = Scratch::new();
    for command in [
        yut("").stdin(SAMPLE),
        yut("solve").stdin(SAMPLE),
        yut("solve -").stdin(SAMPLE),
        yut("solve --file -").stdin(SAMPLE),
        yut("solve").args(SAMPLE.split(' ')),
        yut("solve 1234123412"),
        yut("solve --file").arg(scratch.file("주사위 1.txt", SAMPLE)),
    ] {
        assert_eq!(command.exits(0), ("190\n".into(), String::new()));
    }
    let solved = yut("--json").stdin(SAMPLE).exits(0).0;
    assert_eq!(solved, "{\"dice\":[1,2,3,4,1,2,3,4,1,2],\"score\":190}\n");
}

#[test]
fn a_batch_gives_the_same_answers_before_and_after_it_sweeps() {
    let game = dice_yut::Game::classic();
    let (mut input, mut expected) = (String::new(), String::new());
    for values in Oracle::classic().inputs().step_by(241) {
        let dice = game.dice(&values).unwrap();
        input += &format!("{dice}\n");
        expected += &format!("{}\n", game.best_score(&dice).unwrap());
    }
    assert!(yut("solve").stdin(input).exits(0).0 == expected);
}

#[test]
fn an_error_points_at_the_cell_in_either_language() {
    let input = format!("{SAMPLE}\n1 2 3 4 1 2 \x1b7 4 1 2\n");
    let (stdout, stderr) = yut("").stdin(&input).exits(2);
    assert_eq!(stdout, "190\n");
    snapbox::assert_data_eq!(
        stderr,
        snapbox::str![[r#"
error: standard input: line 2: `␛7` is not a die: expected a whole number from 1 to 5
  |
2 | 1 2 3 4 1 2 ␛7 4 1 2
  |             ^^

"#]]
    );
    for korean in [yut("--lang ko"), yut("").env("LC_ALL", "ko_KR.UTF-8")] {
        assert!(korean.stdin(&input).exits(2).1.starts_with("오류: 표준 입력: 2번째 줄"));
    }
}

#[test]
fn bad_usage_has_status_2() {
    for (arguments, cause) in [
        ("slove", "did you mean `solve`"),
        ("slove --lang ko", "명령은 없습니다"),
        ("1 2 3 4 1 2 3 4 1 2", "as in `yut solve"),
        ("solution.cpp", "run `yut check solution.cpp`"),
        ("17825.py --quick", "run `yut check 17825.py`"),
        ("tests", "run `yut check tests`"),
        ("Cargo.toml", "`yut solve --file Cargo.toml`"),
        ("game --json", "cannot print JSON"),
        ("check", "see `yut check --help`"),
        ("solve --file missing.txt", "no such file"),
        ("solve --file src", "it is a folder"),
        ("solve 1 2 3", "found 3 dice"),
        ("solve -1", "`-1` is not a die"),
        ("solve --lang fr", "choose from en, ko"),
        ("sweep --game", "needs a value"),
    ] {
        let (stdout, stderr) = yut(arguments).exits(2);
        assert!(stdout.is_empty() && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn the_sweep_has_the_known_summary_and_checksum() {
    let summary = yut("sweep --json").json(0);
    let figures = ["inputs", "min", "max", "total"].map(|key| &summary[key]);
    assert_eq!(json!(figures), json!([9_765_625, 113, 284, 2_097_858_958]));
    let histogram = summary["histogram"].as_object().unwrap();
    assert_eq!(
        (histogram.len(), &histogram["113"], &histogram["284"]),
        (168, &json!(1), &json!(1))
    );
    assert!(yut("sweep").exits(0).0.contains("2,097,858,958"));

    let digest = Sha256::digest(yut("sweep --answers").exits(0).0);
    let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(digest, "ea70a16fea87c696100433ef6381e6a9eec51f06025664bafa978e06acb23095");
}

fn piped(arguments: &[&str]) -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_yut"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = piped(&["sweep", "--answers"]);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn an_answer_does_not_wait_for_the_end_of_input() {
    let mut child = piped(&[]);
    writeln!(child.stdin.as_ref().unwrap(), "{SAMPLE}").unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "190\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn help_and_completions_speak_both_languages() {
    assert!(yut("solve --help").exits(0).0.contains("Examples:"));
    assert!(yut("--lang=ko solve --help").exits(0).0.contains("사용법:"));
    assert!(yut("completions zsh").exits(0).0.contains("Solve every possible input"));
}
