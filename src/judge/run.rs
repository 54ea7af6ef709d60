//! One run of a program: its limits, and how it ended.

use std::time::Duration;

use crate::source::adapt::Note;

pub const MIB: u64 = 1 << 20;
/// The problem's own limits, which each language scales.
pub const TIME_LIMIT: Duration = Duration::from_secs(2);
pub const MEMORY_LIMIT_MIB: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time, which a busy machine or a cold disk does not inflate.
    pub time: Duration,
    /// Time by the clock, for a program that sleeps or waits.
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
    pub fn in_light_of(self, stderr: &str) -> Self {
        let failed = matches!(self, Self::Exited(1..) | Self::Crashed(_));
        if failed && OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) {
            Self::MemoryLimit
        } else {
            self
        }
    }
}
