//! `yut mistakes`: the catalogue.

use serde::Serialize;

use super::{Context, Failure, Outcome};
use yut_analysis::mistake::{Catalogue, Example, Kind};
use yut_report as report;
use yut_report::json::MistakeJson;
use yut_text::{Lang, message};

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "KIND")]
    kind: Option<String>,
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
    let kinds = match &options.kind {
        Some(name) => vec![kind_called(name)?],
        None => Kind::ALL.to_vec(),
    };
    let (catalogue, console) = (context.catalogue()?, context.console);
    let kinds = catalogue.examples(&kinds);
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

/// By its id, or by the title that a Korean report gives it.
fn kind_called(name: &str) -> Result<Kind, Failure> {
    let is_called =
        |kind: &Kind| kind.id().eq_ignore_ascii_case(name) || kind.title().text(Lang::Ko) == name;
    Kind::ALL.iter().copied().find(is_called).ok_or_else(|| {
        let ids: Vec<_> = Kind::ALL.iter().map(|kind| kind.id()).collect();
        message!("mistakes-unknown", kind = name, kinds = ids.join(", ")).into()
    })
}

fn kind_json<'a>(
    catalogue: &'a Catalogue,
    kind: Kind,
    example: Option<&'a Example>,
) -> KindJson<'a> {
    KindJson {
        kind: kind.id(),
        variants: catalogue.of_kind(kind).count(),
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
