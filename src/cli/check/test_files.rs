//! A folder or an archive of tests, as judges and `yut export` keep them.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cli::Failure;
use crate::cli::inputs::Source;
use crate::export::GAME_FILE;
use yut_source::decode_file;
use yut_text::message;

const ANSWERS: [&str; 2] = ["out", "ans"];
/// More than this is not one problem's tests, but the wrong folder.
const MAX_FILES: usize = 20_000;
/// A game of 1,000 turns fits many times over.
const MAX_FILE_BYTES: u64 = 64 << 10;

pub(super) fn holds_tests(path: &Path) -> bool {
    path.is_dir() || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

pub(super) struct Test {
    pub path: PathBuf,
    pub input: String,
    /// The last number on each line of the file beside it.
    pub answers: Vec<i64>,
    /// Both.
    pub files: Vec<PathBuf>,
}

/// In the order of their paths: at least one.
pub(super) fn read(path: &Path) -> Result<Vec<Test>, Failure> {
    let Files(files) = Files::new(path)?;
    let test = |(path, input): (&PathBuf, &String)| {
        let beside = ANSWERS
            .iter()
            .find_map(|extension| files.get_key_value(&path.with_extension(extension)));
        let answers = beside
            .iter()
            .flat_map(|(_, text)| text.split(['\r', '\n']))
            .filter_map(last_number)
            .collect();
        let files = [path].into_iter().chain(beside.map(|(path, _)| path)).cloned().collect();
        Test { path: path.clone(), input: input.clone(), answers, files }
    };
    let inputs =
        files.iter().filter(|(name, _)| name.extension().is_some_and(|found| found == "in"));
    let tests = Vec::from_iter(inputs.map(test));
    if tests.is_empty() { Err(message!("check-no-tests", path = path).into()) } else { Ok(tests) }
}

/// The game that an export at `path` was made for, unless that is the classic one.
pub(in crate::cli) fn carried_game(path: &Path) -> Option<Source> {
    if !holds_tests(path) {
        return None;
    }
    // What is wrong with the files is told when the tests are read.
    let Files(files) = Files::new(path).ok()?;
    let (file, text) = files.into_iter().find(|(file, _)| file.ends_with(GAME_FILE))?;
    Some(Source::in_memory(text, message!("verbatim", text = file.as_path())))
}

/// While these are open, no other process can open the files.
#[cfg(windows)]
pub(super) fn hide<'a>(paths: impl Iterator<Item = &'a PathBuf>) -> Vec<File> {
    use std::os::windows::fs::OpenOptionsExt;
    paths.flat_map(|path| File::options().read(true).share_mode(0).open(path)).collect()
}

fn last_number(line: &str) -> Option<i64> {
    let mut words = line.rsplit(|c: char| !c.is_ascii_digit() && !"-.".contains(c));
    words.find_map(|word| word.split('.').next()?.parse().ok())
}

/// By their paths, with the extensions in lower case.
#[derive(Default)]
struct Files(BTreeMap<PathBuf, String>);

impl Files {
    fn new(path: &Path) -> Result<Self, Failure> {
        let mut files = Self::default();
        let read = if path.is_dir() { files.add_folder(path) } else { files.add_archive(path) };
        read.map_err(|error| Failure::cannot_read(&message!("verbatim", text = path), &error))?;
        if files.0.len() > MAX_FILES {
            return Err(message!("check-too-many-tests", path = path, limit = MAX_FILES).into());
        }
        Ok(files)
    }

    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        for entry in WalkDir::new(folder).follow_links(true) {
            let entry = entry?;
            if let Some(name) = self.wanted(entry.path()).filter(|_| entry.file_type().is_file()) {
                self.add(name, File::open(entry.path())?)?;
            }
        }
        Ok(())
    }

    fn add_archive(&mut self, path: &Path) -> io::Result<()> {
        let mut archive = zip::ZipArchive::new(File::open(path)?)?;
        for index in 0..archive.len() {
            let file = archive.by_index(index)?;
            let name = path.join(&*decode_file(file.name_raw()));
            if let Some(name) = self.wanted(&name).filter(|_| !file.is_dir()) {
                self.add(name, file)?;
            }
        }
        Ok(())
    }

    fn wanted(&self, path: &Path) -> Option<PathBuf> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        // A Mac adds `._name` to an archive for each file.
        let is_hidden = path.file_name()?.as_encoded_bytes().starts_with(b".");
        let is_test =
            extension == "in" || ANSWERS.contains(&&*extension) || path.ends_with(GAME_FILE);
        (is_test && !is_hidden && self.0.len() <= MAX_FILES).then(|| path.with_extension(extension))
    }

    fn add(&mut self, name: PathBuf, file: impl Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        self.0.insert(name, decode_file(&bytes).into_owned());
        Ok(())
    }
}
