//! JVMs that run one case after another. `Host.java` is their side of it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::output::Output;
use crate::resident::{Outcome, Resident};
use crate::scratch;
use crate::tool::Tool;
use crate::toolbox::Toolbox;
use yut_judge::{Ending, Job, Limits};

/// A case that is no longer wanted may take this long to end, which is cheaper than a new JVM.
const GRACE: Duration = Duration::from_millis(60);

/// As many as there have been cases at once.
pub(crate) struct Hosts<'a> {
    toolbox: &'a Toolbox,
    /// Where the programs of this check are.
    folder: PathBuf,
    idle: Mutex<Vec<Host>>,
}

pub(crate) struct Host {
    process: Resident,
    folder: TempDir,
    is_spoilt: bool,
}

pub(crate) struct WarmJob<'a> {
    pub(crate) class_path: &'a Path,
    /// Empty for the one that a jar names.
    pub(crate) class: &'a str,
    /// Its driver loads the program anew for each run, so the driver itself may stay compiled.
    pub(crate) has_driver: bool,
    pub(crate) job: &'a Job,
    pub(crate) limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Warm {
    Returned {
        left_stdin_unread: bool,
    },
    /// An exception, or a limit.
    Failed(Ending),
    /// The program exits, starts threads or otherwise needs a JVM to itself.
    Unfit,
    Cancelled,
}

impl<'a> Hosts<'a> {
    pub(crate) fn new(toolbox: &'a Toolbox, folder: &Path) -> Self {
        Self { toolbox, folder: folder.to_owned(), idle: Mutex::default() }
    }

    /// Lends a JVM to `work`, if one can be had. Every call must give the same arguments.
    pub(crate) fn lend<T>(
        &self,
        tool: &Tool,
        flags: &[String],
        limits: Limits,
        work: impl FnOnce(&mut Host) -> T,
    ) -> Option<T> {
        let start = || {
            let classes = self.toolbox.javac.host(self.toolbox)?;
            let folder = scratch::folder_in(&self.folder).ok()?;
            let mut process =
                tool.running(&tool.java().ok()?, folder.path(), &[classes, &self.folder]);
            // Classes that live for one brief case do not repay the optimising JIT.
            process
                .command
                .args(flags)
                .args(["-XX:TieredStopAtLevel=1", "-cp"])
                .arg(classes)
                .arg("Host");
            process.command.env("ONLINE_JUDGE", "1");
            let mut process = Resident::start(process, limits).ok()?;
            // It says when it is ready, so that no case is charged with its start.
            process.await_answer(limits, &mut Output::default(), &|| false);
            Some(Host { process, folder, is_spoilt: false })
        };
        let idle = self.idle().pop();
        let mut host = idle.or_else(start)?;
        let result = work(&mut host);
        if !host.is_spoilt && !host.process.is_worn() && host.clear_folder().is_ok() {
            self.idle().push(host);
        }
        Some(result)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Host>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host {
    /// Where its cases run.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// So that no program sees what another left.
    fn clear_folder(&self) -> std::io::Result<()> {
        fs::read_dir(self.folder())?.try_for_each(|entry| fs::remove_file(entry?.path()))
    }

    pub(crate) fn run(
        &mut self,
        WarmJob { class_path, class, has_driver, job, limits }: WarmJob,
        output: &mut Output,
        cancelled: &dyn Fn() -> bool,
    ) -> (Warm, Duration) {
        let class_path = class_path.to_string_lossy();
        let task = [&*class_path, class, if has_driver { "stays" } else { "" }, &job.input];
        let start = Instant::now();
        let cancelled = || cancelled() && start.elapsed() > GRACE;
        let (outcome, time) = self.process.perform(&task, limits, output, &cancelled);
        self.is_spoilt = !matches!(outcome, Outcome::Done(..=2));
        let warm = match outcome {
            Outcome::Done(status @ ..=1) => Warm::Returned { left_stdin_unread: status == 1 },
            Outcome::Done(_) => Warm::Failed(Ending::Exited(1)),
            Outcome::Passed(ending) => Warm::Failed(ending),
            Outcome::Died => Warm::Unfit,
            Outcome::Cancelled => Warm::Cancelled,
        };
        (warm, time)
    }
}
