//! A report says what an experiment showed, and nothing else.

use serde_json::{Value, json};

use crate::planted::{Draft, faults_in};
use crate::support::{Expect, Scratch, fixture, repository, yut};

/// Each fault's kind and first line, and whether that place is tested.
fn told(result: &Value) -> Vec<(&str, u64, bool)> {
    let first = |fault| {
        let place: &Value = &Value::get(fault, "places").unwrap()[0];
        (
            fault["kind"].as_str().unwrap(),
            place["line"].as_u64().unwrap_or(0),
            place["tested"] == true,
        )
    };
    result["faults"].as_array().unwrap().iter().map(first).collect()
}

fn check(name: &str, options: &str) -> Value {
    yut(&format!("check --json {options} tests/programs/claims/{name}")).json(1)
}

fn check_text(name: &str, text: &str, options: &str) -> Value {
    yut(&format!("check --json {options}")).arg(Scratch::new().file(name, text)).json(1)
}

#[test]
fn one_fault_is_told_once_at_its_own_line_whatever_the_shape() {
    for (name, kind, line) in [
        ("fresh-piece.py", "finished-piece-moves", 20),
        ("finish-flag.py", "finished-piece-moves", 34),
        ("in-a-thread.java", "finished-piece-moves", 11),
        ("java-package.java", "finished-piece-moves", 13),
        ("DiceYut.java", "finished-piece-moves", 13),
        ("named-read.c", "wrong-score", 4),
        ("choice-then-move.py", "wrong-score", 5),
        ("idle-first-step.py", "missed-shortcut", 5),
        ("except-scores.py", "finish-scores", 24),
        ("never-cleared.cpp", "not-restored", 22),
        ("rising-pieces.py", "incomplete-search", 30),
        ("ten-cases.py", "other", 40),
        ("unflushed.java", "other", 28),
        ("hangs.cpp", "other", 37),
        ("equal-scores.c", "other", 16),
    ] {
        assert_eq!(told(&check(name, "")), [(kind, line, true)], "{name}");
    }
    let result =
        check("passing-shortcut.cpp", "--game tests/programs/claims/passing-shortcut.toml");
    assert_eq!(told(&result), [("false-shortcut", 30, true)]);
}

#[test]
fn what_no_edit_cures_gets_a_lead_of_a_few_lines() {
    let result = check("fork-by-score.cpp", "");
    let lead = &result["faults"][0]["places"][0];
    assert_eq!(
        (&result["faults"][0]["kind"], &lead["tested"]),
        (&json!("false-shortcut"), &json!(false))
    );
    let [first, last] = ["line", "end_line"].map(|key| lead[key].as_u64().unwrap());
    assert!((first..=last).contains(&18) && last - first < 8, "{lead}");
    assert_eq!(told(&check("score-as-square.py", "")), [("wrong-step", 1, false)]);
}

#[test]
fn several_faults_are_told_by_their_causes_and_what_is_tested_is_a_partial_repair() {
    let four = [
        ("wrong-step", 11, true),
        ("lost-turn", 35, true),
        ("confused-squares", 34, false),
        ("other", 48, true),
    ];
    assert_eq!(told(&check("four-faults.py", "")), four);
    let report = yut("check --fix tests/programs/claims/shallow-copy.py").exits(1).0;
    let words = report.replace("\n  ", " ");
    assert!(
        words.contains("`horses[:]` makes a new list, but the lists in it are shared"),
        "{report}"
    );
    assert!(
        words.contains("shallow-copy.py:35-36: Only a lead")
            && report.contains("+        new = [row[:] for row in horses]"),
        "{report}"
    );
}

#[test]
fn a_square_with_two_values_shows_both_and_is_made_one() {
    let result = check("no-shared-tail.py", "--fix");
    assert_eq!(told(&result), [("split-square", 29, false)]);
    let text = result["faults"][0]["text"].as_str().unwrap();
    assert!(
        text.contains("`lane='south' offset=3`") && text.contains("`lane='west' offset=4`"),
        "{text}"
    );
    assert!(
        result["repair"]["diff"]
            .as_str()
            .unwrap()
            .contains("+    if lane == 'west' and offset >= 4:"),
        "{result}"
    );
}

#[test]
fn a_bound_becomes_a_constant_and_a_flag_a_guard() {
    for (name, line) in [
        ("rising-pieces.py", "+    for who in range(4):"),
        ("finish-flag.py", "+        if was.is_home:"),
    ] {
        let result = check(name, "--fix");
        assert!(result["repair"]["diff"].as_str().unwrap().contains(line), "{result}");
    }
}

#[test]
fn every_draft_with_three_faults_has_all_of_them_found_and_nothing_else() {
    let folder = repository("tests/programs/planted");
    for faults in faults_in(&folder) {
        let draft = Draft::new(&folder, &faults);
        let result = check_text(&faults[0].program, &draft.text, "");
        let score = draft.score(&result);
        assert!(score.found() == faults.len() && !score.misleads, "{}: {result}", faults[0].what);
    }
}

#[test]
fn each_fault_of_the_other_shapes_is_found_and_nothing_else() {
    let folder = repository("tests/programs/shapes");
    for fault in faults_in(&folder).concat().chunks(1) {
        let draft = Draft::new(&folder, fault);
        let result = check_text(&fault[0].program, &draft.text, "");
        let score = draft.score(&result);
        assert!(score.found() == 1 && !score.misleads, "{}: {result}", fault[0].what);
    }
}

#[test]
fn a_difference_that_changes_no_answer_is_not_told_beside_a_fault() {
    let harmless = fixture("shapes/s06.cpp")
        .replace("return A.idx == B.idx;", "return MAP[A.route][A.idx] == MAP[B.route][B.idx];");
    let result = check_text("a.cpp", &harmless.replace("13, 16", "14, 16"), "");
    assert_eq!(told(&result), [("wrong-score", 13, true)]);
}

#[test]
fn a_total_that_is_no_number_is_not_called_a_dropped_play() {
    let text = fixture("shapes/s11.js")
        .replace("[0, END],", "[undefined, END],")
        .replace("[...scores].sort((a, b) => b - a)[0]", "Math.max(...scores)");
    let result = check_text("a.js", &text, "");
    assert!(result["faults"][0]["text"].as_str().unwrap().contains("`NaN`"), "{result}");
}

#[test]
fn a_repair_also_removes_the_line_that_reads_a_file() {
    let text = fixture("claims/choice-then-move.py");
    let result =
        check_text("a.py", &format!("import sys\nsys.stdin = open('input.txt')\n{text}"), "--fix");
    assert!(result["repair"]["diff"].as_str().unwrap().contains("-sys.stdin = open"), "{result}");
}

#[test]
fn a_listed_play_that_skips_a_finished_piece_has_one_fault_and_then_no_difference() {
    let right = fixture("planted/a13.py");
    let wrong = right.replace("== GOAL:\n            return 0", "== GOAL:\n            continue");
    assert_eq!(told(&check_text("a.py", &wrong, "")), [("finished-piece-moves", 35, true)]);
    yut("check --input 5531 --play 1111 tests/programs/planted/a13.py").exits(0);
}

#[test]
fn an_exception_of_the_library_is_shown_at_its_line_in_plain_words() {
    let text =
        fixture("planted/a17.cpp").replace("scoreOf[x]);", "scoreOf[x] + 0 * v.at(x / 31 * 4));");
    let result = check_text("a.cpp", &text, "");
    assert_eq!(told(&result).iter().map(|fault| fault.1).collect::<Vec<_>>(), [47], "{result}");
    assert!(!result["faults"].to_string().contains("ABRT"), "{result}");
}

#[test]
fn a_large_table_or_a_class_named_like_the_driver_does_not_stop_the_steering() {
    let table = "memo = [[[[0] * 33 for _ in range(33)] for _ in range(33)] for _ in range(33)]\n";
    let text = format!("{table}{}", fixture("planted/a01.py").replace("30, 35, 0]", "30, 36, 0]"));
    assert_eq!(told(&check_text("a.py", &text, "")), [("wrong-score", 13, true)]);
    let text = fixture("claims/DiceYut.java").replace("DiceYut", "Yut");
    assert_eq!(told(&check_text("Yut.java", &text, "")), [("finished-piece-moves", 13, true)]);
}

#[test]
fn a_program_that_moves_one_piece_only_is_told_so() {
    let text = fixture("right/table.c")
        .replace("for (int i = 0; i < 4; i++) {", "for (int i = 0; i < 1; i++) {");
    let result = check_text("a.c", &text, "");
    assert!(result["faults"][0]["text"].as_str().unwrap().contains("moves 1 of"), "{result}");
    assert!(matches!(told(&result)[..], [("wrong-count", _, _)]), "{result}");
}

#[test]
fn a_piece_that_fails_to_look_for_one_other_is_rejected_and_placed() {
    let text = fixture("claims/named-read.c").replace("28, 29, 26", "28, 27, 26");
    let text = text.replace("h[1] == q ||", "(i != 2 && h[1] == q) ||");
    assert_eq!(told(&check_text("a.c", &text, "")), [("no-blocking", 19, true)]);
}

#[test]
fn the_runs_and_the_report_do_not_depend_on_the_jobs() {
    let report = |name: &str, jobs: usize, status| {
        let mut result =
            yut(&format!("check --json --jobs {jobs} tests/programs/{name}")).json(status);
        ["verdict", "cases_run", "counterexample", "faults"].map(|key| result[key].take())
    };
    for (name, status) in
        [("claims/equal-scores.c", 1), ("claims/four-faults.py", 1), ("right/pruned.c", 0)]
    {
        assert_eq!(report(name, 1, status), report(name, 5, status));
    }
}

#[test]
fn a_program_that_tries_every_play_needs_few_whole_runs() {
    let runs =
        |name| yut(&format!("check --json tests/programs/{name}")).json(0)["cases_run"].take();
    let names = ["claims/slow-and-right.py", "right/adjacency.cpp", "right/pruned.c"];
    assert_eq!(names.map(runs), [28, 48, 1173]);
}

#[test]
fn an_output_that_is_no_number_is_shown_beside_the_fault() {
    let text =
        fixture("right/table.py").replace("[2, 2, 3, 4, 5, 6]", "[float('inf'), 2, 3, 4, 5, 6]");
    let report = yut("check --quick").arg(Scratch::new().file("a.py", text)).exits(1).0;
    assert!(report.lines().any(|line| line.ends_with(" inf")), "{report}");
}
