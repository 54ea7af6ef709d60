//! Compilers behind shims, and what a program cannot leave behind.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rustix::process::{Pid, test_kill_process};
use serde_json::json;

use super::{c_program, check, edited};
use crate::support::{Expect, Scratch};

/// Checks with a `gcc` that does `script` first. In it, `$decoy` is a file of the user's.
fn behind_shim(scratch: &Scratch, script: &str, arguments: &str) -> snapbox::cmd::Command {
    let (decoy, gcc) = (scratch.file("home/decoy", ""), which::which("gcc").unwrap());
    let shim = format!("#!/bin/sh\ndecoy={decoy:?}\n{script}\nexec {gcc:?} \"$@\"\n");
    fs::set_permissions(scratch.file("bin/gcc", shim), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", scratch.path("bin").display(), env::var("PATH").unwrap());
    check(scratch, &format!("--json --input 1234123412 {arguments}"))
        .env("PATH", path)
        .env("TOKEN", "1")
}

/// Not on macOS, where `gcc` is itself a shim that needs its place.
#[test]
#[cfg(target_os = "linux")]
fn a_program_stays_confined_though_its_compiler_s_shim_cannot_be() {
    let scratch = Scratch::new();
    let deed = format!(
        r#"remove({:?}); puts(getenv("TOKEN") ? "free" : "190");"#,
        scratch.path("home/decoy")
    );
    scratch.file("a.c", c_program(&deed));
    let needs_home = "cat $decoy || exit";
    let hides_compiler = format!("[ $1 != -v ] && {needs_home}");
    for (script, arguments) in
        [(needs_home, "a.c"), (needs_home, "a.c a.c"), (&hides_compiler, "a.c")]
    {
        let results = behind_shim(&scratch, script, arguments).exits(0).0;
        assert!(
            scratch.path("home/decoy").exists() && !results.contains("unconfined"),
            "{results}"
        );
    }
    let refusal = behind_shim(&scratch, &hides_compiler, "a.c a.c").exits(3).1;
    assert!(refusal.contains("does not work while it is confined"), "{refusal}");
}

#[test]
fn a_wrapper_that_works_confined_keeps_its_flags() {
    let scratch = Scratch::new();
    scratch.file("a.c", c_program("puts(ANSWER);"));
    behind_shim(&scratch, r#"set -- -DANSWER='"190"' "$@""#, "a.c").exits(0);
}

#[test]
fn a_compile_error_is_the_compiler_s_alone_and_names_its_version() {
    let scratch = Scratch::new();
    scratch.file("a.c", "oops");
    let version = Command::new("gcc").arg("-dumpversion").output().unwrap().stdout;
    let report = check(&scratch, "a.c --verbose").exits(1).0;
    let tool = report.split_once("Checked with").unwrap().1;
    assert!(tool.contains(str::from_utf8(&version).unwrap().trim()), "{report}");
    assert!(!report.contains("xcrun"), "{report}");
}

#[test]
fn commands_for_a_console_of_windows_do_nothing() {
    let scratch = Scratch::new();
    let calls = r#"system("pause"); system("CLS"); system("chcp 65001"); return 1;"#;
    scratch.file("a.c", c_program(calls));
    // A shell would complain of each.
    assert_eq!(check(&scratch, "a.c --json --input 1234123412").json(1)["message"], json!(null));
}

#[test]
fn an_endless_log_meets_the_output_limit() {
    let scratch = Scratch::new();
    let log = r#"freopen("output.txt", "w", stdout); for (;;) puts("debug debug debug");"#;
    scratch.file("a.c", edited("dfs(0, 0);", log));
    let report = check(&scratch, "a.c --input 1234123412").exits(1).0;
    assert!(report.contains("output limit") && report.contains("to files"), "{report}");
}

#[test]
fn a_sleeping_program_ends_when_yut_is_killed() {
    let scratch = Scratch::new();
    let sleeper = r#"system("echo $PPID >new; mv new pid; exec sleep 600");"#;
    let sleeper = sleeper.replace("echo", &format!("cd {}; echo", scratch.path("").display()));
    let mut yut = Command::new(env!("CARGO_BIN_EXE_yut"))
        .args(["check", "--unconfined", "--input", "1234123412"])
        .arg(scratch.file("a.c", c_program(&sleeper)))
        .env("TMPDIR", scratch.path(""))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let comes_true = |test: &dyn Fn() -> bool| {
        let start = Instant::now();
        while !test() && start.elapsed() < Duration::from_secs(60) {
            thread::sleep(Duration::from_millis(10));
        }
        test()
    };
    assert!(comes_true(&|| scratch.path("pid").exists()));
    yut.kill().and_then(|()| yut.wait()).unwrap();
    let pid = fs::read_to_string(scratch.path("pid")).unwrap().trim().parse().unwrap();
    // In a container, nobody may reap it.
    let is_zombie =
        || fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z"));
    assert!(comes_true(&|| test_kill_process(Pid::from_raw(pid).unwrap()).is_err() || is_zombie()));
}
