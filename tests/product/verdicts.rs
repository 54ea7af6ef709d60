//! A verdict holds: rare faults are caught, and no run is lost from the count.

use serde_json::json;

use crate::support::{Expect, Scratch, fixture, kinds, yut};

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
    let result = yut("check --json").arg(Scratch::new().file("a.c", text)).json(1);
    let in_suite = yut("suite").exits(0).0.lines().filter(|dice| dice.starts_with('2')).count();
    assert!(in_suite > 0 && result["unanswered"].as_u64() >= Some(in_suite as u64), "{result}");
}

#[test]
fn the_report_and_the_diagnosis_have_one_counterexample() {
    let text = fixture("right/table.c").replace("next != END && ", "");
    let result = yut("check --json").arg(Scratch::new().file("a.c", text)).json(1);
    assert_eq!(kinds(&result["diagnosis"]), ["finish-blocks"]);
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
