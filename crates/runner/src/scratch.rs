//! Folders to build and run in, which are removed when dropped.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, fs, io};

use regex_lite::Regex;
use tempfile::TempDir;

use super::error::Error;

pub(super) fn folder() -> Result<TempDir, Error> {
    let usual = env::temp_dir();
    if cfg!(windows) {
        // MinGW sees paths through a code page, which may not hold the user's name.
        let plain = env::var_os("ProgramData").filter(|_| !usual.as_os_str().is_ascii());
        plain.and_then(|root| folder_in(root.as_ref()).ok()).map_or_else(|| folder_in(&usual), Ok)
    } else {
        // Runtimes name files by their real paths, and on macOS `/var` is a link.
        folder_in(&usual.canonicalize().map_err(unusable)?)
    }
}

pub(super) fn folder_in(parent: &Path) -> Result<TempDir, Error> {
    TempDir::with_prefix_in("yut-", parent).map_err(unusable)
}

/// Writes a file, and any folders that lead to it.
pub(super) fn write(path: PathBuf, text: &str) -> Result<(), Error> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(&path, text)).map_err(unusable)
}

pub(super) fn unusable(cause: io::Error) -> Error {
    // `tempfile` adds a made-up path to the system's words.
    let cause = cause.raw_os_error().map_or(cause.kind().into(), io::Error::from_raw_os_error);
    Error::Scratch { folder: env::temp_dir(), cause }
}

/// The message with paths inside `folder` made relative to it.
pub(super) fn relative(message: &str, folder: &Path) -> String {
    let native = format!("{}{MAIN_SEPARATOR}", folder.display());
    let mut message = message.to_owned();
    // Node names a module by its URL, in which only the folder's own name is sure to be unescaped.
    if message.contains("file:///") {
        let name = regex_lite::escape(&folder.file_name().unwrap_or_default().to_string_lossy());
        let url = Regex::new(&format!(r"file:///\S*/{name}/")).expect("the name is escaped");
        message = url.replace_all(&message, "").into_owned();
    }
    message.replace(&native, "").replace(&native.replace(MAIN_SEPARATOR, "/"), "")
}
