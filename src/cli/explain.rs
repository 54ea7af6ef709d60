//! `yut explain`: the best play, move by move.

use std::path::PathBuf;

use serde::Serialize;

use super::{Context, Failure, Outcome, files};
use crate::draw::scene::Scene;
use crate::draw::story::Story;
use crate::draw::{page, svg, terminal};
use crate::engine::play::Play;
use crate::text::message;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "DICE", allow_negative_numbers = true)]
    dice: Vec<String>,
    #[arg(long)]
    steps: bool,
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Explained<'a> {
    dice: &'a [u8],
    score: u32,
    moves: Vec<Moved<'a>>,
}

#[derive(Serialize)]
struct Moved<'a> {
    turn: usize,
    die: u8,
    piece: usize,
    from: &'a str,
    to: &'a str,
    gain: u32,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let &Context { ref game, json, console, .. } = context;
    let paths = || options.svg.iter().chain(&options.html);
    let file_takes_output = paths().any(|path| files::is_dash(path));
    context.ensure_outputs(paths(), options.force)?;

    let dice = context.read_one_game(&options.dice)?;
    let choices = game.best_moves(&dice)?;
    let dice = dice.values();
    let (scene, story) = (Scene::new(&game.board), Story::new(game, dice, &choices, None));

    // Files come first, so that a closed pipe cannot end the program before they are written.
    let mut documents = Vec::new();
    if let Some(path) = &options.svg {
        documents.push((path, svg::play(&scene, &story, console.lang)));
    }
    if let Some(path) = &options.html {
        let (page, has_free_play) = page::page(&scene, &story, console.lang);
        if !has_free_play {
            console.note(&message!("page-too-large"));
        }
        documents.push((path, page));
    }
    documents.sort_by_key(|(path, _)| files::is_dash(path));
    for (path, document) in documents {
        files::write(path, document.as_bytes(), options.force, console)?;
    }
    if json {
        console.print_json(&explained(dice, &Play::new(&game.board, dice, &choices)))?;
    } else if !file_takes_output {
        console.print(&terminal::explanation(&scene, &story, options.steps, console.lang))?;
    }
    Ok(Outcome::Done)
}

fn explained<'a>(dice: &'a [u8], play: &'a Play) -> Explained<'a> {
    let moves = play.moves().iter().map(|it| Moved {
        turn: it.turn(),
        die: it.die(),
        piece: it.piece(),
        from: it.from().name(),
        to: it.to().name(),
        gain: it.gain(),
    });
    Explained { dice, score: play.score(), moves: moves.collect() }
}
