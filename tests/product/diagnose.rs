//! `yut mistakes`, `yut suite` and `yut diagnose`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Expect, Scratch, check_unsteered, kinds, repository, yut};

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
                let named = BTreeSet::from_iter(kinds(&diagnosis));
                assert_eq!(named, labelled.split(',').collect(), "{row:?}: {diagnosis}");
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
    for (recording, options, snapshot) in [
        (
            "finished-piece-moves",
            "en --verbose",
            snapbox::file!["snapshots/diagnose-too-high.en.txt"],
        ),
        ("split-and-free-start", "ko", snapbox::file!["snapshots/diagnose-brief.ko.txt"]),
        ("wrong-step", "ko --verbose", snapbox::file!["snapshots/diagnose-too-low.ko.txt"]),
        ("slip-bounds", "en", snapbox::file!["snapshots/diagnose-slip.en.txt"]),
    ] {
        let report =
            yut(&format!("diagnose --lang {options} tests/recordings/{recording}.txt")).exits(1).0;
        snapbox::assert_data_eq!(report, snapshot.raw());
    }
}

/// The forms that `check` names from the answers of a program in C, which it must be sure of.
fn forms(program: &std::path::Path) -> Vec<String> {
    let diagnosis = &check_unsteered(&std::fs::read_to_string(program).unwrap(), "")["diagnosis"];
    assert_eq!(diagnosis["status"], "explained", "{diagnosis}");
    let mistakes = diagnosis["explanations"][0]["mistakes"].as_array().unwrap();
    mistakes.iter().map(|mistake| mistake["form"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_slip_in_a_real_search_is_named() {
    let scratch = Scratch::new();
    let source = std::fs::read_to_string(repository("tests/programs/slip/switches.c")).unwrap();
    for (switches, expected) in [
        ("TOO_FAR", &["all-too-long"][..]),
        ("TOO_SOON", &["last-die-unused"]),
        ("TOO_LATE", &["one-more-turn"]),
        ("TOO_FEW", &["pieces"]),
        ("RISING", &["rising-order"]),
        ("NO_MAXIMUM", &["one-play"]),
        ("BREAK_IF_BLOCKED", &["stops-at-blocked"]),
        ("BREAK_IF_FINISHED", &["stops-at-finished"]),
        ("KEEPS_POSITION", &["position"]),
        ("KEEPS_NEW_MARK", &["new-mark"]),
        ("LOSES_OLD_MARK", &["old-mark"]),
        ("KEEPS_TOTAL", &["total"]),
        ("GLOBAL_TOTAL", &["global-total"]),
        ("KEEPS_FLAG", &["finished-flag"]),
        ("KEEPS_TOTAL = FINISHED_MOVES", &["uses-a-die", "total"]),
    ] {
        let setting = format!("SKIPS_WAITING = {switches} = 1;");
        let text = source.replace("/* A test turns switches on here. */", &setting);
        assert_eq!(forms(&scratch.file("slip.c", text)), expected, "{switches}");
    }
    assert_eq!(forms(&repository("tests/programs/slip/route.c")), ["route"]);
}

#[test]
fn a_mistake_is_not_taken_for_a_commoner_one_that_it_resembles() {
    let program = repository("tests/programs/slip/blocked-piece-finishes.c");
    assert_eq!(forms(&program), ["blocked-finishes"]);
}

#[test]
fn the_advice_is_for_the_form_and_not_for_the_kind() {
    let report = yut("check --verbose tests/programs/slip/no-overshoot.c").exits(1).0;
    assert!(report.contains("runs past the end") && !report.contains("`>=`"), "{report}");
}

#[test]
fn one_wrong_answer_is_never_enough() {
    for row in ["5 5 1 1 1 1 1 4 4 3 -> 192", "1234123412 191"] {
        assert_eq!(yut("diagnose --json -").stdin(row).json(1)["status"], "ambiguous");
    }
    // Only typos give this answer, and some typo gives nearly any.
    let report = yut("diagnose -").stdin("1234123412 191").exits(1).0;
    assert!(report.contains("too few") && !report.contains("as if"), "{report}");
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
    assert_eq!(kinds.len(), 20);
    for kind in &kinds {
        // Ten dice are too few for four pieces to finish, so the classic game never ends early.
        if kind["kind"] == "needs-every-die" {
            assert!(kind["variants"] == 0 && kind["example"].is_null());
            continue;
        }
        let is_acted_out = kind["kind"] == "not-restored" || kind["kind"] == "incomplete-search";
        assert!(kind["variants"].as_u64() > Some(0) && kind["example"]["exact"] == !is_acted_out);
    }
    for (id, changed) in [("finished-piece-moves", 127), ("finish-blocks", 251)] {
        let kind = kinds.iter().find(|kind| kind["kind"] == id).unwrap();
        assert_eq!(kind["example"]["inputs_changed"], changed);
    }
}

#[test]
fn one_kind_is_shown_by_its_id_or_its_korean_title() {
    let card = yut("mistakes finished-piece-moves --lang ko").exits(0).0;
    assert!(card.contains("127가지") && !card.contains("lost-turn"), "{card}");
    assert_eq!(yut("mistakes --json").arg("턴을 그냥 넘김").json(0)["kind"], "lost-turn");
    assert!(yut("mistakes lost").exits(2).1.contains("lost-turn"));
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
