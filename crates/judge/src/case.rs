//! One run of a program, judged.

use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;

use super::run::{Ending, HEADLINE, Run};
use yut_engine::dice::Dice;
use yut_source::adapt::Note;
use yut_text::{printable, shortened};

/// How much of the end of a program's output is kept to be shown.
const LINES: usize = 12;
const LINE_CHARS: usize = 200;
/// The answer is looked for in this much of the end of standard output.
const TAIL_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub dice: Dice,
    pub expected: u32,
    pub verdict: Verdict,
    pub ending: Ending,
    /// The number that is taken for its answer, if it ended well.
    pub number: Option<i64>,
    /// The ends of the two streams, as printable lines.
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    pub peak_memory: Option<u64>,
    /// Its input or its answer went through a file, as it cannot at a judge.
    pub(super) used_a_file: bool,
}

impl Case {
    /// With `any_status`, its answer counts for the diagnosis whatever it exits with.
    pub(super) fn new(dice: Dice, expected: u32, run: &Run, any_status: bool) -> Self {
        let Run { ending, time, peak_memory, .. } = *run;
        let verdict = match ending {
            Ending::Exited(0) if run.stdout.trim_ascii() == expected.to_string() => {
                Verdict::Accepted
            }
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::TimeLimit | Ending::Stalled => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
        };
        let has_ended =
            ending == Ending::Exited(0) || any_status && matches!(ending, Ending::Exited(_));
        let number = answer_in(&run.stdout, expected.into()).filter(|_| has_ended);
        let (stdout, stderr) = (last_lines(&run.stdout), last_lines(&run.stderr));
        let used_a_file = run.notes.iter().any(Note::is_fatal);
        Self {
            dice,
            expected,
            verdict,
            ending,
            number,
            stdout,
            stderr,
            time,
            peak_memory,
            used_a_file,
        }
    }

    /// Whether its number is the answer, whatever else it printed.
    pub fn is_right(&self) -> bool {
        self.number == Some(self.expected.into())
    }

    /// The line of standard error that says what went wrong.
    pub fn error_line(&self) -> Option<&str> {
        let mut lines = self.stderr.lines();
        lines.clone().rfind(|line| HEADLINE.is_match(line)).or(lines.next())
    }

    /// Whether it printed more than a number, which a judge does not forgive.
    pub fn has_extra_output(&self) -> bool {
        self.number.is_some_and(|number| number.to_string() != self.stdout)
    }
}

/// The last number of `output` that measures no time or memory. If a bare number stands shortly
/// before a line of words, it is whichever of the two is nearer to what is `expected`.
pub(super) fn answer_in(output: &str, expected: i64) -> Option<i64> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)(-?[0-9]+)(?:\.[0-9]+)?(\s*(?:[mnuµ]?s|sec\w*|[km]i?b)\b|\s*초)?")
            .expect("the pattern is valid")
    });
    const LINES_AFTER_ANSWER: usize = 3;
    let output = output.trim_end();
    output.parse().ok().or_else(|| {
        let tail = &output[output.ceil_char_boundary(output.len().saturating_sub(TAIL_BYTES))..];
        let tail = anstream::adapter::strip_str(tail).to_string();
        let last = NUMBER.captures_iter(&tail).filter(|found| found.get(2).is_none()).last();
        let last = last.and_then(|found| found[1].parse::<i64>().ok());
        let bare = tail
            .lines()
            .rev()
            .take(LINES_AFTER_ANSWER + 1)
            .find_map(|line| line.trim().parse().ok());
        last.into_iter().chain(bare).min_by_key(|number| number.abs_diff(expected))
    })
}

fn last_lines(output: &str) -> String {
    let mut lines = output.trim_ascii().lines().rev();
    let mut kept: Vec<_> =
        lines.by_ref().take(LINES).map(|line| printable(&shortened(line, LINE_CHARS))).collect();
    kept.extend(lines.next().map(|_| "…".to_owned()));
    kept.reverse();
    kept.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_found_among_debug_output() {
        for (output, number) in [
            ("190\r\n", Some(190)),
            ("turn 1: 5\nanswer=-3.", Some(-3)),
            ("#1 190.0", Some(190)),
            ("\x1b[32m190\x1b[0m\n", Some(190)),
            ("정답은 190입니다", Some(190)),
            ("190\ntook 7 ms", Some(190)),
            ("190 (0.5s)", Some(190)),
            ("191\nnodes: 90210", Some(191)),
            ("7\nanswer 191", Some(191)),
            ("99999999999999999999", None),
            ("", None),
        ] {
            assert_eq!(answer_in(output, 190), number, "{output:?}");
        }
    }
}
