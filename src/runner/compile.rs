//! Turns a source file into a command that runs it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::language::{JVM_FLAGS, Launch, Toolchain};
use super::output::Output;
use super::process::supervise;
use super::{Error, Options, system};
use crate::judge::{BuildFailure, Ending, Limits, MIB, Purpose};
use crate::source::adapt::Adapted;
use crate::source::{Language, Source};

/// Roomy enough for Kotlin, the slowest to compile.
const COMPILE_TIME: Duration = Duration::from_secs(90);
const COMPILE_MEMORY_MIB: u64 = 3072;
const MAX_MESSAGE_BYTES: usize = 8 << 10;

/// How to run a program from a folder just below the one that it was built in.
#[derive(Default)]
pub(super) struct Build {
    pub(super) executable: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// A script goes beside the fixed files, where it may look for them.
    pub(super) is_script: bool,
    pub(super) adapted: Adapted,
    pub(super) warnings: String,
    pub(super) time: Duration,
}

const INSPECTION_FLAGS: &str =
    "-O1 -g -Wall -Wextra -fsanitize=undefined,address -fno-sanitize-recover=all";

/// Compiles an adapted copy of `source` in `folder`.
pub(super) fn build(
    source: &Source,
    purpose: Purpose,
    language: &Toolchain,
    options: &Options,
    folder: &Path,
    stopped: &dyn Fn() -> bool,
) -> Result<Build, Error> {
    let tool = language.tools.iter().find_map(|name| which::which(name).ok());
    let tool = tool.ok_or_else(|| missing(language, language.tools[0]))?;

    let adapted = Adapted::new(source);
    fs::write(folder.join(&adapted.file_name), &adapted.text)?;
    for (name, text) in &adapted.headers {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    let mut flags = adapted.flags.clone();
    if matches!(source.language, Language::C | Language::Cpp) {
        flags.extend(system::C_STACK_FLAG);
        flags.extend(INSPECTION_FLAGS.split(' ').filter(|_| purpose == Purpose::Inspection));
    }
    flags.extend(options.compiler_flags.iter().map(String::as_str));

    let binary = format!("main{EXE_SUFFIX}");
    let heap = format!("-Xmx{}m", language.limits(options).memory / MIB);
    let expand = |template: &str| -> Vec<OsString> {
        let words = template.split_whitespace().flat_map(|word| match word {
            "{flags}" => flags.clone(),
            "{source}" => vec![&*adapted.file_name],
            "{binary}" => vec![&*binary],
            "{class}" => vec![&*adapted.class],
            "{heap}" => vec![&*heap],
            word => vec![word],
        });
        words.map(OsString::from).collect()
    };

    let mut build = Build::default();
    if purpose == Purpose::Verdict || !matches!(language.launch, Launch::Script(_)) {
        let said = run_tool(&tool, &expand(language.compile), folder, stopped)?;
        build.warnings = adapted.aliases.restore(without_folder(&said.text, folder));
        build.time = said.time;
        if !said.succeeded {
            // macOS and Windows ship stubs under the names of tools that they lack.
            return Err(
                match run_tool(&tool, &expand(language.version), folder, stopped)?.succeeded {
                    true => Error::Build(BuildFailure::Rejected(build.warnings)),
                    false => missing(language, language.tools[0]),
                },
            );
        }
    }

    match language.launch {
        Launch::Native => build.executable = folder.join(&binary),
        Launch::Jvm(arguments) => {
            // An older `java` may come first on the path.
            let beside = which::which(tool.with_file_name("java"));
            let java = beside.or_else(|_| which::which("java"));
            build.executable = java.map_err(|_| missing(language, "java"))?;
            build.arguments = [expand(JVM_FLAGS), expand(arguments)].concat();
        }
        Launch::Script(arguments) => {
            build.executable = tool;
            build.arguments = expand(arguments);
            build.is_script = true;
        }
    }
    Ok(Build { adapted, ..build })
}

fn missing(language: &Toolchain, tool: &'static str) -> Error {
    Error::MissingToolchain { language: language.name, tool, install: language.install() }
}

struct Said {
    succeeded: bool,
    /// The start of both streams.
    text: String,
    time: Duration,
}

fn run_tool(
    tool: &Path,
    arguments: &[OsString],
    folder: &Path,
    stopped: &dyn Fn() -> bool,
) -> Result<Said, Error> {
    let mut command = command_in(folder, tool);
    command.args(arguments).stdin(Stdio::null());
    // A compiler that is killed leaves its temporary files.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    let limits = Limits::new(COMPILE_TIME, COMPILE_MEMORY_MIB);
    let mut output = Output::merged();
    match supervise(&mut command, limits, &mut output, stopped)? {
        Some((ending @ (Ending::Exited(_) | Ending::Crashed(_) | Ending::OutputLimit), usage)) => {
            let text = output.stdout();
            let text = text[..text.floor_char_boundary(MAX_MESSAGE_BYTES)].trim_end().into();
            Ok(Said { succeeded: ending == Ending::Exited(0), text, time: usage.time })
        }
        _ => Err(Error::Build(BuildFailure::Limit)),
    }
}

/// A command that runs in `folder` and speaks UTF-8.
pub(super) fn command_in(folder: &Path, executable: &Path) -> Command {
    let mut command = Command::new(executable);
    command.current_dir(folder).env("PYTHONUTF8", "1");
    command.envs(system::UTF8_LOCALE.map(|locale| ("LC_ALL", locale)));
    command
}

/// The message with paths inside `folder` made relative to it.
pub(super) fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}
