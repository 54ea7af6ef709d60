//! `yut mistakes`, `yut suite` and `yut diagnose`.

use serde_json::{Value, json};

use crate::support::{Expect, kinds, repository, yut};

#[test]
fn real_programs_are_diagnosed_as_labelled() {
    let labels = std::fs::read_to_string(repository("tests/recordings/labels.tsv")).unwrap();
    let rows: Vec<Vec<_>> = labels.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 13);
    for row in rows {
        let diagnosis = yut(&format!("diagnose --json tests/recordings/{}", row[0])).json(1);
        match row[1] {
            status @ ("AMBIGUOUS" | "UNEXPLAINED") => {
                assert_eq!(diagnosis["status"], status.to_lowercase())
            }
            labelled => {
                assert!(
                    labelled.split(',').all(|kind| kinds(&diagnosis).contains(&kind)),
                    "{row:?}: {diagnosis}"
                );
            }
        }
        let has_next_inputs = diagnosis["next_inputs"] != json!([]);
        assert_eq!(has_next_inputs, diagnosis["status"] == "ambiguous");
    }
}

#[test]
fn the_json_names_the_squares() {
    let diagnosis = yut("diagnose --json tests/recordings/one-split.txt").json(1);
    assert_eq!(diagnosis["status"], "explained");
    let mistake = json!({"kind": "split-square", "squares": ["inner-30"], "form": "one-route", "route": "outer-30"});
    assert_eq!(diagnosis["explanations"], json!([{"mistakes": [mistake]}]));
}

#[test]
fn the_report_teaches_in_both_languages() {
    for (recording, lang, snapshot) in [
        ("finished-piece-moves", "en", snapbox::file!["snapshots/diagnose-too-high.en.txt"]),
        ("wrong-step", "ko", snapbox::file!["snapshots/diagnose-too-low.ko.txt"]),
        ("slip-bounds", "en", snapbox::file!["snapshots/diagnose-slip.en.txt"]),
    ] {
        let report =
            yut(&format!("diagnose --lang {lang} tests/recordings/{recording}.txt")).exits(1).0;
        snapbox::assert_data_eq!(report, snapshot.raw());
    }
}

#[test]
fn one_wrong_answer_is_never_enough() {
    for row in ["5 5 1 1 1 1 1 4 4 3 -> 192", "1234123412 191"] {
        assert_eq!(yut("diagnose --json -").stdin(row).json(1)["status"], "ambiguous");
    }
}

#[test]
fn always_printing_zero_is_no_rule() {
    let recording = yut("suite").exits(0).0.replace('\n', " 0\n");
    let diagnosis = yut("diagnose --json -").stdin(recording).json(1);
    assert_eq!(
        (&diagnosis["status"], &diagnosis["symptoms"]),
        (&json!("unexplained"), &json!(["constant"]))
    );
}

#[test]
fn right_answers_are_correct() {
    let recording: String = yut("suite --json")
        .exits(0)
        .0
        .lines()
        .map(|line| {
            let case: Value = serde_json::from_str(line).unwrap();
            format!("{} -> {}\n", case["dice"], case["score"])
        })
        .collect();
    assert_eq!(yut("diagnose --json -").stdin(recording).json(0)["status"], "correct");
}

#[test]
fn two_answers_for_one_input_are_reported_as_such() {
    let recording = "1234123412 190\n1234123412 191\n";
    assert!(yut("diagnose -").stdin(recording).exits(1).0.contains("not deterministic"));
    let diagnosis = yut("diagnose --json -").stdin(recording).json(1);
    assert_eq!(
        (&diagnosis["status"], &diagnosis["symptoms"][0]),
        (&json!("unexplained"), &json!("not-deterministic"))
    );
}

#[test]
fn the_full_suite_begins_with_the_quick_one() {
    let (quick, full) = (yut("suite --quick").exits(0).0, yut("suite").exits(0).0);
    assert!(full.starts_with(&quick) && quick.contains("5 1 2 3 4 5 5 3 2 4\n"));
    assert_eq!(yut("solve").stdin(&full).exits(0).0.lines().count(), full.lines().count());
}

#[test]
fn the_catalogue_has_the_known_shares() {
    let kinds = yut("mistakes --json").exits(0).0;
    let kinds: Vec<Value> = kinds.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(kinds.len(), 15);
    assert!(kinds.iter().all(|kind| kind["example"]["exact"] == true));
    for (id, changed) in [("finished-piece-moves", 127), ("finish-blocks", 251)] {
        let kind = kinds.iter().find(|kind| kind["kind"] == id).unwrap();
        assert_eq!(kind["example"]["inputs_changed"], changed);
    }
    assert!(yut("mistakes --lang ko").exits(0).0.contains("127가지"));
}

#[test]
fn the_page_on_mistakes_is_the_catalogue() {
    let page = snapbox::Data::read_from(&repository("docs/mistakes.md"), None);
    snapbox::assert_data_eq!(yut("mistakes --markdown").exits(0).0, page.raw());
}

#[test]
fn a_game_too_long_to_diagnose_is_refused() {
    let game = yut("game").exits(0).0.replace("turns = 10", "turns = 1000");
    assert!(yut("suite --game -").stdin(game).exits(2).1.contains("too large"));
}
