//! Before a program is blamed, asks whether its tool, its headers, its standard or its Python is at fault.

use std::path::Path;
use std::thread;

use super::compile::Task;
use super::confinement::Fence;
use super::dialect::Dialect;
use super::error::Error;
use super::options::Confinement;
use super::program::Program;
use super::tool::Tool;
use super::toolbox::Toolbox;
use yut_judge::{BuildFailure, Ending, Job, ProgramId, Purpose, Run};
use yut_source::adapt::Adapted;
use yut_source::{Language, Source, lines_named};

/// What Python raises for a feature or a module that it lacks.
const LACKS: [&str; 6] = [
    "AttributeError",
    "ImportError",
    "ModuleNotFoundError",
    "NameError",
    "SyntaxError",
    "TypeError",
];

/// For a library whose `<filesystem>` does not compile as C++17, as that of MinGW-w64 8.1: our own
/// `bits/stdc++.h`, which leaves it out, or else the standard before it.
const WORKAROUNDS: [&str; 2] = ["-isystem include", "-std=gnu++14"];

/// Fails unless the task's tool builds and runs a trivial program. If it does so only with less
/// confinement, it gets as little less as will do.
pub(super) fn prove_tool(toolbox: &Toolbox, task: Task) -> Result<(), Error> {
    let proof = run_trivial(toolbox, task);
    if !matches!(proof, Err(Error::BrokenTool { .. })) || matches!(task.tool.fence, Fence::None) {
        return proof;
    }
    let mut looser = [task.tool.fence.clone(), Fence::VariablesOnly, Fence::None]
        .into_iter()
        .map(|fence| Tool { fence, compiles_freely: true, ..task.tool.clone() });
    let Some(tool) = looser.find(|tool| run_trivial(toolbox, Task { tool, ..task }).is_ok()) else {
        return proof;
    };
    // A free compiler would quote any file of the leader's that a member includes.
    let is_allowed = toolbox.options.confinement != Confinement::Required
        && !matches!(tool.fence, Fence::None)
        && (!task.tool.compiles_freely || tool.is_confined() != task.tool.is_confined());
    Err(if is_allowed { toolbox.adjust(tool) } else { Error::NotConfinable(tool.found) })
}

/// Adjusts the task's tool if what it `said` is the fault of the system's headers alone.
pub(super) fn prove_headers(
    toolbox: &Toolbox,
    task: Task,
    adapted: &Adapted,
    said: &str,
) -> Result<(), Error> {
    let first_error = said.lines().find(|line| line.contains("error")).unwrap_or_default();
    if task.tool.toolchain.language != Language::Cpp
        || task.tool.dialect == Some(Dialect::Cl)
        || !task.tool.workaround.is_empty()
        || first_error.starts_with(&adapted.name)
    {
        return Ok(());
    }
    let includes =
        adapted.text.lines().filter(|line| line.replace(' ', "").starts_with("#include<"));
    let text = Vec::from_iter(includes.chain(["int main() {}"])).join("\n");
    let builds = |tool: &Tool| {
        let headers_alone = Adapted { text: text.clone(), ..adapted.clone() };
        Program::build(toolbox, Task { tool, ..task }, headers_alone).is_ok()
    };
    if builds(task.tool) {
        return Ok(());
    }
    let mut others =
        WORKAROUNDS.map(|workaround| Tool { workaround, ..task.tool.clone() }).into_iter();
    others.find(builds).map_or(Ok(()), |tool| Err(toolbox.adjust(tool)))
}

fn run_trivial(toolbox: &Toolbox, task: Task) -> Result<(), Error> {
    let toolchain = task.tool.toolchain;
    let broken = |tool: &Path, said| Error::BrokenTool {
        language: toolchain.name(),
        tool: tool.to_owned(),
        said,
        install: toolchain.install(),
    };
    let name = format!("trivial.{}", toolchain.language.extension());
    let source = Source::new(&name, toolchain.trivial.as_bytes()).expect("it is a program");
    let task = Task { purpose: Purpose::Verdict, flags: &[], ..task };
    let program = match Program::build(toolbox, task, Adapted::new(&source)) {
        Err(Error::Build(BuildFailure::Rejected(said))) => {
            return Err(broken(&task.tool.path, said));
        }
        Err(Error::Build(_)) => return Err(broken(&task.tool.path, String::new())),
        built => built?,
    };
    let job = Job {
        program: ProgramId(0),
        input: String::new(),
        time_limit: None,
        fresh: true,
        has_files: false,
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
    toolbox: &Toolbox,
    task: Task,
    adapted: &Adapted,
    said: String,
) -> BuildFailure {
    let has_chosen =
        task.flags.iter().any(|flag| flag.starts_with("-std") || flag.starts_with("/std"));
    let Some(dialect) = task.tool.dialect.filter(|_| !has_chosen) else {
        return BuildFailure::Rejected(said);
    };
    let (used, others) = dialect.standards(task.tool.toolchain.language);
    let builds = |flag: &'static str| {
        let flags = &[task.flags, &[flag.to_owned()]].concat();
        Program::build(toolbox, Task { flags, ..task }, adapted.clone()).ok().map(|_| flag)
    };
    let found = thread::scope(|scope| {
        let tries = Vec::from_iter(others.iter().map(|flag| scope.spawn(|| builds(flag))));
        tries.into_iter().find_map(|attempt| attempt.join().ok().flatten())
    });
    match found {
        Some(flag) => BuildFailure::OtherStandard { said, used, flag },
        None => BuildFailure::Rejected(said),
    }
}

/// For a Python that may lack something: the error that it raised, and the user's line at fault.
/// The rest of a traceback is left out, since each Python names its frames in its own way.
pub(super) fn possible_lack<'a>(program: &Program, run: &'a Run) -> Option<(&'a str, usize)> {
    let is_python = program.tool.as_ref()?.toolchain.language == Language::Python;
    let error = run.stderr.lines().last()?.split(':').next()?;
    let line = lines_named(&run.stderr, &program.adapted.name).last()?;
    (is_python && run.ending != Ending::Exited(0) && LACKS.contains(&error))
        .then_some((error, line))
}

/// `program` under the first other Python that gets past where `failed` did.
pub(super) fn other_python(
    toolbox: &Toolbox,
    task: Task,
    program: &Program,
    job: &Job,
    failed: &Run,
) -> Option<Program> {
    let all = toolbox.tools(Language::Python).skip_while(|tool| tool.found != task.tool.found);
    all.skip(1).filter(|tool| tool.is_confined() == task.tool.is_confined()).find_map(|tool| {
        let task = Task { tool: &tool, ..task };
        let other = Program::build(toolbox, task, program.adapted.clone()).ok()?;
        let run = other.run(job, task.cancelled).ok()?;
        (possible_lack(&other, &run) != possible_lack(program, failed)).then_some(other)
    })
}
