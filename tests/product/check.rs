//! `yut check`, on programs in C.

mod form;
mod grading;
mod group;
#[cfg(unix)]
mod machine;
mod play;
mod report;
#[cfg(unix)]
mod watch;

use serde_json::{Value, json};

use crate::support::{Expect, Scratch, yut};

const RIGHT: &str = include_str!("../programs/right/table.c");
/// Where [`RIGHT`] passes over a piece that has finished.
const GUARD: &str = "        if (cur == END) continue;\n";

/// [`RIGHT`] with one part replaced.
fn edited(part: &str, replacement: &str) -> String {
    assert!(RIGHT.contains(part), "{part}");
    RIGHT.replace(part, replacement)
}

/// `yut check` in a scratch folder.
fn check(scratch: &Scratch, arguments: &str) -> snapbox::cmd::Command {
    yut(&format!("check {arguments}")).current_dir(scratch.path(""))
}

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn c_program(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {{ {body} }}\n"
    )
}

#[test]
fn every_other_verdict_comes_with_its_reason() {
    let scratch = Scratch::new();
    for (body, verdict, words) in [
        ("oops", "compile error", "oops"),
        ("for (;;);", "time limit", "cut the search down"),
        (
            "for (;;) { char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }",
            "memory limit",
            "32 MB",
        ),
        ("static char s[65536]; memset(s, 'x', 65535); for (;;) puts(s);", "output limit", "xxx"),
        ("*(volatile int *)0 = 1;", "runtime error", "segmentation fault"),
        ("fputs(\"\\033[2Jgave up\", stderr); return 3;", "runtime error", "␛[2Jgave up"),
        ("puts(\"none\");", "wrong answer", "no whole number"),
        ("", "wrong answer", "printed nothing"),
    ] {
        let limit = if verdict == "time limit" { "--time-limit 0.3" } else { "--memory-limit 32" };
        let report = yut(&format!("check {limit}"))
            .arg(scratch.file("a.c", c_program(body)))
            .env("CLICOLOR_FORCE", "1")
            .exits(1)
            .0;
        let report = report.replace('\n', " ");
        assert!(report.contains(&format!("a.c: {verdict}")) && report.contains(words), "{report}");
        assert!(!report.contains("\x1b[2J"));
    }
}

#[test]
fn a_command_is_run_as_it_is() {
    let result = yut("check --json --quick --").arg(env!("CARGO_BIN_EXE_yut")).json(0);
    assert_eq!(result["verdict"], "accepted");
    let result = yut("check --json -- echo 191;").json(1);
    assert_eq!(result["counterexample"]["got"], "191;");
    assert_eq!(result["diagnosis"]["symptoms"], json!(["constant"]));
}

#[test]
fn a_program_that_is_not_deterministic_is_reported_as_such() {
    let result = yut("check --json --quick -- od -An -N4 -tu4 /dev/urandom").json(1);
    assert_eq!(result["diagnosis"]["symptoms"][0], "not-deterministic");
}

#[test]
fn what_cannot_be_run_has_status_2_or_3() {
    let stderr = yut("check tests/programs/right/table.go").env("PATH", "").exits(3).1;
    assert!(stderr.contains("Go needs `go`") && stderr.contains("install"), "{stderr}");
    assert!(yut("check -- no-such-command").exits(3).1.contains("not found"));
    for (path, cause) in [
        ("missing.cpp", "no such file"),
        ("Cargo.toml", "unknown language"),
        ("games", "no programs"),
    ] {
        assert!(yut("check").arg(path).exits(2).1.contains(cause));
    }
}

#[test]
fn the_page_and_the_json_cannot_share_standard_output() {
    let (stdout, stderr) = yut("check --json --html - tests/programs/right/table.c").exits(2);
    assert!(stdout.is_empty() && stderr.contains("same place"), "{stderr}");
}

#[test]
fn only_the_users_own_inputs_are_run_and_their_answers_are_not_trusted() {
    let scratch = Scratch::new();
    scratch.file("a.c", edited(GUARD, ""));
    scratch.file("cases.txt", "1 2 3 4 1 2 3 4 1 2 190\n1 1 1 1 1 1 1 1 1 1 134\n");
    let (stdout, stderr) =
        check(&scratch, "a.c --json --cases cases.txt --input 5123455324").exits(0);
    assert_eq!(lines(&stdout)[0]["cases_run"], 3);
    assert!(stderr.contains("cases.txt: line 2") && stderr.contains("133, not 134"), "{stderr}");
    assert!(!stderr.contains("190"), "{stderr}");

    let result = check(&scratch, "a.c --json --input 5511111443").json(1);
    assert_eq!(result["counterexample"]["dice"], json!([5, 5, 1, 1, 1, 1, 1, 4, 4, 3]));
    assert_eq!(result["cases_run"], 1);
    assert!(check(&scratch, "a.c --input 5 5 1 1 1 1 1 4 4 3").exits(2).1.contains("in quotes"));
}

#[test]
fn no_output_replaces_an_input() {
    let scratch = Scratch::new();
    let (program, cases) = (scratch.file("study/a.c", RIGHT), scratch.file("cases", "1234123412"));
    for arguments in [
        "study/a.c --html study/a.c",
        "study --csv ./study/a.c",
        "study --cases cases --csv cases",
        "--html study/a.c -- cat study/a.c",
    ] {
        assert!(check(&scratch, &format!("--force {arguments}")).exits(2).1.contains("an input"));
    }
    let read = |path| std::fs::read_to_string(path).unwrap();
    assert_eq!([read(program), read(cases)], [RIGHT, "1234123412"]);
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_files() {
    let scratch = Scratch::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = std::process::Command::new(env!("CARGO_BIN_EXE_yut"))
        .args(["check", "--html", "a.html", "--csv", "a.csv", "--", "echo", "0"])
        .current_dir(scratch.path(""))
        .stdout(writer)
        .output();
    assert_eq!(status.unwrap().status.code(), Some(1));
    assert!(scratch.path("a.html").exists() && scratch.path("a.csv").exists());
}
