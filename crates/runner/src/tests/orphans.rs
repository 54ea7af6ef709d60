//! Nothing outlives a case.

use std::path::Path;
use std::thread;
use std::time::Duration;

use super::{run, shell};
use crate::Options;
use yut_judge::Ending;

/// Prints the ids of two processes that keep the pipes open, one of them in a session of its own.
const BREED: &str = "sleep 600 & echo $!
    setsid sleep 600 &
    until [ $(cut -d ' ' -f 6 /proc/$!/stat) = $! ]; do sleep 0.01; done; echo $!";

fn limited(time_limit: Duration) -> Options {
    Options { time_limit, ..Options::default() }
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
        let run =
            run(&shell(&format!("{BREED}; {last}"), &limited(Duration::from_millis(500))), "");
        assert_eq!(run.ending, ending);
        assert_both_gone(&run.stdout);
    }
}

#[test]
fn parallel_cases_spare_each_other() {
    let program = &shell("sleep 600 & cat", &Options::default());
    thread::scope(|scope| {
        for input in ["1", "2", "3", "4"] {
            scope.spawn(move || {
                (0..25).for_each(|_| assert_eq!(super::answer(program, input), input))
            });
        }
    });
}
