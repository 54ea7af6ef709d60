//! The user's cache folder. Whatever is in it may be lost or damaged at any time.

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub(super) fn folder() -> Option<PathBuf> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(base.cache_dir().join(env!("CARGO_PKG_NAME")))
}
