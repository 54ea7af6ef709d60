//! Keeps a program and its compiler to their own folder, with what each system offers.

mod launcher;
#[cfg(all(test, target_os = "linux"))]
#[expect(dead_code, reason = "only its profile can be tested here")]
mod macos;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "macos.rs")]
mod system;
mod variables;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;

pub(crate) use self::launcher::failure_to_start;
pub use self::launcher::serve_as_launcher;
pub(crate) use self::system::Confiner;
pub(crate) use self::variables::search_folders;

/// Whether a confined program is kept from reading the user's files, and not only from writing.
pub const HIDES_FILES: bool = !cfg!(windows);

/// What a process, and all that it starts, may touch beyond the system's own files.
#[derive(Clone, Default)]
#[cfg_attr(windows, expect(dead_code, reason = "an integrity level has no list of paths"))]
pub(crate) struct Access {
    /// The first is its working folder, its home and its temporary folder.
    pub writes: Vec<PathBuf>,
    pub reads: Vec<PathBuf>,
    pub is_compiler: bool,
}

/// How far the processes of one tool are held in.
#[derive(Clone)]
pub(crate) enum Fence {
    Whole(Arc<Confiner>),
    /// The system confines nothing, but the user's variables are still kept back.
    VariablesOnly,
    None,
}

/// A command that is yet to start, with its confinement.
pub(crate) struct Process {
    pub command: Command,
    /// A program's own folder. What it writes there counts as output.
    pub folder: Option<PathBuf>,
    confinement: Option<(Arc<Confiner>, Access)>,
}

impl Confiner {
    /// For folders below `root`. `None` unless a write elsewhere is seen to fail.
    pub(crate) fn proved(root: &Path) -> Option<Arc<Self>> {
        let confiner = Self::new(root).ok()?;
        let outside = super::scratch::folder().ok()?;
        let access = Access { writes: vec![root.to_owned()], ..Access::default() };
        let is_made = |folder: &Path| {
            confiner.make_folder(&folder.join("proof"), &access);
            folder.join("proof").exists()
        };
        (is_made(root) && !is_made(outside.path())).then(|| Arc::new(confiner))
    }
}

impl Process {
    /// Runs as the user would run it.
    pub fn free(executable: &Path) -> Self {
        Self { command: Command::new(executable), folder: None, confinement: None }
    }

    pub fn new(executable: &Path, fence: &Fence, access: Access) -> Self {
        let mut command = match fence {
            Fence::Whole(confiner) => confiner.command(executable, &access),
            Fence::VariablesOnly | Fence::None => Command::new(executable),
        };
        if !matches!(fence, Fence::None) {
            variables::keep_only_needed(&mut command, &access);
        }
        variables::set_as_a_judge(&mut command, &access.writes[0]);
        let folder = (!access.is_compiler).then(|| access.writes[0].clone());
        let confinement = match fence {
            Fence::Whole(confiner) => Some((confiner.clone(), access)),
            Fence::VariablesOnly | Fence::None => None,
        };
        Self { command, folder, confinement }
    }

    /// Whether the process that is started only starts the program, and waits for it.
    pub fn has_launcher(&self) -> bool {
        cfg!(windows) && self.confinement.is_some()
    }

    pub fn spawn(&mut self) -> io::Result<Child> {
        match &self.confinement {
            Some((confiner, access)) => confiner.spawn(&mut self.command, access),
            None => self.command.spawn(),
        }
    }
}
