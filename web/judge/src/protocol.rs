//! The judge's requests and their replies, as the page sees them. Times are in milliseconds.

use std::time::Duration;

use dice_yut::judge::{self, Crash};
use dice_yut::source::adapt::Adapted;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Runnable {
    C,
    Cpp,
    Js,
    Py,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    Verdict,
    Steered,
    Inspection,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Program {
    pub id: usize,
    pub language: Runnable,
    pub purpose: Purpose,
    pub file_name: String,
    pub text: String,
    /// More files for the compiler, by their relative paths.
    pub headers: Vec<(String, &'static str)>,
    pub flags: Vec<&'static str>,
    /// Whether it may catch a C++ exception.
    pub catches: bool,
    /// In bytes.
    pub memory_limit: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    pub program: usize,
    pub input: String,
    /// Files that must hold the input, beside standard input.
    pub input_files: Vec<String>,
    pub time_limit: f64,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Built { said: String, time: f64 },
    Rejected(String),
    BuildLimit,
    Ran(Run),
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub read_stdin: bool,
    /// The input files, as the program left them.
    pub files: Vec<(String, String)>,
    pub time: f64,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Exited(i32),
    Segfault,
    Abort,
    Arithmetic,
    IllegalInstruction,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Run {
    /// What it says of the learner's own source, which was `adapted` and given `input`.
    pub fn for_judge(self, adapted: &Adapted, input: &str) -> judge::Run {
        let Self { ending, mut stdout, stderr, read_stdin, files, time } = self;
        let ending = judge::Ending::from(ending);
        let read = |wanted: &str| {
            files.iter().find(|(name, _)| name == wanted).map(|(_, text)| text.clone())
        };
        let notes = match ending {
            judge::Ending::Exited(0) => {
                adapted.fixed_files.settle(&mut stdout, input, !read_stdin, read)
            }
            _ => Vec::new(),
        };
        judge::Run {
            ending,
            stdout,
            stderr: adapted.aliases.restore(stderr),
            time: duration(time),
            peak_memory: None,
            has_read_stdin: read_stdin,
            notes,
        }
        .interpreted(&adapted.name)
    }
}

pub fn duration(milliseconds: f64) -> Duration {
    Duration::from_secs_f64(milliseconds / 1000.0)
}

impl From<Ending> for judge::Ending {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Exited(status) => Self::Exited(status),
            Ending::Segfault => Self::Crashed(Crash::Segfault),
            Ending::Abort => Self::Crashed(Crash::Abort),
            Ending::Arithmetic => Self::Crashed(Crash::Arithmetic),
            Ending::IllegalInstruction => Self::Crashed(Crash::IllegalInstruction),
            Ending::TimeLimit => Self::TimeLimit,
            Ending::MemoryLimit => Self::MemoryLimit,
            Ending::OutputLimit => Self::OutputLimit,
        }
    }
}

impl From<judge::Purpose> for Purpose {
    fn from(purpose: judge::Purpose) -> Self {
        match purpose {
            judge::Purpose::Verdict => Self::Verdict,
            judge::Purpose::Steered => Self::Steered,
            judge::Purpose::Inspection => Self::Inspection,
        }
    }
}
