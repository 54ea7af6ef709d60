//! The system's sandbox, entered through `sandbox-exec`, which then becomes the program.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::Access;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";
/// A later rule overrides an earlier one.
const PROFILE: &str = r#"(version 1) (allow default)
    (deny network* appleevent-send file-write*)
    (deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/private/tmp")
        (subpath "/private/var/folders") (subpath "/private/var/root"))
    (allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))"#;
/// Apple's compilers are shims, which keep a cache of where the real ones are. They find its folder
/// without `TMPDIR`.
const FOR_COMPILERS: &str = r#" (allow file-read-data file-write*
    (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))"#;

pub(crate) struct Confiner;

impl Confiner {
    pub(super) fn new(_root: &Path) -> io::Result<Self> {
        Path::new(SANDBOX_EXEC).metadata().map(|_| Self)
    }

    /// Paths go in as parameters, so that none is read as part of the profile.
    pub(super) fn command(&self, executable: &Path, access: &Access) -> Command {
        let (mut command, mut profile) = (Command::new(SANDBOX_EXEC), PROFILE.to_owned());
        if access.is_compiler {
            profile += FOR_COMPILERS;
        }
        let grants =
            [(&access.reads, "file-read-data"), (&access.writes, "file-read-data file-write*")];
        for (grant, (paths, rights)) in grants.into_iter().enumerate() {
            let real = paths.iter().filter_map(|path| path.canonicalize().ok());
            for (index, path) in real.map(PathBuf::into_os_string).enumerate() {
                let name = format!("PATH_{grant}_{index}");
                profile += &format!(r#" (allow {rights} (subpath (param "{name}")))"#);
                command.arg("-D").arg([OsString::from(name), path].join("=".as_ref()));
            }
        }
        command.args(["-p", &profile]).arg(executable);
        command
    }

    pub(super) fn spawn(&self, command: &mut Command, _access: &Access) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn make_folder(&self, folder: &Path, access: &Access) {
        _ = self.command("/bin/mkdir".as_ref(), access).arg(folder).output();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_compiler_may_use_the_cache_of_xcrun() {
        for is_compiler in [true, false] {
            let command =
                Confiner.command("cc".as_ref(), &Access { is_compiler, ..Access::default() });
            let profile = command.get_args().nth(1).unwrap().to_str().unwrap();
            assert_eq!(profile.rfind("xcrun_db") > profile.rfind("(deny"), is_compiler);
        }
    }
}
