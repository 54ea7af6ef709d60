//! The solutions in C, compiled and set beside the engine.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use super::{escape, solution};
use yut_analysis::mistake::Catalogue;
use yut_analysis::random::Random;
use yut_engine::dice::Dice;
use yut_engine::game::{CLASSIC, Game};

const SHORT: &str = include_str!("../../games/short.toml");

/// A fork on the start, a score of 0, and names that C could take for code.
const ODD: &str = r#"
    format = 1
    pieces = 3
    turns = 6
    faces = 3

    [squares]
    start = { next = '*/ "a" \', shortcut = "??/" }
    '*/ "a" \' = { score = 0, next = "윷\n\u0000\u202e", shortcut = "{{b}}" }
    "윷\n\u0000\u202e" = { score = 10000, next = "??/" }
    "??/" = { score = 7, next = "{{b}}" }
    "{{b}}" = { score = 7, next = "finish" }
"#;

fn compile(source: &str, program: &Path) {
    let file = program.with_extension("c");
    std::fs::write(&file, source).unwrap();
    let flags = ["-O2", "-std=c11", "-pedantic", "-Wall", "-Wextra", "-Werror", "-o"];
    let gcc = Command::new("gcc").args(flags).arg(program).arg(file).output().expect("gcc runs");
    assert!(gcc.status.success(), "{}", String::from_utf8_lossy(&gcc.stderr));
}

fn answer(program: &Path, dice: &Dice) -> Option<u32> {
    let child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.unwrap();
    writeln!(child.stdin.take().unwrap(), "{dice}").unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().trim().parse().ok()
}

/// Each solution compiles with no warning, and answers as the catalogue says that it will.
fn assert_solutions_agree(game_file: &str, inputs: usize) {
    let game = Game::from_toml(game_file).unwrap();
    let catalogue = Catalogue::new(&game).unwrap();
    let scratch = tempfile::tempdir().unwrap();
    let program = scratch.path().join("solution");
    for mistake in solution::mistakes(&game).map(Some).into_iter().chain([None]) {
        let rules = catalogue.compile(mistake.as_slice()).unwrap().rules;
        compile(&solution::source(&game, mistake, "A heading."), &program);
        for dice in Random::new(1).streaky(game.shape).take(inputs) {
            assert_eq!(
                answer(&program, &dice),
                catalogue.answer(&rules, &dice),
                "{mistake:?} {dice}"
            );
        }
    }
}

#[test]
fn the_plain_search_agrees_with_the_engine() {
    assert_solutions_agree(CLASSIC, 15);
    assert_solutions_agree(SHORT, 100);
    assert_solutions_agree(ODD, 100);
}

#[test]
fn the_pruned_search_agrees_with_the_engine() {
    assert_solutions_agree(&CLASSIC.replace("turns = 10", "turns = 20"), 15);
    assert_solutions_agree(&SHORT.replace("turns = 7", "turns = 14"), 100);
    assert_solutions_agree(&ODD.replace("turns = 6", "turns = 1000"), 15);
}

#[test]
fn templates_with_windows_line_ends_give_the_same_files() {
    let mut package = super::Package::default();
    package.add("a.c", "int a;\r\nint b;\r\r\n".into());
    assert_eq!(Vec::from_iter(package.files()), [("a.c", &b"int a;\nint b;\n"[..])]);
}

#[test]
fn names_stay_text() {
    assert_eq!(
        escape::tex("\\input{a}%^^M\n"),
        r"\textbackslash{}input\{a\}\%\textasciicircum{}\textasciicircum{}M␊"
    );
    assert_eq!(escape::yaml("a: \"b\" \\ #윷\r"), r#""a: \"b\" \\ #윷␍""#);
}
