//! One run of a program: its limits, and how it ended.

use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;

use yut_source::adapt::Note;

pub const MIB: u64 = 1 << 20;
/// The problem's own limits, which each language scales.
pub const TIME_LIMIT: Duration = Duration::from_secs(2);
pub const MEMORY_LIMIT_MIB: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time, which a busy machine or a cold disk does not inflate.
    pub time: Duration,
    /// Time by the clock spent sleeping or waiting, other than for a processor.
    pub wall_time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Limits {
    pub fn new(time: Duration, memory_mib: u64) -> Self {
        Self {
            time,
            wall_time: time.saturating_mul(4).saturating_add(Duration::from_secs(5)),
            memory: memory_mib.saturating_mul(MIB),
        }
    }

    /// With no more processor time than `time`, and as much less time to sleep.
    pub fn lowered(self, time: Option<Duration>) -> Self {
        match time.filter(|&time| time < self.time) {
            Some(time) => Self { time, wall_time: time.saturating_mul(4), ..self },
            None => self,
        }
    }
}

/// What a program did with one input. Both streams may hold terminal escapes.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// The end of standard error, with runs of equal lines shown once.
    pub stderr: String,
    /// Processor time.
    pub time: Duration,
    /// In bytes. `None` if the program was too small and brief to measure.
    pub peak_memory: Option<u64>,
    pub has_read_stdin: bool,
    /// What only a run can show, such as a file that was read.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Only `Exited(0)` is success.
    Exited(i32),
    Crashed(Crash),
    /// Too much processor time.
    TimeLimit,
    /// Too much time by the clock, but not on the processor: it sleeps or waits.
    Stalled,
    MemoryLimit,
    OutputLimit,
}

/// A Unix signal or a Windows exception.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    /// A bad index or pointer; on Unix, also a full stack.
    Segfault,
    /// A failed assertion, an uncaught C++ exception or a corrupt heap.
    Abort,
    /// Usually a division by zero.
    Arithmetic,
    /// Usually the end of a function that should have returned a value.
    IllegalInstruction,
    /// Ended from outside.
    Killed,
    /// Any other signal's number or exception's code.
    Other(u32),
}

/// The dying words of runtimes that refuse an allocation before the limit is reached.
const OUT_OF_MEMORY: [&str; 6] = [
    "java.lang.OutOfMemoryError",
    "\nMemoryError",
    "std::bad_alloc",
    "JavaScript heap out of memory",
    "memory allocation of ",
    "runtime: out of memory",
];

impl Ending {
    /// Counts a failure for want of memory as the memory limit.
    fn in_light_of(self, stderr: &str) -> Self {
        let failed = matches!(self, Self::Exited(1..) | Self::Crashed(_));
        if failed && OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) {
            Self::MemoryLimit
        } else {
            self
        }
    }
}

/// The line on which a runtime or a sanitizer says what went wrong.
pub(super) static HEADLINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"^(?:[\w.]*(?:Error|Exception)\b|Caused by: |panic: |fatal error: |==\d+==ERROR: )",
        r"|: runtime error: "
    ))
    .expect("the pattern is valid")
});
/// So few that a report, which shows only the end, still shows the headline.
const LINES_AFTER_HEADLINE: usize = 5;

impl Run {
    /// Reads standard error as a person would. A want of memory is the memory limit, and a deep
    /// trace is cut to its first frames in `file`, the user's own.
    pub fn interpreted(mut self, file: &str) -> Self {
        self.ending = self.ending.in_light_of(&self.stderr);
        let lines: Vec<&str> = self.stderr.lines().collect();
        if self.ending != Ending::Exited(0)
            && let Some(headline) = lines.iter().rposition(|line| HEADLINE.is_match(line))
        {
            let (before, trace) = lines.split_at(headline + 1);
            let is_own = |line: &&str| line.contains(file);
            let has_own = trace.iter().any(is_own);
            let kept = trace.iter().filter(|line| !has_own || is_own(line));
            let kept = before.iter().chain(kept.take(LINES_AFTER_HEADLINE));
            self.stderr = kept.copied().collect::<Vec<_>>().join("\n");
        }
        self
    }
}
