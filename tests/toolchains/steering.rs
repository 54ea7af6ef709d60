//! Programs are watched as they play, however they are written.

use serde_json::{Value, json};

use crate::support::{Expect, Scratch, fault_kinds, fixture, yut};

/// Each with its test for a finished piece.
const STYLES: [(&str, &str); 7] = [
    ("written-out.c", "if (from == 32) return;"),
    ("bitmask.c", "if (from == 32) ok = 0;"),
    ("queue.cpp", "if (from == 32) continue;"),
    ("product.py", "if at == 32:\n            return 0"),
    ("sorted.py", "if at == 32:\n            continue"),
    ("stack.js", "if (at === 32) continue;"),
    ("linked.java", "if (cur.isEnd) { sum = 0; break; }"),
];

fn check_draft(name: &str, options: &str) -> Value {
    yut(&format!("check --json {options} tests/programs/drafts/{name}")).json(1)
}

fn first_lines(result: &Value) -> Vec<u64> {
    let faults = result["faults"].as_array().unwrap().iter();
    faults.map(|fault| fault["places"][0]["line"].as_u64().unwrap_or(0)).collect()
}

fn digits(list: &Value) -> String {
    list.as_array().unwrap().iter().map(Value::to_string).collect()
}

#[test]
fn a_fault_is_seen_in_each_style_and_its_play_goes_right_without_it() {
    for (name, guard) in STYLES {
        let (scratch, right) = (Scratch::new(), fixture(&format!("styles/{name}")));
        assert!(right.contains(guard), "{name}");
        let result = yut("check --json").arg(scratch.file(name, right.replace(guard, ""))).json(1);
        assert_eq!(
            (&result["steered"], fault_kinds(&result)),
            (&json!(true), vec!["finished-piece-moves"]),
            "{result}"
        );
        let seen = &result["faults"][0]["seen"];
        let play =
            format!("check --input {} --play {}", digits(&seen["input"]), digits(&seen["play"]));
        yut(&play).arg(scratch.path(name)).exits(1);
        yut(&play).arg(scratch.file(name, right)).exits(0);
    }
}

#[test]
fn three_faults_fit_a_screen_and_each_has_its_own_value_marked() {
    let result = check_draft("three-faults.cpp", "");
    assert_eq!(first_lines(&result), [21, 25, 44], "{result}");
    let (place, text) = (&result["faults"][0]["places"][0], fixture("drafts/three-faults.cpp"));
    let [start, end] =
        ["column", "end_column"].map(|key| place[key].as_u64().unwrap() as usize - 1);
    assert_eq!(&text.lines().nth(20).unwrap()[start..end], "21");
    let report = yut("check --lang ko tests/programs/drafts/three-faults.cpp").exits(1).0;
    assert!(report.lines().count() < 24 && report.contains("»26«"), "{report}");
}

#[test]
fn faults_outside_the_catalogue_get_a_sentence_and_a_line() {
    let result = check_draft("finish-scores-99.py", "");
    assert!(result["faults"][0]["text"].as_str().unwrap().contains("scores 99"), "{result}");
    assert_eq!(first_lines(&result), [42]);
    assert_eq!(first_lines(&check_draft("two-forties.java", "")), [31]);
    let result = check_draft("free-first-step.cpp", "--fix");
    assert!(
        result["repair"]["diff"].as_str().unwrap().contains("+            move--;"),
        "{result}"
    );
}

#[test]
fn a_rare_fault_is_seen_and_then_shown_on_an_input() {
    let text = fixture("drafts/slow-and-rare.py").replace("10**7", "10**4");
    let result = yut("check --json").arg(Scratch::new().file("a.py", text)).json(1);
    assert_eq!(first_lines(&result), [40], "{result}");
}

#[test]
fn a_play_that_ends_early_must_count() {
    let result = check_draft("needs-every-die.py", "--quick --game tests/saved/nine-turns.toml");
    assert_eq!(fault_kinds(&result), ["needs-every-die"]);
}

#[test]
fn a_fault_of_the_search_clears_the_board_and_names_what_is_not_put_back() {
    let report = yut("check tests/programs/slip/no-undo.cpp").exits(1).0.replace('\n', " ");
    assert!(report.contains("board is fine") && report.contains("is not put back"), "{report}");
}

#[test]
fn a_loop_over_the_squares_is_not_taken_for_one_over_the_pieces() {
    let result = check_draft("by-square.c", "--quick");
    assert_eq!((&result["steered"], fault_kinds(&result)), (&json!(false), vec!["wrong-score"]));
    assert_eq!(first_lines(&result), [5]);
}

#[test]
fn a_forgotten_move_is_put_in() {
    let line = "        horse[i] = next;\n";
    let draft = fixture("right/table.c").replace(line, "");
    let result = yut("check --json --quick --fix").arg(Scratch::new().file("a.c", draft)).json(1);
    assert!(result["repair"]["diff"].as_str().unwrap().contains(&format!("+{line}")), "{result}");
}
