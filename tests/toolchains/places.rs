//! The line and the repair, on faults planted in right programs of each language and style.

use serde_json::{Value, json};
use snapbox::cmd::Command;

use crate::support::{Expect, Scratch, fault_kinds, fixture, yut};

/// A search over a `board` that is keyed by score, with inner squares negative.
const BY_SCORES: &str = "dice = list(map(int, input().split()))
def best(turn, pieces):
    if turn == 10:
        return 0
    most = 0
    for cur in set(pieces) - {99}:
        to = board[cur][dice[turn] - 1]
        if to == 99 or to not in pieces:
            rest = list(pieces)
            rest[rest.index(cur)] = to
            most = max(most, abs(to) % 99 + best(turn + 1, rest))
    return most
print(best(0, [0] * 4))
";

/// Replaces `right` by `wrong` in a right program. Returns the text, and the line of the fault.
fn plant(program: &str, right: &str, wrong: &str) -> (String, usize) {
    let text = fixture(&format!("right/{program}"));
    let line = text[..text.find(right).expect(right)].matches('\n').count() + 1;
    (text.replacen(right, wrong, 1), line)
}

#[track_caller]
fn assert_first_place_near(result: &Value, line: usize) {
    let found = result["places"][0]["line"].as_u64().unwrap_or(0);
    assert!(found.abs_diff(line as u64) <= 2, "not near {line}: {result}");
}

#[track_caller]
fn assert_placed(program: &str, right: &str, wrong: &str) -> Value {
    let (text, line) = plant(program, right, wrong);
    let result = yut("check --json").arg(Scratch::new().file(program, text)).json(1);
    assert_first_place_near(&result, line);
    assert!(result.get("repair").is_none(), "{result}");
    result
}

/// The file as `patch` leaves it, given the repair for `saved`.
#[track_caller]
fn repaired(name: &str, saved: &[u8]) -> Vec<u8> {
    let scratch = Scratch::new();
    let path = scratch.file(name, saved);
    let result = yut("check --json --fix").arg(&path).json(1);
    assert_eq!(std::fs::read(&path).unwrap(), saved);
    assert!(result["repair"]["cases_run"].as_u64() >= Some(28), "{result}");
    let diff = result["repair"]["diff"].as_str().unwrap();
    Command::new("patch").args(["--fuzz=0", "--binary"]).arg(&path).stdin(diff).exits(0);
    std::fs::read(&path).unwrap()
}

/// The repair gives back the very program that the fault was planted in.
#[track_caller]
fn assert_restored(program: &str, right: &str, wrong: &str) {
    let mended = repaired(program, plant(program, right, wrong).0.as_bytes());
    assert_eq!(String::from_utf8(mended).unwrap(), fixture(&format!("right/{program}")));
}

#[test]
fn a_missing_guard_is_written_in_the_learner_s_style() {
    assert_restored("table.c", "        if (cur == END) continue;\n", "");
    assert_restored("table.py", "        if cur == END:\n            continue\n", "");
    assert_restored("routes.java", "            if (i >= map[r].length) continue;\n", "");
}

#[test]
fn a_wrong_number_a_missing_undo_and_a_missing_exception_are_repaired() {
    assert_restored("table.c", "{20, 24, 25, 29, 30, 31}", "{20, 24, 25, 28, 30, 31}");
    assert_restored("adjacency.cpp", "to != GOAL && ", "");
    assert_restored("adjacency.cpp", "        piece[i] = from;\n", "");
    assert_restored("routes.js", "turn === 10", "turn === 9");
}

#[test]
fn two_faults_are_repaired_together() {
    let (text, _) = plant("table.c", "        if (cur == END) continue;\n", "");
    let mended = repaired("a.c", text.replace("{35, 20,", "{36, 20,").as_bytes());
    assert_eq!(String::from_utf8(mended).unwrap(), fixture("right/table.c"));
}

#[test]
fn a_repair_applies_to_the_file_as_it_was_saved() {
    let saved =
        |text: &str| text.replace("horse[i];", "horse[i]; // 지금 칸").replace('\n', "\r\n");
    let (wrong, right) = (plant("table.c", "turn == 10", "turn == 9").0, fixture("right/table.c"));
    let wrong = wrong.replace("answer = sum;", "answer = sum; // 최댓값");
    let right = right.replace("answer = sum;", "answer = sum; // 최댓값");
    let encodings: [fn(String) -> Vec<u8>; 2] = [
        |text| encoding_rs::EUC_KR.encode(&text).0.into(),
        |text| format!("\u{feff}{text}").into(),
    ];
    for encode in encodings {
        let scratch = Scratch::new();
        let path = scratch.file("내 풀이.c", encode(saved(&wrong)));
        let report = yut("check --fix").arg(&path).output().unwrap().stdout;
        Command::new("patch").args(["--fuzz=0", "--binary"]).arg(&path).stdin(report).exits(0);
        assert!(std::fs::read(path).unwrap() == encode(saved(&right)));
    }
}

#[test]
fn a_line_is_found_in_each_language() {
    assert_placed("routes.js", "    if (left(cur) <= 0) continue;\n", "");
    assert_placed("routes.java", "22, 24, 25, 30, 35", "22, 24, 25, 30, 53");
    assert_placed("table.py", "        horses[i] = cur\n", "");
    assert_placed("adjacency.cpp", "k = 1; k < dice", "k = 0; k < dice");
}

#[test]
fn a_wrong_entry_is_found_where_squares_go_by_their_scores() {
    let roads = [
        Vec::from_iter((0..=40).step_by(2)),
        vec![10, -13, -16, -19, -25, -30, -35, 40],
        vec![20, -22, -24, -25, -30, -35, 40],
        vec![30, -28, -27, -26, -25, -30, -35, 40],
    ];
    let mut table = std::collections::BTreeMap::new();
    for road in &roads {
        for (at, square) in road.iter().enumerate() {
            table.insert(square, [1, 2, 3, 4, 5].map(|die| *road.get(at + die).unwrap_or(&99)));
        }
    }
    table.get_mut(&-24).unwrap()[3] = 0;
    let rows: String = table.iter().map(|(square, row)| format!("{square}: {row:?},\n")).collect();
    let text = format!("board = {{\n{rows}}}\n{BY_SCORES}");
    let line = text.lines().position(|line| line.starts_with("-24:")).unwrap() + 1;
    let result = yut("check --json").arg(Scratch::new().file("a.py", text)).json(1);
    assert_eq!(result["places"][0]["line"], line, "{result}");
}

#[test]
fn a_mistake_with_no_small_repair_gets_the_test_that_it_lies_in() {
    let (text, line) = plant("table.c", "horse[i] == pos", "board[horse[i]][0] == board[pos][0]");
    let result = yut("check --json").arg(Scratch::new().file("a.c", text)).json(1);
    assert_first_place_near(&result, line);
    assert_eq!(result["places"][0]["tested"], false, "{result}");
}

#[test]
fn squares_that_are_split_get_the_comparison_that_misses_them() {
    let test = "if (route[h] == r && index[h] == i) return true;";
    let joining = "\n\n\n\nif (index[h] < map[route[h]].length && map[route[h]][index[h]] == 40 \
        && map[r][i] == 40) return true;";
    let text = fixture("wrong/split-square.java").replace(test, &format!("{test}{joining}"));
    let result = yut("check --json").arg(Scratch::new().file("Main.java", text)).json(1);
    let lines = ["line", "end_line"].map(|key| result["places"][0][key].as_u64().unwrap());
    assert!((lines[0]..=lines[1]).contains(&16) && lines[1] - lines[0] < 8, "{result}");
}

#[test]
fn a_lost_turn_with_no_small_repair_gets_the_test_that_finds_the_piece_blocked() {
    let right = "if (next != END && occupied(next)) continue;\n        horse[i] = next;\n        \
        dfs(turn + 1, sum + board[next][0]);";
    let wrong = "int stays = next != END && occupied(next);\n        \
        horse[i] = stays ? cur : next;\n        dfs(turn + 1, sum + !stays * board[next][0]);";
    assert_eq!(assert_placed("table.c", right, wrong)["faults"][0]["kind"], "lost-turn");
}

#[test]
fn a_warning_a_sanitizer_or_a_trace_gives_the_line() {
    assert_placed("adjacency.cpp", "from == GOAL", "from = GOAL");
    assert_placed("table.py", "dice[turn]", "dice[turn + 1]");
    let (text, line) = plant("adjacency.cpp", "score[to]);", "score[to + 40]);");
    let result = yut("check --json").arg(Scratch::new().file("a.cpp", text)).json(1);
    let places = result["places"].as_array().unwrap();
    assert!(places.iter().any(|place| place["line"] == line), "{result}");
}

#[test]
fn debug_output_is_pointed_at_and_removed() {
    assert_restored("table.c", "    dfs(0, 0);\n", "    dfs(0, 0);\n    puts(\"done\");\n");
}

#[test]
fn a_program_with_no_search_gets_no_place_and_no_repair() {
    let guess =
        "#include <stdio.h>\nint main() { int d; scanf(\"%d\", &d); printf(\"%d\", 40 * d); }";
    let result = yut("check --json --fix").arg(Scratch::new().file("a.c", guess)).json(1);
    assert_eq!((&result["places"], result.get("repair")), (&json!([]), Some(&Value::Null)));
}

#[test]
fn a_step_that_was_left_out_is_placed_where_it_belongs() {
    assert_placed("adjacency.cpp", "    blue[15] = 26;\n", "");
    assert_placed("adjacency.cpp", "        piece[i] = from;\n", "");
    assert_placed("table.py", "        return\n", "");
    assert_placed("table.py", "        horses[i] = nxt\n", "");
}

#[test]
fn a_fault_that_spoils_every_play_is_placed_though_another_remains() {
    let (text, line) = plant("table.py", "if cur == END", "if cur != END");
    let text = text.replacen("[2, 2, 3, 4, 5, 6]", "[3, 2, 3, 4, 5, 6]", 1);
    let result = yut("check --json").arg(Scratch::new().file("a.py", text)).json(1);
    assert_first_place_near(&result, line);
    assert_eq!(result["faults"][1]["places"][0]["line"], 4, "{result}");
}

#[test]
fn a_move_that_is_made_outside_the_loop_is_not_taken_for_a_wrong_one() {
    let search = "def dfs(turn, total, out):
    global answer
    if turn == 10:
        answer = max(answer, total)
        return
    if len(out) < 3 and dice[turn] not in out:
        dfs(turn + 1, total + 2 * dice[turn], out + [dice[turn]])
    for i in range(len(out)):
        nxt = board[out[i]][dice[turn]]
        if out[i] != END and (nxt == END or nxt not in out):
            dfs(turn + 1, total + board[nxt][0], out[:i] + [nxt] + out[i + 1:])
dfs(0, 0, [])
print(answer)
";
    let text = fixture("right/table.py");
    let text = format!("{}{search}", &text[..text.find("def dfs").unwrap()]);
    let result = yut("check --json").arg(Scratch::new().file("a.py", text)).json(1);
    assert_eq!(fault_kinds(&result), ["wrong-count"], "{result}");
    assert_eq!(result["places"][0]["line"], 32, "{result}");
}
