//! A compiler or interpreter on this machine: finding it, and running it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::confinement::{Access, Fence, Process};
use super::dialect::{Dialect, Target};
use super::error::Error;
use super::options::Python;
use super::output::Output;
use super::process::supervise;
use super::system;
use super::toolchain::Toolchain;
use yut_judge::{BuildFailure, Ending, Limits};
use yut_source::Language;
use yut_source::decode_file;

#[derive(Clone)]
pub(super) struct Tool {
    pub(super) toolchain: &'static Toolchain,
    /// Where the PATH led to.
    pub(super) found: PathBuf,
    pub(super) path: PathBuf,
    /// For C and C++.
    pub(super) dialect: Option<Dialect>,
    /// Flags without which its own headers do not compile.
    pub(super) workaround: &'static str,
    /// The `java` that it runs on, if it has said so.
    pub(super) runtime: Option<PathBuf>,
    /// Around its programs, and around itself unless `compiles_freely`.
    pub(super) fence: Fence,
    pub(super) compiles_freely: bool,
    /// What it and its programs read, beyond the system's files.
    pub(super) reads: Vec<PathBuf>,
    /// What it writes as a compiler, beyond the folder of the build.
    pub(super) cache: Option<PathBuf>,
    pub(super) variables: Vec<(OsString, OsString)>,
}

/// How a tool's work went.
#[derive(Default)]
pub(super) struct Said {
    pub(super) succeeded: bool,
    /// Both streams.
    pub(super) text: String,
    pub(super) time: Duration,
}

/// Roomy enough for Kotlin, the slowest to compile.
pub(super) fn compile_limits() -> Limits {
    Limits::new(Duration::from_secs(90), 3072)
}

impl Tool {
    /// As they are found, before the [`Toolbox`](super::toolbox::Toolbox) has prepared them.
    pub(super) fn all(language: Language, python: Option<Python>) -> impl Iterator<Item = Self> {
        let is_c = matches!(language, Language::C | Language::Cpp);
        Toolchain::of(language, python).iter().flat_map(move |toolchain| {
            let at = move |path: PathBuf, dialect, variables| Self {
                toolchain,
                found: path.clone(),
                path,
                dialect,
                workaround: "",
                runtime: None,
                fence: Fence::None,
                compiles_freely: false,
                reads: Vec::new(),
                cache: None,
                variables,
            };
            let named = toolchain.tools.iter().flat_map(|name| find(name));
            let named = named
                .map(move |path| at(path.clone(), is_c.then(|| dialect_of(&path)), Vec::new()));
            let cl = is_c.then_some(system::visual_studio).into_iter().filter_map(|find| find());
            named.chain(cl.map(move |cl| {
                let set =
                    cl.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
                at(cl.get_program().into(), Some(Dialect::Cl), set.collect())
            }))
        })
    }

    /// `executable` as a compiler that works in `folder`.
    pub(super) fn compiling(&self, executable: &Path, folder: &Path) -> Process {
        let writes = [folder.to_owned()].into_iter().chain(self.cache.clone()).collect();
        let fence = if self.compiles_freely { &Fence::None } else { &self.fence };
        self.process(
            executable,
            fence,
            Access { writes, reads: self.reads.clone(), is_compiler: true },
        )
    }

    /// `executable` as a program that works in `folder`, and whose own files are in `built`.
    pub(super) fn running(&self, executable: &Path, folder: &Path, built: &[&Path]) -> Process {
        let reads = self.reads.iter().cloned().chain(built.iter().map(PathBuf::from)).collect();
        self.process(
            executable,
            &self.fence,
            Access { writes: vec![folder.to_owned()], reads, is_compiler: false },
        )
    }

    fn process(&self, executable: &Path, fence: &Fence, access: Access) -> Process {
        let mut process = Process::new(executable, fence, access);
        process.command.envs(self.variables.clone());
        process
    }

    pub(super) fn is_confined(&self) -> bool {
        matches!(self.fence, Fence::Whole(_))
    }

    /// The `java` that goes with this tool. An older one may come first on the PATH.
    pub(super) fn java(&self) -> Result<PathBuf, Error> {
        let beside = || which::which(self.path.with_file_name("java")).ok();
        self.runtime
            .clone()
            .or_else(beside)
            .or_else(|| find("java").next())
            .ok_or_else(|| missing(self.toolchain, "java"))
    }

    /// A tool that cannot even start has failed like any other, unless it was blocked.
    pub(super) fn run(
        &self,
        arguments: &[impl AsRef<OsStr>],
        folder: &Path,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Said, Error> {
        let mut process = self.compiling(&self.path, folder);
        process.command.args(arguments).stdin(Stdio::null());
        let mut output = Output::merged();
        match supervise(&mut process, compile_limits(), &mut output, cancelled) {
            Ok(Some((
                ending @ (Ending::Exited(_) | Ending::Crashed(_) | Ending::OutputLimit),
                usage,
            ))) => Ok(Said {
                succeeded: ending == Ending::Exited(0),
                // On a Korean Windows, tools speak CP949.
                text: decode_file(output.stdout_bytes()).into_owned(),
                time: usage.time,
            }),
            Ok(Some(_)) => Err(Error::Build(BuildFailure::Limit)),
            Ok(None) => Err(Error::Cancelled),
            Err(error) => match error.into() {
                Error::System(error) => Ok(Said { text: error.to_string(), ..Said::default() }),
                blocked => Err(blocked),
            },
        }
    }
}

pub(super) fn missing(toolchain: &Toolchain, tool: &'static str) -> Error {
    Error::MissingTool { language: toolchain.name(), tool, install: toolchain.install() }
}

/// On the PATH, and then in `JAVA_HOME`, which is all that some installers set.
fn find(name: &str) -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("JAVA_HOME").filter(|_| name.starts_with("java"));
    let at_home = home.and_then(|home| which::which(Path::new(&home).join("bin").join(name)).ok());
    which::which(name).into_iter().chain(at_home).flat_map(std::path::absolute)
}

fn dialect_of(compiler: &Path) -> Dialect {
    let is_clang =
        compiler.file_name().is_some_and(|name| name.to_string_lossy().contains("clang"));
    let is_for_msvc = || {
        let machine = Command::new(compiler).arg("-dumpmachine").output();
        machine.is_ok_and(|said| said.stdout.trim_ascii().ends_with(b"msvc"))
    };
    match (env::consts::OS, is_clang) {
        // There `gcc` is another name for Clang.
        ("macos", _) => Dialect::Clang(Target::MacOs),
        ("windows", true) if is_for_msvc() => Dialect::Clang(Target::Msvc),
        ("windows", true) => Dialect::Clang(Target::MinGw),
        ("windows", false) => Dialect::Gcc(Target::MinGw),
        (_, true) => Dialect::Clang(Target::Unix),
        (_, false) => Dialect::Gcc(Target::Unix),
    }
}
