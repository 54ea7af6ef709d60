//! A compiler or interpreter on this machine: finding it, and running it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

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
    pub(super) path: PathBuf,
    /// For C and C++.
    pub(super) dialect: Option<Dialect>,
    environment: Vec<(OsString, OsString)>,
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
    /// All that are installed, best first. Each is looked for only when it is asked for.
    pub(super) fn all(language: Language, python: Option<Python>) -> impl Iterator<Item = Self> {
        let is_c = matches!(language, Language::C | Language::Cpp);
        Toolchain::of(language, python).iter().flat_map(move |toolchain| {
            let named = toolchain.tools.iter().flat_map(|name| find(name)).map(move |path| {
                let dialect = is_c.then(|| dialect_of(&path));
                Self { toolchain, path, dialect, environment: Vec::new() }
            });
            let cl = is_c.then_some(system::visual_studio).into_iter().filter_map(|find| find());
            named.chain(cl.map(move |cl| {
                let set = cl.get_envs().filter_map(|(name, value)| Some((name, value?)));
                let environment = set.map(|(name, value)| (name.into(), value.into())).collect();
                let path = cl.get_program().into();
                Self { toolchain, path, dialect: Some(Dialect::Cl), environment }
            }))
        })
    }

    /// The `java` that goes with this tool. An older one may come first on the PATH.
    pub(super) fn java(&self) -> Result<PathBuf, Error> {
        let beside = which::which(self.path.with_file_name("java")).ok();
        beside.or_else(|| find("java").next()).ok_or_else(|| missing(self.toolchain, "java"))
    }

    /// A tool that cannot even start has failed like any other.
    pub(super) fn run(
        &self,
        arguments: &[impl AsRef<OsStr>],
        folder: &Path,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Said, Error> {
        let mut command = command_in(folder, &self.path);
        command.args(arguments).envs(self.environment.clone()).stdin(Stdio::null());
        // A compiler that is killed leaves its temporary files.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        let mut output = Output::merged();
        match supervise(&mut command, compile_limits(), &mut output, cancelled) {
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
            Err(error) => Ok(Said { text: error.to_string(), ..Said::default() }),
        }
    }
}

pub(super) fn missing(toolchain: &Toolchain, tool: &'static str) -> Error {
    Error::MissingTool { language: toolchain.name(), tool, install: toolchain.install() }
}

/// A command that runs in `folder` and speaks UTF-8.
pub(super) fn command_in(folder: &Path, executable: &Path) -> Command {
    let mut command = Command::new(executable);
    command.current_dir(folder).env("PYTHONUTF8", "1");
    command.envs(system::UTF8_LOCALE.map(|locale| ("LC_ALL", locale)));
    command
}

/// On the PATH, and then in `JAVA_HOME`, which is all that some installers set.
fn find(name: &str) -> impl Iterator<Item = PathBuf> {
    let home = env::var_os("JAVA_HOME").filter(|_| name.starts_with("java"));
    let at_home = home.and_then(|home| which::which(Path::new(&home).join("bin").join(name)).ok());
    which::which(name).into_iter().chain(at_home)
}

fn dialect_of(compiler: &Path) -> Dialect {
    let is_clang = compiler.file_name().is_some_and(|it| it.to_string_lossy().contains("clang"));
    let is_for_msvc = || {
        let machine = Command::new(compiler).arg("-dumpmachine").output();
        machine.is_ok_and(|it| it.stdout.trim_ascii().ends_with(b"msvc"))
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
