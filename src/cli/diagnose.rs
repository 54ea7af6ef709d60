//! `yut diagnose`: a diagnosis from recorded answers.

use std::path::PathBuf;

use super::{Context, Failure, Outcome};
use yut_analysis::diagnose::{Status, diagnose};
use yut_input::read_answers;
use yut_report as report;
use yut_report::json::DiagnosisJson;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "FILE")]
    file: PathBuf,
    #[arg(short, long)]
    verbose: bool,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let Context { game, console, .. } = context;
    let answers = context
        .read(context.open(&options.file)?, |bytes, notes| read_answers(bytes, game, notes))?;

    let diagnosis = diagnose(&context.catalogue()?, &answers)?;
    match context.json {
        true => console.print_json(&DiagnosisJson::new(&diagnosis, &game.board))?,
        false => context.print_document(&report::diagnosis::of_recording(
            &diagnosis,
            &game.board,
            options.verbose,
        ))?,
    }
    Ok(if diagnosis.status == Status::Correct { Outcome::Done } else { Outcome::FoundWrong })
}
