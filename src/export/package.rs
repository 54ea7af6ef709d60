//! Files by name, which become a folder or an archive.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

/// The list of a package's files, by which a later export tells them from the user's.
pub(crate) const MANIFEST: &str = "yut-export.txt";
const MANIFEST_HEADING: &str = "# Written by `yut export`. With --force it replaces these files:";

/// Names are relative, with `/` between folders.
#[derive(Default)]
pub(crate) struct Package(BTreeMap<String, Vec<u8>>);

impl Package {
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// An archive with the files at its root, and no trace of the time or the machine.
    pub fn zip(&self) -> io::Result<Vec<u8>> {
        let options = SimpleFileOptions::DEFAULT.system(System::Unix).unix_permissions(0o644);
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in self.files() {
            archive.start_file(name, options)?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }

    /// Judges forbid CR, which the templates have if Git checked them out on Windows.
    pub(super) fn add(&mut self, name: impl Into<String>, text: String) {
        self.add_bytes(name.into(), text.replace('\r', "").into());
    }

    pub(super) fn add_bytes(&mut self, name: String, bytes: Vec<u8>) {
        self.0.insert(name, bytes);
    }

    pub(super) fn add_manifest(&mut self) {
        self.add(MANIFEST, manifest([MANIFEST].into_iter().chain(self.names())));
    }
}

/// The text of a [`MANIFEST`].
pub(crate) fn manifest<'a>(names: impl Iterator<Item = &'a str>) -> String {
    [MANIFEST_HEADING].into_iter().chain(names).flat_map(|line| [line, "\n"]).collect()
}

/// The names in the text of a [`MANIFEST`], or none if it is some other text.
pub(crate) fn listed_in(manifest: &str) -> impl Iterator<Item = &str> {
    manifest.strip_prefix(MANIFEST_HEADING).unwrap_or_default().lines().skip(1)
}
