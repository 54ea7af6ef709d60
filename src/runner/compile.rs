//! Turns a source file into a command that runs it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::fixed_files::FixedFiles;
use super::language::{Family, JVM_FLAGS, Language, Launch};
use super::output::Output;
use super::process::supervise;
use super::source::{self, Aliases};
use super::{Ending, Error, Limits, MIB, Note, Options, headers, java, system};

/// Roomy enough for Kotlin, the slowest to compile.
const COMPILE_TIME: Duration = Duration::from_secs(90);
const COMPILE_MEMORY_MIB: u64 = 3072;
const MAX_MESSAGE_BYTES: usize = 8 << 10;

/// How to run a program from a folder just below the one that it was built in.
#[derive(Default)]
pub(super) struct Build {
    pub(super) executable: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// The name and text of a script. It goes beside the fixed files, where it may look for them.
    pub(super) script: Option<(String, String)>,
    pub(super) fixed_files: FixedFiles,
    pub(super) aliases: Aliases,
    pub(super) notes: Vec<Note>,
}

/// Compiles an adapted copy of `path` in `folder`.
pub(super) fn build(
    path: &Path,
    language: &Language,
    options: &Options,
    folder: &Path,
) -> Result<Build, Error> {
    let mut text = source::read(path, language.family)?;
    let tool = language.tools.iter().find_map(|name| which::which(name).ok());
    let tool = tool.ok_or_else(|| missing(language, language.tools[0]))?;

    let mut build = Build::default();
    let mut names = java::Names { file: "Main".into(), class: "Main".into() };
    let mut flags = Vec::new();
    match language.family {
        Family::C => flags = headers::supply(folder, &text, &mut build.notes)?,
        Family::Java => names = java::adapt(&mut text, &mut build.aliases, &mut build.notes),
        Family::Python | Family::Other => {}
    }
    flags.extend_from_slice(&options.compiler_flags);
    build.fixed_files = FixedFiles::redirect(&mut text, language.family, &mut build.aliases);

    let source = format!("{}.{}", names.file, language.extensions[0]);
    fs::write(folder.join(&source), &text)?;
    build.aliases.add(&source, &path.file_name().unwrap_or_default().to_string_lossy());

    let binary = format!("main{EXE_SUFFIX}");
    let heap = format!("-Xmx{}m", language.limits(options).memory / MIB);
    let expand = |template: &str| -> Vec<OsString> {
        let words = template.split_whitespace().flat_map(|word| match word {
            "{flags}" => flags.iter().map(String::as_str).collect(),
            "{source}" => vec![&*source],
            "{binary}" => vec![&*binary],
            "{class}" => vec![&*names.class],
            "{heap}" => vec![&*heap],
            word => vec![word],
        });
        words.map(OsString::from).collect()
    };

    if let Err(message) = run_tool(&tool, &expand(language.compile), folder)? {
        // macOS and Windows ship stubs under the names of tools that they lack.
        run_tool(&tool, &expand(language.version), folder)?
            .map_err(|_| missing(language, language.tools[0]))?;
        return Err(Error::Compile(build.aliases.restore(without_folder(&message, folder))));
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
            build.script = Some((source, text));
        }
    }
    Ok(build)
}

fn missing(language: &Language, tool: &'static str) -> Error {
    Error::MissingToolchain { language: language.name, tool, install: language.install() }
}

/// The inner error is the start of what a tool that failed had to say.
fn run_tool(
    tool: &Path,
    arguments: &[OsString],
    folder: &Path,
) -> Result<Result<(), String>, Error> {
    let mut command = command_in(folder, tool);
    command.args(arguments).stdin(Stdio::null());
    // A compiler that is killed leaves its temporary files.
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    let limits = Limits::new(COMPILE_TIME, COMPILE_MEMORY_MIB);
    let mut output = Output::merged();
    match supervise(&mut command, limits, &mut output, &|| false)? {
        Some((Ending::Exited(0), _)) => Ok(Ok(())),
        Some((Ending::Exited(_) | Ending::Crashed(_) | Ending::OutputLimit, _)) => {
            let message = output.stdout();
            Ok(Err(message[..message.floor_char_boundary(MAX_MESSAGE_BYTES)].trim_end().into()))
        }
        _ => Err(Error::CompileLimit),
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
