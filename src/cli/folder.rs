//! Writes a package as a folder, whole or not at all, and leaves the user's own files alone.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::Failure;
use super::console::Console;
use super::files::{self, workshop};
use crate::export::{self, MANIFEST, Package};
use crate::text::message;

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
fn earlier_export(folder: &Path) -> BTreeSet<PathBuf> {
    let is_plain_file = |name: &PathBuf| {
        name.components().all(|part| matches!(part, Component::Normal(_)))
            && false_folder(folder, name).is_none()
            && folder.join(name).symlink_metadata().is_ok_and(|it| it.is_file())
    };
    let manifest = fs::read_to_string(folder.join(MANIFEST)).unwrap_or_default();
    export::listed_in(&manifest).map(PathBuf::from).filter(is_plain_file).collect()
}

/// A file or a link that stands where `name` needs a folder.
fn false_folder<'a>(folder: &Path, name: &'a Path) -> Option<&'a Path> {
    parents(name).find(|parent| folder.join(parent).symlink_metadata().is_ok_and(|it| !it.is_dir()))
}

/// The folders in a relative name, innermost first.
fn parents(name: &Path) -> impl Iterator<Item = &Path> {
    name.ancestors().skip(1).filter(|parent| !parent.as_os_str().is_empty())
}

fn install(folder: &Path, package: &Package) -> io::Result<()> {
    let workshop = workshop(folder)?;
    let [new, old] = ["new", "old"].map(|name| workshop.path().join(name));
    for (name, bytes) in package.files() {
        let path = new.join(name);
        make_parent(&path)?;
        fs::write(path, bytes)?;
    }
    if !folder.is_dir() {
        return fs::rename(new, folder);
    }

    // The folder itself stays, since it may hold the user's files or be a shell's current one.
    let earlier = earlier_export(folder);
    let leaving = earlier.iter().map(|name| (name.as_path(), folder, old.as_path()));
    let arriving = package.names().map(|name| (Path::new(name), new.as_path(), folder));
    let moves: Vec<_> = leaving.chain(arriving).collect();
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

/// Moves a file from one folder to another, and removes the subfolders that this leaves empty.
fn transfer(name: &Path, from: &Path, to: &Path) -> io::Result<()> {
    let target = to.join(name);
    make_parent(&target)?;
    fs::rename(from.join(name), target)?;
    _ = parents(name).try_for_each(|parent| fs::remove_dir(from.join(parent)));
    Ok(())
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
