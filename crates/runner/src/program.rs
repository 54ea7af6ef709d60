//! A program that is ready to take inputs.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use tempfile::TempDir;

use super::compile::{BINARY, Task, write_sources};
use super::confinement::Process;
use super::error::Error;
use super::options::Options;
use super::output::{MAX_OUTPUT, Output};
use super::process::supervise;
use super::resident::Resident;
use super::tool::{Said, Tool};
use super::toolbox::Toolbox;
use super::toolchain::Launch;
use super::{jvm, scratch};
use yut_judge::{Built, Ending, Job, Limits, ProgramId, Purpose, Run};
use yut_source::adapt::{Adapted, Note, is_refused_network, refused_path};

/// Sanitizers take about this many times the time and the memory.
const SANITIZER_COST: u32 = 4;
/// Leaks are no fault at a judge. A failed assertion of the library should name its caller.
const SANITIZER_OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

pub(super) struct Program {
    /// `None` for an arbitrary command.
    pub(super) tool: Option<Tool>,
    pub(super) purpose: Purpose,
    pub(super) adapted: Adapted,
    pub(super) limits: Limits,
    pub(super) executable: PathBuf,
    /// For running it in a folder just below `scratch`.
    arguments: Vec<OsString>,
    said: Said,
    /// Each with its folder. They come before `scratch`, so that they have ended when it goes.
    pub(super) idle_drivers: Mutex<Vec<(Resident, TempDir)>>,
    pub(super) scratch: TempDir,
    /// It has shown that it cannot share a JVM.
    pub(super) needs_own_process: AtomicBool,
}

/// A run, before it is put in the user's terms.
pub(super) struct Raw {
    pub(super) ending: Ending,
    pub(super) output: Output,
    pub(super) time: Duration,
    pub(super) peak_memory: Option<u64>,
    pub(super) left_stdin_unread: bool,
}

impl Program {
    /// Builds in a scratch folder, which lasts as long as the program.
    pub(super) fn build(toolbox: &Toolbox, task: Task, adapted: Adapted) -> Result<Self, Error> {
        let (Task { tool, purpose, .. }, scratch) = (task, scratch::folder_in(task.folder)?);
        let said = toolbox.compile(task, &adapted, scratch.path())?;
        let mut limits = tool.toolchain.limits(&toolbox.options);
        if purpose == Purpose::Inspection && tool.dialect.is_some() {
            limits.time *= SANITIZER_COST;
            limits.memory *= u64::from(SANITIZER_COST);
        }
        let (executable, arguments) = match tool.toolchain.launch {
            Launch::Native => (scratch.path().join(BINARY), Vec::new()),
            Launch::Jvm(jar) => {
                let launch = match jar {
                    "" => vec!["-cp".into(), "..".into(), adapted.class.clone()],
                    jar => vec!["-jar".into(), format!("../{jar}")],
                };
                (tool.java()?, [jvm::flags(limits), launch].concat())
            }
            Launch::Script(flags) => {
                let words = flags.split(' ').chain([&*adapted.file_name]);
                (tool.path.clone(), words.map(String::from).collect())
            }
        };
        let (tool, arguments) =
            (Some(tool.clone()), arguments.into_iter().map(Into::into).collect());
        Ok(Self {
            tool,
            purpose,
            adapted,
            limits,
            executable,
            arguments,
            said,
            scratch,
            needs_own_process: false.into(),
            idle_drivers: Mutex::default(),
        })
    }

    /// A command to run as it is, in the current folder and under the base limits.
    pub(super) fn command(
        words: &[OsString],
        options: &Options,
        folder: &Path,
    ) -> Result<Self, Error> {
        let (name, arguments) = words.split_first().ok_or(Error::CommandNotFound)?;
        // The current folder comes first where the shell has it so, and elsewhere last.
        let mut places = [name.into(), Path::new(".").join(name)];
        if cfg!(windows) {
            places.reverse();
        }
        let executable = places.iter().find_map(|place| which::which(place).ok());
        Ok(Self {
            tool: None,
            purpose: Purpose::Verdict,
            adapted: Adapted::default(),
            limits: Limits::new(options.time_limit, options.memory_limit_mib),
            executable: executable.ok_or(Error::CommandNotFound)?,
            arguments: arguments.to_vec(),
            said: Said::default(),
            scratch: scratch::folder_in(folder)?,
            needs_own_process: false.into(),
            idle_drivers: Mutex::default(),
        })
    }

    pub(super) fn describe(&self, program: ProgramId) -> Built {
        Built {
            program,
            language: self.tool.as_ref().map(|tool| tool.toolchain.name()),
            limits: self.limits,
            notes: self.adapted.notes.clone(),
            names_files: !self.adapted.fixed_files.is_empty(),
            warnings: self.said.text.clone(),
            time: self.said.time,
        }
    }

    pub(super) fn launch(&self) -> Option<&'static Launch> {
        self.tool.as_ref().map(|tool| &tool.toolchain.launch)
    }

    /// Runs one case in a process of its own; any number may run at once. `cancelled` is asked
    /// every few milliseconds.
    pub(super) fn run(&self, job: &Job, cancelled: &dyn Fn() -> bool) -> Result<Run, Error> {
        self.run_in(self.folder_for(job)?.path(), job, cancelled)
    }

    /// A new folder to run in.
    pub(super) fn folder_for(&self, job: &Job) -> Result<TempDir, Error> {
        let folder = scratch::folder_in(self.scratch.path())?;
        self.write_fixed_files(folder.path(), job)?;
        if self.is_script() {
            // A script may look for its files beside itself.
            write_sources(&self.adapted, folder.path())?;
        }
        Ok(folder)
    }

    pub(super) fn write_fixed_files(&self, folder: &Path, job: &Job) -> Result<(), Error> {
        let mut names = self.adapted.fixed_files.names().filter(|_| job.has_files);
        names.try_for_each(|name| scratch::write(folder.join(name), &job.input))
    }

    fn run_in(&self, folder: &Path, job: &Job, cancelled: &dyn Fn() -> bool) -> Result<Run, Error> {
        let mut stdin = stdin_file(folder, &job.input).map_err(scratch::unusable)?;
        let mut process = self.process_in(folder);
        process.command.stdin(stdin.try_clone()?);
        let (limits, mut output) = (self.limits.lowered(job.time_limit), Output::default());
        let supervised = supervise(&mut process, limits, &mut output, cancelled);
        let (ending, usage) = match supervised {
            Ok(ended) => ended.ok_or(Error::Cancelled)?,
            // It was built a moment ago, so something has stopped it or taken it away.
            Err(error) if cfg!(windows) && self.is_native() => return Err(Error::Blocked(error)),
            Err(error) if error.kind() == ErrorKind::PermissionDenied && self.is_native() => {
                return Err(scratch::unusable(error));
            }
            Err(error) => return Err(error.into()),
        };
        let peak_memory = (usage.memory > 0).then_some(usage.memory);
        let left_stdin_unread = stdin.stream_position()? == 0;
        let raw = Raw { ending, output, time: usage.time, peak_memory, left_stdin_unread };
        Ok(self.conclude(raw, folder, job))
    }

    pub(super) fn is_native(&self) -> bool {
        matches!(self.launch(), Some(Launch::Native))
    }

    pub(super) fn is_script(&self) -> bool {
        matches!(self.launch(), Some(Launch::Script(_)))
    }

    pub(super) fn process_in(&self, folder: &Path) -> Process {
        let mut process = match &self.tool {
            Some(tool) => tool.running(&self.executable, folder, &[self.scratch.path()]),
            None => Process::free(&self.executable),
        };
        let command = &mut process.command;
        if self.purpose == Purpose::Inspection {
            command.envs(SANITIZER_OPTIONS);
        }
        command.args(&self.arguments).env("ONLINE_JUDGE", "1");
        process
    }

    /// Puts a case that ran in `folder` in the user's terms.
    pub(super) fn conclude(&self, raw: Raw, folder: &Path, job: &Job) -> Run {
        let Raw { ending, output, time, peak_memory, left_stdin_unread } = raw;
        let Adapted { fixed_files, aliases, name, .. } = &self.adapted;
        let (mut stdout, mut notes) = (output.stdout(), Vec::new());
        if ending == Ending::Exited(0) {
            let read = |name: &str| read_output(&folder.join(name)).ok();
            notes = fixed_files.settle(&mut stdout, &job.input, left_stdin_unread, read);
        }
        let stderr = scratch::relative(&output.stderr(), folder);
        let stderr = aliases.restore(scratch::relative(&stderr, self.scratch.path()));
        if self.tool.as_ref().is_some_and(Tool::is_confined) {
            notes.extend(refused_path(&stderr).map(Note::Refused));
            notes.extend(is_refused_network(&stderr).then_some(Note::RefusedNetwork));
        }
        Run { ending, stdout, stderr, time, peak_memory, has_read_stdin: !left_stdin_unread, notes }
            .interpreted(name)
    }
}

/// A file, as at a judge: it ends, it can be left unread, and its offset shows if it was.
fn stdin_file(folder: &Path, input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile_in(folder)?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn read_output(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_OUTPUT as u64).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
