//! Limits, crashes and unruly streams.

use std::process::{Command, Stdio};
use std::time::Duration;

use super::{answer, build, build_with, job, run};
use crate::judge::{Crash, Ending, Limits, MIB, ProgramId};
use crate::runner::output::Output;
use crate::runner::process::supervise;
use crate::runner::program::Program;
use crate::runner::{Error, Options};

/// Misbehaves in the way that the first letter of its input chooses.
const UNRULY: &str = r#"
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    char *volatile kept;
    volatile int zero;
    int deep(int n) { volatile char pad[1000]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; }
    int main() {
        switch (getchar()) {
        case 't': for (;;) zero = 0;
        case 'm': for (;;) memset(kept = malloc(1 << 20), 1, 1 << 20);
        case 'o': for (;;) puts("debug debug debug debug debug debug debug");
        case 's': return *kept;
        case 'a': abort();
        case 'x': return 3;
        case 'd': return deep(30000);
        case 'b': fputs("\xff!", stdout); return 0;
        case 'e': for (int i = 0; i < 99999; i++) fprintf(stderr, "line %d\n", i);
        }
    }"#;

fn limited(millis: u64, memory_limit_mib: u64) -> Options {
    Options { time_limit: Duration::from_millis(millis), memory_limit_mib, ..Options::default() }
}

#[test]
fn each_failure_has_its_ending() {
    let program = build_with("a.c", UNRULY, &limited(60_000, 64)).unwrap();
    for (input, ending) in [
        ("m", Ending::MemoryLimit),
        ("o", Ending::OutputLimit),
        ("s", Ending::Crashed(Crash::Segfault)),
        ("a", Ending::Crashed(Crash::Abort)),
        ("x", Ending::Exited(3)),
    ] {
        assert_eq!(run(&program, input).ending, ending);
    }
}

#[test]
fn what_a_judge_allows_is_no_failure() {
    let program = build("a.c", UNRULY);
    assert_eq!(answer(&program, "deep recursion"), "");
    assert_eq!(answer(&program, "bytes that are not UTF-8"), "\u{fffd}!");
    assert_eq!(answer(&program, &"unread ".repeat(100_000)), "");
    let noisy = run(&program, "errors");
    assert_eq!(noisy.ending, Ending::Exited(0));
    assert!(noisy.stderr.ends_with("line 99998") && !noisy.stderr.contains("line 1\n"));
}

#[test]
fn an_endless_loop_is_stopped_or_cancelled() {
    let program = build_with("a.c", UNRULY, &limited(100, 512)).unwrap();
    assert_eq!(run(&program, "t").ending, Ending::TimeLimit);
    assert!(program.run(&job("t"), &|| true).unwrap().is_none());
}

#[test]
fn sleep_counts_against_the_clock_alone() {
    let ending = |seconds, wall_time| {
        let mut command = Command::new("sleep");
        command.arg(seconds).stdin(Stdio::null());
        let limits = Limits { wall_time, ..Limits::new(Duration::from_millis(200), 512) };
        supervise(&mut command, limits, &mut Output::default(), &|| false).unwrap().unwrap().0
    };
    assert_eq!(ending("0.4", Duration::MAX), Ending::Exited(0));
    assert_eq!(ending("600", Duration::from_millis(50)), Ending::Stalled);
}

#[test]
fn our_own_memory_is_not_charged_to_the_program() {
    let ballast = std::hint::black_box(vec![1_u8; 64 * MIB as usize]);
    let program = build_with("a.c", UNRULY, &limited(2000, 32)).unwrap();
    assert_eq!(answer(&program, ""), "");
    drop(ballast);
}

#[test]
fn a_runtime_that_runs_out_of_memory_meets_the_memory_limit() {
    let java = "class Main { public static void main(String[] a) { a = new String[1 << 30]; } }";
    assert_eq!(run(&build("a.java", java), "").ending, Ending::MemoryLimit);
    assert_eq!(run(&build("a.py", "bytearray(1 << 60)"), "").ending, Ending::MemoryLimit);
}

#[test]
fn a_command_s_children_share_its_limits() {
    let ending = |script: &str, options| {
        let argv = ["sh", "-c", script].map(Into::into);
        run(&Program::command(&argv, &options).unwrap(), "").ending
    };
    assert_eq!(ending("(while :; do :; done); :", limited(100, 512)), Ending::TimeLimit);
    let hog = "pypy3 -c 'import time; x = b\"1\" * 10**8; time.sleep(600)'; :";
    assert_eq!(ending(hog, limited(10_000, 90)), Ending::MemoryLimit);
}

#[test]
fn limits_scale_with_the_language() {
    let limits = build("a.js", "1").describe(ProgramId(0)).limits;
    assert_eq!((limits.time, limits.memory), (Duration::from_secs(8), 1024 * MIB));
}

#[test]
fn an_unknown_command_is_refused() {
    let program = Program::command(&["no-such-command".into()], &Options::default());
    assert!(matches!(program, Err(Error::CommandNotFound)));
}
