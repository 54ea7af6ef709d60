//! What all checks of one command share: the tools, the scratch folder, and its confinement.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use tempfile::TempDir;
use yut_source::Language;

use super::confinement::{Confiner, Fence};
use super::error::Error;
use super::jvm::Javac;
use super::options::{Confinement, Options};
use super::precompiled::Precompiled;
use super::scratch;
use super::tool::Tool;

/// Its fields are dropped in this order, so that no file is open when its folder goes.
pub(super) struct Toolbox {
    pub options: Options,
    pub precompiled: Precompiled,
    pub javac: Javac,
    /// By where each was found.
    tools: Mutex<HashMap<PathBuf, Tool>>,
    confiner: OnceLock<Option<Arc<Confiner>>>,
    root: TempDir,
}

impl Toolbox {
    pub fn new(options: Options) -> Result<Self, Error> {
        let (precompiled, javac, tools, confiner) = Default::default();
        Ok(Self { options, precompiled, javac, tools, confiner, root: scratch::folder()? })
    }

    /// Every scratch folder lies below this one.
    pub fn root(&self) -> &Path {
        self.root.path()
    }

    pub fn fence(&self) -> Fence {
        if self.options.confinement == Confinement::Off {
            return Fence::None;
        }
        let confiner = self.confiner.get_or_init(|| Confiner::proved(self.root()));
        confiner.clone().map_or(Fence::VariablesOnly, Fence::Whole)
    }

    /// All that are installed, best first. Each is looked for only when it is asked for.
    pub fn tools(&self, language: Language) -> impl Iterator<Item = Tool> {
        Tool::all(language, self.options.python).map(|tool| {
            self.known().entry(tool.found.clone()).or_insert_with(|| self.prepared(tool)).clone()
        })
    }

    /// From now on, `tool` takes the place of the one that was found where it was.
    pub fn adjust(&self, tool: Tool) -> Error {
        self.known().insert(tool.found.clone(), tool);
        Error::ToolAdjusted
    }

    fn prepared(&self, mut tool: Tool) -> Tool {
        let language = tool.toolchain.language;
        tool.fence = self.fence();
        tool.resolve(&self.options.folder, self.root());
        // The user's own flags may name a folder of headers, or a library.
        let named =
            self.options.compiler_flags.iter().filter_map(|flag| flag.get(flag.find('/')?..));
        tool.reads.extend(named.map(PathBuf::from));
        // Go builds its own library anew for an empty cache, which takes many seconds.
        if language == Language::Go {
            let lasting = self.options.cache.as_ref().filter(|_| cfg!(unix));
            let places =
                lasting.map(|cache| cache.join("go")).into_iter().chain([self.root().join("go")]);
            tool.cache = places.into_iter().find(|cache| {
                fs::create_dir_all(cache).is_ok() && tempfile::tempfile_in(cache).is_ok()
            });
            tool.variables.extend(tool.cache.iter().map(|cache| ("GOCACHE".into(), cache.into())));
        }
        tool
    }

    fn known(&self) -> MutexGuard<'_, HashMap<PathBuf, Tool>> {
        self.tools.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
