//! `yut explain`: the terminal, JSON and the picture.

mod games;

use std::fs;

use serde_json::json;
use snapbox::{Data, assert_data_eq};
use unicode_width::UnicodeWidthStr;

use self::games::{TINY, large_game};
use crate::support::{Expect, Scratch, repository, yut};

const SAMPLE: &str = "5 1 2 3 4 5 5 3 2 4";
/// Of all classic inputs, the one with the most positions.
const BUSIEST: &str = "4 5 1 2 5 4 3 5 4 3";

#[track_caller]
fn assert_matches_file(text: String, path: &str) {
    assert_data_eq!(text, Data::read_from(&repository(path), None).raw());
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
fn a_play_of_ones_own_shows_where_it_lost_points() {
    let own = yut(&format!("explain {SAMPLE} --play 1111122233 --json")).json(0);
    let lost = own["moves"].as_array().unwrap().iter().map(|made| made["lost"].as_u64().unwrap());
    let lost: Vec<_> = lost.collect();
    assert_eq!(lost[..4], [0, 0, 0, 3]);
    assert_eq!(own["score"].as_u64().unwrap() + lost.iter().sum::<u64>(), 214);
    assert_eq!([&own["best"], &own["illegal"]], [&json!(214), &json!(null)]);

    let text = yut(&format!("explain {SAMPLE} --play 1111122233")).exits(0).0;
    assert!(
        text.contains("Turn 4 lost 3: the best you could reach fell from 214 to 211"),
        "{text}"
    );
    let best = yut(&format!("explain {SAMPLE} --play 4,4,4,3,2,2,2,2,2,4")).exits(0).0;
    assert!(best.contains("Your total: 214") && !best.contains("lost"), "{best}");
}

#[test]
fn a_play_of_ones_own_stops_where_it_is_illegal() {
    let illegal =
        |play| yut(&format!("explain {SAMPLE} --json --play {play}")).json(1)["illegal"].take();
    assert_eq!(
        illegal("1112333444"),
        json!({"turn": 8, "piece": 4, "reason": "blocked", "by": 2, "square": "outer-6"})
    );
    assert_eq!(
        illegal("1111111222"),
        json!({"turn": 6, "piece": 1, "reason": "finished", "by": null, "square": null})
    );
    let text = yut("explain 5555555555 --play 1234123412 --lang ko").exits(1).0;
    assert!(text.contains("2턴의 이동") && text.contains("바깥 10 칸에 1번 말"), "{text}");
    for (play, cause) in [
        ("1112333335", "not a piece"),
        ("11123333가", "not a piece"),
        (",", "at least one piece"),
        ("11123333311", "11 moves"),
    ] {
        assert!(yut(&format!("explain {SAMPLE} --play {play}")).exits(2).1.contains(cause));
    }
    let early = yut(&format!("explain {SAMPLE} --play 111233333")).exits(0).0;
    assert!(early.contains("after turn 9: 174") && early.contains("still reach 214"), "{early}");
}
