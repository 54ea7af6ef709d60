//! Which tool the user's shell would run, where that really is, and what it must be able to read.
//!
//! A version manager's shim chooses by the user's files and variables, which confinement hides. So
//! it is asked once, unconfined, and no learner's text is involved.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Stdio;

use yut_judge::Ending;
use yut_source::Language;

use super::confinement::{Process, search_folders};
use super::output::Output;
use super::process::supervise;
use super::tool::{Tool, compile_limits};

/// What is read of a folder that holds the user's own files beside a tool's.
const TOOL_PARTS: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];
/// Isolated, so that it imports nothing from the folder that it is asked in.
const ASK_PYTHON: [&str; 4] = [
    "-I",
    "-Xutf8",
    "-c",
    "import site, sys; print('\\n'.join(map(str, [sys.executable, \
    site.getuserbase(), site.getusersitepackages(), sys.prefix, sys.base_prefix])))",
];

impl Tool {
    /// Becomes the tool that a shell would run in `folder`. A confined one can work in `scratch`.
    pub(super) fn resolve(&mut self, folder: &Path, scratch: &Path) {
        let real = self.found.canonicalize().unwrap_or_default();
        let is_in_home_with =
            |part| real.ancestors().nth(2).is_some_and(|home| home.join(part).exists());
        match self.toolchain.language {
            Language::Python => self.resolve_python(folder),
            Language::Java if is_in_home_with("release") => {}
            // Only its JVM is in question, which can end before the slow compiler begins.
            Language::Kotlin if is_in_home_with("lib/kotlin-compiler.jar") => {
                self.resolve_jvm("-J-version", folder)
            }
            Language::Java | Language::Kotlin => self.resolve_jvm("-version", folder),
            // A folder of other people's files could name any program as the toolchain.
            Language::Rust => self.move_to(self.ask_paths(&["--print", "sysroot"], ".".as_ref())),
            Language::Go => self.move_to(self.ask_paths(&["env", "GOROOT"], ".".as_ref())),
            _ if real.starts_with("/usr/bin") => {}
            Language::C | Language::Cpp if cfg!(windows) => {}
            Language::JavaScript => {
                let node = self.ask_paths(&["-p", "process.execPath"], folder).pop();
                self.path = node.unwrap_or(self.found.clone());
            }
            Language::C | Language::Cpp => self.resolve_c(folder, scratch),
        }
        self.reads.extend(search_folders().iter().flat_map(|root| readable_in(root)));
        self.reads.extend(reads_of(&self.path));
        match self.toolchain.language {
            Language::Java | Language::Kotlin => {
                self.reads.extend(self.java().iter().flat_map(|java| reads_of(java)))
            }
            Language::JavaScript => self.keep_modules("NODE_PATH"),
            _ => {}
        }
    }

    /// Its name, and the first line of what it says of its version.
    pub(super) fn version(&self) -> Option<String> {
        let question = match self.toolchain.language {
            Language::Go => "version",
            Language::Java | Language::Kotlin => "-version",
            _ => "--version",
        };
        let said = ask(Process::free(&self.path), &[question], ".".as_ref());
        let line = said.lines().find(|line| line.contains(|c: char| c.is_ascii_digit()))?;
        let name = self.path.file_stem()?.to_string_lossy();
        Some(if line.contains(&*name) { line.to_owned() } else { format!("{name}, {line}") })
    }

    fn resolve_python(&mut self, folder: &Path) {
        if let [python, user_base, user_packages, prefixes @ ..] =
            &self.ask_paths(&ASK_PYTHON, folder)[..]
        {
            self.path.clone_from(python);
            self.variables.push(("PYTHONUSERBASE".into(), user_base.into()));
            self.reads.push(user_packages.clone());
            self.reads.extend(prefixes.iter().flat_map(|prefix| readable_in(prefix)));
            self.keep_modules("PYTHONPATH");
        }
    }

    fn resolve_jvm(&mut self, question: &str, folder: &Path) {
        let said =
            ask(Process::free(&self.found), &["-J-XshowSettings:properties", question], folder);
        let Some(home) = value_in(&said, "java.home = ") else { return };
        // Java 8 names the runtime inside its kit.
        let home = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
        // Kotlin starts from a jar in the `lib` of its home.
        let kotlin = value_in(&said, "java.class.path = ").and_then(|jar| jar.parent()?.parent());
        self.move_to([home].into_iter().chain(kotlin).map(Path::to_owned));
        self.runtime = which::which(home.join("bin/java")).ok();
        self.variables.push(("JAVA_HOME".into(), home.into()));
    }

    /// A wrapper may add flags of its own, so it stays if it leads to the same compiler confined.
    fn resolve_c(&mut self, folder: &Path, scratch: &Path) {
        let name = self.found.file_name().unwrap_or_default();
        let compiler_in = |said: String| {
            let gcc = value_in(&said, "COLLECT_GCC=").map(Path::to_owned);
            which::which(gcc.or_else(|| Some(value_in(&said, "InstalledDir: ")?.join(name)))?).ok()
        };
        let Some(compiler) = compiler_in(ask(Process::free(&self.found), &["-v"], folder)) else {
            return;
        };
        if compiler != self.found {
            self.reads.extend([reads_of(&self.found), reads_of(&compiler)].concat());
            let confined = ask(self.compiling(&self.found, scratch), &["-v"], scratch);
            if compiler_in(confined).as_ref() != Some(&compiler) {
                self.path = compiler;
            }
        }
    }

    /// Takes the tool of this one's name from the first of `homes` that has it.
    fn move_to(&mut self, homes: impl IntoIterator<Item = PathBuf>) {
        let name = self.found.file_stem().unwrap_or_default();
        let mut tools =
            homes.into_iter().flat_map(|home| which::which(home.join("bin").join(name)));
        self.path = tools.next().unwrap_or(self.found.clone());
    }

    /// Lets programs import from the folders that the user's `variable` lists.
    fn keep_modules(&mut self, variable: &str) {
        let Some(list) = env::var_os(variable) else { return };
        let folders = Vec::from_iter(env::split_paths(&list).flat_map(path::absolute));
        self.reads.extend(folders.iter().flat_map(|folder| readable_in(folder)));
        self.variables.extend(env::join_paths(folders).map(|list| (variable.into(), list)));
    }

    fn ask_paths(&self, question: &[&str], folder: &Path) -> Vec<PathBuf> {
        let said = ask(Process::free(&self.found), question, folder);
        let is_warning = |line: &str| line.contains(": ");
        said.lines()
            .filter(|line| !is_warning(line))
            .map(PathBuf::from)
            .filter(|path| path.is_absolute())
            .collect()
    }
}

/// What a tool says on either stream, or nothing if it fails.
fn ask(mut process: Process, question: &[&str], folder: &Path) -> String {
    let mut output = Output::merged();
    process.command.args(question).current_dir(folder).stdin(Stdio::null());
    // Or a shim on Windows would look for its commands in `folder` first.
    process.command.env("NoDefaultCurrentDirectoryInExePath", "1");
    match supervise(&mut process, compile_limits(), &mut output, &|| false) {
        Ok(Some((Ending::Exited(0), _))) => output.stdout(),
        _ => String::new(),
    }
}

fn value_in<'a>(said: &'a str, label: &str) -> Option<&'a Path> {
    said.lines().find_map(|line| line.trim().strip_prefix(label)).map(Path::new)
}

/// The folder that a program was installed in, both as it is named and behind any link.
fn reads_of(executable: &Path) -> Vec<PathBuf> {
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
    let real = root.canonicalize().unwrap_or(root.to_owned());
    let is_shared = own
        .into_iter()
        .flatten()
        .chain([env::temp_dir()])
        .any(|own| own.starts_with(root) || own.starts_with(&real));
    // A virtual environment may have been made in the project's own folder.
    match is_shared || root.join("pyvenv.cfg").exists() {
        true => TOOL_PARTS.iter().map(|part| root.join(part)).collect(),
        false => vec![root.to_owned()],
    }
}
