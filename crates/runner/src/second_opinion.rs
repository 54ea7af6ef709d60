//! Before a program is blamed, asks whether its tool, its standard or its Python is at fault.

use std::path::Path;
use std::thread;

use super::compile::{Compiler, Task};
use super::error::Error;
use super::program::Program;
use super::tool::Tool;
use yut_judge::{BuildFailure, Ending, Job, ProgramId, Purpose, Run};
use yut_source::adapt::Adapted;
use yut_source::{Language, Source};

/// What Python raises for a feature or a module that it lacks.
const LACKS: [&str; 6] = [
    "AttributeError",
    "ImportError",
    "ModuleNotFoundError",
    "NameError",
    "SyntaxError",
    "TypeError",
];

/// Fails unless the task's tool builds and runs a trivial program.
pub(super) fn prove_tool(compiler: &Compiler, task: Task) -> Result<(), Error> {
    let toolchain = task.tool.toolchain;
    let broken = |tool: &Path, said| Error::BrokenTool {
        language: toolchain.name(),
        tool: tool.to_owned(),
        said,
        install: toolchain.install(),
    };
    let name = format!("trivial.{}", toolchain.language.extension());
    let source = Source::new(&name, toolchain.trivial.as_bytes()).expect("it is a program");
    let task = Task { purpose: Purpose::Copy, flags: &[], ..task };
    let program = match Program::build(compiler, task, Adapted::new(&source)) {
        Err(Error::Build(BuildFailure::Rejected(said))) => {
            return Err(broken(&task.tool.path, said));
        }
        Err(Error::Build(_)) => return Err(broken(&task.tool.path, String::new())),
        built => built?,
    };
    let job = Job {
        program: ProgramId(0),
        input: String::new(),
        switch: String::new(),
        time_limit: None,
        fresh: true,
    };
    let runtime = if program.is_native() { &task.tool.path } else { &program.executable };
    match program.run(&job, task.cancelled) {
        Ok(Run { ending: Ending::Exited(0), stdout, .. }) if !stdout.is_empty() => Ok(()),
        Ok(run @ Run { ending: Ending::Exited(_) | Ending::Crashed(_), .. }) => {
            Err(broken(runtime, run.stderr + &run.stdout))
        }
        Err(Error::System(error)) => Err(broken(runtime, error.to_string())),
        // The user may have set limits that nothing can meet.
        limit_or_error => limit_or_error.map(drop),
    }
}

/// The compiler's rejection, with the flag for another standard if that builds the program.
pub(super) fn rejection(
    compiler: &Compiler,
    task: Task,
    adapted: &Adapted,
    said: String,
) -> BuildFailure {
    let has_chosen = task.flags.iter().any(|it| it.starts_with("-std") || it.starts_with("/std"));
    let Some(dialect) = task.tool.dialect.filter(|_| !has_chosen) else {
        return BuildFailure::Rejected(said);
    };
    let (used, others) = dialect.standards(task.tool.toolchain.language);
    let builds = |flag: &'static str| {
        let flags = &[task.flags, &[flag.to_owned()]].concat();
        Program::build(compiler, Task { flags, ..task }, adapted.clone()).ok().map(|_| flag)
    };
    let found = thread::scope(|scope| {
        let tries = Vec::from_iter(others.iter().map(|flag| scope.spawn(|| builds(flag))));
        tries.into_iter().find_map(|it| it.join().ok().flatten())
    });
    match found {
        Some(flag) => BuildFailure::OtherStandard { said, used, flag },
        None => BuildFailure::Rejected(said),
    }
}

/// For a Python that may lack something: the error that it raised, and the user's line at fault.
pub(super) fn possible_lack<'a>(program: &Program, run: &'a Run) -> Option<(&'a str, &'a str)> {
    let is_python = program.tool.as_ref()?.toolchain.language == Language::Python;
    let error = run.stderr.lines().last()?.split(':').next()?;
    let place = run.stderr.lines().rfind(|line| line.contains(&program.adapted.name))?;
    (is_python && run.ending != Ending::Exited(0) && LACKS.contains(&error))
        .then_some((error, place))
}

/// `program` under the first other Python that gets past where `failed` did.
pub(super) fn other_python(
    compiler: &Compiler,
    task: Task,
    program: &Program,
    job: &Job,
    failed: &Run,
) -> Option<Program> {
    let all = Tool::all(Language::Python, compiler.options.python);
    all.skip_while(|it| it.path != task.tool.path).skip(1).find_map(|tool| {
        let task = Task { tool: &tool, ..task };
        let other = Program::build(compiler, task, program.adapted.clone()).ok()?;
        let run = other.run(job, task.cancelled).ok()?;
        (possible_lack(&other, &run) != possible_lack(program, failed)).then_some(other)
    })
}
