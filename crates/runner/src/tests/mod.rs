//! Real programs, built with gcc. Those in other languages are in `tests/toolchains`.

mod copies;
mod dialects;
mod files;
#[cfg(unix)]
mod limits;
#[cfg(target_os = "linux")]
mod orphans;

use std::ffi::OsString;

use super::compile::Task;
use super::program::Program;
use super::toolbox::Toolbox;

use super::{Error, Options};
use yut_judge::{Ending, Job, ProgramId, Purpose, Run};
use yut_source::Source;
use yut_source::adapt::Adapted;

const NAME: &str = "내 답.c";

struct Built {
    program: Program,
    /// It holds the program's folder.
    _toolbox: Toolbox,
}

impl std::ops::Deref for Built {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.program
    }
}

fn try_build(source: &str, purpose: Purpose, options: Options) -> Result<Built, Error> {
    let source = Source::new(NAME, source.as_bytes()).unwrap();
    let toolbox = Toolbox::new(options)?;
    let (tool, flags) =
        (toolbox.tools(source.language).next().unwrap(), &toolbox.options.compiler_flags);
    let task = Task { tool: &tool, purpose, folder: toolbox.root(), flags, cancelled: &|| false };
    Ok(Built { program: Program::build(&toolbox, task, Adapted::new(&source))?, _toolbox: toolbox })
}

fn build_with(source: &str, options: Options) -> Built {
    try_build(source, Purpose::Verdict, options).unwrap()
}

fn build(source: &str) -> Built {
    build_with(source, Options::default())
}

fn shell(script: &str, options: &Options) -> Program {
    Program::command(&["sh", "-c", script].map(OsString::from), options, &std::env::temp_dir())
        .unwrap()
}

fn job(input: &str) -> Job {
    Job {
        program: ProgramId(0),
        input: input.into(),
        time_limit: None,
        fresh: false,
        has_files: true,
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
