//! Nothing outlives a case.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use super::run;
use crate::runner::{Ending, Options, Program};

/// Prints the ids of two processes that keep the pipes open, one of them in a session of its own.
const BREED: &str = "sleep 600 & echo $!
    setsid sleep 600 &
    until [ $(cut -d ' ' -f 6 /proc/$!/stat) = $! ]; do sleep 0.01; done; echo $!";

fn shell(script: &str, time_limit: Duration) -> Program {
    let options = Options { time_limit, ..Options::default() };
    Program::command(&["sh", "-c", script].map(Into::into), &options).unwrap()
}

fn assert_both_gone(pids: &str) {
    assert_eq!(pids.lines().count(), 2);
    for pid in pids.lines() {
        assert!(!Path::new("/proc").join(pid).exists(), "{pid} lives");
    }
}

#[test]
fn descendants_end_with_the_case() {
    for (last, ending) in [("exit", Ending::Exited(0)), ("while :; do :; done", Ending::TimeLimit)]
    {
        let run = run(&shell(&format!("{BREED}; {last}"), Duration::from_millis(500)), "");
        assert_eq!(run.ending, ending);
        assert_both_gone(&run.stdout);
    }
}

#[test]
fn parallel_cases_spare_each_other() {
    let program = &shell("sleep 600 & cat", Duration::from_secs(2));
    thread::scope(|scope| {
        for input in ["1", "2", "3", "4"] {
            scope.spawn(move || {
                (0..25).for_each(|_| assert_eq!(super::answer(program, input), input))
            });
        }
    });
}

/// Runs itself in a second process, which plays the part of `yut check`.
#[test]
fn an_interrupt_leaves_nothing() {
    const REPORT: &str = "YUT_TEST_REPORT";
    if env::var_os(REPORT).is_some() {
        let script =
            format!("({BREED}) >\"${REPORT}.new\"; mv \"${REPORT}.new\" \"${REPORT}\"; sleep 600");
        run(&shell(&script, Duration::from_secs(60)), "");
        panic!("an interrupted case was reported");
    }
    for signal in [Signal::INT, Signal::TERM] {
        let folder = tempfile::tempdir().unwrap();
        let report = folder.path().join("pids");
        let mut checker = Command::new(env::current_exe().unwrap())
            .arg("an_interrupt_leaves_nothing")
            .envs([(REPORT, &*report), ("TMPDIR", folder.path())])
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        while !report.exists() {
            assert_eq!(checker.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(5));
        }
        kill_process(Pid::from_child(&checker), signal).unwrap();
        assert_eq!(checker.wait().unwrap().code(), Some(130));
        assert_both_gone(&fs::read_to_string(&report).unwrap());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
