//! Nothing of the user's is lost: to an output, a closed pipe or a signal.

use std::fs;
use std::process::{Command, Stdio};

use crate::support::{Expect, Scratch, repository, yut};

const YUT: &str = env!("CARGO_BIN_EXE_yut");

#[test]
fn no_output_may_be_an_input() {
    let scratch = Scratch::new();
    let game = fs::read_to_string(repository("games/short.toml")).unwrap();
    let files = [("g.zip", &*game), ("me.c", "int main() {}"), ("dice.txt", "1234123412")];
    files.iter().for_each(|(name, text)| _ = scratch.file(name, text));
    fs::hard_link(scratch.path("me.c"), scratch.path("link")).unwrap();
    for arguments in [
        "explain 1231231 --game g.zip --svg ./g.zip",
        "export --format oj --game g.zip g.zip",
        "explain --html dice.txt",
        "check me.c --html me.c",
        "check . --html link",
    ] {
        let mut command = Command::new(YUT);
        command.args(arguments.split(' ')).args(["--force", "--lang", "en"]);
        command
            .current_dir(scratch.path(""))
            .stdin(fs::File::open(scratch.path("dice.txt")).unwrap());
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("is an input"), "{arguments}");
    }
    for (name, text) in files {
        assert_eq!(fs::read_to_string(scratch.path(name)).unwrap(), text);
    }
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_files() {
    let scratch = Scratch::new();
    for (arguments, status, page) in [
        ("check --quick tests/released/constant.c --html", 1, "text.html"),
        ("check --quick --json tests/released/constant.c --html", 1, "json.html"),
        ("explain 1234123412 --svg - --html", 0, "play.html"),
    ] {
        let (_, unread) = std::io::pipe().unwrap();
        let mut command = Command::new(YUT);
        command.args(arguments.split(' ')).arg(scratch.path(page)).current_dir(repository(""));
        assert_eq!(command.stdout(unread).output().unwrap().status.code(), Some(status));
        assert!(scratch.path(page).is_file(), "{arguments}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::export::{export, tree};

    #[test]
    fn a_replaced_file_keeps_its_mode() {
        let scratch = Scratch::new();
        export("oj", &scratch.path("oj")).exits(0);
        let paths = [scratch.file("play.svg", "old"), scratch.path("oj/problem.html")];
        paths
            .iter()
            .for_each(|path| fs::set_permissions(path, PermissionsExt::from_mode(0o640)).unwrap());
        yut("explain 1234123412 --force --svg").arg(&paths[0]).exits(0);
        export("cph --force", &scratch.path("oj")).exits(0);
        assert_eq!(
            paths.map(|path| path.metadata().unwrap().permissions().mode() & 0o777),
            [0o640; 2]
        );
    }

    #[test]
    fn an_interrupted_export_leaves_the_old_one_or_the_new() {
        let scratch = Scratch::new();
        let [folder, fresh] = ["folder", "fresh"].map(|name| scratch.path(name));
        export("kattis", &fresh).exits(0);
        let new = tree(&fresh);
        let is_writing = || {
            let mut entries = fs::read_dir(&folder).unwrap().flatten();
            entries.any(|entry| entry.path().join("new").exists())
        };
        let is_moving = || folder.join("data").exists();
        for (signal, is_time) in [
            (Signal::INT, &is_writing as &dyn Fn() -> bool),
            (Signal::INT, &is_moving),
            (Signal::TERM, &is_moving),
            (Signal::KILL, &is_moving),
        ] {
            export("oj --force", &folder).exits(0);
            let old = tree(&folder);
            let mut command = Command::new(YUT);
            command.args(["export", "--force", "--format", "kattis", "--game"]);
            command.args([&repository("games/short.toml"), &folder]).stderr(Stdio::null());
            let mut child = command.spawn().unwrap();
            while child.try_wait().unwrap().is_none() {
                if is_time() {
                    kill_process(Pid::from_child(&child), signal).unwrap();
                    break;
                }
            }
            child.wait().unwrap();
            if signal == Signal::KILL {
                // Nothing can hold that one off, but the next export mends the folder.
                export("kattis --force", &folder).exits(0);
            }
            let mut left = tree(&folder);
            left.retain(|name, _| signal != Signal::KILL || !name.starts_with(".yut-"));
            assert!(left == old || left == new, "{signal:?}");
        }
    }

    #[test]
    fn an_ignored_hangup_stays_ignored() {
        // The program under test hangs up on `yut`, which has taken the shell's place.
        let check = r#"exec "$0" check --quick -- sh -c "kill -HUP $$; sleep 0.05; echo 1""#;
        let mut command = Command::new("sh");
        command.args(["-c", &format!("trap '' HUP; {check}"), YUT]);
        assert_eq!(command.output().unwrap().status.code(), Some(1));
    }
}
