//! `yut export`: what it writes, and where it will not.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use serde_json::Value;
use snapbox::cmd::Command;

use crate::support::{Expect, Scratch, repository, yut};

type Tree = BTreeMap<String, Vec<u8>>;

/// Exports the short game.
pub fn export(options: &str, path: &Path) -> Command {
    yut(&format!("export --game games/short.toml --format {options}")).arg(path)
}

/// Every file under `folder`, by its relative name.
pub fn tree(folder: &Path) -> Tree {
    let mut files = Tree::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            files.extend(
                tree(&path).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

#[test]
fn only_the_classic_board_is_ours_to_license() {
    let scratch = Scratch::new();
    let [classic, own] = ["classic", "own"].map(|name| scratch.path(name));
    let notes = yut("export --format kattis").arg(&classic).exits(0).1;
    assert!(notes.contains("Go 2, Java/Kotlin 2.5, Python/JavaScript 4"), "{notes}");
    assert!(!notes.contains("license") && export("kattis", &own).exits(0).1.contains("license"));
    let [classic, own] = [classic, own].map(|folder| tree(&folder));
    let has = |files: &Tree, name: &str, text| str::from_utf8(&files[name]).unwrap().contains(text);
    assert!(has(&classic, "problem.yaml", "\nlicense: cc by\n"));
    assert!(
        has(&own, "problem.yaml", "\nlicense: unknown\n") && !has(&own, "problem.yaml", "dice-yut")
    );
    assert!(has(&classic, "problem.html", "2 seconds (Go 4, Java/Kotlin 5, Python/JavaScript 8)"));
    assert!(has(&classic, "problem.html", "shortcut") && has(&classic, "problem.html", "지름길"));
    assert_eq!(
        [&classic[".timelimit"][..], &classic["data/sample/001-sample.ans"]],
        [&b"2\n"[..], b"190\n"]
    );
}

#[test]
fn samples_use_every_face() {
    let scratch = Scratch::new();
    let game = fs::read_to_string(repository("games/short.toml")).unwrap();
    let game = game.replace("faces = 3", "faces = 9").replace("turns = 7", "turns = 2");
    let (game, package) = (scratch.file("game.toml", game), scratch.path("out"));
    yut("export --format oj --game").arg(game).arg(&package).exits(0);
    let samples = tree(&package).into_iter().filter(|(name, _)| name.ends_with("sample.in"));
    let dice = Vec::from_iter(samples.flat_map(|(_, bytes)| bytes));
    assert!(b"123456789".iter().all(|face| dice.contains(face)));
}

#[test]
fn an_awkward_name_stays_text() {
    let scratch = Scratch::new();
    let package = scratch.path("odd");
    yut("export --format kattis-2025 --game tests/saved/awkward.toml").arg(&package).exits(0);
    let read = |name| fs::read_to_string(package.join(name)).unwrap();
    let (page, tex) = (read("problem.html"), read("statement/problem.en.tex"));
    assert!(page.contains("윷") && !page.contains("<b>") && !page.contains("<i>"), "{page}");
    let korean = read("statement/problem.ko.md");
    assert!(
        korean.contains("## 입력") && !korean.contains("<b>") && !korean.contains("<i>"),
        "{korean}"
    );
    assert!(tree(&package.join("statement")).keys().all(|name| !name.ends_with(".html")));
    let (comment, tex) = tex.split_once('\n').unwrap();
    assert!(comment.starts_with('%') && comment.ends_with("*/␊␛"), "{comment}");
    assert!(tex.is_ascii() && tex.contains("one piece") && !tex.contains("shortcut"), "{tex}");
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
    assert!(export("kattis", &scratch.path("윷놀이.zip")).exits(0).1.contains("rename"));
    assert!(!export("kattis", &scratch.path("My-Yut.zip")).exits(0).1.contains("rename"));
    assert!(export("oj", &scratch.path("oj")).exits(0).1.contains("oj test -N"));
    assert!(export("oj", Path::new("-")).exits(2).1.contains("standard output"));
    assert!(export("oj", &scratch.file("old.zip", "")).exits(2).1.contains("--force"));
}

#[test]
fn the_diagonal_example_is_drawn_as_a_board() {
    let (text, _) = yut("explain --game games/diagonals.toml 5324551234").exits(0);
    assert!(text.contains("⇘") && text.contains("Best total: 254"), "{text}");
}
