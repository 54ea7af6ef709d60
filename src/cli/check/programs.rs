//! Finds the programs that the user means.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::options::Options;
use super::patterns::Pattern;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use yut_report::warnings::extensions;
use yut_runner::Subject;
use yut_source::Language;
use yut_text::{Message, message};

/// More programs than this is not a study group, but the wrong folder.
const MAX_PROGRAMS: usize = 1_000;
/// How many files a note names.
const NAMED: usize = 20;
/// What editors and build tools leave in a folder.
const NOT_PROGRAMS: [&str; 6] =
    ["node_modules", "target", "venv", "__pycache__", "pch.cpp", "stdafx.cpp"];
/// The extensions of languages that yut does not build, but in which a solution may be written.
const OTHER_LANGUAGES: &str = "adb asm bas clj cob cr cs d dart erl ex exs f90 fs groovy hs ipynb \
    jl kts lisp lua m ml mm nim pas php pl ps1 r rb rkt scala scm sh swift ts v vb zig";

pub(super) enum Candidate<'a> {
    /// A file that the user named.
    Named(PathBuf),
    /// A file in a folder that they named.
    Found {
        path: PathBuf,
        folder: &'a Path,
    },
    Command(&'a [OsString]),
}

/// The programs in order: at least one.
pub(super) fn find(options: &Options, console: Console) -> Result<Vec<Candidate<'_>>, Failure> {
    let (mut candidates, mut left_out, mut barren) = (Vec::new(), Vec::new(), None);
    for path in &options.paths {
        let before = candidates.len();
        if path.is_dir() {
            search(path, options, &mut candidates, &mut left_out);
        } else {
            candidates.push(Candidate::Named(path.clone()));
        }
        if candidates.len() > MAX_PROGRAMS {
            return Err(message!("check-too-many", limit = MAX_PROGRAMS).into());
        }
        barren = barren.or((candidates.len() == before).then_some(path.as_path()));
    }
    if !left_out.is_empty() {
        console.note(&message!("check-left-out", files = some_of(&left_out)));
    }
    let has_patterns = !options.matches.is_empty() || !options.exclude.is_empty();
    match barren {
        Some(path) if !has_patterns => {
            Err(message!("check-empty-folder", path = path, known = extensions()).into())
        }
        Some(_) if candidates.is_empty() => Err(message!("check-none-match").into()),
        _ if options.paths.is_empty() => Ok(vec![Candidate::Command(&options.command)]),
        _ => Ok(candidates),
    }
}

/// Links to folders are not followed, so there can be no loop.
fn search<'a>(
    folder: &'a Path,
    options: &Options,
    found: &mut Vec<Candidate<'a>>,
    left_out: &mut Vec<PathBuf>,
) {
    let any_matches = |patterns: &[Pattern], path: &Path| {
        let below = path.strip_prefix(folder).unwrap_or(path);
        patterns.iter().any(|pattern| pattern.matches(below))
    };
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_clutter = name.starts_with('.') || NOT_PROGRAMS.contains(&&*name);
        !is_clutter && !any_matches(&options.exclude, entry.path())
    };
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            _ if found.len() > MAX_PROGRAMS => break,
            // A folder that cannot be read is listed, so that it is reported.
            Err(error) => found.extend(error.path().map(|it| Candidate::Named(it.to_owned()))),
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry)
                if options.matches.is_empty() || any_matches(&options.matches, entry.path()) =>
            {
                if Language::of(&entry.file_name().to_string_lossy()).is_some() {
                    found.push(Candidate::Found { path: entry.into_path(), folder });
                } else if is_in_another_language(entry.path()) {
                    left_out.push(entry.into_path());
                }
            }
            Ok(_) => {}
        }
    }
}

fn is_in_another_language(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    OTHER_LANGUAGES.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

/// The first few of `paths`, and a count of the rest.
pub(super) fn some_of(paths: &[PathBuf]) -> Vec<Message> {
    let named = paths.iter().take(NAMED).map(|path| message!("verbatim", text = path.as_path()));
    let rest =
        (paths.len() > NAMED).then(|| message!("check-and-more", count = paths.len() - NAMED));
    named.chain(rest).collect()
}

impl Candidate<'_> {
    pub fn name(&self) -> String {
        match self {
            Self::Named(path) | Self::Found { path, .. } => path.display().to_string(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    /// Any word of a command may name a file.
    pub fn files(&self) -> Vec<&Path> {
        match self {
            Self::Named(path) | Self::Found { path, .. } => vec![path],
            Self::Command(words) => words.iter().map(Path::new).collect(),
        }
    }

    pub fn subject(&self) -> Subject<'_> {
        match self {
            Self::Named(path) => Subject::File { path, group: None },
            Self::Found { path, folder } => Subject::File { path, group: Some(folder) },
            Self::Command(words) => Subject::Command(words),
        }
    }
}
