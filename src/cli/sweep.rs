//! `yut sweep`: every possible input.

use std::collections::BTreeMap;

use serde::Serialize;

use super::console::{push_json_line, push_score_line};
use super::solve::Solved;
use super::{Context, Failure, Outcome};
use yut_engine::sweep::Histogram;
use yut_report as report;

const CHUNK_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long)]
    answers: bool,
}

#[derive(Serialize)]
struct Summary<'a> {
    inputs: u64,
    min: u32,
    max: u32,
    total: u64,
    histogram: &'a BTreeMap<u32, u64>,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let Context { game, console, .. } = context;
    if options.answers {
        return print_answers(context);
    }
    if !context.json {
        // Until its positions are found, a sweep keeps only one core busy.
        let lang = console.lang;
        rayon::spawn(move || lang.prepare());
    }
    let histogram = Histogram::new(&game.rules, game.shape)?;
    if context.json {
        console.print_json(&Summary {
            inputs: histogram.inputs(),
            min: histogram.min(),
            max: histogram.max(),
            total: histogram.total(),
            histogram: &histogram.0,
        })?;
    } else {
        console.print(&report::histogram::summary(&histogram, console.lang))?;
    }
    Ok(Outcome::Done)
}

fn print_answers(Context { game, json, console, .. }: &Context) -> Result<Outcome, Failure> {
    let mut out = Vec::new();
    game.sweep()?.iter().enumerate().try_for_each(|(rank, score)| {
        match json {
            true => {
                push_json_line(&mut out, &Solved { dice: game.shape.nth(rank).values(), score })
            }
            false => push_score_line(&mut out, score),
        }
        if out.len() >= CHUNK_BYTES {
            console.stream(&out)?;
            out.clear();
        }
        Ok::<_, Failure>(())
    })?;
    console.stream(&out)?;
    Ok(Outcome::Done)
}
