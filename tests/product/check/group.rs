//! A study group's folder.

use serde_json::{Value, json};

use super::{GUARD, RIGHT, check, edited, lines};
use crate::support::{Expect, Scratch};

#[test]
fn a_group_gets_a_table_a_page_and_a_spreadsheet_in_which_names_stay_text() {
    let scratch = Scratch::new();
    scratch.file("study/a&b.c", "<script>");
    scratch.file("study/notes.md", "not a program");
    scratch.file("study/right.c", RIGHT);
    scratch.file("study/1주차/a.c", edited(GUARD, "// <b>\n"));
    let group = || check(&scratch, "--quick --html report.html --csv results.csv study");
    snapbox::assert_data_eq!(
        group().exits(1).0,
        snapbox::str![[r#"
Program    Verdict        Mistake[..]Time
1주차/a.c  wrong answer   finished-piece-moves [..] s
a&b.c      compile error
right.c    accepted [..] s

Mistake               Programs
finished-piece-moves         1

1 of 3 accepted, on the quick suite only.

"#]]
    );
    let read = |name| std::fs::read_to_string(scratch.path(name)).unwrap();
    let page = read("report.html");
    assert!(["// <b>", "<script", "a&b"].iter().all(|markup| !page.contains(markup)));
    assert_eq!(page.matches("<figure>").count(), 1);
    let sheet = read("results.csv");
    assert!(sheet.starts_with("\u{feff}program,verdict,passed,run,mistakes,"), "{sheet}");
    assert!(sheet.contains("a.c,wrong-answer,") && sheet.contains(",finished-piece-moves,"));
    assert_eq!(sheet.matches("\r\n").count(), 4);
    assert!(group().exits(2).1.contains("--force"));

    let (stdout, _) = check(&scratch, "--json --quick missing.c study/right.c").exits(2);
    let verdicts: Vec<_> = lines(&stdout).iter().map(|result| result["verdict"].clone()).collect();
    assert_eq!(verdicts, [Value::Null, json!("accepted")]);
}

#[test]
fn no_cell_of_the_spreadsheet_is_a_formula() {
    let scratch = Scratch::new();
    for sign in ["=", "+", "-", "@"] {
        let name = format!("{sign}SUM(1,2).c");
        scratch.file(&name, super::c_program(&format!(r#"puts("{sign}A\n\"B\"");"#)));
        let path = if sign == "-" { format!("./{name}") } else { name };
        let sheet = check(&scratch, "--csv - --input 1111111111").arg(&path).exits(1).0;
        let row =
            csv::Reader::from_reader(sheet.as_bytes()).into_records().next().unwrap().unwrap();
        assert_eq!(row[0].trim_start_matches('\''), path);
        assert!(row.iter().any(|cell| cell == format!("'{sign}A \"B\"")), "{sheet}");
        assert!(row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])), "{sheet}");
    }
}

#[test]
fn patterns_choose_among_a_folders_files_and_a_list_runs_nothing() {
    // 윷, as a Mac saves it.
    const DECOMPOSED: &str = "lee/\u{110b}\u{1172}\u{11be}.c";
    let scratch = Scratch::new();
    for name in ["kim/17825/Main.c", "kim/DiceYut.c", DECOMPOSED, "lee/17825.rb", ".git/a.c"] {
        scratch.file(&format!("study/{name}"), RIGHT);
    }
    scratch.file("study/tools/clean.py", "raise SystemExit(10)");
    let list = |patterns: &str| {
        let stdout = check(&scratch, &format!("study --list {patterns}")).exits(0).0;
        stdout.replace('\\', "/").replace("study/", "").lines().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(list("--match *17825*"), "kim/17825/Main.c");
    assert_eq!(list("--match *yut* --match *윷*"), format!("kim/DiceYut.c {DECOMPOSED}"));
    assert_eq!(list("--match kim/ --exclude Main.c"), "kim/DiceYut.c");
    assert_eq!(list("--exclude kim/** --exclude lee"), "tools/clean.py");
    assert!(check(&scratch, "study --list --match study/*").exits(2).1.contains("no program"));
    assert!(check(&scratch, "study --match [").exits(2).1.contains("--match"));

    let notes = check(&scratch, "study --list").exits(0).1;
    let [left_out, strangers] = notes.lines().collect::<Vec<_>>()[..] else { panic!("{notes}") };
    assert!(left_out.contains("language") && left_out.ends_with("17825.rb"), "{notes}");
    assert!(strangers.ends_with("clean.py") && !strangers.contains(','), "{notes}");
}

#[test]
fn a_member_with_no_program_has_a_row() {
    let scratch = Scratch::new();
    scratch.file("study/kim/a.c", RIGHT);
    scratch.file("study/lee/notes.txt", "");
    for paths in ["study", "study/kim study/lee/"] {
        let sheet = check(&scratch, &format!("--input 1234123412 --csv - {paths}")).exits(0).0;
        let [_, _, absent] = sheet.lines().collect::<Vec<_>>()[..] else { panic!("{sheet}") };
        assert!(absent.starts_with("lee,,0,") && absent.contains("no program"), "{sheet}");
    }
}

#[test]
fn each_member_gets_a_page_with_that_result_alone() {
    let scratch = Scratch::new();
    scratch.file("study/kim/a.c", RIGHT);
    scratch.file("study/kim_a.c", "// 10 20 30 40\n<b>oops");
    scratch.file("study/lee/notes.txt", "");
    let hand_out =
        |more: &str| check(&scratch, &format!("study --quick --reports study/pages {more}"));
    hand_out("").exits(1);
    let read = |name| std::fs::read_to_string(scratch.path("study/pages").join(name)).unwrap();
    let (right, broken) = (read("kim_a.c.html"), read("kim_a.c-2.html"));
    assert!(right.contains("accepted") && !right.contains("oops") && !right.contains("lee"));
    assert!(broken.contains("oops") && !broken.contains("<b>oops") && !broken.contains("kim/"));
    assert!(read("lee.html").contains("no program") && !right.contains("study"));

    scratch.file("study/pages/lee.html", "edited");
    assert!(hand_out("").exits(2).1.contains("--force") && read("lee.html") == "edited");
    scratch.file("study/pages/mine.html", "mine");
    hand_out("--force").exits(1);
    assert!(read("lee.html") != "edited" && read("mine.html") == "mine");
    assert_eq!(scratch.path("study/pages").read_dir().unwrap().count(), 4);
    assert!(check(&scratch, "study --force --reports study/kim_a.c").exits(2).1.contains("folder"));
}
