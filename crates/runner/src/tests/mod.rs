//! Real programs, built with gcc. Those in other languages are in `tests/toolchains`.

mod copies;
mod dialects;
mod files;
#[cfg(unix)]
mod limits;
#[cfg(target_os = "linux")]
mod orphans;

use std::ffi::OsString;

use super::compile::{Compiler, Task};
use super::program::Program;
use super::tool::Tool;
use super::{Error, Options};
use yut_judge::{Ending, Job, ProgramId, Purpose, Run};
use yut_source::Source;
use yut_source::adapt::Adapted;

const NAME: &str = "내 답.c";

fn try_build(source: &str, purpose: Purpose, options: Options) -> Result<Program, Error> {
    let source = Source::new(NAME, source.as_bytes()).unwrap();
    let (tool, flags) =
        (Tool::all(source.language, None).next().unwrap(), options.compiler_flags.clone());
    let task = Task { tool: &tool, purpose, flags: &flags, cancelled: &|| false };
    Program::build(&Compiler { options, ..Compiler::default() }, task, Adapted::new(&source))
}

fn build_with(source: &str, options: Options) -> Program {
    try_build(source, Purpose::Verdict, options).unwrap()
}

fn build(source: &str) -> Program {
    build_with(source, Options::default())
}

fn shell(script: &str, options: &Options) -> Program {
    Program::command(&["sh", "-c", script].map(OsString::from), options).unwrap()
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
    program.run(&job(input), &|| false).unwrap()
}

/// What a run that must succeed prints.
fn answer(program: &Program, input: &str) -> String {
    let run = run(program, input);
    assert_eq!(run.ending, Ending::Exited(0), "{}", run.stderr);
    run.stdout.trim().to_owned()
}
