//! A folder or an archive of tests, as judges and `yut export` keep them.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cli::Failure;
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

/// The path of each `.in` file, in order, and its text with that of its answer below.
pub(super) fn read(path: &Path) -> Result<Vec<(PathBuf, String)>, Failure> {
    let origin = message!("verbatim", text = path);
    let mut files = Files::default();
    let read = if path.is_dir() { files.add_folder(path) } else { files.add_archive(path) };
    read.map_err(|error| Failure::cannot_read(&origin, &error))?;
    if files.0.len() > MAX_FILES {
        return Err(message!("check-too-many-tests", path = path, limit = MAX_FILES).into());
    }
    let with_answer = |(name, input): (&PathBuf, &String)| {
        let answer =
            ANSWERS.iter().find_map(|extension| files.0.get(&name.with_extension(extension)));
        (name.clone(), format!("{}\n{}", input.trim_end(), answer.map_or("", String::as_str)))
    };
    let inputs =
        files.0.iter().filter(|(name, _)| name.extension().is_some_and(|found| found == "in"));
    let tests = Vec::from_iter(inputs.map(with_answer));
    if tests.is_empty() { Err(message!("check-no-tests", path = path).into()) } else { Ok(tests) }
}

/// By their paths, with the extensions in lower case.
#[derive(Default)]
struct Files(BTreeMap<PathBuf, String>);

impl Files {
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
            if let Some(name) = self.wanted(&path.join(&*decode_file(file.name_raw()))) {
                self.add(name, file)?;
            }
        }
        Ok(())
    }

    fn wanted(&self, path: &Path) -> Option<PathBuf> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        // A Mac adds `._name` to an archive for each file.
        let is_hidden = path.file_name()?.as_encoded_bytes().starts_with(b".");
        let is_test = extension == "in" || ANSWERS.contains(&&*extension);
        (is_test && !is_hidden && self.0.len() <= MAX_FILES).then(|| path.with_extension(extension))
    }

    fn add(&mut self, name: PathBuf, file: impl Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        self.0.insert(name, decode_file(&bytes).into_owned());
        Ok(())
    }
}
