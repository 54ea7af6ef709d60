//! The builds and runs of one check: the user's own program first, and then copies of it.

use std::collections::HashMap;
use std::ffi::OsString;

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::compile::Task;
use super::error::Error;
use super::jvm::Hosts;
use super::program::Program;
use super::second_opinion::{other_python, possible_lack, prove_tool, rejection};
use super::tool::{Tool, missing};
use super::toolbox::Toolbox;
use super::toolchain::Toolchain;
use super::{Confinement, read_neighbour, scratch, warm};
use tempfile::TempDir;
use yut_judge::{BuildFailure, Built, Crash, Ending, Job, Order, ProgramId, Purpose, Run};
use yut_source::adapt::{Adapted, Note};
use yut_source::{Language, Source};

/// What is being checked.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// The judge has its source. The path, and the folder that it was found in, serve to find the
    /// files beside it.
    File {
        path: &'a Path,
        group: Option<&'a Path>,
    },
    Command(&'a [OsString]),
}

pub(super) struct Session<'a> {
    toolbox: &'a Toolbox,
    subject: Subject<'a>,
    stopped: &'a (dyn Fn() -> bool + Sync),
    /// Before the programs, so that their files are closed when their folders go.
    hosts: Hosts<'a>,
    programs: Vec<Program>,
    /// Trials that were built before they were ordered, by their text.
    ready: HashMap<String, Program>,
    /// The user's own program under another Python, if one did better than the first.
    replacement: OnceLock<Option<Program>>,
    /// The tool has been seen to run a program.
    is_proved: AtomicBool,
    /// It holds the folders of all these programs, and goes last.
    folder: TempDir,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        toolbox: &'a Toolbox,
        subject: Subject<'a>,
        stopped: &'a (dyn Fn() -> bool + Sync),
    ) -> Result<Self, Error> {
        let folder = scratch::folder_in(toolbox.root())?;
        Ok(Self {
            toolbox,
            subject,
            stopped,
            hosts: Hosts::new(toolbox, folder.path()),
            programs: Vec::new(),
            ready: HashMap::new(),
            replacement: OnceLock::new(),
            is_proved: AtomicBool::new(false),
            folder,
        })
    }

    pub(super) fn build(&mut self, order: &Order) -> Result<Built, Error> {
        let program = match (self.subject, &order.source) {
            (Subject::Command(words), _) => {
                Program::command(words, &self.toolbox.options, self.folder.path())?
            }
            (Subject::File { path, group }, source) => {
                let source = source.as_ref().expect("the judge of a file has its source");
                let adapt = |source: &Source| {
                    let read = |name: &str| Some(read_neighbour(path, group, name)?.1);
                    Adapted::with_neighbours(source, &read)
                };
                if self.own().is_some_and(|own| own.adapted.notes.contains(&Note::NoCopies)) {
                    return Err(Error::Build(BuildFailure::Limit));
                }
                let is_copy = order.purpose == Purpose::Copy;
                let ready = is_copy.then(|| self.ready.remove(&source.text)).flatten();
                match (ready, self.own().and_then(|own| own.tool.as_ref())) {
                    (Some(program), _) => program,
                    (None, Some(tool)) => {
                        Program::build(self.toolbox, self.task(tool, order.purpose), adapt(source))?
                    }
                    (None, None) => self.build_with_copies(source, order, &adapt)?,
                }
            }
        };
        let built = program.describe(ProgramId(self.programs.len()));
        self.programs.push(program);
        Ok(built)
    }

    /// Any number may run at once. `cancelled` is asked every few milliseconds.
    pub(super) fn run(&self, job: &Job, cancelled: &dyn Fn() -> bool) -> Result<Run, Error> {
        let (program, is_own) = (&self.programs[job.program.0], job.program.0 == 0);
        if is_own && let Some(Some(replacement)) = self.replacement.get() {
            let mut run = replacement.run(job, cancelled)?;
            run.notes.extend((is_pypy(program) && !is_pypy(replacement)).then_some(Note::NotPyPy));
            return Ok(run);
        }
        let run = match warm::run(&self.hosts, program, job, cancelled)? {
            Some(run) => run,
            None => program.run(job, cancelled)?,
        };
        let Some(tool) = program.tool.as_ref().filter(|_| is_own) else { return Ok(run) };
        let task = self.task(tool, Purpose::Verdict);
        if !self.is_proved.load(Relaxed) && may_not_have_started(program, &run) {
            prove_tool(self.toolbox, task)?;
        }
        self.is_proved.store(true, Relaxed);
        let replace = || other_python(self.toolbox, task, program, job, &run);
        if possible_lack(program, &run).is_some() && self.replacement.get_or_init(replace).is_some()
        {
            return self.run(job, cancelled);
        }
        Ok(run)
    }

    /// The user's own program as it now runs. Its copies get the same tool.
    fn own(&self) -> Option<&Program> {
        self.replacement.get().and_then(Option::as_ref).or(self.programs.first())
    }

    fn task<'t>(&'t self, tool: &'t Tool, purpose: Purpose) -> Task<'t> {
        Task {
            tool,
            purpose,
            folder: self.folder.path(),
            flags: &self.toolbox.options.compiler_flags,
            cancelled: self.stopped,
        }
    }

    /// Builds the user's own program, and meanwhile a copy on each core that is left.
    fn build_with_copies(
        &mut self,
        source: &Source,
        order: &Order,
        adapt: &(dyn Fn(&Source) -> Adapted + Sync),
    ) -> Result<Program, Error> {
        let build_copy = |copy: &Source| {
            let tool = self.toolbox.tools(copy.language).next()?;
            let built = Program::build(self.toolbox, self.task(&tool, Purpose::Copy), adapt(copy));
            Some((copy.text.clone(), built.ok()?))
        };
        let (own, mut ready) = thread::scope(|scope| {
            let copies = order.copies.iter().take(self.toolbox.options.jobs - 1);
            let copies: Vec<_> = copies.map(|copy| scope.spawn(|| build_copy(copy))).collect();
            let own = self.build_first(source, order.purpose, &adapt(source));
            (own, HashMap::from_iter(copies.into_iter().filter_map(|it| it.join().ok()?)))
        });
        let own = own?;
        let path = |program: &Program| program.tool.as_ref().map(|tool| tool.path.clone());
        ready.retain(|_, copy| path(copy) == path(&own));
        self.ready = ready;
        Ok(own)
    }

    fn confinement_note(&self, tool: &Tool, adapted: &Adapted) -> Option<Note> {
        match self.toolbox.options.confinement {
            Confinement::Off => None,
            _ if tool.is_confined() => adapted.outside_path().map(Note::OutsidePath),
            _ if adapted.can_reach_outside() => Some(Note::NoCopies),
            _ => Some(Note::Unconfined),
        }
    }

    /// Builds with the first tool that works, or for Python the first that knows the syntax.
    fn build_first(
        &self,
        source: &Source,
        purpose: Purpose,
        adapted: &Adapted,
    ) -> Result<Program, Error> {
        let python = self.toolbox.options.python;
        let (mut rejected, mut broken, mut pypy_refused) = (None, None, false);
        for tool in self.toolbox.tools(source.language) {
            if !tool.is_confined() && self.toolbox.options.confinement == Confinement::Required {
                return Err(Error::NotConfinable(tool.found));
            }
            let task = self.task(&tool, purpose);
            let said = match Program::build(self.toolbox, task, adapted.clone()) {
                Ok(mut program) => {
                    program.adapted.notes.extend(pypy_refused.then_some(Note::NotPyPy));
                    program.adapted.notes.extend(self.confinement_note(&tool, adapted));
                    return Ok(program);
                }
                Err(Error::Build(BuildFailure::Rejected(said))) => said,
                Err(error) => return Err(error),
            };
            match prove_tool(self.toolbox, task) {
                Ok(()) => rejected = Some(rejection(self.toolbox, task, adapted, said)),
                Err(error @ Error::BrokenTool { .. }) => broken = broken.or(Some(error)),
                Err(error) => return Err(error),
            }
            pypy_refused |= tool.toolchain.is_pypy;
            if rejected.is_some() && source.language != Language::Python {
                break;
            }
        }
        let wanted = Toolchain::of(source.language, python).last().expect("there is always one");
        Err(rejected.map(Error::Build).or(broken).unwrap_or(missing(wanted, wanted.tools[0])))
    }
}

fn is_pypy(program: &Program) -> bool {
    program.tool.as_ref().is_some_and(|tool| tool.toolchain.is_pypy)
}

/// Whether a run failed with no sign that the user's code had begun.
fn may_not_have_started(program: &Program, run: &Run) -> bool {
    match run.ending {
        _ if run.stderr.contains(&program.adapted.name) => false,
        Ending::Exited(0) => run.stdout.is_empty(),
        Ending::Crashed(Crash::Segfault | Crash::Abort | Crash::Arithmetic) => !program.is_native(),
        Ending::Exited(_) | Ending::Crashed(_) => true,
        _ => false,
    }
}
