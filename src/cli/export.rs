//! `yut export`: a whole problem for a judge.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Context, Failure, Outcome, files, folder};
use crate::export::{self, Cases, Format};
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long, value_name = "FORMAT")]
    format: Format,
    #[arg(value_name = "PATH")]
    path: PathBuf,
    #[arg(long)]
    force: bool,
}

/// What the path asks for.
#[derive(Clone, Copy, PartialEq)]
enum Container {
    Folder,
    Archive,
    /// Only the file that CPH imports.
    Tests,
}

#[derive(Serialize)]
struct Exported<'a> {
    format: Format,
    path: &'a str,
    samples: usize,
    secret: usize,
    files: Vec<&'a str>,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let (&Options { format, ref path, force }, console) = (options, context.console);
    let container = container(format, path)?;
    let catalogue = context.catalogue()?;
    let mut package = format.begin(&context.game)?;
    match container {
        Container::Folder => folder::ensure_room(path, &package, force)?,
        Container::Archive | Container::Tests => files::ensure_room(path, force)?,
    }
    if container == Container::Folder && format.is_kattis() && !has_short_name(path) {
        console.note(&message!("export-short-name", path = path.as_path()));
    }

    let cases = Cases::new(&catalogue, &context.suite(&catalogue))?;
    format.complete(&mut package, &catalogue, &cases);
    match container {
        Container::Folder => folder::write(path, &package, force, console)?,
        Container::Archive => {
            let archive = package.zip().map_err(|error| Failure::cannot_write(path, &error))?;
            files::write(path, &archive, force, console)?;
        }
        Container::Tests => {
            files::write(path, export::cph_tests(&cases).as_bytes(), force, console)?;
        }
    }
    if context.json && !files::is_dash(path) {
        console.print_json(&Exported {
            format,
            path: &path.to_string_lossy(),
            samples: cases.samples.len(),
            secret: cases.secret.len(),
            files: package.names().filter(|_| container != Container::Tests).collect(),
        })?;
    }
    Ok(Outcome::Done)
}

fn container(format: Format, path: &Path) -> Result<Container, Failure> {
    let ends_in = |extension| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    match format {
        Format::Cph if ends_in("json") || files::is_dash(path) => Ok(Container::Tests),
        _ if files::is_dash(path) => Err(message!("export-to-output").into()),
        _ if ends_in("zip") => Ok(Container::Archive),
        _ => Ok(Container::Folder),
    }
}

fn has_short_name(folder: &Path) -> bool {
    let folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
    folder.file_name().and_then(|name| name.to_str()).is_some_and(export::is_short_name)
}
