//! `yut export`: what the judges' own tools say of a package.

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::cmd::Command;

use crate::support::{Expect, Scratch, repository, yut};

fn export(arguments: &str, scratch: &Scratch) -> PathBuf {
    let package = scratch.path("diceyut");
    yut(&format!("export --format {arguments}")).arg(&package).exits(0);
    package
}

/// Runs a judge's tool in `package`. Each fails on a warning, `verifyproblem` only with `-e`.
#[track_caller]
fn judge(command: &str, package: &Path) -> String {
    let (program, arguments) = command.split_once(' ').unwrap();
    let tool = which::which(repository("target/tools/bin").join(program));
    let tool = tool.or_else(|_| which::which(program)).expect("run scripts/install-tools.sh");
    // BAPCtools remembers every problem that it has seen, and warns of a second copy.
    let scratch = Scratch::new();
    let homes = ["HOME", "XDG_CONFIG_HOME", "TMPDIR"].map(|name| (name, scratch.path("")));
    let command = Command::new(tool).args(arguments.split(' ')).envs(homes);
    let (stdout, stderr) = command.current_dir(package).exits(0);
    stdout + &stderr
}

#[test]
fn problemtools_asks_only_for_the_license_of_a_teachers_game() {
    let scratch = Scratch::new();
    let package = export("kattis --game games/short.toml", &scratch);
    let report = judge("verifyproblem . -t 2 -p config data validators submissions", &package);
    assert!(report.contains("0 errors, 1 warning") && report.contains("License"), "{report}");
    assert!(report.contains("finished-piece-moves.c (C) OK: WA"), "{report}");
}

#[test]
fn bapctools_accepts_an_example_game() {
    let scratch = Scratch::new();
    let package = export("kattis-2025 --game games/short.toml", &scratch);
    let settings = || fs::read(package.join("problem.yaml")).unwrap();
    let written = settings();
    judge("bt validate --no-bar", &package);
    judge("bt run --no-bar", &package);
    assert!(settings() == written, "the tool found something to mend");
}

#[test]
fn the_classic_tests_reject_every_wrong_solution_under_the_stated_limit() {
    let scratch = Scratch::new();
    let report =
        judge("verifyproblem . -e -t 2 -p config submissions", &export("kattis", &scratch));
    assert_eq!(report.matches("OK: WA").count(), 9, "{report}");
    assert!(report.contains("setting timelim to 2 secs"), "{report}");
    judge("bt run --no-bar", &export("kattis-2025 --force", &scratch));
}

#[test]
fn the_least_game_with_an_awkward_name_is_a_valid_problem() {
    let scratch = Scratch::new();
    judge("bt run --no-bar", &export("kattis-2025 --game tests/saved/awkward.toml", &scratch));
}
