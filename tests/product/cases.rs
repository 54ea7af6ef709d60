//! Saved cases, in the layouts in which people keep them.

use serde_json::Value;

use crate::support::{Expect, Scratch, kinds, yut};

/// Two games, and what a program in which a finished piece moves on prints for them.
const GAMES: [([u8; 10], u32, u32); 2] =
    [([5, 5, 1, 1, 1, 1, 1, 4, 4, 3], 191, 192), ([5, 5, 5, 5, 5, 5, 5, 1, 5, 5], 148, 165)];

/// `top`, and then `each` for every game. In it N is the game's number, R its right answer, A the
/// program's, and D its dice: with spaces, or as DC with commas, DL one a line, and DP packed.
fn saved(top: &str, each: &str) -> String {
    let case = |(number, (dice, right, got)): (u8, ([u8; 10], u32, u32))| {
        let dice = dice.map(|die| die.to_string());
        let forms = [("$DC", ","), ("$DL", "\r\n"), ("$DP", ""), ("$D", " ")];
        let text = forms
            .iter()
            .fold(each.to_owned(), |text, (key, gap)| text.replace(key, &dice.join(gap)));
        let numbers = [("$N", number.into()), ("$R", right), ("$A", got)];
        numbers.iter().fold(text, |text, (key, number)| text.replace(key, &number.to_string()))
    };
    (1..).zip(GAMES).map(case).fold(top.to_owned(), |all, case| all + &case)
}

fn diagnosis(text: &str) -> Value {
    yut("diagnose - --json").stdin(text).json(1)
}

#[test]
fn every_layout_gives_the_same_games_and_answers() {
    let expected = diagnosis(&saved("", "$D $A\n"));
    let dice_columns = "d1,d2,d3,d4,d5,d6,d7,d8,d9,d10";
    let spaced_columns = Vec::from_iter((1..=10).map(|turn| format!("주사위 {turn}"))).join(",");
    for (top, each) in [
        ("", "$D\n$A\n"),
        ("", "$DL\r\n$A\r\n"),
        ("", "$D\n답:$A점\n\n"),
        ("", "$N. `$D` → **$A**\n"),
        ("", "$N) $D\n=> $A\n"),
        ("", "[$N]\n$D\n$A\n\n"),
        ("", "// $N\n// $D\n// $A\n"),
        ("Test cases that I found on the board while I was stuck on it\n", "$D $A\n"),
        ("2\n", "$D\n$A\n"),
        ("", "예제 입력 $N 복사\n$D\n예제 출력 $N 복사\n$A\n\n"),
        ("", "Test 1$N failed\ninput:\n$D\nexpected: $R\ngot: $A\n"),
        ("", "Case #$N: $D = $A (12 ms)\n"),
        ("", "$D\nCase #$N: $A\n"),
        ("", "반례 $N\n입력 : $D\n정답 : $R\n출력 : $A\n"),
        ("/*\n", " * $DP -> $A\n"),
        ("", "# $D -> $A\n"),
        ("", "$D  # $A\n"),
        ("", "assert solve([$DC]) == $A\n"),
        ("", "{\"dice\":[$DC],\"score\":$A}\n"),
        ("[", r#"{"id":$N,"input":"$D\n","output":"$A\n"},"#),
        ("| 번호 | 입력 | 내 답 | 정답 |\n|---|---|---|---|\n", "| $N | $D | $A | $R |\n"),
        ("", "$N\t$D\t$A\n"),
        ("", "$DC,$R,$A,0.003\n"),
        ("dice,got,time_ms\n", "\"$DC\",$A,1$N0\n"),
        (&format!("id,{dice_columns},answer\n"), "$N,$DC,$A\n"),
        (&format!("Results\n\n,{dice_columns},,answer\n"), "$N,$DC,,$A\n"),
        (&format!("번호,{spaced_columns},답\n"), "$N,$DC,$A\n"),
    ] {
        let text = saved(top, each);
        assert_eq!(yut("solve").stdin(&text).exits(0).0, "191\n148\n", "{text}");
        assert_eq!(diagnosis(&text), expected, "{text}");
    }
    let two_lists = saved("Input\n", "$D\n") + &saved("Output\n", "$A\n");
    assert_eq!(diagnosis(&two_lists), expected);
    assert_eq!(diagnosis(&(saved("", "$D $A\n") + "Passed 0 of 2\n")), expected);
}

#[test]
fn saved_files_read_as_their_owners_meant() {
    for (name, scores) in [
        ("answer-on-next-line.txt", "196\n226\n"),
        ("pasted-samples.txt", "190\n133\n"),
        ("in-comments.md", "167\n130\n"),
    ] {
        assert_eq!(yut(&format!("solve --file tests/saved/{name}")).exits(0).0, scores);
        assert_eq!(
            yut(&format!("diagnose --json tests/saved/{name}")).json(0)["status"],
            "correct"
        );
    }
    let (json, notes) = yut("diagnose --json tests/saved/stress-log.txt").exits(1);
    assert_eq!(kinds(&serde_json::from_str(&json).unwrap()), ["finished-piece-moves"]);
    assert!(notes.contains("`mine 192`"), "{notes}");
}

#[test]
fn an_empty_cell_is_named_and_an_id_is_no_die() {
    let (scores, error) = yut("solve --file tests/saved/empty-cell.csv").exits(2);
    assert!(scores.is_empty() && error.contains("line 2: the cell in column `d10`"), "{error}");
    let filled = include_str!("../saved/empty-cell.csv").trim_end().to_owned() + "2\n";
    assert_eq!(yut("solve").stdin(filled).exits(0).0, "190\n");
}

#[test]
fn an_answer_may_look_like_a_die_or_a_game() {
    let scratch = Scratch::new();
    let game = "format = 1\npieces = 1\nturns = 2\nfaces = 2\n\
        squares = { start = { next = 'a' }, a = { score = 2, next = 'b' }, b = { score = 10, next = 'finish' } }";
    let game = scratch.file("tiny.toml", game);
    for text in ["1 1 12\n1 2 2\n", "11 12\n12 2\n", "1 1 -> 12\n1,2 -> 2", "1\n2\n2\n"] {
        let diagnosis = yut("diagnose - --json --game").arg(&game).stdin(text).json(0);
        assert_eq!(diagnosis["status"], "correct", "{text}");
    }
}
