//! Compiles Java in one JVM that stays warm, or with `javac` where that cannot be had.

use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};

use tempfile::TempDir;

use crate::error::Error;
use crate::output::Output;
use crate::resident::{Outcome, Resident};
use crate::scratch;
use crate::tool::{Said, Tool, compile_limits};
use crate::toolbox::Toolbox;
use yut_judge::BuildFailure;
use yut_source::Language;

/// The compiler's work is too brief to repay the optimising JIT.
const JVM_FLAGS: [&str; 6] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

#[derive(Default)]
pub(crate) struct Javac {
    server: Mutex<Server>,
    host: OnceLock<Option<TempDir>>,
}

#[derive(Default)]
enum Server {
    #[default]
    NotStarted,
    Running(Box<Resident>),
    /// Before Java 11, `java` cannot run a source file.
    Unavailable,
}

impl Javac {
    /// Compiles the file `name` of `folder` into that folder.
    pub(crate) fn compile(
        &self,
        javac: &Tool,
        root: &Path,
        flags: &[String],
        folder: &Path,
        name: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Said, Error> {
        let arguments = |folder: &Path| -> Vec<String> {
            let [source, folder] =
                [&folder.join(name), folder].map(|path| path.display().to_string());
            let ours = ["-encoding", "UTF-8", "-proc:none", "-cp", &folder, "-d", &folder, &source];
            ours.into_iter().map(String::from).chain(flags.iter().cloned()).collect()
        };
        if let Some(said) = self.ask_server(javac, root, &arguments(folder), cancelled)? {
            return Ok(said);
        }
        let for_jvm = JVM_FLAGS.map(|flag| format!("-J{flag}"));
        javac.run(&[&for_jvm[..], &arguments(".".as_ref())].concat(), folder, cancelled)
    }

    /// The folder that holds the class `Host`, if it can be compiled.
    pub(crate) fn host(&self, toolbox: &Toolbox) -> Option<&Path> {
        let compile = || {
            let (javac, root) = (toolbox.tools(Language::Java).next()?, toolbox.root());
            let folder = scratch::folder_in(root).ok()?;
            scratch::write(folder.path().join("Host.java"), include_str!("Host.java")).ok()?;
            let said =
                self.compile(&javac, root, &[], folder.path(), "Host.java", &|| false).ok()?;
            said.succeeded.then_some(folder)
        };
        self.host.get_or_init(compile).as_ref().map(TempDir::path)
    }

    /// `None` leaves the work to `javac`.
    fn ask_server(
        &self,
        javac: &Tool,
        root: &Path,
        arguments: &[String],
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Said>, Error> {
        let mut server = self.server.lock().unwrap_or_else(PoisonError::into_inner);
        if matches!(*server, Server::NotStarted) {
            *server = start(javac, root).unwrap_or(Server::Unavailable);
        }
        let Server::Running(process) = &mut *server else { return Ok(None) };
        let (task, mut output) =
            (Vec::from_iter(arguments.iter().map(String::as_str)), Output::default());
        let (outcome, time) = process.perform(&task, compile_limits(), &mut output, cancelled);
        match outcome {
            Outcome::Done(_) if !process.is_worn() => {}
            Outcome::Died => *server = Server::Unavailable,
            _ => *server = Server::NotStarted,
        }
        match outcome {
            // Higher statuses are not about the source: an option for the JVM, for one.
            Outcome::Done(status @ (0 | 1)) => {
                Ok(Some(Said { succeeded: status == 0, text: output.stdout(), time }))
            }
            Outcome::Done(_) | Outcome::Died => Ok(None),
            Outcome::Passed(_) => Err(Error::Build(BuildFailure::Limit)),
            Outcome::Cancelled => Err(Error::Cancelled),
        }
    }
}

/// It writes to the folder of every build, and runs none of what it compiles.
fn start(javac: &Tool, root: &Path) -> Option<Server> {
    scratch::write(root.join("Server.java"), include_str!("Server.java")).ok()?;
    let mut process = javac.compiling(&javac.java().ok()?, root);
    process.command.args(JVM_FLAGS).args(["-cp", ".", "Server.java"]);
    Some(Server::Running(Box::new(Resident::start(process, compile_limits()).ok()?)))
}
