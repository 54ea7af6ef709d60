//! The READMEs' commands run as they are written, and print what the READMEs show.

use std::path::Path;

use snapbox::cmd::Command;

use crate::support::{Scratch, repository};

/// Each `$ command` in a `console` block, with the lines below it. `...` stands for any lines.
fn examples(readme: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(repository(readme)).unwrap();
    let blocks = text.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let mut examples = Vec::<(String, String)>::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command.into(), String::new())),
            None => examples.last_mut().unwrap().1 += &format!("{line}\n"),
        }
    }
    examples
}

/// The commands run in the checkout if they call cargo, and otherwise beside a copy of what they read.
fn run_examples(readme: &str, locale: &str, scratch: &Scratch) {
    let mut paths = vec![scratch.path("bin")];
    paths.extend(std::env::split_paths(&std::env::var_os("PATH").unwrap()));
    let folder = scratch.path(locale);
    std::fs::create_dir(&folder).unwrap();
    let copy = Command::new("cp").args(["-R", "--parents", "games", "tests/programs"]).arg(&folder);
    copy.current_dir(repository("")).assert().success();

    let examples = examples(readme);
    assert!(examples.len() >= 8);
    // That script is what runs this test.
    for (command, shown) in examples.iter().filter(|(it, _)| !it.starts_with("scripts/test.sh")) {
        let place: &Path = if command.contains("cargo ") { &repository("") } else { &folder };
        let output = Command::new("bash")
            .args(["-o", "pipefail", "-c", command])
            .current_dir(place)
            .env("PATH", std::env::join_paths(&paths).unwrap())
            .env("CARGO_INSTALL_ROOT", scratch.path(""))
            .env("LANG", locale)
            .env_remove("LC_ALL")
            .output()
            .unwrap();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{command}: {output:?}");
        if !shown.is_empty() {
            snapbox::assert_data_eq!(String::from_utf8(output.stdout).unwrap(), shown.as_str());
        }
    }
}

#[test]
fn the_commands_in_both_readmes_work() {
    let scratch = Scratch::new();
    run_examples("README.md", "C.UTF-8", &scratch);
    run_examples("README.ko.md", "ko_KR.UTF-8", &scratch);
}

#[test]
fn links_between_the_docs_lead_somewhere() {
    let docs = repository("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().unwrap() == "md");
    for page in pages.chain(["README.md", "README.ko.md"].map(repository)) {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).filter(|link| !link.starts_with("https:")) {
            let file = link.split([')', '#']).next().unwrap();
            assert!(page.parent().unwrap().join(file).exists(), "{page:?} links to {file}");
        }
    }
}
