//! Prepares sources and jobs for the page's workers, and puts their replies in the judge's terms.

use std::collections::VecDeque;
use std::time::Duration;

use dice_yut::judge::{
    self, BuildFailure, Built, Limits, MEMORY_LIMIT_MIB, ProgramId, Purpose, TIME_LIMIT,
};
use dice_yut::source::adapt::{Adapted, CHECKS_HEADER};
use dice_yut::source::{Language, Source};
use dice_yut::text::Message;

use crate::longs::with_wide_longs;
use crate::protocol::{Job, Program, Reply, Runnable, duration};

/// How much longer than at a judge a program may take as WebAssembly, or on Python built as such.
const SLOWDOWN: u32 = 2;
/// Clang is several times slower here. Charged in full, its builds would cut short a check that
/// the command finishes.
const MAX_BUILD_CHARGE: Duration = Duration::from_secs(1);
/// Of a compiler's complaint about the visitor's own program.
const MAX_MESSAGE_BYTES: usize = 8 << 10;

/// The programs of one check: a source, and edited copies of it.
pub struct Programs {
    language: Language,
    runnable: Runnable,
    limits: Limits,
    built: Vec<(Adapted, Purpose)>,
    /// The jobs that have had no reply yet.
    waiting: VecDeque<judge::Job>,
}

impl Programs {
    pub fn new(language: Language) -> Result<Self, Message> {
        let (runnable, slowdown) = match language {
            Language::C => (Runnable::C, SLOWDOWN),
            Language::Cpp => (Runnable::Cpp, SLOWDOWN),
            Language::Python => (Runnable::Py, SLOWDOWN),
            Language::JavaScript => (Runnable::Js, 1),
            _ => return Err(Message::new("site-cannot-run")),
        };
        let (time, memory_mib) = language.allowance(TIME_LIMIT, MEMORY_LIMIT_MIB);
        let limits = Limits::new(time * slowdown, memory_mib);
        Ok(Self { language, runnable, limits, built: Vec::new(), waiting: VecDeque::new() })
    }

    pub fn prepare(&mut self, source: &Source, purpose: Purpose) -> Program {
        let mut adapted = Adapted::new(source);
        let mut text = std::mem::take(&mut adapted.text);
        if matches!(self.language, Language::C | Language::Cpp) {
            text = with_wide_longs(&text);
        }
        let flags = self.language.flags().split_whitespace().chain(adapted.flags.iter().copied());
        let program = Program {
            id: self.built.len(),
            language: self.runnable,
            purpose: purpose.into(),
            file_name: adapted.file_name.clone(),
            catches: text.split(|c: char| !c.is_alphanumeric()).any(|word| word == "catch"),
            text,
            headers: [&adapted.headers[..], &[(CHECKS_HEADER.0.into(), CHECKS_HEADER.1)]].concat(),
            flags: flags.collect(),
            memory_limit: self.limits.memory as f64,
        };
        self.built.push((adapted, purpose));
        program
    }

    pub fn start(&mut self, jobs: Vec<judge::Job>) -> Vec<Job> {
        self.waiting = jobs.into();
        let own = self.limits.time;
        let job = |job: &judge::Job| {
            let names = self.built[job.program.0].0.fixed_files.names();
            Job {
                program: job.program.0,
                input: job.input.clone(),
                input_files: names.filter(|_| job.has_files).collect(),
                time_limit: job.time_limit.map_or(own, |limit| limit * SLOWDOWN).as_secs_f64()
                    * 1000.0,
            }
        };
        self.waiting.iter().map(job).collect()
    }

    pub fn reply(&mut self, reply: Reply) -> judge::Reply {
        let (adapted, purpose) = self.built.last().expect("the first request is a build");
        match reply {
            Reply::Built { said, time } => judge::Reply::Built(Built {
                program: ProgramId(self.built.len() - 1),
                language: Some(self.language.name()),
                limits: self.limits,
                notes: adapted.notes.clone(),
                names_files: !adapted.fixed_files.is_empty(),
                warnings: adapted.aliases.restore(said),
                time: duration(time).min(MAX_BUILD_CHARGE),
            }),
            Reply::Rejected(mut said) => {
                if *purpose == Purpose::Verdict {
                    said.truncate(said.floor_char_boundary(MAX_MESSAGE_BYTES));
                }
                let said = adapted.aliases.restore(said.trim_end().to_owned());
                judge::Reply::NotBuilt(BuildFailure::Rejected(said))
            }
            Reply::BuildLimit => judge::Reply::NotBuilt(BuildFailure::Limit),
            Reply::Ran(run) => {
                let job = self.waiting.pop_front().expect("each run answers a job");
                judge::Reply::Ran(run.for_judge(&self.built[job.program.0].0, &job.input))
            }
        }
    }
}
