//! Finds the programs that the user means.

use std::cell::RefCell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::likeness::looks_like_solution;
use super::obstacle::{read_source, readable};
use super::options::Options;
use super::patterns::Pattern;
use crate::cli::Context;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use yut_engine::board::Board;
use yut_report::warnings::extensions;
use yut_runner::{Subject, read_neighbour};
use yut_source::Language;
use yut_source::adapt::Adapted;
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

/// What a search of folders came upon.
#[derive(Default)]
struct Findings<'a> {
    candidates: Vec<Candidate<'a>>,
    in_other_languages: Vec<PathBuf>,
    /// Likely solutions that `--match` left out.
    unmatched: Vec<PathBuf>,
    /// The folders that were named, and those just inside them. Each may be a member's.
    folders: Vec<PathBuf>,
}

/// The programs in order, at least one, and the folders that may be members'.
pub(super) fn find<'a>(
    options: &'a Options,
    context: &Context,
) -> Result<(Vec<Candidate<'a>>, Vec<PathBuf>), Failure> {
    let mut found = Findings::default();
    for path in &options.paths {
        if path.is_dir() {
            found.folders.push(path.clone());
            found.search(path, options, &context.game.board);
        } else {
            found.candidates.push(Candidate::Named(path.clone()));
        }
        if found.candidates.len() > MAX_PROGRAMS {
            return Err(message!("check-too-many", limit = MAX_PROGRAMS).into());
        }
    }
    let ours = Vec::from_iter(
        options.reports.iter().chain(&options.cases).flat_map(|path| path.canonicalize()),
    );
    found.folders.retain(|folder| !folder.canonicalize().is_ok_and(|real| ours.contains(&real)));
    found.tell_what_is_left_out(context.console);
    let has_patterns = !options.matches.is_empty() || !options.exclude.is_empty();
    match options.paths.first() {
        None => Ok((vec![Candidate::Command(&options.command)], Vec::new())),
        Some(_) if !found.candidates.is_empty() => Ok((found.candidates, found.folders)),
        Some(_) if has_patterns => Err(message!("check-none-match").into()),
        Some(path) => {
            Err(message!("check-empty-folder", path = path.as_path(), known = extensions()).into())
        }
    }
}

impl<'a> Findings<'a> {
    fn search(&mut self, folder: &'a Path, options: &Options, board: &Board) {
        let any_matches = |patterns: &[Pattern], path: &Path| {
            let below = readable(path.strip_prefix(folder).unwrap_or(path));
            patterns.iter().any(|pattern| pattern.matches(&below))
        };
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_clutter = name.starts_with('.') || NOT_PROGRAMS.contains(&&*name);
            !is_clutter && !any_matches(&options.exclude, entry.path())
        };
        let looks_right = |path: &Path| matches!(read_source(path), Ok(Ok(source)) if looks_like_solution(&source, board));
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let entry = match entry {
                _ if self.candidates.len() > MAX_PROGRAMS => break,
                Ok(entry) => entry,
                // What cannot be read is listed, so that it is reported. A loop holds nothing new.
                Err(error) => {
                    let path = error.path().filter(|_| error.loop_ancestor().is_none());
                    self.candidates.extend(path.map(|path| Candidate::Named(path.to_owned())));
                    continue;
                }
            };
            let is_matched =
                options.matches.is_empty() || any_matches(&options.matches, entry.path());
            let is_source = Language::of(&entry.file_name().to_string_lossy()).is_some();
            let (is_folder, depth, path) =
                (entry.file_type().is_dir(), entry.depth(), entry.into_path());
            if is_folder {
                self.folders.extend((depth == 1).then_some(path));
            } else if is_matched && is_source {
                self.candidates.push(Candidate::Found { path, folder });
            } else if is_matched && is_in_another_language(&path) {
                self.in_other_languages.push(path);
            } else if is_source && looks_right(&path) {
                self.unmatched.push(path);
            }
        }
    }

    fn tell_what_is_left_out(&self, console: Console) {
        let list = |id, paths: &[PathBuf]| {
            (!paths.is_empty()).then(|| message!(id, files = some_of(paths)))
        };
        list("check-left-out", &self.in_other_languages).inspect(|note| console.note(note));
        match (
            list("check-unmatched", &self.unmatched),
            list("check-barren", &barren(&self.folders, &self.candidates)),
        ) {
            (Some(first), Some(second)) => {
                console.note(&message!("both", first = first, second = second))
            }
            (Some(note), None) | (None, Some(note)) => console.note(&note),
            (None, None) => {}
        }
    }
}

/// The outermost of `folders` that hold none of `candidates`.
pub(super) fn barren(folders: &[PathBuf], candidates: &[Candidate]) -> Vec<PathBuf> {
    let files = Vec::from_iter(candidates.iter().flat_map(Candidate::files));
    let mut barren = folders.to_vec();
    barren.retain(|folder| !files.iter().any(|file| file.starts_with(folder)));
    barren.dedup_by(|inner, outer| inner.starts_with(outer));
    barren
}

fn is_in_another_language(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    OTHER_LANGUAGES.split(' ').any(|known| extension.eq_ignore_ascii_case(known))
}

/// The first few of `paths`, and a count of the rest.
pub(super) fn some_of(paths: &[PathBuf]) -> Vec<Message> {
    let named = paths.iter().take(NAMED).map(|path| message!("verbatim", text = readable(path)));
    let rest =
        (paths.len() > NAMED).then(|| message!("check-and-more", count = paths.len() - NAMED));
    named.chain(rest).collect()
}

impl Candidate<'_> {
    pub fn name(&self) -> String {
        match self {
            Self::Named(path) | Self::Found { path, .. } => readable(path),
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

    /// The files that it includes or imports.
    pub fn neighbours(&self) -> Vec<PathBuf> {
        self.adapted().map(|(_, neighbours)| neighbours).unwrap_or_default()
    }

    pub fn can_reach_outside(&self) -> bool {
        self.adapted().is_some_and(|(adapted, _)| adapted.can_reach_outside())
    }

    fn adapted(&self) -> Option<(Adapted, Vec<PathBuf>)> {
        let Subject::File { path, group } = self.subject() else { return None };
        let neighbours = RefCell::new(Vec::new());
        let adapted = Adapted::with_neighbours(&read_source(path).ok()?.ok()?, &|name| {
            let (found, saved) = read_neighbour(path, group, name)?;
            neighbours.borrow_mut().push(found);
            Some(saved)
        });
        Some((adapted, neighbours.into_inner()))
    }

    pub fn subject(&self) -> Subject<'_> {
        match self {
            Self::Named(path) => Subject::File { path, group: None },
            Self::Found { path, folder } => Subject::File { path, group: Some(folder) },
            Self::Command(words) => Subject::Command(words),
        }
    }
}
