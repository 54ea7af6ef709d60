//! `yut mistakes`: the catalogue.

use serde::Serialize;

use super::{Context, Failure, Outcome};
use crate::analysis::mistake::{Catalogue, Example, Kind};
use crate::report;
use crate::report::json::MistakeJson;
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long)]
    markdown: bool,
}

#[derive(Serialize)]
struct KindJson<'a> {
    kind: &'static str,
    variants: usize,
    example: Option<ExampleJson<'a>>,
}

#[derive(Serialize)]
struct ExampleJson<'a> {
    mistake: MistakeJson<'a>,
    dice: &'a [u8],
    expected: u32,
    got: u32,
    inputs_changed: usize,
    inputs_tried: usize,
    exact: bool,
}

impl Context {
    pub(super) fn catalogue(&self) -> Result<Catalogue<'_>, Failure> {
        let catalogue = Catalogue::new(&self.game)?;
        if catalogue.typo_stride > 1 {
            self.console.note(&message!("mistakes-sampled", stride = catalogue.typo_stride));
        }
        Ok(catalogue)
    }
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let (catalogue, console) = (context.catalogue()?, context.console);
    let kinds = catalogue.examples();
    if context.json {
        for (kind, example) in &kinds {
            console.print_json(&kind_json(&catalogue, *kind, example.as_ref()))?;
        }
    } else if options.markdown {
        console.print(&report::catalogue::markdown(&catalogue, &kinds, console.lang))?;
    } else {
        context.print_document(&report::catalogue::blocks(&catalogue, &kinds))?;
    }
    Ok(Outcome::Done)
}

fn kind_json<'a>(
    catalogue: &'a Catalogue,
    kind: Kind,
    example: Option<&'a Example>,
) -> KindJson<'a> {
    KindJson {
        kind: kind.id(),
        variants: catalogue.entries().filter(|entry| entry.mistake.kind() == kind).count(),
        example: example.map(|example| ExampleJson {
            mistake: MistakeJson::new(example.mistake, &catalogue.game.board),
            dice: example.dice.values(),
            expected: example.right,
            got: example.wrong,
            inputs_changed: example.changed,
            inputs_tried: example.tried,
            exact: example.exact,
        }),
    }
}
