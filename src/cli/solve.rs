//! `yut solve`: one score for each game.

use std::path::PathBuf;

use rayon::prelude::*;
use serde::Serialize;

use super::console::{push_json_line, push_score_line};
use super::{Context, Failure, Outcome};
use yut_engine::game::Game;
use yut_engine::sweep::Answers;
use yut_text::error::Error;

/// A sweep costs about as much as solving one in this many of its inputs.
const INPUTS_PER_SOLVE: usize = 1_000;
/// Fewer dice than this are solved sooner than threads start.
const DICE_WORTH_THREADS: usize = 2_000;

#[derive(Default, clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "DICE", allow_negative_numbers = true)]
    dice: Vec<String>,
    #[arg(long, short, value_name = "FILE", conflicts_with = "dice")]
    file: Option<PathBuf>,
}

#[derive(Serialize)]
pub(super) struct Solved<'a> {
    pub dice: &'a [u8],
    pub score: u32,
}

pub(super) fn run(context: &Context, options: &Options) -> Result<Outcome, Failure> {
    let source = match &options.file {
        Some(path) => context.open(path)?,
        None => context.open_dice(&options.dice)?,
    };
    let mut batch = Batch::new(&context.game);
    let mut out = Vec::new();
    context.read_games(source, |games| {
        out.clear();
        for (dice, score) in games.chunks(context.game.turns()).zip(batch.solve(games)?) {
            match context.json {
                true => push_json_line(&mut out, &Solved { dice, score }),
                false => push_score_line(&mut out, score),
            }
        }
        context.console.stream(&out)
    })?;
    Ok(Outcome::Done)
}

/// Solves games one by one until that has cost as much as a sweep, and then sweeps.
struct Batch<'a> {
    game: &'a Game,
    /// `None` once a sweep has been tried, or if it is out of the question.
    games_until_sweep: Option<usize>,
    answers: Option<Answers>,
}

impl<'a> Batch<'a> {
    fn new(game: &'a Game) -> Self {
        let games_until_sweep =
            game.shape.inputs().map(|all| (all / INPUTS_PER_SOLVE).max(INPUTS_PER_SOLVE));
        Self { game, games_until_sweep, answers: None }
    }

    fn solve(&mut self, games: &[u8]) -> Result<Vec<u32>, Error> {
        let Game { rules, solver, shape, .. } = self.game;
        if let Some(left) = self.games_until_sweep {
            self.games_until_sweep = left.checked_sub(games.len() / shape.turns);
            if self.games_until_sweep.is_none() {
                self.answers = self.game.sweep().ok();
            }
        }
        let solve = |dice| solver.best_score(rules, dice);
        match &self.answers {
            Some(answers) => Ok(answers.look_up(games)),
            None if games.len() < DICE_WORTH_THREADS => {
                games.chunks(shape.turns).map(solve).collect()
            }
            None => games.par_chunks(shape.turns).map(solve).collect(),
        }
    }
}
