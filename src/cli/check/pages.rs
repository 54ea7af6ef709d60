//! `--reports`: the names of the pages, one for each member.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// In Hangul, more than this would pass the longest name that a file may have.
const MAX_CHARS: usize = 75;

/// For each of `names`, a file directly in `folder` that any system can hold beside the others.
pub(super) fn paths(folder: &Path, names: &[&str]) -> Vec<PathBuf> {
    let mut taken = HashSet::new();
    let path = |name: &&str| {
        let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
        let name = String::from_iter(name.trim_start_matches(['.', '_']).chars().take(MAX_CHARS));
        let mut files = (1..).map(|number| match number {
            1 => format!("{name}.html"),
            _ => format!("{name}-{number}.html"),
        });
        folder
            .join(files.find(|file| taken.insert(file.to_lowercase())).expect("numbers do not end"))
    };
    names.iter().map(path).collect()
}
