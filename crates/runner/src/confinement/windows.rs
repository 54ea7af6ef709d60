//! Low integrity, at which a process can write only to what is labelled low itself.
//!
//! Windows starts a program at the level of its file if that is lower, and its children keep it. So
//! a copy of this program in a low folder starts the others, and no token need be made by hand.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{env, io};

use super::Access;
use super::launcher::{MAKE_FOLDER, START};

const FILE_SHARE_READ: u32 = 1;

pub(crate) struct Confiner {
    launcher: PathBuf,
    /// While it is open, no program can replace the launcher.
    _lock: File,
}

impl Confiner {
    pub(super) fn new(root: &Path) -> io::Result<Self> {
        let windows = env::var_os("SystemRoot").ok_or(io::ErrorKind::NotFound)?;
        let mut icacls = Command::new(Path::new(&windows).join(r"System32\icacls.exe"));
        icacls.arg(root).args(["/setintegritylevel", "(OI)(CI)L"]).output()?;
        let launcher = root.join("launcher.exe");
        // A new file takes its folder's label.
        io::copy(&mut File::open(env::current_exe()?)?, &mut File::create_new(&launcher)?)?;
        let _lock = File::options().read(true).share_mode(FILE_SHARE_READ).open(&launcher)?;
        Ok(Self { launcher, _lock })
    }

    pub(super) fn command(&self, executable: &Path, _access: &Access) -> Command {
        let mut command = Command::new(&self.launcher);
        command.arg(START).arg(executable);
        command
    }

    pub(super) fn spawn(&self, command: &mut Command, _access: &Access) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn make_folder(&self, folder: &Path, _access: &Access) {
        _ = Command::new(&self.launcher).arg(MAKE_FOLDER).arg(folder).output();
    }
}
