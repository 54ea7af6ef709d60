//! What the first release offered keeps working, and what it saved keeps its meaning.
//!
//! It wrote or read every file in `tests/released`. None of them is ever made again.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use dice_yut::{Answers, Board, Dice, Error, Game, Move, Play, Square};
use serde_json::Value;

use crate::support::{Expect, Scratch, repository, yut};

const SHORT: &str = "--game tests/released/short.toml";

#[test]
fn the_library_keeps_its_items_and_their_types() -> Result<(), Box<dyn std::error::Error>> {
    let game: Game = Game::from_toml(include_str!("../released/classic.toml"))?;
    let numbers: (usize, usize, u8) = (game.pieces(), game.turns(), game.faces());
    assert_eq!((numbers, game.name()), ((4, 10, 5), Game::classic().name()));

    let board: &Board = game.board();
    let squares: &[Square] = board.squares();
    let fork: &Square = board.square("outer-10").unwrap();
    let arrows: [Option<&Square>; 2] = [board.next(fork), board.shortcut(fork)];
    assert_eq!(arrows.map(|arrow| arrow.map(Square::name)), [Some("outer-12"), Some("inner-13")]);
    assert_eq!((squares.len(), squares[1].name(), fork.score()), (33, "finish", 10_u32));

    let dice: Dice = game.dice(&[5, 1, 2, 3, 4, 5, 5, 3, 2, 4])?;
    assert_eq!((dice.values()[0], dice.to_string()), (5_u8, "5 1 2 3 4 5 5 3 2 4".into()));
    let play: Play = game.best_play(&dice)?;
    assert_eq!([game.best_score(&dice)?, play.score()], [214_u32; 2]);
    let second: &Move = &play.moves()[1];
    let facts: (usize, u8, usize, u32) =
        (second.turn(), second.die(), second.piece(), second.gain());
    assert_eq!((facts, second.from(), second.to().name()), ((2, 1, 1, 13), fork, "inner-13"));

    let answers: Answers = game.sweep()?;
    assert_eq!([answers.get(&dice), answers.iter().next()], [Some(214_u32), Some(133)]);

    let error: Error = Game::from_toml("format = 1\ncolour = 3").unwrap_err();
    assert_eq!(error.line(), Some(2_usize));

    fn is_plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(_: &T) {}
    fn is_comparable<T: PartialEq>(_: &T) {}
    fn is_key<T: Ord + Hash + Display>(_: &T) {}
    is_plain(&(game.clone(), answers, error, dice.clone(), play.clone(), board.clone()));
    is_comparable(&(board, fork, &play, second));
    is_key(&dice);
    Ok(())
}

/// `now` has every field of `then`, with a value of the same type.
#[track_caller]
fn assert_keeps_fields(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let now = now.get(key).unwrap_or_else(|| panic!("{path}.{key} is gone"));
                assert_keeps_fields(now, then, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            assert!(then.is_empty() || !now.is_empty(), "{path} is empty");
            now.iter().zip(then).for_each(|(now, then)| assert_keeps_fields(now, then, path));
        }
        (_, Value::Null) => {}
        // A program may end too soon to be measured.
        (Value::Null, _) if path.ends_with("peak_memory_bytes") => {}
        _ => assert_eq!(std::mem::discriminant(now), std::mem::discriminant(then), "{path}"),
    }
}

#[test]
fn released_commands_keep_their_statuses_and_fields() {
    for run in include_str!("../released/runs.jsonl").lines() {
        let run: Value = serde_json::from_str(run).unwrap();
        let (arguments, then) = (run["arguments"].as_str().unwrap(), &run["first"]);
        let status = run["status"].as_i64().unwrap() as i32;
        let printed = yut(&format!("--json {arguments}")).exits(status).0;
        let mut values = serde_json::Deserializer::from_str(&printed).into_iter::<Value>();
        let now = values.next().unwrap().unwrap();
        assert_keeps_fields(&now, then, arguments);
        let is_fixed = |key: &str| run["is_exact"] == true || ["verdict", "kind"].contains(&key);
        for (key, value) in then.as_object().into_iter().flatten().filter(|field| is_fixed(field.0))
        {
            assert_eq!(&now[key], value, "{arguments}: {key}");
        }
    }
}

#[test]
fn released_options_still_write_their_files() {
    let scratch = Scratch::new();
    for (arguments, name, inside) in [
        ("explain 1231231 --svg", "play.svg", ""),
        ("explain 1231231 --html", "play.html", ""),
        ("check --quick tests/released/broken.c --html", "report.html", ""),
        ("export --format oj", "oj", "/test/001-sample.out"),
        ("export --format cph", "cph", "/tests.json"),
        ("export --format kattis-2025", "current", "/statement/problem.en.tex"),
    ] {
        let status = arguments.starts_with("check").into();
        yut(&format!("{SHORT} {arguments}")).arg(scratch.path(name)).arg("--force").exits(status);
        assert!(scratch.path(&format!("{name}{inside}")).is_file(), "{arguments}");
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(yut(&format!("completions {shell}")).exits(0).0.contains("diagnose"));
    }
    assert!(yut("-V").exits(0).0.starts_with("yut "));
    yut("solve 1 2 3").exits(2);
    yut("explain 1234123412 --svg").arg(scratch.path("missing/play.svg")).exits(3);
}

#[test]
fn a_released_recording_is_read_whole() {
    let diagnosis = yut("diagnose --json tests/released/recording.txt").json(1);
    assert_eq!([&diagnosis["inputs"], &diagnosis["wrong"]], [5, 3]);
    assert_eq!(crate::support::kinds(&diagnosis), ["finished-piece-moves"]);
}

#[test]
fn a_released_export_is_replaced_by_the_same_problem() {
    let scratch = Scratch::new();
    let manifest = std::fs::read_to_string(repository("tests/released/yut-export.txt")).unwrap();
    manifest.lines().skip(1).for_each(|name| _ = scratch.file(&format!("old/{name}"), "old"));
    scratch.file("old/yut-export.txt", &manifest);
    for (game, uuid) in [
        ("short", "0b2f69b3-f43b-5f5c-91a1-656ef0cc4119"),
        ("classic", "8d6f9300-9c23-5fbe-b0c4-a4ad6e2a58d0"),
    ] {
        let export = format!("export --force --format kattis --game tests/released/{game}.toml");
        yut(&export).arg(scratch.path("old")).exits(0);
        let read = |name| std::fs::read(scratch.path(&format!("old/{name}"))).unwrap_or_default();
        assert!(manifest.lines().skip(1).all(|name| read(name) != b"old"));
        assert!(String::from_utf8(read("problem.yaml")).unwrap().contains(uuid), "{game}");
    }
}
