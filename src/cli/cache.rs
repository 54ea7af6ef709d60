//! The user's cache folder. Whatever is in it may be lost or damaged at any time.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use uuid::Uuid;
use yut_analysis::mistake::Catalogue;
use yut_analysis::suite::{Gaps, Suite};
use yut_engine::game::Game;

/// A suite of the longest game is less than this.
const MAX_BYTES: u64 = 1 << 20;

pub(super) fn folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.cache_dir().join(env!("CARGO_PKG_NAME")))
}

/// Where one game's suite is kept: a line with the digest of the rest, and then JSON.
pub(super) struct KeptSuite {
    key: Uuid,
    path: PathBuf,
}

impl KeptSuite {
    /// The key covers all that a suite is made from, so names and drawings do not count.
    pub fn of(Catalogue { game, concepts, typos, .. }: &Catalogue) -> Option<Self> {
        let facts = (env!("CARGO_PKG_VERSION"), game.shape, &game.rules, concepts, typos);
        let key = Uuid::new_v5(&Uuid::nil(), format!("{facts:?}").as_bytes());
        Some(Self { key, path: folder()?.join(format!("suite-{key}")) })
    }

    pub fn load(&self, game: &Game) -> Option<Suite> {
        // Merely opening a named pipe would wait for a writer.
        let file = self.path.is_file().then(|| File::open(&self.path))?.ok()?;
        let text = io::read_to_string(file.take(MAX_BYTES)).ok()?;
        let (_, json) =
            text.split_once('\n').filter(|&(digest, json)| digest == self.digest(json))?;
        let (inputs, quick, [unproved, missed, missed_by_quick]): (Vec<Vec<u8>>, _, _) =
            serde_json::from_str(json).ok()?;
        let inputs = inputs.iter().map(|dice| game.dice(dice).ok()).collect::<Option<_>>()?;
        Some(Suite { inputs, quick, gaps: Gaps { unproved, missed, missed_by_quick } })
    }

    pub fn save(&self, Suite { inputs, quick, gaps }: &Suite) -> io::Result<()> {
        let inputs = Vec::from_iter(inputs.iter().map(|dice| dice.values()));
        let gaps = [gaps.unproved, gaps.missed, gaps.missed_by_quick];
        let json = serde_json::json!((inputs, quick, gaps)).to_string();
        let folder = self.path.parent().unwrap_or(&self.path);
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        write!(draft, "{}\n{json}", self.digest(&json))?;
        draft.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }

    fn digest(&self, json: &str) -> String {
        Uuid::new_v5(&self.key, json.as_bytes()).to_string()
    }
}
