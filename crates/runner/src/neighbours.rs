//! Which files beside a program count as its own sources. The rest are the user's, and stay unread.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use yut_source::{Language, MAX_SOURCE_BYTES};

const HEADERS: [&str; 6] = ["h", "hh", "hpp", "hxx", "inc", "inl"];

/// The file that the program at `path` calls `name`, by its real path, and what it holds.
///
/// A source may lie anywhere in `group`, the folder that the program was found in. Without one, it
/// may lie one folder up. Any other kind of file must lie in a folder that is the program's own.
pub fn read_neighbour(path: &Path, group: Option<&Path>, name: &str) -> Option<(PathBuf, Vec<u8>)> {
    let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
    let file = folder.join(name).canonicalize().ok()?;
    let group = group.and_then(|group| group.canonicalize().ok());
    let is_source = Language::of(&file.to_string_lossy()).is_some()
        || file.extension().is_some_and(|found| HEADERS.iter().any(|known| found == *known));
    let above = folder.parent().filter(|_| Path::new(name).is_relative());
    let is_in = |bound: &Path| {
        let is_hidden = |part: &std::ffi::OsStr| part.as_encoded_bytes().starts_with(b".");
        file.strip_prefix(bound).is_ok_and(|below| !below.iter().any(is_hidden))
    };
    let is_own = match is_source {
        true => is_in(&folder) || group.as_deref().or(above).is_some_and(is_in),
        false => file.parent() == Some(&folder) && is_in(&folder) && group != Some(folder),
    };
    // Merely opening a named pipe would wait for a writer.
    fs::metadata(&file).ok().filter(|metadata| is_own && metadata.is_file())?;
    let mut saved = Vec::new();
    File::open(&file).ok()?.take(MAX_SOURCE_BYTES as u64).read_to_end(&mut saved).ok()?;
    Some((file, saved))
}
