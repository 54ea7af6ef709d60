//! Real programs, on the real toolchains that `scripts/install-tools.sh` installs.

mod files;
mod limits;
#[cfg(target_os = "linux")]
mod orphans;

use super::program::Program;
use super::{Error, Options};
use crate::judge::{Ending, Job, ProgramId, Purpose, Run};
use crate::source::Source;

fn build_with(name: &str, source: impl AsRef<[u8]>, options: &Options) -> Result<Program, Error> {
    let source = Source::new(name, source.as_ref()).unwrap();
    Program::build(&source, Purpose::Verdict, options, &|| false)
}

fn build(name: &str, source: impl AsRef<[u8]>) -> Program {
    build_with(name, source, &Options::default()).unwrap()
}

fn job(input: &str) -> Job {
    Job {
        program: ProgramId(0),
        input: input.into(),
        switch: String::new(),
        time_limit: None,
        fresh: false,
    }
}

fn run(program: &Program, input: &str) -> Run {
    program.run(&job(input), &|| false).unwrap().unwrap()
}

/// What a run that must succeed prints.
fn answer(program: &Program, input: &str) -> String {
    let run = run(program, input);
    assert_eq!(run.ending, Ending::Exited(0), "{}", run.stderr);
    run.stdout.trim().to_owned()
}
