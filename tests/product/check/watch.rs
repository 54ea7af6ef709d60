//! `--watch`, and Ctrl-C.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use super::{GUARD, RIGHT, c_program, edited};
use crate::support::Scratch;

/// A `yut check` that does not outlive a failed test.
struct Running(Child);

impl Running {
    /// Its temporary files go to `temp` in `scratch`.
    fn new(scratch: &Scratch, arguments: &str) -> Self {
        fs::create_dir(scratch.path("temp")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_yut"));
        command.args(["check", "--lang", "en"]).args(arguments.split(' '));
        command.current_dir(scratch.path("")).env("TMPDIR", scratch.path("temp"));
        Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// Each call waits for the next line of `--json`.
    fn results(&mut self) -> impl FnMut() -> Value + use<> {
        let mut lines = BufReader::new(self.0.stdout.take().unwrap()).lines();
        move || serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap()
    }

    fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }

    fn interrupt(&mut self) -> ExitStatus {
        if !self.has_ended() {
            kill_process(Pid::from_child(&self.0), Signal::INT).unwrap();
        }
        self.0.wait().unwrap()
    }

    fn ends_cleanly(mut self, scratch: &Scratch) {
        assert_eq!(self.interrupt().code(), Some(130));
        assert_eq!(scratch.path("temp").read_dir().unwrap().count(), 0);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.interrupt();
    }
}

#[test]
fn each_save_is_checked_with_the_last_counterexample_first() {
    let scratch = Scratch::new();
    let path = scratch.file("a.c", edited(GUARD, ""));
    let mut child = Running::new(&scratch, "a.c --watch --json --quick");
    let mut next = child.results();
    let first = next();
    assert_eq!(first["verdict"], "wrong-answer");

    fs::write(&path, "oops").unwrap();
    assert_eq!(next()["verdict"], "compile-error");

    fs::write(&path, c_program("return 3;")).unwrap();
    assert_eq!(next()["counterexample"]["dice"], first["counterexample"]["dice"]);

    fs::rename(&path, scratch.path("a.c~")).unwrap();
    fs::rename(scratch.file("draft", RIGHT), &path).unwrap();
    assert_eq!(next()["verdict"], "accepted");
    child.ends_cleanly(&scratch);
}

#[test]
fn the_place_follows_the_fault_from_save_to_save() {
    let (scratch, unguarded) = (Scratch::new(), edited(GUARD, ""));
    let path = scratch.file("a.c", &unguarded);
    let mut child = Running::new(&scratch, "a.c --watch --json --quick -j 2");
    let mut next = child.results();
    let mut next_lines = || {
        let result = next();
        Vec::from_iter(
            result["places"].as_array().unwrap().iter().map(|place| place["line"].clone()),
        )
    };
    assert_eq!(next_lines(), [39]);

    fs::write(&path, format!("// 말\n\n{unguarded}")).unwrap();
    assert_eq!(next_lines(), [41]);

    fs::write(&path, edited("turn == 10", "turn == 9")).unwrap();
    assert_eq!(next_lines(), [34]);
    child.ends_cleanly(&scratch);
}

#[test]
fn a_save_says_which_faults_went_and_which_are_new() {
    let scratch = Scratch::new();
    let path = scratch.file("a.c", edited(GUARD, ""));
    let mut child = Running::new(&scratch, "a.c --watch --quick");
    let mut lines = BufReader::new(child.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut report =
        || Vec::from_iter(lines.by_ref().take_while(|line| !line.starts_with("Next:"))).join(" ");
    assert!(!report().contains("new since"));
    fs::write(&path, edited("{35, 20,", "{36, 20,")).unwrap();
    let second = report().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        second.contains("new since") && second.contains("Gone with your last edit"),
        "{second}"
    );

    // Nobody reads on, as after `| head`.
    drop(lines);
    child.0.wait().unwrap();
}

#[test]
fn an_interrupted_check_prints_what_is_known_and_replaces_no_file() {
    let scratch = Scratch::new();
    let (page, signal) = (scratch.file("a.html", "whole"), scratch.path("hangs"));
    let hang = format!(r#"int mkdir(const char *, unsigned); mkdir({signal:?}, 0700); for (;;);"#);
    scratch.file("a.c", c_program(&format!(r#"if (getchar() == '2') {{ {hang} }} puts("7");"#)));
    let options = "-j 1 --unconfined --time-limit 600 --html a.html --force";
    let mut child =
        Running::new(&scratch, &format!("a.c --input 1111111111 --input 2111111111 {options}"));
    while !signal.exists() && !child.has_ended() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    let stdout = child.0.stdout.take().unwrap();
    child.ends_cleanly(&scratch);
    let report = std::io::read_to_string(stdout).unwrap();
    assert!(report.contains("a.c: wrong answer") && report.contains("Got 7"), "{report}");
    assert_eq!(fs::read_to_string(page).unwrap(), "whole");
}
