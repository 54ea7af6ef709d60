//! First drafts whose form, and not their game, is what a judge would reject.

use serde_json::json;

use crate::support::{Expect, Scratch, fault_kinds, fixture, yut};

fn report(name: &str, status: i32) -> String {
    yut(&format!("check --quick tests/programs/drafts/{name}")).exits(status).0
}

#[test]
fn a_count_of_cases_is_named_first_and_then_the_game_is_judged() {
    let right = report("count-first-right.cpp --time-limit 0.5", 1);
    assert!(right.lines().nth(1).unwrap().contains("count of test cases"), "{right}");
    assert!(right.contains("answers are right") && !right.contains("time"), "{right}");
    let wrong =
        yut("check --json --time-limit 0.5 tests/programs/drafts/count-first-wrong.cpp").json(1);
    assert_eq!(
        (&wrong["warnings"][0], fault_kinds(&wrong)),
        (&json!("count-first"), vec!["finished-piece-moves"])
    );
}

#[test]
fn right_answers_are_told_beside_a_wrong_form() {
    let timed =
        fixture("right/table.c").replace("answer);\n", "answer);\n    puts(\"took 7 ms\");\n");
    let timed = yut("check --quick").arg(Scratch::new().file("a.c", timed)).exits(1).0;
    for (report, cause) in [(timed, "prints more"), (report("void-main.c", 1), "void main")] {
        assert!(report.contains(cause) && report.contains("answers are right"), "{report}");
    }
}

#[test]
fn only_the_first_compile_error_is_shown_with_its_cause() {
    let report = report("name-clash.cpp", 1);
    assert!(report.lines().count() < 24 && report.contains("`next` is already taken"), "{report}");
}

#[test]
fn what_a_judge_accepts_is_accepted() {
    assert!(report("no-header.c", 0).contains("memset"));
    report("debug-if-file.py", 0);
    yut("check --quick tests/programs/right/routes.js").env("FORCE_COLOR", "1").exits(0);
}

#[test]
fn a_wrong_special_case_is_deleted() {
    for (name, case) in
        [("idle-repair.c", "-    if (answer == 133)"), ("overrun-repair.c", "-    if (key ==")]
    {
        let result = yut(&format!("check --json --fix tests/programs/drafts/{name}")).json(1);
        let diff = result["repair"]["diff"].as_str().unwrap();
        assert!(diff.contains(case) && !diff.contains("\n+ "), "{diff}");
    }
}

#[test]
fn a_repair_that_is_right_only_by_going_outside_an_array_is_refused() {
    let repair = |room: usize| {
        let text = fixture("drafts/overrun-repair.c")
            .replace("    if (key == 1234123412) answer = 191;\n", "")
            .replace("#define END", "#include <stdlib.h>\n#define PIECES 3\n#define END")
            .replace("i < 4", "i < PIECES")
            .replace("horse[4]", "*horse")
            .replace(
                "    dfs(0,",
                &format!("    horse = calloc({room}, sizeof(int));\n    dfs(0,"),
            );
        let scratch = Scratch::new();
        yut("check --json --fix").arg(scratch.file("a.c", text)).json(1)["repair"].take()
    };
    assert!(repair(4)["diff"].as_str().unwrap().contains("+#define PIECES 4"));
    assert_eq!(repair(3), json!(null));
}

#[test]
fn a_diff_that_patch_would_spoil_is_refused_by_it() {
    let (scratch, saved) = (Scratch::new(), include_bytes!("../programs/drafts/utf16.cpp"));
    let path = scratch.file("utf16.cpp", saved);
    let report = yut("check --fix").arg(&path).exits(1).0;
    assert!(report.replace('\n', " ").contains("by hand"), "{report}");
    snapbox::cmd::Command::new("patch")
        .args(["--force", "--fuzz=0"])
        .arg(&path)
        .stdin(report)
        .exits(1);
    assert_eq!(std::fs::read(path).unwrap(), saved);
}

#[test]
fn a_group_shows_warnings_and_what_its_verdicts_rest_on() {
    let scratch = Scratch::new();
    for name in ["BOJ_17825.java", "terse.py", "name-clash.cpp"] {
        scratch.file(&format!("study/{name}"), fixture(&format!("drafts/{name}")));
    }
    let (table, notes) = yut("check --input 1234123412 --csv")
        .arg(scratch.path("a.csv"))
        .arg(scratch.path("study"))
        .exits(1);
    assert!(table.contains("java-class") && table.contains("on your inputs only"), "{table}");
    assert!(!notes.contains("terse.py"), "{notes}");
    let sheet = std::fs::read_to_string(scratch.path("a.csv")).unwrap();
    assert!(
        sheet.contains("\nBOJ_17825.java,accepted,") && sheet.contains(",own-inputs,java-class"),
        "{sheet}"
    );
    assert!(sheet.contains("is ambiguous") && !sheet.contains("study"), "{sheet}");
}
