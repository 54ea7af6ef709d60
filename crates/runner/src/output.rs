//! What is kept of a process's two streams.

use yut_judge::MIB;

/// Of standard output, and again of files.
/// Roomy, so that a program that traces its whole search still reaches its answer.
pub(super) const MAX_OUTPUT: usize = 32 * MIB as usize;
/// Enough for a Java stack trace of full depth, whose first line is the one that matters.
const STDERR_TAIL: usize = 128 << 10;
/// The most that one read from a pipe takes.
pub(super) const CHUNK: usize = 32 << 10;

#[derive(Clone, Copy)]
pub(super) enum Stream {
    Stdout,
    Stderr,
}

#[derive(Default)]
pub(super) struct Output {
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    merged: bool,
}

impl Output {
    /// Takes standard error for more standard output.
    pub(super) fn merged() -> Self {
        Self { merged: true, ..Self::default() }
    }

    pub(super) fn push(&mut self, stream: Stream, bytes: &[u8]) {
        if matches!(stream, Stream::Stderr) && !self.merged {
            self.stderr.extend_from_slice(bytes);
            self.stderr.drain(..self.stderr.len().saturating_sub(STDERR_TAIL));
        } else if !self.overflowed() {
            self.stdout.extend_from_slice(bytes);
        }
    }

    pub(super) fn overflowed(&self) -> bool {
        self.stdout.len() > MAX_OUTPUT
    }

    /// Whether both streams do.
    pub(super) fn ends_with(&self, end: &[u8]) -> bool {
        self.stdout.ends_with(end) && self.stderr.ends_with(end)
    }

    /// Takes a digit and `end` off both streams, if they end so.
    pub(super) fn take_digit_before(&mut self, end: &[u8]) -> Option<u8> {
        let take = |stream: &mut Vec<u8>| {
            stream.truncate(stream.strip_suffix(end)?.len());
            stream.pop()?.checked_sub(b'0')
        };
        take(&mut self.stdout).and(take(&mut self.stderr))
    }

    pub(super) fn stdout_bytes(&self) -> &[u8] {
        &self.stdout[..self.stdout.len().min(MAX_OUTPUT)]
    }

    pub(super) fn stdout(&self) -> String {
        String::from_utf8_lossy(self.stdout_bytes()).into_owned()
    }

    pub(super) fn stderr(&self) -> String {
        let text = String::from_utf8_lossy(&self.stderr);
        let mut lines: Vec<&str> = text.lines().collect();
        lines.dedup();
        lines.join("\n")
    }
}
