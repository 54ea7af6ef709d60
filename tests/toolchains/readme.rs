//! The READMEs' and the guide's commands run as they are written, and print what is shown.

use std::path::{Path, PathBuf};

use snapbox::cmd::Command;

use crate::support::{Expect, Scratch, repository};

/// The reader's own file, and the wrong program that plays its part.
const OWN_FILE: &str = "내코드.py";
const WRONG_PROGRAM: &str = "docs/wrong-example.py";

struct Example {
    command: String,
    /// `...` stands for any lines, and `[..]` for any part of one. Empty if nothing is shown.
    shown: String,
}

impl Example {
    /// Each `$ command` in a `console` block of the page, with the lines below it.
    fn all_in(page: &str) -> Vec<Self> {
        let text = std::fs::read_to_string(repository(page)).unwrap();
        let blocks =
            text.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        let mut examples = Vec::new();
        for line in blocks.flat_map(str::lines) {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push(Self { command: command.into(), shown: "".into() }),
                None => examples.last_mut().unwrap().shown += &format!("{line}\n"),
            }
        }
        examples
    }

    fn status(&self) -> i32 {
        let judges_something_wrong =
            self.command.contains(OWN_FILE) || self.command.contains("yut diagnose");
        judges_something_wrong.into()
    }

    fn builds_the_clone(&self) -> bool {
        self.command.contains("cargo run") || self.command.starts_with("pip ")
    }

    fn run(&self, folder: &Path, commands: PathBuf, variables: &[(&str, &str)]) {
        let path = std::env::var_os("PATH").unwrap();
        let path = [commands].into_iter().chain(std::env::split_paths(&path));
        let (stdout, _) = Command::new("bash")
            .args(["-o", "pipefail", "-c", &self.command])
            .current_dir(folder)
            .env("PATH", std::env::join_paths(path).unwrap())
            .envs(variables.iter().copied())
            .exits(self.status());
        if !self.shown.is_empty() {
            snapbox::assert_data_eq!(stdout, self.shown.as_str());
        }
    }
}

/// Runs the examples that use `yut`, beside a copy of what they read.
fn use_as_shown(page: &str, locale: &str) {
    let scratch = Scratch::new();
    scratch.file(OWN_FILE, std::fs::read(repository(WRONG_PROGRAM)).unwrap());
    let commands = Path::new(env!("CARGO_BIN_EXE_yut")).parent().unwrap();

    let mut examples = Example::all_in(page);
    examples.retain(|example| example.command.contains("yut "));
    assert!(
        examples
            .iter()
            .any(|example| example.command.contains(OWN_FILE) && !example.shown.is_empty())
    );
    for example in examples {
        example.run(&scratch.path(""), commands.into(), &[("LC_ALL", locale)]);
    }
}

#[test]
fn the_english_readme_shows_what_yut_does() {
    use_as_shown("README.md", "C.UTF-8");
}

#[test]
fn the_korean_readme_shows_what_yut_does() {
    use_as_shown("README.ko.md", "ko_KR.UTF-8");
}

#[test]
fn the_guides_show_what_yut_does() {
    use_as_shown("docs/guide.md", "C.UTF-8");
    use_as_shown("docs/guide.ko.md", "ko_KR.UTF-8");
}

#[test]
fn a_clone_builds_and_installs_as_the_readmes_say() {
    let [english, korean] = ["README.md", "README.ko.md"].map(|page| {
        Example::all_in(page).into_iter().filter(Example::builds_the_clone).collect::<Vec<_>>()
    });
    let bare = |example: &Example| example.command.split('#').next().unwrap().trim().to_owned();
    assert!(english.iter().map(bare).eq(korean.iter().map(bare)));

    let scratch = Scratch::new();
    Command::new("python3").args(["-m", "venv"]).arg(scratch.path("")).exits(0);
    // Unoptimised to save minutes, and so kept from where a real release build is looked for.
    let (outputs, intermediates) = (scratch.path("target"), repository("target"));
    let quickly = [
        ("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"),
        ("CARGO_PROFILE_RELEASE_LTO", "off"),
        ("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16"),
        ("CARGO_TARGET_DIR", outputs.to_str().unwrap()),
        ("CARGO_BUILD_BUILD_DIR", intermediates.to_str().unwrap()),
    ];
    for example in english {
        example.run(&repository(""), scratch.path("bin"), &quickly);
    }
    let installed = Command::new(scratch.path("bin/yut")).args(["solve", "1234123412"]);
    assert_eq!(installed.exits(0).0, "190\n");
}
