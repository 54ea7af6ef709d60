//! `yut check` on programs in languages other than C.

use serde_json::{Value, json};

use crate::support::{Expect, Scratch, fixture, kinds, repository, yut};

#[test]
fn right_programs_are_accepted_in_every_language() {
    let results = yut("check --json --quick tests/programs/right").exits(0).0;
    assert_eq!(
        results.lines().count(),
        repository("tests/programs/right").read_dir().unwrap().count()
    );
    let quick = yut("suite --quick").exits(0).0.lines().count();
    for result in results.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        assert_eq!(
            (&result["verdict"], &result["cases_run"]),
            (&json!("accepted"), &json!(quick)),
            "{result}"
        );
        assert_eq!(result["diagnosis"]["status"], "correct");
    }
}

#[test]
fn each_kind_of_mistake_is_caught_and_named() {
    // The fixtures that are slow to start get the quick suite, to keep this test short.
    let mut named = Vec::new();
    for entry in repository("tests/programs/wrong").read_dir().unwrap() {
        let path = entry.unwrap().path();
        let options = if path.extension().unwrap() == "cpp" { "" } else { "--quick" };
        let result = yut(&format!("check --json {options}")).arg(&path).json(1);
        let kind = path.file_stem().unwrap().to_str().unwrap();
        assert_eq!(
            (&result["verdict"], &result["diagnosis"]["status"]),
            (&json!("wrong-answer"), &json!("explained")),
            "{result}"
        );
        // A cure may lay bare a fault that the program never came to.
        let is_shown =
            |fault: &&Value| !fault["text"].as_str().unwrap().starts_with("Once the other");
        let shown = result["faults"].as_array().unwrap().iter().filter(is_shown);
        assert_eq!(Vec::from_iter(shown.map(|fault| &fault["kind"])), [kind], "{result}");
        assert_eq!(kinds(&result["diagnosis"])[0], kind, "{result}");
        named.push(kind.to_owned());
    }
    assert!(named.len() >= 15, "{named:?}");
}

#[test]
fn a_slow_program_is_diagnosed_in_at_most_40_runs() {
    let slow =
        fixture("wrong/lost-turn.py") + "\nimport time\nwhile time.process_time() < 0.35: pass\n";
    // As a command it is not steered, so only its answers tell.
    let result = yut("check --json -- python3").arg(Scratch::new().file("slow.py", slow)).json(1);
    assert_eq!(result["diagnosis"]["status"], "explained");
    assert!(result["cases_run"].as_u64().unwrap() <= 40, "{result}");
}

#[test]
fn debug_output_is_wrong_but_is_still_diagnosed() {
    let scratch = Scratch::new();
    let noisy = |path| fixture(path) + "\nstatic int noise = __builtin_puts(\"turn 1\");\n";
    let result =
        yut("check --json").arg(scratch.file("a.cpp", noisy("wrong/finish-blocks.cpp"))).json(1);
    assert_eq!(
        (kinds(&result["diagnosis"]), &result["warnings"]),
        (vec!["finish-blocks"], &json!(["extra-output"]))
    );
    let report =
        yut("check --quick").arg(scratch.file("b.cpp", noisy("right/adjacency.cpp"))).exits(1).0;
    assert!(
        report.contains("wrong answer") && report.contains("answers are right on all"),
        "{report}"
    );
}

#[test]
fn a_file_saved_by_visual_studio_is_checked_though_no_judge_builds_it() {
    let source = fixture("right/adjacency.cpp")
        + "\nstatic FILE *input = freopen(\"input.txt\", \"r\", stdin); // 입력\n";
    let source = format!("#include \"pch.h\"\n#include <cstdio>\n{source}").replace('\n', "\r\n");
    let scratch = Scratch::new();
    let path =
        scratch.file("백준 풀이/주사위 윷놀이 v1.2.cpp", encoding_rs::EUC_KR.encode(&source).0);
    let result = yut("check --json --quick").arg(&path).json(1);
    assert_eq!((&result["verdict"], &result["faults"]), (&json!("compile-error"), &json!([])));
    assert_eq!(result["warnings"], json!(["visual-studio", "fixed-file"]));
    assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 1);
}

#[test]
fn a_shortcut_copied_backwards_is_named() {
    let scratch = Scratch::new();
    let backwards = fixture("right/adjacency.cpp").replace("28, 27, 26", "26, 27, 28");
    let result = yut("check --json").arg(scratch.file("a.cpp", backwards)).json(1);
    assert_eq!(
        result["diagnosis"]["explanations"],
        json!([{"mistakes": [
            {"kind": "wrong-score", "form": "reversed", "squares": ["inner-28", "inner-26"]}
        ]}])
    );
}

#[test]
fn a_forgotten_undo_is_named() {
    let result = yut("check --json tests/programs/slip/no-undo.cpp").json(1);
    assert_eq!(kinds(&result["diagnosis"]), ["not-restored"], "{result}");
}

#[test]
fn the_counterexample_does_not_depend_on_the_number_of_jobs() {
    let [one, many] = [1, 8].map(|jobs| {
        yut(&format!("check --json -j {jobs} tests/programs/wrong/wrong-step.cpp")).json(1)
    });
    assert_eq!(
        [&one["counterexample"], &one["diagnosis"]],
        [&many["counterexample"], &many["diagnosis"]]
    );
}
