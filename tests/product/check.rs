//! `yut check`, with real toolchains.

use serde_json::{Value, json};

use crate::support::{Expect, Scratch, kinds, repository, yut};

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn fixture(path: &str) -> String {
    std::fs::read_to_string(repository("tests/programs").join(path)).unwrap()
}

fn c_program(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) {{ {body} }}\n"
    )
}

#[test]
fn right_programs_are_accepted_in_every_language() {
    let results = lines(&yut("check --json --quick tests/programs/right").exits(0).0);
    assert_eq!(results.len(), 8);
    for result in results {
        assert_eq!(
            (&result["verdict"], &result["cases_run"]),
            (&json!("accepted"), &json!(16)),
            "{result}"
        );
        assert_eq!(result["diagnosis"]["status"], "correct");
    }
}

#[test]
fn accepted_says_what_it_covers() {
    let suite = yut("suite").exits(0).0.lines().count();
    let report = yut("check tests/programs/right/table.c --random 7").exits(0).0.replace('\n', " ");
    for words in [&format!("all {suite} inputs of the suite"), "7 random inputs", "slowest case"] {
        assert!(report.contains(words), "{report}");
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
        assert_eq!(kinds(&result["diagnosis"]), [kind], "{result}");
        named.push(kind.to_owned());
    }
    assert_eq!(named.len(), 15);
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
fn a_program_that_forgets_to_undo_is_unexplained() {
    let result = yut("check --json tests/programs/slip/no-undo.cpp").json(1);
    assert_eq!(result["diagnosis"]["status"], "unexplained");
}

#[test]
fn a_slow_program_is_diagnosed_in_at_most_40_runs() {
    let slow =
        fixture("wrong/lost-turn.py") + "\nimport time\nwhile time.process_time() < 0.35: pass\n";
    let result = yut("check --json").arg(Scratch::new().file("slow.py", slow)).json(1);
    assert_eq!(result["diagnosis"]["status"], "explained");
    assert!(result["cases_run"].as_u64().unwrap() <= 40, "{result}");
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

#[test]
fn every_other_verdict_comes_with_its_reason() {
    let scratch = Scratch::new();
    for (body, verdict, words) in [
        ("oops", "compile error", "oops"),
        ("for (;;);", "time limit", "more than 0.30 s"),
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
        assert!(report.contains(&format!("a.c: {verdict}")) && report.contains(words), "{report}");
        assert!(!report.contains("\x1b[2J"));
    }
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
        report.contains("wrong answer") && report.contains("last number is right on all 16"),
        "{report}"
    );
}

#[test]
fn a_file_saved_by_visual_studio_is_judged_with_warnings() {
    let source = fixture("right/adjacency.cpp")
        + "\nstatic FILE *input = freopen(\"input.txt\", \"r\", stdin); // 입력\n";
    let source = format!("#include \"pch.h\"\n#include <cstdio>\n{source}").replace('\n', "\r\n");
    let scratch = Scratch::new();
    let path =
        scratch.file("백준 풀이/주사위 윷놀이 v1.2.cpp", encoding_rs::EUC_KR.encode(&source).0);
    let result = yut("check --json --quick").arg(&path).json(0);
    assert_eq!(result["warnings"], json!(["visual-studio", "fixed-file"]));
    assert_eq!(path.parent().unwrap().read_dir().unwrap().count(), 1);
}

#[test]
fn a_command_is_run_as_it_is() {
    let result = yut("check --json --").arg(env!("CARGO_BIN_EXE_yut")).json(0);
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
fn a_group_gets_a_table_and_a_page_in_which_names_stay_text() {
    let scratch = Scratch::new();
    scratch.file("study/<b>broken.c", "<script>");
    scratch.file("study/empty.py", "");
    scratch.file("study/notes.md", "not a program");
    scratch.file("study/right.c", fixture("right/table.c"));
    scratch.file("study/1주차/a.cpp", fixture("wrong/finish-blocks.cpp"));
    let check = || yut("check --quick --html report.html study").current_dir(scratch.path(""));
    snapbox::assert_data_eq!(
        check().exits(1).0,
        snapbox::str![[r#"
Program      Verdict        Mistake[..]Time
1주차/a.cpp  wrong answer   finish-blocks [..] s
<b>broken.c  compile error
empty.py     compile error
right.c      accepted [..] s

Mistake        Programs
finish-blocks         1

1 of 4 accepted.

"#]]
    );
    let page = std::fs::read_to_string(scratch.path("report.html")).unwrap();
    assert!(!page.contains("<b>") && !page.contains("<script"));
    assert_eq!(page.matches("<figure>").count(), 2);
    assert!(check().exits(2).1.contains("--force"));

    let (stdout, _) =
        yut("check --json --quick missing.c study/right.c").current_dir(scratch.path("")).exits(2);
    let verdicts: Vec<_> = lines(&stdout).iter().map(|result| result["verdict"].clone()).collect();
    assert_eq!(verdicts, [Value::Null, json!("accepted")]);
}
