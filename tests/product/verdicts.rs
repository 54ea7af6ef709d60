//! A verdict holds: rare faults are caught, and no run is lost from the count.

use serde_json::json;

use crate::support::{Expect, Scratch, check_unsteered, fault_kinds, fixture, kinds, yut};

#[test]
fn faults_that_the_suite_cannot_expose_are_caught() {
    for name in ["five-pieces", "last-piece-unchecked", "memo-collides"] {
        let result = yut(&format!("check --json tests/programs/rare/{name}.c")).json(1);
        assert_eq!(result["verdict"], "wrong-answer", "{result}");
    }
}

#[test]
fn crashes_after_a_wrong_answer_are_counted() {
    let crashes_on = "if (dice[0] == 2) return 1;\n    dfs(0, 0);";
    let text = fixture("right/table.c")
        .replace("turn == 10", "turn == 9")
        .replace("dfs(0, 0);", crashes_on);
    let result = check_unsteered(&text, "");
    let in_suite = yut("suite").exits(0).0.lines().filter(|dice| dice.starts_with('2')).count();
    assert!(in_suite > 0 && result["unanswered"].as_u64() >= Some(in_suite as u64), "{result}");
}

/// The check of a program with a wrong score, which never ends on the inputs that `hangs` picks.
fn check_hanging(hangs: &str) -> serde_json::Value {
    let text = fixture("right/table.c")
        .replace("{2, 2, 3,", "{3, 2, 3,")
        .replace("dfs(0, 0);", &format!("if ({hangs}) for (;;);\n    dfs(0, 0);"));
    check_unsteered(&text, "--time-limit 0.3")
}

/// A condition in C that holds for the inputs of the suite at `places`.
fn is_among(places: std::ops::Range<usize>) -> String {
    let suite = yut("suite").exits(0).0;
    let tests = suite.lines().take(places.end).skip(places.start).map(|dice| {
        let dice = dice.replace(' ', ",");
        format!("!__builtin_memcmp(dice, (int[]){{{dice}}}, sizeof dice)")
    });
    Vec::from_iter(tests).join(" || ")
}

#[test]
fn one_time_out_does_not_end_the_diagnosis() {
    let result = check_hanging(&is_among(14..15));
    assert_eq!(result["diagnosis"]["status"], "explained", "{result}");
    assert!(result["unanswered"] == 1 && result["cases_run"].as_u64() > Some(150), "{result}");
}

#[test]
fn an_unlikely_explanation_stays_in_doubt_if_time_outs_cut_its_test_short() {
    let result = check_hanging(&is_among(100..110));
    assert_eq!(kinds(&result["diagnosis"]), ["wrong-score"]);
    assert_eq!(result["diagnosis"]["status"], "ambiguous", "{result}");
    assert_eq!(result["unanswered"], 3);
}

#[test]
fn the_report_and_the_diagnosis_have_one_counterexample() {
    let text = fixture("right/table.c").replace("next != END && ", "");
    let result = yut("check --json").arg(Scratch::new().file("a.c", text)).json(1);
    assert_eq!([kinds(&result["diagnosis"]), fault_kinds(&result)], [["finish-blocks"]; 2]);
    assert_eq!(result["counterexample"]["dice"], result["diagnosis"]["counterexample"]["dice"]);
}

#[test]
fn a_program_that_reads_a_count_first_is_told_so_and_blamed_for_no_rule() {
    let text = fixture("right/table.c").replace("int main() {", "int main() { scanf(\"%*d\");");
    let result = yut("check --json").arg(Scratch::new().file("a.c", text)).json(1);
    assert_eq!(
        (&result["warnings"], kinds(&result["diagnosis"])),
        (&json!(["count-first"]), vec![])
    );
    assert_eq!(result["places"], json!([]));
}
