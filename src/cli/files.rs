//! Writes files whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::Context;
use super::console::Console;
use super::failure::Failure;
use super::signals::Hold;
use yut_text::message;

pub(super) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

impl Context {
    /// [`ensure_room`] for each of `outputs`. None may be another of them, take the place of the
    /// JSON, or be one of `inputs`, the game file or the file on standard input.
    pub(super) fn guard_outputs<'a>(
        &self,
        outputs: impl IntoIterator<Item = &'a PathBuf>,
        inputs: impl IntoIterator<Item = &'a Path>,
        force: bool,
    ) -> Result<(), Failure> {
        let mut inputs = Vec::from_iter(inputs);
        inputs.extend(self.game_file.as_deref());
        let mut places = Vec::new();
        for path in outputs {
            let place = path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
            if self.json && is_dash(path) || places.contains(&place) {
                return Err(message!("same-place").into());
            }
            places.push(place);
            ensure_not_input(path, &inputs)?;
            ensure_room(path, force)?;
        }
        Ok(())
    }
}

/// Fails if `output` is one of `inputs` or the file on standard input, under any name.
pub(super) fn ensure_not_input(output: &Path, inputs: &[&Path]) -> Result<(), Failure> {
    // Merely opening a named pipe would wait for its other end.
    let identify = |path: &Path| match !is_dash(path) && path.is_file() {
        true => Handle::from_path(path).ok(),
        false => None,
    };
    let Some(existing) = identify(output) else { return Ok(()) };
    let mut inputs = inputs.iter().filter_map(|path| identify(path)).chain(Handle::stdin());
    match inputs.any(|input| input == existing) {
        true => Err(message!("output-is-input", path = output).into()),
        false => Ok(()),
    }
}

/// Fails if [`write`] would, as far as can be told, so that a command can stop before its work.
pub(super) fn ensure_room(path: &Path, force: bool) -> Result<(), Failure> {
    ensure_free(path, force)?;
    let writable = match path {
        _ if path.is_dir() => Err(ErrorKind::IsADirectory.into()),
        _ if is_dash(path) || path.exists() => Ok(()),
        _ => workshop(path).map(drop),
    };
    writable.map_err(|error| Failure::cannot_write(path, &error))
}

/// A temporary folder from which files can be renamed to `path`, or into it if it is a folder.
pub(super) fn workshop(path: &Path) -> io::Result<tempfile::TempDir> {
    let path = std::path::absolute(path)?;
    let home = path.parent().filter(|_| !path.is_dir()).unwrap_or(&path);
    tempfile::Builder::new().prefix(".yut-").tempdir_in(home)
}

/// Fails if `path` exists and may not be replaced.
pub(super) fn ensure_free(path: &Path, force: bool) -> Result<(), Failure> {
    if !force && !is_dash(path) && path.symlink_metadata().is_ok() {
        return Err(message!("already-exists", path = path).into());
    }
    Ok(())
}

/// Writes a file whole or not at all, or standard output for `-`.
pub(super) fn write(
    path: &Path,
    bytes: &[u8],
    force: bool,
    console: Console,
) -> Result<(), Failure> {
    if is_dash(path) {
        return console.print_raw(bytes);
    }
    write_quietly(path, bytes, force)?;
    console.print_aside(&message!("wrote", path = path).text(console.lang));
    Ok(())
}

pub(super) fn write_quietly(path: &Path, bytes: &[u8], force: bool) -> Result<(), Failure> {
    ensure_free(path, force)?;
    write_atomically(path, bytes, force).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => message!("already-exists", path = path).into(),
        _ => Failure::cannot_write(path, &error),
    })
}

fn write_atomically(path: &Path, bytes: &[u8], force: bool) -> io::Result<()> {
    // A device or a pipe is written to, never replaced.
    if path.metadata().is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let hold = Hold::new();
    // Made by hand, because a temporary file's own permissions would hide it from other users.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    fill_like(draft.as_file_mut(), bytes, &path)?;
    hold.proceed()?;
    let persisted = if force { draft.persist(&path) } else { draft.persist_noclobber(&path) };
    persisted.map(drop).map_err(|failure| failure.error)
}

/// Writes `bytes` to a new file, and gives it the mode of `replaced` if that exists.
pub(super) fn fill_like(draft: &mut File, bytes: &[u8], replaced: &Path) -> io::Result<()> {
    if let Ok(replaced) = replaced.metadata() {
        // Some file systems have no modes.
        _ = draft.set_permissions(replaced.permissions());
    }
    draft.write_all(bytes)
}
