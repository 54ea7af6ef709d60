//! Finds the programs that the user means, and says why one cannot be run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Options;
use super::obstacle::extensions;
use crate::cli::failure::Failure;
use crate::runner::Subject;
use crate::source::Language;
use crate::text::message;

/// More programs than this is not a study group, but the wrong folder.
const MAX_PROGRAMS: usize = 1_000;
/// What editors and build tools leave in a folder.
const NOT_PROGRAMS: [&str; 6] =
    ["node_modules", "target", "venv", "__pycache__", "pch.cpp", "stdafx.cpp"];

pub(super) enum Candidate<'a> {
    File(PathBuf),
    Command(&'a [OsString]),
}

/// The programs in order, and whether they are a group.
pub(super) fn find(options: &Options) -> Result<(Vec<Candidate<'_>>, bool), Failure> {
    let mut files = Vec::new();
    for path in &options.paths {
        let before = files.len();
        if path.is_dir() {
            collect_sources(path, &mut files)
        } else {
            files.push(path.clone())
        }
        if files.len() == before {
            return Err(message!(
                "check-empty-folder",
                path = path.as_path(),
                known = extensions()
            )
            .into());
        } else if files.len() > MAX_PROGRAMS {
            return Err(message!("check-too-many", limit = MAX_PROGRAMS).into());
        }
    }
    Ok(match &options.paths[..] {
        [] => (vec![Candidate::Command(&options.command)], false),
        paths => {
            (files.into_iter().map(Candidate::File).collect(), paths.len() > 1 || paths[0].is_dir())
        }
    })
}

/// Links to folders are not followed, so there can be no loop.
fn collect_sources(folder: &Path, files: &mut Vec<PathBuf>) {
    // A folder that cannot be read is listed, so that it is reported.
    let Ok(entries) = folder.read_dir() else { return files.push(folder.to_owned()) };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.sort_by_key(std::fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.')
            || NOT_PROGRAMS.contains(&name.as_str())
            || files.len() > MAX_PROGRAMS
        {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            collect_sources(&entry.path(), files);
        } else if Language::of(&name).is_some() {
            files.push(entry.path());
        }
    }
}

impl Candidate<'_> {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    pub fn subject(&self) -> Subject<'_> {
        match self {
            Self::File(path) => Subject::File(path),
            Self::Command(words) => Subject::Command(words),
        }
    }
}
