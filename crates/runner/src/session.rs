//! The builds and runs of one check: the user's own program first, and then copies of it.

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
use super::second_opinion::{other_python, possible_lack, prove_headers, prove_tool, rejection};
use super::tool::{Tool, missing};
use super::toolbox::Toolbox;
use super::toolchain::Toolchain;
use super::{Confinement, drivers, read_neighbour, scratch, warm};
use tempfile::TempDir;
use yut_judge::{BuildFailure, Built, Crash, Ending, Job, Order, ProgramId, Purpose, Run};
use yut_source::adapt::{Adapted, Note, refused_right};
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
    /// The copy that will be ordered next, and what came of building it before that.
    next: Option<(Source, OnceLock<Result<Program, Error>>)>,
    /// The tool that would not build the user's own program.
    rejecter: Option<Tool>,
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
            next: None,
            rejecter: None,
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
            (Subject::File { .. }, source) => {
                let source = source.as_ref().expect("the judge of a file has its source");
                let is_replaced = matches!(self.replacement.get(), Some(Some(_)));
                let ready =
                    self.next.take().filter(|(next, _)| next.text == source.text && !is_replaced);
                match ready.and_then(|(_, built)| built.into_inner()) {
                    Some(built) => built?,
                    None if self.own().is_some() => self.build_copy(source, order.purpose)?,
                    None => self.build_with_next(source, order.next.as_ref())?,
                }
            }
        };
        let built = program.describe(ProgramId(self.programs.len()));
        self.programs.push(program);
        Ok(built)
    }

    /// Builds the next copy now, if that is still to do.
    pub(super) fn build_ahead(&self) {
        if let Some((copy, built)) = &self.next {
            // The first runs wait for that class, and one compiler serves both.
            if copy.language == Language::Java {
                self.toolbox.javac.host(self.toolbox);
            }
            built.get_or_init(|| self.build_copy(copy, Purpose::Steered));
        }
    }

    fn build_copy(&self, source: &Source, purpose: Purpose) -> Result<Program, Error> {
        let own = self.own().filter(|own| !own.adapted.notes.contains(&Note::NoCopies));
        let tool =
            own.and_then(|own| own.tool.as_ref()).ok_or(Error::Build(BuildFailure::Limit))?;
        let quicker = (purpose == Purpose::Steered).then(|| self.quicker_to_start(tool)).flatten();
        Program::build(
            self.toolbox,
            self.task(quicker.as_ref().unwrap_or(tool), purpose),
            self.adapt(source),
        )
    }

    fn adapt(&self, source: &Source) -> Adapted {
        Adapted::with_neighbours(source, &|name| match self.subject {
            Subject::File { path, group } => Some(read_neighbour(path, group, name)?.1),
            Subject::Command(_) => None,
        })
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
            None if drivers::stay_for(program) => drivers::run(program, job, cancelled)?,
            None => program.run(job, cancelled)?,
        };
        let Some(tool) = program.tool.as_ref().filter(|_| is_own) else { return Ok(run) };
        let task = self.task(tool, Purpose::Verdict);
        if !self.is_proved.load(Relaxed) && may_not_have_started(program, &run) {
            prove_tool(self.toolbox, task)?;
        }
        self.is_proved.store(true, Relaxed);
        if tool.is_confined()
            && run.ending != Ending::Exited(0)
            && let Some(words) = refused_right(&run.stderr)
        {
            return Err(Error::Refused(words.to_owned()));
        }
        let replace = || other_python(self.toolbox, task, program, job, &run);
        if possible_lack(program, &run).is_some() && self.replacement.get_or_init(replace).is_some()
        {
            return self.run(job, cancelled);
        }
        Ok(run)
    }

    /// The one that built or rejected the user's own program.
    pub(super) fn tool(&self) -> Option<&Tool> {
        self.own().and_then(|own| own.tool.as_ref()).or(self.rejecter.as_ref())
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

    /// CPython in place of PyPy, whose JIT does not repay its start on a few moves.
    fn quicker_to_start(&self, tool: &Tool) -> Option<Tool> {
        let mut tools = self.toolbox.tools(Language::Python);
        // One that did not say where it is installed is a mere link to a store, or is broken.
        let is_sound =
            |other: &Tool| !other.variables.is_empty() && other.is_confined() == tool.is_confined();
        tool.toolchain
            .is_pypy
            .then(|| tools.find(|other| !other.toolchain.is_pypy && is_sound(other)))?
    }

    /// Builds the user's own program. If a core is left, a copy in C or C++ is built meanwhile, and any
    /// other during the first runs.
    fn build_with_next(
        &mut self,
        source: &Source,
        next: Option<&Source>,
    ) -> Result<Program, Error> {
        let (adapted, next) = (self.adapt(source), next.filter(|_| self.toolbox.options.jobs > 1));
        let first = self.toolbox.tools(source.language).next();
        let first =
            first.filter(|tool| tool.dialect.is_some() && self.admit(tool, &adapted).is_ok());
        let (mut rejecter, mut built) = (None, OnceLock::new());
        let own = thread::scope(|scope| {
            if let Some((copy, tool)) = next.zip(first.as_ref()) {
                let (toolbox, task, built) =
                    (self.toolbox, self.task(tool, Purpose::Steered), &built);
                let copy = self.adapt(copy);
                scope.spawn(move || built.set(Program::build(toolbox, task, copy)).is_ok());
            }
            self.build_first(source, &adapted, &mut rejecter)
        });
        self.rejecter = rejecter;
        let own = own?;
        if own.tool.as_ref().map(|tool| &tool.found) != first.as_ref().map(|tool| &tool.found) {
            built.take();
        }
        self.next = next.map(|copy| (copy.clone(), built));
        Ok(own)
    }

    /// Fails if the program may not be run by `tool`, and otherwise gives what to say of that.
    fn admit(&self, tool: &Tool, adapted: &Adapted) -> Result<Option<Note>, Error> {
        match self.toolbox.options.confinement {
            Confinement::Off => Ok(None),
            _ if tool.is_confined() => Ok(adapted.outside_path().map(Note::OutsidePath)),
            Confinement::Required => Err(Error::Unconfined),
            _ if !adapted.can_reach_outside() => Ok(Some(Note::Unconfined)),
            Confinement::Preferred => Err(Error::Unconfined),
            Confinement::Waived => Ok(Some(Note::NoCopies)),
        }
    }

    /// Builds with the first tool that works, or for Python the first that knows the syntax.
    fn build_first(
        &self,
        source: &Source,
        adapted: &Adapted,
        rejecter: &mut Option<Tool>,
    ) -> Result<Program, Error> {
        let python = self.toolbox.options.python;
        let (mut rejected, mut broken, mut pypy_refused) = (None, None, false);
        for tool in self.toolbox.tools(source.language) {
            let (note, task) = (self.admit(&tool, adapted)?, self.task(&tool, Purpose::Verdict));
            let said = match Program::build(self.toolbox, task, adapted.clone()) {
                Ok(mut program) => {
                    program.adapted.notes.extend(pypy_refused.then_some(Note::NotPyPy));
                    program.adapted.notes.extend(note);
                    return Ok(program);
                }
                Err(Error::Build(BuildFailure::Rejected(said))) => said,
                Err(error) => return Err(error),
            };
            match prove_tool(self.toolbox, task) {
                Ok(()) => {
                    prove_headers(self.toolbox, task, adapted, &said)?;
                    // The Python that the user's shell would run is the one to hear from.
                    if rejecter.as_ref().is_none_or(|first| first.toolchain.is_pypy) {
                        rejected = Some(rejection(self.toolbox, task, adapted, said));
                        *rejecter = Some(tool.clone());
                    }
                }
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
