//! Precompiles `bits/stdc++.h`, which is most of the time that GCC spends on a small program.
//!
//! Making it costs about two builds, so it is made in the background, and no build waits for it.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use tempfile::TempDir;

use super::scratch;
use super::tool::Tool;
use yut_source::Language;

pub(super) const HEADER: &str = "bits/stdc++.h";
/// A lone check builds no more often than this, and would not earn the cost back.
const FEW_BUILDS: usize = 4;

#[derive(Default)]
pub(super) struct Precompiled {
    /// Many builds are known to follow.
    pub(super) is_eager: bool,
    builds: AtomicUsize,
    making: OnceLock<Option<Making>>,
}

struct Making {
    folder: TempDir,
    abandoned: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Precompiled {
    /// Counts a build that includes the header, and gives the folder for `-I` once it is ready.
    /// GCC itself decides whether it suits the build, and if not reads the plain header.
    pub(super) fn folder(&self, gcc: &Tool, root: &Path, flags: &[String]) -> Option<&Path> {
        if !self.is_eager && self.builds.fetch_add(1, Relaxed) < FEW_BUILDS {
            return None;
        }
        let making =
            self.making.get_or_init(|| Making::start(gcc.clone(), root, flags)).as_ref()?;
        making.thread.as_ref()?.is_finished().then(|| making.folder.path())
    }
}

impl Making {
    fn start(gcc: Tool, root: &Path, flags: &[String]) -> Option<Self> {
        let folder = scratch::folder_in(root).ok()?;
        scratch::write(folder.path().join(HEADER), &format!("#include_next <{HEADER}>\n")).ok()?;
        let ours =
            format!("{} -w -c -x c++-header {HEADER} -o {HEADER}.gch", Language::Cpp.flags());
        let arguments: Vec<_> = ours.split(' ').map(String::from).chain(flags.to_vec()).collect();

        let abandoned = Arc::new(AtomicBool::new(false));
        let (path, is_abandoned) = (folder.path().to_owned(), abandoned.clone());
        let work = move || drop(gcc.run(&arguments, &path, &|| is_abandoned.load(Relaxed)));
        Some(Self { folder, abandoned, thread: thread::Builder::new().spawn(work).ok() })
    }
}

impl Drop for Making {
    fn drop(&mut self) {
        self.abandoned.store(true, Relaxed);
        drop(self.thread.take().map(JoinHandle::join));
    }
}
