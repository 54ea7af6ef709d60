//! `yut diagnose`: a diagnosis from recorded answers.

use std::path::PathBuf;

use super::files::Source;
use super::{Context, Failure, Outcome};
use crate::analysis::diagnose::{Status, diagnose};
use crate::input::read_recording;
use crate::report;
use crate::report::json::DiagnosisJson;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "FILE")]
    file: PathBuf,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let Context { game, console, .. } = context;
    let Source { bytes, origin } = context.open(&options.file)?;
    let mut notes = Vec::new();
    let answers = read_recording(bytes, game.shape, &mut notes);
    notes.iter().for_each(|note| console.note(note));
    let answers = answers.map_err(|error| origin.blame(error))?;

    let diagnosis = diagnose(&context.catalogue()?, &answers)?;
    match context.json {
        true => console.print_json(&DiagnosisJson::new(&diagnosis, &game.board))?,
        false => context.print_document(&report::diagnosis::blocks(&diagnosis, &game.board))?,
    }
    Ok(if diagnosis.status == Status::Correct { Outcome::Done } else { Outcome::FoundWrong })
}
