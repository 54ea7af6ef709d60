//! The verdict is what a judge would say, and the game is checked all the same.

use serde_json::json;

use crate::support::{Expect, Scratch, fault_kinds, fixture, yut};

/// A right program, with `statement` on the line that is returned too.
fn right_after(statement: &str) -> (String, usize) {
    let (right, main) = (fixture("right/table.c"), "int main() {");
    let line = right.lines().position(|line| line == main).unwrap() + 1;
    (right.replace(main, &format!("{main} {statement}")), line)
}

#[test]
fn a_form_that_every_judge_rejects_gets_no_marks_and_its_line() {
    let scratch = Scratch::new();
    scratch.file("tests/1.in", "1 2 3 4 1 2 3 4 1 2");
    for (statement, verdict) in [
        (r#"freopen("input.txt", "r", stdin);"#, "wrong-answer"),
        (r#"freopen("output.txt", "w", stdout);"#, "wrong-answer"),
        (r#"printf_s("");"#, "compile-error"),
    ] {
        let (text, line) = right_after(statement);
        scratch.file("a.c", text);
        let check = || yut("check a.c --cases tests").current_dir(scratch.path(""));
        let result = check().arg("--json").json(1);
        assert_eq!((&result["verdict"], &result["passed"]), (&json!(verdict), &json!(0)));
        let report = check().exits(1).0;
        let top = Vec::from_iter(report.lines().take(4)).join(" ");
        assert!(
            top.contains(&format!("Line {line} ")) && top.contains("answers are right"),
            "{report}"
        );
    }
}

#[test]
fn the_game_is_checked_behind_a_wrong_form() {
    let (text, _) = right_after(r#"freopen("input.txt", "r", stdin);"#);
    let wrong = text.replace("next != END && ", "");
    let result = yut("check --json").arg(Scratch::new().file("a.c", wrong)).json(1);
    assert_eq!(
        (&result["warnings"], fault_kinds(&result)),
        (&json!(["fixed-file"]), vec!["finish-blocks"])
    );
}

#[test]
fn a_file_that_is_not_needed_costs_nothing() {
    let (text, _) = right_after(r#"if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);"#);
    yut("check --quick").arg(Scratch::new().file("a.c", text)).exits(0);
}

#[test]
fn an_error_comes_before_the_status_that_it_caused() {
    let (text, _) = right_after(r#"fputs("no board", stderr); return 7;"#);
    let report = yut("check --quick").arg(Scratch::new().file("a.c", text)).exits(1).0;
    assert!(report.find("no board").unwrap() < report.find("exit status 7").unwrap(), "{report}");
}

#[test]
#[cfg(unix)]
fn a_program_that_only_sleeps_is_waited_for_once() {
    let (scratch, (text, _)) =
        (Scratch::new(), right_after(r#"system("echo >>$LOG"); sleep(600);"#));
    let check =
        yut("check --json --unconfined -j1 --time-limit 0.1").env("LOG", scratch.path("log"));
    let result = check.arg(scratch.file("a.c", text)).json(1);
    assert_eq!((&result["verdict"], &result["steered"]), (&json!("time-limit"), &json!(false)));
    // The next input may have begun before the verdict ended it.
    assert!(std::fs::read(scratch.path("log")).unwrap().len() <= 2);
}
