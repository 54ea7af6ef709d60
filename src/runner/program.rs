//! A program that is ready to take inputs.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use super::compile::{self, Build, command_in, without_folder};
use super::language::Language;
use super::output::Output;
use super::process::supervise;
use super::scratch::Scratch;
use super::{Ending, Error, Limits, Note, Options, Run, interrupt};

/// Where cases run that need no folder of their own.
const COMMON_FOLDER: &str = "cases";

pub(crate) struct Program {
    /// `None` for an arbitrary command.
    language: Option<&'static Language>,
    limits: Limits,
    build: Build,
    scratch: Scratch,
    left_stdin_unread: AtomicBool,
}

impl Program {
    /// Builds a copy of the source file in a scratch folder, which lasts as long as the program.
    pub(crate) fn build(path: &Path, options: &Options) -> Result<Self, Error> {
        fs::metadata(path).map_err(Error::Unreadable)?;
        let language = Language::of(path, options.python).ok_or(Error::UnknownLanguage)?;
        interrupt::deferred(|| {
            let scratch = new_scratch()?;
            Ok(Self {
                language: Some(language),
                limits: language.limits(options),
                build: compile::build(path, language, options, scratch.path())?,
                scratch,
                left_stdin_unread: AtomicBool::new(false),
            })
        })
    }

    /// A command to run as it is, in the current folder and under the base limits.
    pub(crate) fn command(argv: &[OsString], options: &Options) -> Result<Self, Error> {
        let (name, arguments) = argv.split_first().ok_or(Error::CommandNotFound)?;
        let executable = which::which(name).map_err(|_| Error::CommandNotFound)?;
        Ok(Self {
            language: None,
            limits: Limits::new(options.time_limit, options.memory_limit_mib),
            build: Build { executable, arguments: arguments.to_vec(), ..Build::default() },
            scratch: interrupt::deferred(new_scratch)?,
            left_stdin_unread: AtomicBool::new(false),
        })
    }

    /// The language's name, such as `C++` or `PyPy`.
    pub(crate) fn language(&self) -> Option<&'static str> {
        self.language.map(|language| language.name)
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    /// Ask after running: only a run shows whether a fixed file is really read.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let unread = self.left_stdin_unread.load(Ordering::Relaxed);
        let path = self.build.fixed_files.suspect().filter(|_| unread);
        let fixed_file = path.map(|path| Note::FixedFile(path.to_owned()));
        self.build.notes.iter().cloned().chain(fixed_file).collect()
    }

    /// Runs one case; any number may run at once. `cancelled` is asked every few milliseconds,
    /// and once it says yes the case is killed and gives `None`.
    pub(crate) fn run(
        &self,
        input: &[u8],
        cancelled: impl Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        interrupt::deferred(|| {
            // Making a folder is dear beside a spawn, so only a case with files gets its own.
            let build = &self.build;
            if build.script.is_none() && build.fixed_files.is_empty() {
                return self.run_in(&self.scratch.path().join(COMMON_FOLDER), input, &cancelled);
            }
            let folder = tempfile::TempDir::with_prefix_in("case-", self.scratch.path())?;
            build.fixed_files.supply(folder.path(), input)?;
            if let Some((name, text)) = &build.script {
                fs::write(folder.path().join(name), text)?;
            }
            self.run_in(folder.path(), input, &cancelled)
        })
    }

    fn run_in(
        &self,
        folder: &Path,
        input: &[u8],
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let build = &self.build;
        // A file, as at a judge: it ends, it can be left unread, and its offset shows if it was.
        let mut stdin = tempfile::tempfile_in(folder)?;
        stdin.write_all(input)?;
        stdin.rewind()?;

        let mut command = match self.language {
            Some(_) => command_in(folder, &build.executable),
            None => Command::new(&build.executable),
        };
        command.args(&build.arguments).env("ONLINE_JUDGE", "1").stdin(stdin.try_clone()?);
        let mut output = Output::default();
        let Some((ending, usage)) = supervise(&mut command, self.limits, &mut output, cancelled)?
        else {
            return Ok(None);
        };

        if ending == Ending::Exited(0) && stdin.stream_position()? == 0 {
            self.left_stdin_unread.store(true, Ordering::Relaxed);
        }
        let stderr = without_folder(&without_folder(&output.stderr(), folder), self.scratch.path());
        Ok(Some(Run {
            ending: ending.in_light_of(&stderr),
            stdout: output.stdout(),
            stderr: build.aliases.restore(stderr),
            time: usage.time,
            peak_memory: (usage.memory > 0).then_some(usage.memory),
        }))
    }
}

fn new_scratch() -> io::Result<Scratch> {
    let scratch = Scratch::new()?;
    fs::create_dir(scratch.path().join(COMMON_FOLDER))?;
    Ok(scratch)
}
