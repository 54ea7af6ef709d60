//! What is said of one program.

use unicode_width::UnicodeWidthStr;

use super::{GUARD, RIGHT, c_program, check, edited};
use crate::support::{Expect, Scratch};

#[test]
fn accepted_takes_two_lines_and_counts_its_inputs() {
    let scratch = Scratch::new();
    scratch.file("a.c", RIGHT);
    let run = &check(&scratch, "a.c --quick --random 7 --json").json(0)["cases_run"];
    for lang in ["en", "ko"] {
        let report = check(&scratch, &format!("a.c --quick --random 7 --lang {lang}")).exits(0).0;
        assert!(report.lines().count() == 2 && report.contains(&format!(" {run}")), "{report}");
    }
    let report = check(&scratch, "a.c --quick --random 7 --verbose").exits(0).0.replace('\n', " ");
    assert!(report.contains("7 more") && report.contains("no proof"), "{report}");
}

#[test]
fn one_mistake_fits_a_screen_with_its_line_and_one_counterexample() {
    let scratch = Scratch::new();
    let source = edited(GUARD, "");
    scratch.file("a.c", &source);
    let result = check(&scratch, "a.c --json").json(1);
    assert_eq!(result.get("repair"), None);
    let line = result["places"][0]["line"].as_u64().unwrap() as usize;
    let code = source.lines().nth(line - 1).unwrap().trim();
    let dice = regex_lite::Regex::new(r"[1-5]( [1-5]){9}").unwrap();
    for lang in ["en", "ko"] {
        let report = check(&scratch, &format!("a.c --lang {lang}")).exits(1).0;
        // One line is left for the prompt.
        assert!(
            report.lines().count() < 24 && report.lines().all(|line| line.width() <= 80),
            "{report}"
        );
        for part in [&format!("a.c:{line}: "), &format!("{line} | {code}\n"), "^^^", "--fix"] {
            assert!(report.contains(part), "{report}");
        }
        assert!(dice.find_iter(&report).count() == 1 && !report.contains("@@"), "{report}");
    }
    let verbose = check(&scratch, "a.c --verbose --lang ko").exits(1).0;
    assert!(verbose.contains('⇒') && verbose.contains("바깥 10"), "{verbose}");
    assert!(!verbose.contains("outer-") && !verbose.contains("--verbose"), "{verbose}");
}

#[test]
fn a_repair_ends_the_report_with_the_files_own_line_ends() {
    let scratch = Scratch::new();
    let source = edited(GUARD, "        // 말을 옮긴다\n").replace('\n', "\r\n");
    let saved = encoding_rs::EUC_KR.encode(&source).0;
    let path = scratch.file("a.c", &saved);
    let output = check(&scratch, "a.c --quick --fix").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let report = encoding_rs::EUC_KR.decode(&output.stdout).0;
    let (_, diff) = report.split_once("\n--- ").expect(&report);
    let added = diff.split_inclusive('\n').find(|line| line.starts_with("+ "));
    assert!(added.is_some_and(|line| line.ends_with("continue;\r\n")), "{report}");
    assert_eq!(std::fs::read(path).unwrap(), *saved);
}

#[test]
fn a_search_that_finds_no_repair_says_so() {
    let scratch = Scratch::new();
    assert!(check(&scratch, "--fix -- echo 0").exits(1).0.contains("No repair was found"));
    let result = check(&scratch, "--fix --json -- echo 0").json(1);
    assert_eq!(result.get("repair"), Some(&serde_json::Value::Null));
}

#[test]
fn runs_that_give_no_number_are_counted() {
    let scratch = Scratch::new();
    scratch.file("a.c", c_program(r#"if (getchar() == '2') return 3; puts("1");"#));
    let arguments = "a.c --input 1111111111 --input 2111111111 --input 2211111111";
    let result = check(&scratch, &format!("{arguments} --json")).json(1);
    assert_eq!(result["unanswered"], 2);
    let report = check(&scratch, arguments).exits(1).0.replace('\n', " ");
    assert!(report.contains("2 of the 3 runs gave no number"), "{report}");
    assert!(report.contains("2 1 1 1 1 1 1 1 1 1: runtime error"), "{report}");
}

#[test]
#[cfg(unix)]
fn unexplained_answers_come_with_a_command_that_can_be_pasted() {
    let scratch = Scratch::new();
    let game = scratch.file("it's $HOME.toml", include_str!("../../../games/short.toml"));
    let check = check(&scratch, "--game").arg(game).args(["--", "echo", "1"]);
    let report = check.exits(1).0;
    let arguments = report.lines().last().unwrap().strip_prefix("  yut").expect(&report);
    let shell = snapbox::cmd::Command::new("sh").arg("-c").arg(format!("\"$0\"{arguments} --json"));
    let score = &shell.arg(env!("CARGO_BIN_EXE_yut")).json(0)["score"];
    assert!(report.contains(&format!("Expected {score} ")), "{report}");
}
