//! All the mistakes of one game, and the means to see what any of them answers.

use std::sync::OnceLock;

use super::draft::{Draft, MistakenRules, Node};
use super::mistakes::Mistake;
use super::routes::{plain_nodes, unrolled_nodes};
use super::slips::slips;
use super::structure::Structure;
use super::suspect::Suspect;
use crate::random::Random;
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_engine::rules::Rules;
use yut_engine::sweep;
use yut_text::error::Error;
use yut_text::message;

/// The effort of a solve with lost turns, up to which a game is easy. The classic game is.
const EASY_EFFORT: usize = 200;
/// The positions in such a solve, past which the game is refused.
const MAX_POSITIONS: usize = 60_000;
/// The most typos in an easy game: more than a board of the classic size has with nine faces.
const MAX_TYPOS: usize = 16_000;
/// How many times slower than in an easy game a solve may be before that number shrinks.
const SLOWDOWN_FOR_ALL_TYPOS: usize = 8;
/// The costliest sweep that is worth repeating for many mistakes: about seven classic ones.
const MAX_SWEEP_COST: usize = 120_000_000;

pub struct Catalogue<'a> {
    pub game: &'a Game,
    pub concepts: Vec<Suspect>,
    pub typos: Vec<Suspect>,
    /// What no rule table can stand for.
    pub slips: Vec<Suspect>,
    /// One typo in this many is kept: 1 unless the game is large.
    pub typo_stride: usize,
    /// What samples are divided by, so that a hard game takes about as long as an easy one. They
    /// are used in pairs, so it is the square root of how many times slower a solve is.
    pub sample_divisor: usize,
    plain: Vec<Node>,
    unrolled: Option<Vec<Node>>,
    sweep_cost: OnceLock<Option<usize>>,
}

impl<'a> Catalogue<'a> {
    /// Fails if the game takes too long to solve thousands of times over.
    pub fn new(game: &'a Game) -> Result<Self, Error> {
        let structure = Structure::new(game);
        let mut catalogue = Self {
            game,
            concepts: structure.concepts(),
            typos: structure.typos(),
            slips: slips(),
            typo_stride: 1,
            sample_divisor: 1,
            plain: plain_nodes(&game.board),
            unrolled: unrolled_nodes(&game.board),
            sweep_cost: OnceLock::new(),
        };
        let slowdown = catalogue.measure_effort()?.div_ceil(EASY_EFFORT).max(1);
        catalogue.sample_divisor = (slowdown - 1).isqrt() + 1;
        catalogue.typo_stride = (slowdown.div_ceil(SLOWDOWN_FOR_ALL_TYPOS) * catalogue.typos.len())
            .div_ceil(MAX_TYPOS)
            .max(1);
        let fitting = |suspect: &&Suspect| catalogue.compile(&[suspect.mistake]).is_some();
        let concepts = catalogue.concepts.iter().filter(fitting).copied().collect();
        let has_room =
            |suspect: &&Suspect| catalogue.unrolled.is_some() || !suspect.mistake.needs_routes();
        let typos = catalogue.typos.iter().filter(has_room).step_by(catalogue.typo_stride);
        Ok(Self { concepts, typos: typos.copied().collect(), ..catalogue })
    }

    /// Lost turns reach the most positions, so they set the cost.
    fn measure_effort(&self) -> Result<usize, Error> {
        const TRIES: usize = 16;
        let worst = self.compile(&[Mistake::LostTurn { finished_too: true }]);
        let rules = worst.as_ref().map_or(&self.game.rules, |worst| &worst.rules);
        let effort = |dice: Dice| self.game.solver.effort(rules, dice.values(), MAX_POSITIONS);
        let total: Option<usize> =
            Random::new(0).uniform(self.game.shape).take(TRIES).map(effort).sum();
        Ok(total.ok_or_else(|| message!("mistakes-too-large", limit = MAX_POSITIONS))? / TRIES)
    }

    /// The mistakes that are rule tables.
    pub fn suspects(&self) -> impl Iterator<Item = &Suspect> {
        self.concepts.iter().chain(&self.typos)
    }

    /// The rule table, on which a slip has no effect. `None` if the mistakes add more squares than
    /// it can hold, or if one removes what another is about.
    pub fn compile(&self, mistakes: &[Mistake]) -> Option<MistakenRules> {
        let needs_routes = mistakes.iter().any(|mistake| mistake.needs_routes());
        let nodes = if needs_routes { self.unrolled.as_ref()? } else { &self.plain };
        let mut draft = Draft::new(nodes.clone(), self.game.faces(), self.game.pieces());
        let mut ordered = mistakes.to_vec();
        ordered.sort_unstable();
        ordered.into_iter().try_for_each(|mistake| draft.make(mistake))?;
        Some(draft.into_rules())
    }

    /// What a program with these rules prints, unless the search passes its limit.
    pub fn answer(&self, rules: &Rules, dice: &Dice) -> Option<u32> {
        self.game.solver.best_score(rules, dice.values()).ok()
    }

    #[cfg(test)]
    pub fn disagree(&self, one: &Rules, other: &Rules, dice: &Dice) -> bool {
        self.answer(one, dice).zip(self.answer(other, dice)).is_some_and(|(a, b)| a != b)
    }

    /// The cost of one sweep in units of an input, if it is low enough to make many.
    pub fn sweep_cost(&self) -> Option<usize> {
        let cost = || sweep::cost(&self.game.rules, self.game.shape);
        *self.sweep_cost.get_or_init(|| cost().filter(|&cost| cost <= MAX_SWEEP_COST))
    }
}
