//! `--match` and `--exclude`.

use std::path::Path;

use globset::{GlobBuilder, GlobMatcher};
use unicode_normalization::UnicodeNormalization;

/// It matches a path below a folder, a folder on the way there, or any one name in it.
#[derive(Clone)]
pub(in crate::cli) struct Pattern(GlobMatcher);

impl Pattern {
    pub(super) fn parse(text: &str) -> Result<Self, globset::Error> {
        let glob = composed(text.trim_end_matches(std::path::is_separator));
        let glob = glob.strip_prefix("./").or(glob.strip_prefix(r".\")).unwrap_or(&glob);
        Ok(Self(GlobBuilder::new(glob).case_insensitive(true).build()?.compile_matcher()))
    }

    pub(super) fn matches(&self, below: &str) -> bool {
        let below = composed(below);
        let below = Path::new(&below);
        below.ancestors().chain(below.iter().map(Path::new)).any(|part| self.0.is_match(part))
    }
}

/// A name saved on a Mac has each Hangul syllable in pieces.
fn composed(text: &str) -> String {
    text.nfc().collect()
}
