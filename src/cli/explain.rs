//! `yut explain`: the best play or the user's own, move by move.

use std::path::PathBuf;

use super::{Context, Failure, Outcome, files};
use yut_engine::game::Game;
use yut_engine::play::Play;
use yut_report::draw::scene::Scene;
use yut_report::draw::story::Story;
use yut_report::draw::{page, svg, terminal};
use yut_report::json::PlayJson;
use yut_report::own_play::OwnPlay;
use yut_text::message;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "DICE", allow_negative_numbers = true)]
    dice: Vec<String>,
    #[arg(long)]
    steps: bool,
    #[arg(long, value_name = "PIECES")]
    play: Option<String>,
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let &Context { ref game, json, console, .. } = context;
    let paths = || options.svg.iter().chain(&options.html);
    context.guard_outputs(paths(), [], options.force)?;

    let dice = context.read_one_input(&options.dice)?;
    let own = options.play.as_ref().map(|typed| OwnPlay::new(game, &dice, typed)).transpose()?;
    let (best_moves, dice) = (game.best_moves(&dice)?, dice.values());
    let (scene, best) = (Scene::new(&game.board), Story::new(game, dice, &best_moves, None));
    let own_story = own.as_ref().map(|own| story(game, dice, own));
    let shown = own_story.as_ref().unwrap_or(&best);

    if let Some(path) = &options.svg {
        let picture = svg::play(&scene, shown, console.lang);
        files::write(path, picture.as_bytes(), options.force, console)?;
    }
    if let Some(path) = &options.html {
        let attempt: Vec<_> =
            own.iter().flat_map(|own| &own.moves).map(|step| step.piece).collect();
        let (page, has_free_play) = match own {
            Some(_) => page::page_after(&attempt, &scene, &best, console.lang),
            None => page::page(&scene, &best, console.lang),
        };
        if !has_free_play {
            console.note(&message!("page-too-large"));
        }
        files::write(path, page.as_bytes(), options.force, console)?;
    }
    match &own {
        _ if json => {
            let play =
                Play::new(&game.board, dice, own.as_ref().map_or(&best_moves, |own| &own.moves));
            console.print_json(&PlayJson::new(dice, &play, own.as_ref(), &game.board))?;
        }
        _ if paths().any(|path| files::is_dash(path)) => {}
        None => {
            console.print(&terminal::explanation(&scene, shown, options.steps, console.lang))?
        }
        Some(own) => {
            console
                .print(&(terminal::account(&scene, shown, options.steps, console.lang) + "\n"))?;
            context.print_document(&own.blocks(&game.board))?;
        }
    }
    let is_illegal = own.is_some_and(|own| own.illegal.is_some());
    Ok(if is_illegal { Outcome::FoundWrong } else { Outcome::Done })
}

/// The turn of an illegal move is marked.
fn story<'a>(game: &'a Game, dice: &'a [u8], own: &OwnPlay) -> Story<'a> {
    let losses: Vec<_> = own.losses.iter().flatten().map(|loss| loss.points).collect();
    Story::new(game, dice, &own.moves, own.illegal.map(|_| own.moves.len())).with_losses(&losses)
}
