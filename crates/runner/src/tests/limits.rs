//! Limits, crashes and unruly streams.

use crate::confinement::Process;
use std::process::Stdio;
use std::time::{Duration, Instant};

use super::{answer, build, build_with, job, run, shell};
use crate::output::Output;
use crate::process::supervise;
use crate::program::Program;
use crate::usage::Meter;
use crate::{Error, Options};
use yut_judge::{Crash, Ending, Limits, MIB};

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
        case 'h': memset(kept = malloc(64 << 20), 1, 64 << 20); for (;;) zero = *kept;
        case 'o': for (;;) puts("debug debug debug debug debug debug debug");
        case 'f': for (FILE *log = fopen("log.txt", "w");;) fputs("debug debug debug", log);
        case 'n': kept = calloc(1, 8 << 20);
            for (char name[] = "a"; *name < 'k'; ++*name) fwrite(kept, 1, 8 << 20, fopen(name, "w"));
            return 0;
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
    let program = build_with(UNRULY, limited(60_000, 64));
    for (input, ending) in [
        ("m", Ending::MemoryLimit),
        ("o", Ending::OutputLimit),
        ("file", Ending::OutputLimit),
        ("numerous files", Ending::OutputLimit),
        ("s", Ending::Crashed(Crash::Segfault)),
        ("a", Ending::Crashed(Crash::Abort)),
        ("x", Ending::Exited(3)),
    ] {
        assert_eq!(run(&program, input).ending, ending);
    }
}

#[test]
fn what_a_judge_allows_is_no_failure() {
    let program = build(UNRULY);
    assert_eq!(answer(&program, "deep recursion"), "");
    assert_eq!(answer(&program, "bytes that are not UTF-8"), "\u{fffd}!");
    assert_eq!(answer(&program, &"unread ".repeat(100_000)), "");
    let noisy = run(&program, "errors");
    assert_eq!(noisy.ending, Ending::Exited(0));
    assert!(noisy.stderr.ends_with("line 99998") && !noisy.stderr.contains("line 1\n"));
}

#[test]
fn an_endless_loop_is_stopped_or_cancelled() {
    let program = build_with(UNRULY, limited(100, 512));
    assert_eq!(run(&program, "t").ending, Ending::TimeLimit);
    assert!(matches!(program.run(&job("t"), &|| true), Err(Error::Cancelled)));
}

#[test]
fn sleep_counts_against_the_clock_alone() {
    let ending = |seconds, wall_time| {
        let mut process = Process::free("sleep".as_ref());
        process.command.arg(seconds).stdin(Stdio::null());
        let limits = Limits { wall_time, ..Limits::new(Duration::from_millis(200), 512) };
        supervise(&mut process, limits, &mut Output::default(), &|| false).unwrap().unwrap().0
    };
    assert_eq!(ending("0.4", Duration::MAX), Ending::Exited(0));
    assert_eq!(ending("600", Duration::from_millis(50)), Ending::Stalled);
}

#[test]
fn a_launcher_that_waits_for_a_virus_scan_is_not_asleep() {
    let mut process = Process::free("sleep".as_ref());
    process.command.arg("600");
    let mut sleepers = [(); 2].map(|()| process.spawn().unwrap());
    let ids = sleepers.each_ref().map(|sleeper| sleeper.id() as usize);
    let mut meter = Meter::new(sleepers[0].id(), &process);
    meter.launching = Some(Instant::now());
    let asleep = [&ids[..1], &ids].map(|members| {
        for _ in 0..15 {
            std::thread::sleep(Duration::from_millis(100));
            meter.sample(Some(members.to_vec()));
        }
        meter.asleep
    });
    sleepers.iter_mut().for_each(|sleeper| drop(sleeper.kill().and_then(|()| sleeper.wait())));
    assert_eq!(asleep.map(|time| time.is_zero()), [true, false]);
}

/// With little time to sleep, a program that shares its core with many others still ends.
#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_processor_is_not_sleep() {
    let crowd = build(
        r#"#define _GNU_SOURCE
        #include <sched.h>
        #include <time.h>
        #include <unistd.h>
        int main() {
            cpu_set_t core = {0};
            CPU_SET(sched_getcpu(), &core);
            sched_setaffinity(0, sizeof core, &core);
            for (int i = 0; i < 20; i++) if (!fork()) for (;;);
            while (clock() < CLOCKS_PER_SEC / 40);
        }"#,
    );
    let limits = Limits {
        wall_time: Duration::from_millis(100),
        ..Limits::new(Duration::from_secs(60), 512)
    };
    let mut process = Process::free(&crowd.executable);
    let ended = supervise(&mut process, limits, &mut Output::default(), &|| false);
    assert_eq!(ended.unwrap().unwrap().0, Ending::Exited(0));
}

#[test]
fn our_own_memory_is_not_charged_to_the_program() {
    let ballast = std::hint::black_box(vec![1_u8; 64 * MIB as usize]);
    let program = build_with(UNRULY, limited(2000, 32));
    assert_eq!(answer(&program, ""), "");
    drop(ballast);
}

#[test]
fn a_command_s_children_share_its_limits() {
    let spinner = shell("(while :; do :; done); :", &limited(100, 512));
    assert_eq!(run(&spinner, "").ending, Ending::TimeLimit);
    let program = build(UNRULY);
    let hog = shell(&format!("'{}'; :", program.executable.display()), &limited(10_000, 32));
    assert_eq!(run(&hog, "hold").ending, Ending::MemoryLimit);
}

#[test]
fn an_unknown_command_is_refused() {
    let program = Program::command(&["no-such-command".into()], &Options::default(), ".".as_ref());
    assert!(matches!(program, Err(Error::CommandNotFound)));
}
