//! `yut export`: a whole problem for a judge.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;

use super::{Context, Failure, Outcome, files, folder};
use crate::export::{self, Cases, Format};
use yut_judge::TIME_LIMIT;
use yut_report::statement::{Statement, samples};
use yut_text::{Message, message};

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long, value_name = "FORMAT")]
    format: Format,
    #[arg(value_name = "PATH")]
    path: PathBuf,
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "DICE")]
    sample: Vec<String>,
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    time_limit: Option<u64>,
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

pub(super) fn run(
    context: &Context,
    options: &Options,
    game_text: &str,
) -> Result<Outcome, Failure> {
    let (&Options { format, ref path, force, .. }, console) = (options, context.console);
    let container = container(format, path)?;
    let catalogue = context.catalogue()?;
    let own =
        options.sample.iter().map(|typed| context.read_one_input(std::slice::from_ref(typed)));
    let own = Some(own.collect::<Result<Vec<_>, _>>()?).filter(|own| !own.is_empty());
    let time_limit = options.time_limit.map_or(TIME_LIMIT, Duration::from_secs);
    let statement =
        Statement::with(&context.game, own.unwrap_or_else(|| samples(&context.game)), time_limit)?;
    let mut package = format.begin(&statement, game_text);
    let inputs = Vec::from_iter(context.game_file.as_deref());
    if container == Container::Folder {
        folder::ensure_room(path, &package, force)?;
        let mut replaced = folder::earlier_export(path).into_iter();
        replaced.try_for_each(|name| files::ensure_not_input(&path.join(name), &inputs))?;
    } else {
        files::ensure_not_input(path, &inputs)?;
        files::ensure_room(path, force)?;
    }

    let cases = Cases::new(&catalogue, &context.suite(&catalogue), &statement.samples)?;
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
    advice(format, container, path, &statement).iter().for_each(|note| console.note(note));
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
    let ends_in =
        |extension| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension));
    match format {
        Format::Cph if ends_in("json") || files::is_dash(path) => Ok(Container::Tests),
        _ if files::is_dash(path) => Err(message!("export-to-output").into()),
        _ if ends_in("zip") => Ok(Container::Archive),
        _ => Ok(Container::Folder),
    }
}

/// What the teacher must know or set, for the package to work where it is sent.
fn advice(
    format: Format,
    container: Container,
    path: &Path,
    statement: &Statement,
) -> Vec<Message> {
    let (is_kattis, stem) = (format.is_kattis(), path.file_stem().unwrap_or_default());
    let is_bad_folder = container == Container::Folder && !has_short_name(path);
    let is_bad_archive =
        container == Container::Archive && !export::is_archive_name(&stem.to_string_lossy());
    let &Statement { game, time_limit, .. } = statement;
    let notes = [
        (format == Format::Oj, message!("export-oj")),
        (is_kattis, message!("export-has-solution")),
        (is_kattis, message!("export-time-factors", factors = export::time_factors(time_limit))),
        (format == Format::Kattis, message!("export-verify", seconds = time_limit.as_secs())),
        (is_kattis && !game.is_classic(), message!("export-license")),
        (is_kattis && is_bad_folder, message!("export-short-name", path = path)),
        (is_kattis && is_bad_archive, message!("export-archive-name", path = path)),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
}

fn has_short_name(folder: &Path) -> bool {
    let folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
    folder.file_name().and_then(|name| name.to_str()).is_some_and(export::is_short_name)
}
