//! Scratch folders, removed on drop or on an interrupt.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) struct Scratch(PathBuf);

impl Scratch {
    pub(super) fn new() -> io::Result<Self> {
        let path = tempfile::TempDir::with_prefix("yut-")?.keep();
        folders().push(path.clone());
        Ok(Self(path))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut folders = folders();
        let _ = fs::remove_dir_all(&self.0);
        folders.retain(|path| *path != self.0);
    }
}

pub(super) fn remove_all() {
    for path in folders().drain(..) {
        let _ = fs::remove_dir_all(path);
    }
}

fn folders() -> MutexGuard<'static, Vec<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}
