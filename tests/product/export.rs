//! `yut export`: what it writes, where it will not, and what the judges' own tools say.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use serde_json::Value;
use snapbox::cmd::Command;

use crate::support::{Expect, Scratch, repository, yut};

type Tree = BTreeMap<String, Vec<u8>>;

/// Exports the short game.
fn export(options: &str, path: &Path) -> Command {
    yut(&format!("export --game games/short.toml --format {options}")).arg(path)
}

/// Every file under `folder`, by its relative name.
fn tree(folder: &Path) -> Tree {
    let mut files = Tree::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            files
                .extend(tree(&path).into_iter().map(|(it, bytes)| (format!("{name}/{it}"), bytes)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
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

const VERIFY: &str = "verifyproblem . -e -p config data validators submissions";

#[test]
fn problemtools_accepts_an_example_game() {
    let scratch = Scratch::new();
    let package = scratch.path("short");
    export("kattis", &package).exits(0);
    let report = judge(VERIFY, &package);
    assert!(report.contains("0 errors, 0 warnings"), "{report}");
    assert!(report.contains("finished-piece-moves.c (C) OK: WA"), "{report}");
}

#[test]
fn bapctools_accepts_an_example_game() {
    let scratch = Scratch::new();
    let package = scratch.path("short");
    export("kattis-2025", &package).exits(0);
    let written = tree(&package);
    judge("bt validate --no-bar", &package);
    judge("bt run --no-bar", &package);
    assert_eq!(tree(&package), written, "the tool found something to mend");
}

#[test]
fn the_classic_tests_reject_every_wrong_solution() {
    let scratch = Scratch::new();
    let [legacy, current] = ["legacy", "current"].map(|name| scratch.path(name));
    yut("export --format kattis").arg(&legacy).exits(0);
    yut("export --format kattis-2025").arg(&current).exits(0);
    let report = judge("verifyproblem . -e -p config submissions", &legacy);
    assert_eq!(report.matches("OK: WA").count(), 9, "{report}");
    judge("bt run --no-bar", &current);
    let files = tree(&legacy);
    assert_eq!(files["data/sample/001-sample.ans"], b"190\n");
    assert_eq!(files["data/secret/005-finished-piece-moves.in"], b"5 5 1 1 1 1 1 4 4 3\n");
}

#[test]
fn the_least_game_with_an_awkward_name_is_a_valid_problem() {
    let scratch = Scratch::new();
    let game = r#"
        format = 1
        name = "<b>윷\"</b>: \\input{x} 100% */\n\u001b"
        pieces = 1
        turns = 1
        faces = 1
        squares = { start = { next = "<i>" }, "<i>" = { score = 1, next = "finish" } }
    "#;
    let (game, package) = (scratch.file("game.toml", game), scratch.path("odd"));
    yut("export --format kattis-2025 --game").arg(game).arg(&package).exits(0);
    judge("bt run --no-bar", &package);
    let read = |name| fs::read_to_string(package.join(name)).unwrap();
    let (page, tex) = (read("problem.html"), read("statement/problem.en.tex"));
    assert!(page.contains("윷") && !page.contains("<b>") && !page.contains("<i>"), "{page}");
    let (comment, tex) = tex.split_once('\n').unwrap();
    assert!(comment.starts_with('%') && comment.ends_with("*/␊␛"), "{comment}");
    assert!(tex.is_ascii() && tex.contains("one piece") && !tex.contains("blue"), "{tex}");
    assert!(!package.join("submissions/wrong_answer").exists(), "no mistake shows in this game");
}

#[test]
fn oj_and_cph_hold_the_suite_with_its_answers() {
    let scratch = Scratch::new();
    let summary = export("oj --json", &scratch.path("oj")).json(0);
    let files = tree(&scratch.path("oj"));
    assert_eq!(summary["files"], Value::from_iter(files.keys().cloned()));
    let texts = |ending| -> Vec<&str> {
        let named = files.iter().filter(|(name, _)| name.ends_with(ending));
        named.map(|(_, bytes)| str::from_utf8(bytes).unwrap()).collect()
    };
    let (inputs, outputs) = (texts(".in"), texts(".out"));
    let suite = yut("suite --game games/short.toml").exits(0).0;
    assert_eq!(suite.lines().count(), inputs.len());
    assert!(suite.split_inclusive('\n').all(|line| inputs.contains(&line)));
    let answers = yut("solve --game games/short.toml").stdin(inputs.concat()).exits(0).0;
    assert_eq!(answers, outputs.concat());

    let tests = export("cph --json", Path::new("-")).json(0);
    let pairs = inputs.iter().zip(outputs);
    let pairs = pairs.map(|(input, output)| serde_json::json!({"input": input, "output": output}));
    assert_eq!(tests, Value::from_iter(pairs));
    for (path, file) in [("cph", "cph/tests.json"), ("alone.json", "alone.json")] {
        export("cph", &scratch.path(path)).exits(0);
        let written = fs::read(scratch.path(file)).unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&written).unwrap(), tests);
    }
}

#[test]
fn an_archive_holds_the_folder_and_is_always_the_same() {
    let scratch = Scratch::new();
    let [folder, one, other] = ["folder", "one.zip", "다른.ZIP"].map(|name| scratch.path(name));
    export("kattis", &folder).exits(0);
    export("kattis", &one).exits(0);
    export("kattis --lang ko", &other).env("TZ", "Asia/Seoul").exits(0);
    assert!(fs::read(&one).unwrap() == fs::read(other).unwrap());

    let mut archive = zip::ZipArchive::new(fs::File::open(one).unwrap()).unwrap();
    let files = tree(&folder);
    assert_eq!(archive.len(), files.len());
    for (name, bytes) in files {
        let (mut entry, mut content) = (archive.by_name(&name).unwrap(), Vec::new());
        entry.read_to_end(&mut content).unwrap();
        assert!(content == bytes, "{name}");
        assert_eq!(entry.last_modified(), Some(zip::DateTime::DEFAULT));
    }
}

#[test]
fn force_replaces_an_earlier_export_and_nothing_else() {
    let scratch = Scratch::new();
    let [folder, fresh] = ["folder", "fresh"].map(|name| scratch.path(name));
    export("kattis", &folder).exits(0);
    let own = "submissions/accepted/mine.c";
    scratch.file(&format!("folder/{own}"), "mine");
    let before = tree(&folder);
    assert!(export("oj", &folder).exits(2).1.contains("--force"));
    assert!(tree(&folder) == before);

    let game = repository("games/short.toml");
    yut("export --format oj --force . --game").arg(game).current_dir(&folder).exits(0);
    fs::create_dir(&fresh).unwrap();
    export("oj", &fresh).exits(0);
    scratch.file(&format!("fresh/{own}"), "mine");
    assert!(tree(&folder) == tree(&fresh));
    assert!(!folder.join("data").exists());
}

#[test]
fn the_users_files_are_never_replaced() {
    for own in
        ["out", "out/problem.html", "out/test", "out/test/001-sample.in", "out/yut-export.txt"]
    {
        let scratch = Scratch::new();
        scratch.file(own, "mine");
        let (_, error) = export("oj --force", &scratch.path("out")).exits(2);
        assert!(error.contains("is in the way"), "{error}");
        assert_eq!(tree(&scratch.path("")), Tree::from([(own.to_owned(), "mine".into())]));
    }
}

#[cfg(unix)]
#[test]
fn a_manifest_reaches_nothing_outside_its_folder() {
    let scratch = Scratch::new();
    let (folder, own) = (scratch.path("out"), scratch.file("elsewhere/own", "mine"));
    export("oj", &folder).exits(0);
    std::os::unix::fs::symlink("../elsewhere", folder.join("link")).unwrap();
    let listed = fs::read_to_string(folder.join("yut-export.txt")).unwrap();
    let listed = format!("{listed}../elsewhere/own\nlink/own\n{}\n", own.display());
    scratch.file("out/yut-export.txt", listed);
    export("oj --force", &folder).exits(0);
    assert!(own.exists());
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_things_as_they_were() {
    let scratch = Scratch::new();
    export("oj", &scratch.path("earlier")).exits(0);
    let before = tree(&scratch.path(""));
    for name in ["earlier", "new", "new.zip", "missing/new"] {
        // A limit on the size of files stands in for a full disk.
        Command::new("sh")
            .args([
                "-c",
                r#"trap "" XFSZ; ulimit -f 2; exec "$@""#,
                "sh",
                env!("CARGO_BIN_EXE_yut"),
            ])
            .args(["export", "--force", "--format", "kattis", "--game"])
            .args([repository("games/short.toml"), scratch.path(name)])
            .exits(3);
        assert!(tree(&scratch.path("")) == before, "{name}");
        assert_eq!(fs::read_dir(scratch.path("")).unwrap().count(), 1, "{name}");
    }
}

#[test]
fn a_poor_destination_is_explained() {
    let scratch = Scratch::new();
    assert!(export("kattis", &scratch.path("My-Yut")).exits(0).1.contains("will reject"));
    assert!(!export("kattis", &scratch.path("yut2")).exits(0).1.contains("will reject"));
    assert!(export("oj", Path::new("-")).exits(2).1.contains("standard output"));
    assert!(export("oj", &scratch.file("old.zip", "")).exits(2).1.contains("--force"));
}

#[test]
fn the_diagonal_example_is_drawn_as_a_board() {
    let (text, _) = yut("explain --game games/diagonals.toml 5324551234").exits(0);
    assert!(text.contains("⇘") && text.contains("Best total: 254"), "{text}");
}
