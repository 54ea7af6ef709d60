//! Where a tool really is, and what it must be able to read.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use yut_judge::Ending;
use yut_source::Language;

use super::confinement::{Process, search_folders};
use super::output::Output;
use super::process::supervise;
use super::tool::compile_limits;

/// What is read of a folder that holds the user's own files beside a tool's.
const TOOL_PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];
const ASK_PYTHON: &str = "import site, sys; print('\\n'.join(map(str, [sys.executable, \
    site.getuserbase(), site.getusersitepackages(), sys.prefix, sys.base_prefix])))";

#[derive(Clone)]
pub(super) struct Installation {
    /// The tool itself, and not a launcher or a version manager's stand-in for it.
    pub executable: PathBuf,
    pub reads: Vec<PathBuf>,
    pub variables: Vec<(OsString, OsString)>,
}

impl Installation {
    /// `found` is on the PATH, and `empty` is a folder with nothing in it to import.
    pub fn of(found: &Path, language: Language, empty: &Path) -> Self {
        let is_system_s = found.canonicalize().is_ok_and(|real| real.starts_with("/usr/bin"));
        let question: &[&str] = match language {
            Language::Python => &["-c", ASK_PYTHON],
            Language::Rust => &["--print", "sysroot"],
            Language::Go => &["env", "GOROOT"],
            Language::JavaScript if !is_system_s => &["-p", "process.execPath"],
            _ => &[],
        };
        let mut installation =
            Self { executable: found.to_owned(), reads: Vec::new(), variables: Vec::new() };
        let mut roots = search_folders();
        match (language, &ask(found, question, empty)[..]) {
            (Language::Python, [executable, user_base, user_packages, prefixes @ ..]) => {
                installation.executable.clone_from(executable);
                installation.variables.push(("PYTHONUSERBASE".into(), user_base.into()));
                installation.reads.push(user_packages.clone());
                roots.extend_from_slice(prefixes);
            }
            (Language::JavaScript, [executable]) => installation.executable.clone_from(executable),
            (_, [root]) => {
                let name = found.file_name().unwrap_or_default();
                installation.executable =
                    which::which(root.join("bin").join(name)).unwrap_or(found.to_owned());
            }
            _ => {}
        }
        installation.reads.extend(roots.iter().flat_map(|root| readable_in(root)));
        installation.reads.extend(reads_of(&installation.executable));
        installation
    }
}

/// The folder that a program was installed in, both as it is named and behind any link.
pub(super) fn reads_of(executable: &Path) -> Vec<PathBuf> {
    let names = [executable.to_owned()].into_iter().chain(executable.canonicalize());
    let around = |name: PathBuf| {
        let folder = name.parent().unwrap_or(&name);
        let root = folder.parent().filter(|_| folder.ends_with("bin")).unwrap_or(folder);
        [readable_in(root), vec![name.clone()]].concat()
    };
    // These are open to every program, and each further rule slows its start.
    let is_system_s = |path: &PathBuf| {
        ["/bin", "/usr/bin", "/usr/lib"].iter().any(|system| path.starts_with(system))
    };
    names.filter(|name| !is_system_s(name)).flat_map(around).collect()
}

/// All of `root`, unless the user's own files lie there too.
fn readable_in(root: &Path) -> Vec<PathBuf> {
    let own = [env::home_dir().map(|home| home.join(".local")), env::current_dir().ok()];
    let is_shared =
        own.into_iter().flatten().chain([env::temp_dir()]).any(|own| own.starts_with(root));
    // A virtual environment may have been made in the project's own folder.
    match is_shared || root.join("pyvenv.cfg").exists() {
        true => TOOL_PARTS.iter().map(|part| root.join(part)).collect(),
        false => vec![root.to_owned()],
    }
}

/// The paths that a tool prints. No learner's text is involved, so it runs as the user would run it.
fn ask(tool: &Path, question: &[&str], empty: &Path) -> Vec<PathBuf> {
    if question.is_empty() {
        return Vec::new();
    }
    let (mut process, mut output) = (Process::free(tool), Output::default());
    process.command.args(question).current_dir(empty).env("PYTHONUTF8", "1").stdin(Stdio::null());
    let ended = supervise(&mut process, compile_limits(), &mut output, &|| false);
    let paths = Vec::from_iter(output.stdout().lines().map(PathBuf::from));
    match ended {
        Ok(Some((Ending::Exited(0), _))) if paths.iter().all(|path| path.is_absolute()) => paths,
        _ => Vec::new(),
    }
}
