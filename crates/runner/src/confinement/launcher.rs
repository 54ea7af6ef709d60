//! The copy of this program through which Windows starts a confined one.

use std::process::Command;
use std::{env, fs, io};

/// Its first argument. No file can have either name there.
pub(super) const START: &str = "<start>";
pub(super) const MAKE_FOLDER: &str = "<make-folder>";
/// The upper half of its status if the program did not start. The lower is the system's error.
const NOT_STARTED: i32 = 0x7975;

/// If this process is the launcher, does its work and gives the status to exit with.
pub fn serve_as_launcher() -> Option<i32> {
    let mut words = env::args_os().skip(1);
    let (task, path) = (words.next()?, words.next()?);
    match task.to_str()? {
        MAKE_FOLDER => Some(fs::create_dir(path).is_err().into()),
        START => Some(match Command::new(path).args(words).status() {
            Ok(status) => status.code().unwrap_or(1),
            Err(error) => status_for(&error),
        }),
        _ => None,
    }
}

fn status_for(error: &io::Error) -> i32 {
    const FILE_NOT_FOUND: i32 = 2;
    NOT_STARTED << 16 | error.raw_os_error().unwrap_or(FILE_NOT_FOUND) & 0xffff
}

/// Why the program did not start, if that is what the launcher's status says.
pub(crate) fn failure_to_start(status: i32) -> Option<io::Error> {
    (status >> 16 == NOT_STARTED).then(|| io::Error::from_raw_os_error(status & 0xffff))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Error;

    #[test]
    fn a_block_by_smart_app_control_is_no_exit_status() {
        let error = failure_to_start(status_for(&io::Error::from_raw_os_error(4551))).unwrap();
        assert!(
            matches!(error.into(), Error::Blocked(error) if error.raw_os_error() == Some(4551))
        );
        assert!([0, 1, 4551, -1].into_iter().all(|status| failure_to_start(status).is_none()));
    }
}
