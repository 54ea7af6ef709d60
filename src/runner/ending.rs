//! The ways in which a program ends.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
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
pub(crate) enum Crash {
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
    pub(super) fn in_light_of(self, stderr: &str) -> Self {
        let failed = matches!(self, Self::Exited(1..) | Self::Crashed(_));
        if failed && OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) {
            Self::MemoryLimit
        } else {
            self
        }
    }
}
