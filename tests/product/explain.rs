//! `yut explain`: the terminal, JSON, the picture, and the page in a real browser.

use std::fs;
use std::path::PathBuf;

use serde_json::json;
use snapbox::cmd::Command;
use snapbox::{Data, assert_data_eq};
use unicode_width::UnicodeWidthStr;

use crate::support::{Expect, Scratch, repository, yut};

const SAMPLE: &str = "5 1 2 3 4 5 5 3 2 4";
/// Of all classic inputs, the one with the most positions.
const BUSIEST: &str = "4 5 1 2 5 4 3 5 4 3";
const AWKWARD_NAME: &str = r#"</script><b>\"한글\" & \u001b[2J {piece}"#;

const TINY: &str = r#"
format = 1
name = "Tiny"
pieces = 2
turns = 7
faces = 3

[squares]
start = { next = "a" }
a = { score = 5, next = "b", shortcut = "c" }
b = { score = 7, next = "c", at = [1.0, 0.5] }
c = { score = 9, next = "finish" }
"#;

#[track_caller]
fn assert_matches_file(text: String, path: &str) {
    assert_data_eq!(text, Data::read_from(&repository(path), None).raw());
}

/// A game of 64 squares and 1,000 turns with awkward names, and a file of dice for it.
fn large_game(scratch: &Scratch) -> (PathBuf, String) {
    let name = |index: usize| match index {
        ..62 => format!("\"{AWKWARD_NAME}{}{index:02}\"", "칸".repeat(30)),
        _ => "\"finish\"".to_owned(),
    };
    let mut text = format!("format = 1\nname = \"{AWKWARD_NAME}\"\n");
    text += &format!("pieces = 4\nturns = 1000\nfaces = 9\n[squares]\nstart.next = {}\n", name(0));
    for index in 0..62 {
        let (score, next) = (10_000 - index * index * 37 % 9_000, name(index + 1));
        let shortcut = (index % 11 == 5).then(|| format!(", shortcut = {}", name(index + 17)));
        let shortcut = shortcut.unwrap_or_default();
        text += &format!("{} = {{ score = {score}, next = {next}{shortcut} }}\n", name(index));
    }
    let dice = (0..1000).map(|turn| format!("{} ", turn * turn * 7 % 9 + 1)).collect();
    (scratch.file("large.toml", text), dice)
}

#[test]
fn the_terminal_shows_the_board_and_the_moves_in_both_languages() {
    let scratch = Scratch::new();
    let tiny = scratch.file("tiny.toml", TINY);
    for lang in ["en", "ko"] {
        let classic = yut(&format!("explain {SAMPLE} --lang {lang}")).exits(0).0;
        assert_matches_file(classic, &format!("tests/product/snapshots/explain-{lang}.txt"));
        let steps = yut(&format!("explain 1121333 --steps --lang {lang} --game")).arg(&tiny);
        assert_matches_file(steps.exits(0).0, &format!("tests/product/snapshots/steps-{lang}.txt"));
    }
}

#[test]
fn json_has_every_move() {
    let explained = yut("explain --json --lang ko").stdin(SAMPLE).json(0);
    assert_eq!(explained["dice"], json!([5, 1, 2, 3, 4, 5, 5, 3, 2, 4]));
    assert_eq!(explained["score"], 214);
    assert_eq!(explained["moves"].as_array().unwrap().len(), 10);
    assert_eq!(
        explained["moves"][1],
        json!({"turn": 2, "die": 1, "piece": 1, "from": "outer-10", "to": "inner-13", "gain": 13})
    );
}

#[test]
fn the_picture_in_the_docs_is_up_to_date() {
    assert_matches_file(yut(&format!("explain {SAMPLE} --svg -")).exits(0).0, "docs/play.svg");
}

#[test]
fn the_largest_classic_page_is_small() {
    let page = yut(&format!("explain {BUSIEST} --lang ko --html -")).exits(0).0;
    assert!(page.len() < 500_000, "{} bytes", page.len());
}

#[test]
fn a_large_game_fits_the_terminal_and_its_names_stay_text() {
    let scratch = Scratch::new();
    let (game, dice) = large_game(&scratch);
    let explain =
        |options| yut(&format!("explain {options} --game")).arg(&game).stdin(&dice).exits(0);
    for options in ["--lang en", "--lang ko", "--steps --lang en", "--steps --lang ko"] {
        let text = explain(options).0;
        assert_eq!(text.lines().find(|line| line.width() > 80), None);
        assert!(!text.contains('\x1b'));
    }
    let (picture, (page, note)) = (explain("--svg -").0, explain("--html -"));
    assert!([picture, page].iter().all(|text| !text.contains("<b>") && !text.contains('\x1b')));
    assert!(note.contains("too many positions for free play"), "{note}");
}

#[test]
fn files_are_replaced_only_by_force() {
    let scratch = Scratch::new();
    let (picture, page) = (scratch.path("play.svg"), scratch.file("play.html", "mine"));
    let explain = |options| {
        yut(&format!("explain {SAMPLE} {options} --svg")).arg(&picture).arg("--html").arg(&page)
    };
    assert!(explain("").exits(2).1.contains("--force"));
    assert!(!picture.exists() && fs::read_to_string(&page).unwrap() == "mine");
    assert!(explain("--force").exits(0).0.contains("Best total: 214"));
    assert!(fs::read_to_string(&page).unwrap().starts_with("<!doctype html>"));
    assert!(fs::read_to_string(&picture).unwrap().starts_with("<svg "));
    yut(&format!("explain {SAMPLE} --svg")).arg(scratch.path("nowhere/play.svg")).exits(3);
}

#[test]
fn bad_usage_is_refused() {
    for options in ["--svg - --html -", "--svg - --json", "--svg same --html ./same", "1"] {
        assert_eq!(yut(&format!("explain {SAMPLE} {options}")).exits(2).0, "");
    }
    yut("explain").stdin(format!("{SAMPLE}\n{SAMPLE}\n")).exits(2);
}

#[test]
fn the_page_works_in_a_browser() {
    let scratch = Scratch::new();
    let (tiny, (large, dice)) = (scratch.file("tiny.toml", TINY), large_game(&scratch));
    let explain = |name: &str, command: Command| {
        let html = scratch.path(&format!("{name}.html"));
        let svg = scratch.path(&format!("{name}.svg"));
        let command = command.args(["--json", "--html"]).arg(html).arg("--svg").arg(svg);
        scratch.file(&format!("{name}.json"), command.exits(0).0);
    };
    explain("classic", yut(&format!("explain {SAMPLE}")));
    explain("korean", yut(&format!("explain {SAMPLE} --lang ko")));
    explain("tiny", yut("explain 1121333 --game").arg(tiny));
    explain("large", yut("explain --game").arg(large).stdin(dice));
    // scripts/install-tools.sh installs what this needs.
    let script = repository("tests/browser/page.test.js");
    Command::new("node").arg(script).env("PAGES", scratch.path("")).exits(0);
}
