//! A teacher's exam, from the game file to the grades.

use std::io::Write;

use super::{RIGHT, check};
use crate::support::{Expect, Scratch, yut};

#[test]
fn every_member_is_graded_on_all_of_the_exported_tests() {
    let scratch = Scratch::new();
    scratch.file("exam.toml", include_str!("../../saved/exam.toml"));
    let export = "export --game exam.toml --format kattis --time-limit 3 exam";
    yut(export).current_dir(scratch.path("")).exits(0);
    let submissions = |kind: &str| {
        let folder = scratch.path(&format!("exam/submissions/{kind}")).read_dir().unwrap();
        let mut paths = Vec::from_iter(folder.map(|entry| entry.unwrap().path()));
        paths.sort();
        paths.into_iter().map(|path| std::fs::read(path).unwrap())
    };
    let programs = submissions("accepted").take(1).chain(submissions("wrong_answer").take(2));
    for (member, program) in ["a", "b", "c"].iter().zip(programs) {
        scratch.file(&format!("class/{member}.c"), program);
    }
    check(&scratch, "--game exam.toml --cases exam --csv grades.csv class").exits(1);

    let tests = walkdir::WalkDir::new(scratch.path("exam/data")).into_iter().flatten();
    let tests = tests.filter(|entry| entry.path().extension().is_some_and(|end| end == "in"));
    let tests = tests.filter(|entry| !entry.path().to_string_lossy().contains("invalid")).count();
    let rows = csv::Reader::from_path(scratch.path("grades.csv")).unwrap().into_records();
    let rows = Vec::from_iter(rows.map(Result::unwrap));
    let number = |cell: &str| cell.parse::<usize>().unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| number(&row[3]))), [tests; 3]);
    assert_eq!((&rows[0][1], number(&rows[0][2])), ("accepted", tests));
    for wrong in &rows[1..] {
        assert!(number(&wrong[2]) < tests && !wrong[4].is_empty(), "{wrong:?}");
    }
}

#[test]
fn tests_of_another_game_bring_it_along_or_are_refused() {
    let scratch = Scratch::new();
    let game = include_str!("../../../games/short.toml");
    scratch.file("exam.toml", format!("# the trap\n{game}"));
    for path in ["exam", "exam.zip"] {
        yut("export --game exam.toml --format kattis")
            .arg(path)
            .current_dir(scratch.path(""))
            .exits(0);
        check(&scratch, &format!("--cases {path} exam/submissions/accepted")).exits(0);
    }
    assert!(!std::fs::read_to_string(scratch.path("exam/yut-game.toml")).unwrap().contains("trap"));

    scratch.file("class/a.c", RIGHT);
    scratch.file("tests/1.in", "1 2 3 4 1 2 3 4 1 2\n");
    scratch.file("tests/1.out", "200\n");
    scratch.file("tests.txt", "1 2 3 4 1 2 3 4 1 2 200\n");
    for cases in ["tests", "tests.txt"] {
        let refusal =
            check(&scratch, &format!("--cases {cases} --csv grades.csv class")).exits(2).1;
        assert!(refusal.contains("--game") && refusal.contains("190, not 200"), "{refusal}");
        assert!(!scratch.path("grades.csv").exists());
    }
}

#[test]
fn an_answer_never_completes_its_input() {
    let scratch = Scratch::new();
    scratch.file("a.c", RIGHT);
    scratch.file("tests/2.in", "1 2 3 4 1 2 3 4 1\n");
    scratch.file("tests/2.out", "5\n");
    assert!(check(&scratch, "--cases tests a.c").exits(2).1.contains("2.in"));
}

#[test]
fn a_folder_in_an_archive_is_no_test() {
    let scratch = Scratch::new();
    scratch.file("a.c", RIGHT);
    let mut archive =
        zip::ZipWriter::new(std::fs::File::create(scratch.path("tests.zip")).unwrap());
    let options = zip::write::SimpleFileOptions::DEFAULT;
    archive.add_directory("data.in", options).unwrap();
    archive.start_file("data.in/1.in", options).unwrap();
    archive.write_all(b"1 2 3 4 1 2 3 4 1 2").unwrap();
    archive.finish().unwrap();
    assert_eq!(check(&scratch, "--json --cases tests.zip a.c").json(0)["passed"], 1);
}

#[test]
fn a_damaged_or_unwritable_cache_changes_nothing() {
    let scratch = Scratch::new();
    let suite =
        |cache| yut("suite --game games/short.toml").env("XDG_CACHE_HOME", cache).exits(0).0;
    let fresh = suite(scratch.path("cache"));
    let kept = walkdir::WalkDir::new(scratch.path("cache")).into_iter().flatten();
    let kept = Vec::from_iter(kept.filter(|entry| entry.file_type().is_file()));
    assert_eq!((kept.len(), &suite(scratch.path("cache"))), (1, &fresh));
    let mut bytes = std::fs::read(kept[0].path()).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    std::fs::write(kept[0].path(), bytes).unwrap();
    assert_eq!([suite(scratch.path("cache")), suite(scratch.file("a file", ""))], [&*fresh; 2]);
}
