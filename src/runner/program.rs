//! A program that is ready to take inputs.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::compile::{self, Build, command_in, without_folder};
use super::language::{Launch, Toolchain};
use super::output::Output;
use super::process::supervise;
use super::{Error, Options};
use crate::judge::{Built, Ending, Job, Limits, ProgramId, Purpose, Run, SWITCH};
use crate::source::Source;
use crate::source::adapt::Note;

/// Where cases run that need no folder of their own.
const COMMON_FOLDER: &str = "cases";

pub(super) struct Program {
    /// `None` for an arbitrary command.
    language: Option<&'static Toolchain>,
    limits: Limits,
    build: Build,
    scratch: TempDir,
}

impl Program {
    /// Builds `source` in a scratch folder, which lasts as long as the program.
    pub(super) fn build(
        source: &Source,
        purpose: Purpose,
        options: &Options,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Self, Error> {
        let (language, scratch) = (Toolchain::of(source.language, options.python), new_scratch()?);
        let build = compile::build(source, purpose, language, options, scratch.path(), stopped)?;
        Ok(Self { language: Some(language), limits: language.limits(options), build, scratch })
    }

    /// A command to run as it is, in the current folder and under the base limits.
    pub(super) fn command(argv: &[OsString], options: &Options) -> Result<Self, Error> {
        let (name, arguments) = argv.split_first().ok_or(Error::CommandNotFound)?;
        let executable = which::which(name).map_err(|_| Error::CommandNotFound)?;
        Ok(Self {
            language: None,
            limits: Limits::new(options.time_limit, options.memory_limit_mib),
            build: Build { executable, arguments: arguments.to_vec(), ..Build::default() },
            scratch: new_scratch()?,
        })
    }

    pub(super) fn describe(&self, program: ProgramId) -> Built {
        Built {
            program,
            language: self.language.map(|language| language.name),
            limits: self.limits,
            notes: self.build.adapted.notes.clone(),
            warnings: self.build.warnings.clone(),
            time: self.build.time,
        }
    }

    /// Runs one case; any number may run at once. `cancelled` is asked every few milliseconds,
    /// and once it says yes the case is killed and gives `None`.
    pub(super) fn run(&self, job: &Job, cancelled: &dyn Fn() -> bool) -> io::Result<Option<Run>> {
        // Making a folder is dear beside a spawn, so only a case with files gets its own.
        let Build { is_script, adapted, .. } = &self.build;
        if !is_script && adapted.fixed_files.is_empty() {
            return self.run_in(&self.scratch.path().join(COMMON_FOLDER), job, cancelled);
        }
        let folder = TempDir::with_prefix_in("case-", self.scratch.path())?;
        for name in adapted.fixed_files.names() {
            fs::write(folder.path().join(name), &job.input)?;
        }
        if *is_script {
            fs::write(folder.path().join(&adapted.file_name), &adapted.text)?;
        }
        self.run_in(folder.path(), job, cancelled)
    }

    fn run_in(
        &self,
        folder: &Path,
        job: &Job,
        cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let build = &self.build;
        // A file, as at a judge: it ends, it can be left unread, and its offset shows if it was.
        let mut stdin = tempfile::tempfile_in(folder)?;
        stdin.write_all(job.input.as_bytes())?;
        stdin.rewind()?;

        let mut command = match self.language {
            Some(_) => command_in(folder, &build.executable),
            None => Command::new(&build.executable),
        };
        if !job.switch.is_empty() {
            command.env(SWITCH, &job.switch);
            if self.language.is_some_and(|it| matches!(it.launch, Launch::Jvm(_))) {
                command.arg(format!("-D{SWITCH}={}", job.switch));
            }
        }
        let time = job.time_limit.map_or(self.limits.time, |lower| lower.min(self.limits.time));
        command.args(&build.arguments).env("ONLINE_JUDGE", "1").stdin(stdin.try_clone()?);
        let mut output = Output::default();
        let Some((ending, usage)) =
            supervise(&mut command, Limits { time, ..self.limits }, &mut output, cancelled)?
        else {
            return Ok(None);
        };

        let left_stdin_unread = ending == Ending::Exited(0) && stdin.stream_position()? == 0;
        let fixed_file = build.adapted.fixed_files.suspect().filter(|_| left_stdin_unread);
        let stderr = without_folder(&without_folder(&output.stderr(), folder), self.scratch.path());
        Ok(Some(Run {
            ending: ending.in_light_of(&stderr),
            stdout: output.stdout(),
            stderr: build.adapted.aliases.restore(stderr),
            time: usage.time,
            peak_memory: (usage.memory > 0).then_some(usage.memory),
            notes: Vec::from_iter(fixed_file.map(|path| Note::FixedFile(path.to_owned()))),
        }))
    }
}

fn new_scratch() -> io::Result<TempDir> {
    let scratch = TempDir::with_prefix("yut-")?;
    fs::create_dir(scratch.path().join(COMMON_FOLDER))?;
    Ok(scratch)
}
