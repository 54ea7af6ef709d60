//! Writes a package as a folder, whole or not at all, and leaves the user's own files alone.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::Failure;
use super::console::Console;
use super::files::{self, workshop};
use super::signals::Hold;
use crate::export::{self, MANIFEST, Package};
use yut_text::message;

/// Fails if [`write`] would, as far as can be told beforehand.
pub(super) fn ensure_room(folder: &Path, package: &Package, force: bool) -> Result<(), Failure> {
    let is_empty = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    let in_the_way = |path: &Path| Err(message!("export-in-the-way", path = path).into());
    if !folder.is_dir() && folder.symlink_metadata().is_ok() {
        return in_the_way(folder);
    }
    files::ensure_free(folder, force || is_empty)?;
    let replaceable = earlier_export(folder);
    for name in package.names().map(Path::new).filter(|&name| !replaceable.contains(name)) {
        let is_taken = folder.join(name).symlink_metadata().is_ok();
        if let Some(obstacle) = false_folder(folder, name).or(is_taken.then_some(name)) {
            return in_the_way(&folder.join(obstacle));
        }
    }
    workshop(folder).map(drop).map_err(|error| Failure::cannot_write(folder, &error))
}

/// Writes `package` in place of any earlier export in `folder`.
pub(super) fn write(
    folder: &Path,
    package: &Package,
    force: bool,
    console: Console,
) -> Result<(), Failure> {
    ensure_room(folder, package, force)?;
    install(folder, package).map_err(|error| Failure::cannot_write(folder, &error))?;
    console.print_aside(&message!("wrote", path = folder).text(console.lang));
    Ok(())
}

/// The files that the manifest in `folder` lists, less any that are not plain files inside it.
pub(super) fn earlier_export(folder: &Path) -> BTreeSet<PathBuf> {
    let is_plain_file = |name: &PathBuf| {
        name.components().all(|part| matches!(part, Component::Normal(_)))
            && false_folder(folder, name).is_none()
            && folder.join(name).symlink_metadata().is_ok_and(|found| found.is_file())
    };
    let manifest = fs::read_to_string(folder.join(MANIFEST)).unwrap_or_default();
    export::listed_in(&manifest).map(PathBuf::from).filter(is_plain_file).collect()
}

/// A file or a link that stands where `name` needs a folder.
fn false_folder<'a>(folder: &Path, name: &'a Path) -> Option<&'a Path> {
    parents(name)
        .find(|parent| folder.join(parent).symlink_metadata().is_ok_and(|found| !found.is_dir()))
}

/// The folders in a relative name, innermost first.
fn parents(name: &Path) -> impl Iterator<Item = &Path> {
    name.ancestors().skip(1).filter(|parent| !parent.as_os_str().is_empty())
}

/// A signal stops the writing of the new files. It waits for the moves that put them in place.
fn install(folder: &Path, package: &Package) -> io::Result<()> {
    let (hold, earlier) = (Hold::new(), earlier_export(folder));
    let workshop = workshop(folder)?;
    let [new, old, interim] = ["new", "old", "interim"].map(|name| workshop.path().join(name));
    for (name, bytes) in package.files() {
        hold.proceed()?;
        write_like(&new.join(name), bytes, &folder.join(name))?;
    }
    if !folder.is_dir() {
        return fs::rename(new, folder);
    }

    // The folder itself stays, since it may hold the user's files or be a shell's current one.
    // Should the program be killed outright, a list of both exports lets the next one mend it.
    let arriving = BTreeSet::from_iter(package.names().map(PathBuf::from));
    let both = export::manifest(earlier.union(&arriving).filter_map(|name| name.to_str()));
    let manifest = Path::new(MANIFEST);
    write_like(&interim.join(manifest), both.as_bytes(), &folder.join(manifest))?;
    let mut moves = Vec::from_iter(earlier.contains(manifest).then_some((manifest, folder, &*old)));
    moves.push((manifest, &interim, folder));
    for name in earlier.union(&arriving).filter(|&name| name != manifest) {
        moves.extend(earlier.contains(name).then_some((&**name, folder, &*old)));
        moves.extend(arriving.contains(name).then_some((&**name, &*new, folder)));
    }
    moves.extend([(manifest, folder, &*interim), (manifest, &*new, folder)]);
    let moved = move_all(&moves);

    for name in if moved.is_ok() { &earlier } else { &arriving } {
        // Only an empty folder can be removed.
        _ = parents(name).try_for_each(|parent| fs::remove_dir(folder.join(parent)));
    }
    moved
}

/// Moves each named file from one folder to another. If one fails, it moves the others back.
fn move_all(moves: &[(&Path, &Path, &Path)]) -> io::Result<()> {
    let transfer = |name: &Path, from: &Path, to: &Path| {
        make_parent(&to.join(name)).and_then(|()| fs::rename(from.join(name), to.join(name)))
    };
    for (done, &(name, from, to)) in moves.iter().enumerate() {
        if let Err(error) = transfer(name, from, to) {
            for &(name, from, to) in moves[..done].iter().rev() {
                _ = transfer(name, to, from);
            }
            return Err(error);
        }
    }
    Ok(())
}

/// Writes a file with the mode of the one that it will replace.
fn write_like(path: &Path, bytes: &[u8], replaced: &Path) -> io::Result<()> {
    make_parent(path)?;
    files::fill_like(&mut fs::File::create_new(path)?, bytes, replaced)
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
