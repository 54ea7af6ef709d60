//! `--play`.

use serde_json::json;

use super::{GUARD, RIGHT, c_program, check, edited};
use crate::support::{Expect, Scratch};

#[test]
fn a_play_is_shown_beside_the_rules_up_to_where_it_differs() {
    let scratch = Scratch::new();
    scratch.file("a.c", edited("{10, 21, 22,", "{10, 21, 23,"));
    let report = check(&scratch, "a.c --input 5211111111 --play 111").exits(1).0.replace('\n', " ");
    assert!(
        report.contains("Turn 2 is the first") && report.contains("stops on inner-19"),
        "{report}"
    );
    let result = check(&scratch, "a.c --json --input 5211111111 --play 12").json(0);
    assert_eq!((&result["turns"][1]["got"], &result["differs_at"]), (&json!(4), &json!(null)));
}

#[test]
fn a_pruned_play_is_no_difference_and_a_program_with_no_search_has_status_3() {
    let scratch = Scratch::new();
    scratch.file("a.c", edited(GUARD, &format!("{GUARD}if (i > 0 && !horse[i - 1]) break;\n")));
    assert!(check(&scratch, "a.c --input 1234123412 --play 13").exits(0).0.contains("prunes"));
    scratch.file("b.c", c_program("puts(\"1\");"));
    assert!(check(&scratch, "b.c --input 1234123412 --play 1").exits(3).1.contains("no way"));
    scratch.file("c.c", RIGHT);
    check(&scratch, "c.c --input 1234123412 --play 15").exits(2);
}

#[test]
fn a_play_needs_only_its_own_dice() {
    let scratch = Scratch::new();
    scratch.file("a.c", RIGHT);
    let play = |dice| check(&scratch, "a.c --json --play 112 --input").arg(dice);
    assert_eq!(play("5 3 2").json(0), play("5321111111").json(0));
    play("5 3").exits(2);
}
