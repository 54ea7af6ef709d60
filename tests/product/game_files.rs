//! Game files: what is refused, and how.

use dice_yut::Game;
use proptest::prelude::*;

use crate::oracle::{Oracle, Spot};
use crate::seeded::seeded;
use crate::support::{Expect, Scratch, yut};

const TINY: &str = r#"format = 1
name = "Tiny"
pieces = 2
turns = 4
faces = 3

[squares]
start = { next = "a" }
a = { score = 5, next = "b", shortcut = "c" }
b = { score = 7, next = "c", at = [1.0, 0.5] }
c = { score = 9, next = "finish" }
"#;

fn road(squares: usize, pieces: usize, turns: usize, faces: u8) -> Oracle {
    let spot = |i: usize| Spot {
        name: if i == 0 { "start".into() } else { format!("s{i}") },
        score: (i * i * 7919 % 10_001) as u32,
        red: i + 1,
        blue: None,
    };
    Oracle { spots: (0..=squares).map(spot).collect(), pieces, turns, faces }
}

#[test]
fn each_flaw_is_named_at_its_line() {
    for (good, bad, line, cause) in [
        ("format = 1", "format = 2\nnew = 1", 1, "unknown format"),
        ("name =", "title =", 2, "unknown key `title`"),
        ("pieces = 2", "pieces = 7", 3, "from 1 to 6"),
        ("turns = 4", "turns = 1001", 4, "from 1 to 1,000"),
        ("turns = 4", "turns = \"4\"", 4, "remove the quotes"),
        ("faces = 3", "faces = 0", 5, "from 1 to 9"),
        ("faces = 3", "faces 3", 5, "not valid TOML"),
        ("start = {", "begin = {", 7, "`start` is missing"),
        ("start = {", "start = { score = 1,", 8, "cannot have a score"),
        ("shortcut = \"c\"", "shortcut = \"d\"", 9, "no square named `d`"),
        ("score = 5", "score = -5", 9, "from 0 to 10,000"),
        ("score = 5, ", "", 9, "`score` is missing"),
        ("next = \"b\"", "next = \"c\"", 10, "`b` cannot be reached"),
        ("[1.0, 0.5]", "[nan, 0.5]", 10, "two numbers"),
        ("next = \"finish\"", "next = \"a\"", 11, "makes a cycle"),
        ("next = \"finish\"", "next = \"start\"", 11, "makes a cycle"),
    ] {
        let error = Game::from_toml(&TINY.replace(good, bad)).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_game_file_reads_the_same_however_windows_saved_it() {
    let text = TINY.replace("Tiny", "작은 판").replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949 = encoding_rs::EUC_KR.encode(&text).0.into_owned();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, cp949] {
        assert_eq!(yut("solve 1 1 2 1 --game -").stdin(bytes).exits(0).0, "21\n");
    }
}

#[test]
fn the_printed_game_is_the_classic_game() {
    let printed = Game::from_toml(&yut("game").exits(0).0).unwrap();
    assert_eq!(format!("{printed:?}"), format!("{:?}", Game::classic()));
}

#[test]
fn the_largest_board_is_accepted_and_one_more_square_is_not() {
    assert!(Game::from_toml(&road(62, 6, 1000, 9).to_toml()).is_ok());
    let error = Game::from_toml(&road(63, 6, 1000, 9).to_toml()).unwrap_err();
    assert!(error.to_string().contains("at most 64 squares"), "{error}");
}

#[test]
fn a_sweep_past_a_limit_is_refused() {
    let scratch = Scratch::new();
    let mut branching = road(60, 6, 27, 2);
    (1..30).for_each(|at| branching.spots[at].blue = Some(2 * at));
    for (oracle, cause) in [(road(60, 6, 1000, 9), "9^1,000 inputs"), (branching, "too large")] {
        let file = scratch.file("large.toml", oracle.to_toml());
        let (stdout, stderr) = yut("sweep --game").arg(file).exits(2);
        assert!(stdout.is_empty() && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn the_summary_of_a_sweep_holds_large_scores() {
    let oracle = road(30, 2, 12, 2);
    let total: u64 = oracle.inputs().map(|dice| u64::from(oracle.best_score(&dice))).sum();
    let summary = yut("sweep --json --game -").stdin(oracle.to_toml()).json(0);
    assert_eq!(summary["total"], total);
    assert!(summary["max"].as_u64().unwrap() > 65_535);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_makes_the_reader_panic(
        at in 0..TINY.len(),
        cut in 0..12_usize,
        bytes in prop_oneof![any::<Vec<u8>>(), "[a-c0-9\"=,.{}\\[\\]\n\r 한]{0,6}".prop_map(String::into_bytes)],
    ) {
        let rest = &TINY[TINY.len().min(at + cut)..];
        let text = format!("{}{}{rest}", &TINY[..at], String::from_utf8_lossy(&bytes));
        match Game::from_toml(&text) {
            Ok(game) => prop_assert!(game.best_score(&game.dice(&vec![1; game.turns()]).unwrap()).is_ok()),
            Err(error) => prop_assert!(error.line().is_some(), "{}", error),
        }
    }
}
