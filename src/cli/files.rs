//! Opens what the user names, and writes files whole or not at all.

use std::fs::{self, File};
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::Context;
use super::console::Console;
use super::failure::Failure;
use super::signals::Hold;
use crate::engine::dice::Dice;
use crate::engine::game::Game;
use crate::input::{GameReader, OwnCase, ReadError, read_cases, read_game_file, read_one_game};
use crate::text::{Message, message};

/// Bytes to read, and what to call them in an error.
pub(super) struct Source {
    pub bytes: Box<dyn Read>,
    pub origin: Origin,
}

pub(super) struct Origin(Message);

impl Origin {
    pub fn blame(&self, error: impl Into<ReadError>) -> Failure {
        match error.into() {
            ReadError::Io(error) => Failure::cannot_read(&self.0, &error),
            ReadError::Content(error) => Failure::in_input(error, &self.0),
        }
    }
}

pub(super) fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

fn open(path: &Path) -> Result<Source, Failure> {
    if is_dash(path) {
        let origin = Origin(message!("standard-input"));
        return Ok(Source { bytes: Box::new(io::stdin().lock()), origin });
    }
    let origin = Origin(message!("verbatim", text = path));
    let bytes = Box::new(File::open(path).map_err(|error| origin.blame(error))?);
    Ok(Source { bytes, origin })
}

/// The game, and the text of its file.
pub(super) fn read_game(path: &Path) -> Result<(Game, String), Failure> {
    let Source { bytes, origin } = open(path)?;
    read_game_file(bytes).map_err(|error| origin.blame(error))
}

impl Context {
    /// A file, or standard input for `-`.
    pub(super) fn open(&self, path: &Path) -> Result<Source, Failure> {
        if is_dash(path) && self.game_file.as_deref().is_some_and(is_dash) {
            return Err(message!("standard-input-twice").into());
        }
        open(path)
    }

    /// Dice given as arguments, or standard input if there are none or only `-`.
    pub(super) fn open_dice(&self, arguments: &[String]) -> Result<Source, Failure> {
        if arguments.is_empty() || arguments == ["-"] {
            if io::stdin().is_terminal() {
                self.console.note(&message!("type-dice", turns = self.game.turns()));
            }
            return self.open(Path::new("-"));
        }
        Ok(Source {
            bytes: Box::new(Cursor::new(arguments.join(" "))),
            origin: Origin(message!("arguments")),
        })
    }

    /// Hands `take` each run of games that has arrived, as their dice laid end to end.
    pub(super) fn read_games(
        &self,
        Source { bytes, origin }: Source,
        mut take: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut reader = GameReader::new(bytes, self.game.shape).map_err(|it| origin.blame(it))?;
        let mut games = Vec::new();
        loop {
            games.clear();
            let more = reader.read(&mut games);
            reader.take_notes().iter().for_each(|note| self.console.note(note));
            if !games.is_empty() {
                take(&games)?;
            }
            if !more.map_err(|error| origin.blame(error))? {
                return Ok(());
            }
        }
    }

    /// The one game in [`Self::open_dice`].
    pub(super) fn read_one_game(&self, arguments: &[String]) -> Result<Dice, Failure> {
        self.read(self.open_dice(arguments)?, |bytes, notes| {
            read_one_game(bytes, self.game.shape, notes)
        })
    }

    /// What `reader` makes of `source`. Its notes are printed, even if it fails.
    pub(super) fn read<T>(
        &self,
        Source { bytes, origin }: Source,
        reader: impl FnOnce(Box<dyn Read>, &mut Vec<Message>) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let mut notes = Vec::new();
        let read = reader(bytes, &mut notes);
        notes.iter().for_each(|note| self.console.note(note));
        read.map_err(|error| origin.blame(error))
    }

    /// The cases of each `--input` and then of `--cases`, with what to call the place of each.
    pub(super) fn read_cases(
        &self,
        typed: &[String],
        file: Option<&Path>,
    ) -> Result<Vec<(OwnCase, Message)>, Failure> {
        let mut cases = Vec::new();
        let typed = typed.iter().map(|text| self.open_dice(std::slice::from_ref(text)));
        for source in typed.chain(file.map(|path| self.open(path))) {
            let source = source?;
            let origin = source.origin.0.clone();
            let read = self.read(source, |bytes, notes| read_cases(bytes, &self.game, notes))?;
            cases.extend(read.into_iter().map(|case| (case, origin.clone())));
        }
        Ok(cases)
    }

    /// [`Self::guard_outputs`] for a command that reads only the game file and standard input.
    pub(super) fn ensure_outputs<'a>(
        &self,
        paths: impl IntoIterator<Item = &'a PathBuf>,
        force: bool,
    ) -> Result<(), Failure> {
        self.guard_outputs(paths, [], force)
    }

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
    ensure_free(path, force)?;
    write_atomically(path, bytes, force).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => message!("already-exists", path = path).into(),
        _ => Failure::cannot_write(path, &error),
    })?;
    console.print_aside(&message!("wrote", path = path).text(console.lang));
    Ok(())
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
