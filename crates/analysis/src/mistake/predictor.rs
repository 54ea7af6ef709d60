//! What a program with some mistakes would print, and for which play.

use super::catalogue::Catalogue;
use super::draft::MistakenRules;
use super::mistakes::Mistake;
use crate::slip::{Limits, Outcome, Slip};
use yut_engine::dice::Dice;
use yut_engine::play::BoardMove;
use yut_engine::rules::Rules;

/// The steps of an acted-out search that take as long as an ordinary solve.
const STEPS_PER_SOLVE: usize = 500;

pub struct Predictor<'a> {
    catalogue: &'a Catalogue<'a>,
    pub mistaken: MistakenRules,
    pub slip: Option<Slip>,
}

impl<'a> Predictor<'a> {
    /// `None` if no program can have all of `mistakes`. It has one slip at most.
    pub fn new(catalogue: &'a Catalogue, mistakes: &[Mistake]) -> Option<Self> {
        let mut slips = mistakes.iter().filter_map(|mistake| mistake.slip());
        let (slip, None) = (slips.next(), slips.next()) else { return None };
        Some(Self { catalogue, mistaken: catalogue.compile(mistakes)?, slip })
    }

    /// `None` if the search passes its limit. It takes microseconds, or with a slip milliseconds.
    pub fn answer(&self, dice: &Dice) -> Option<u32> {
        match self.slip {
            None => self.catalogue.answer(&self.mistaken.rules, dice),
            Some(slip) => Some(self.simulate(slip, dice, Limits::WIDEST)?.score),
        }
    }

    /// Whether the answer is `score`, at a [`Self::cost`] of at most `budget`.
    pub fn gives(&self, dice: &Dice, score: u32, budget: usize) -> bool {
        let Some(slip) = self.slip else { return self.answer(dice) == Some(score) };
        let steps = budget.saturating_mul(STEPS_PER_SOLVE).min(Limits::WIDEST.steps);
        self.simulate(slip, dice, Limits { steps, score }).is_some_and(|best| best.score == score)
    }

    /// The moves that earn [`Self::answer`], or none if no play counts.
    pub fn play(&self, dice: &Dice) -> Option<Vec<BoardMove>> {
        let choices = match self.slip {
            None => {
                self.catalogue.game.solver.best_play(&self.mistaken.rules, dice.values()).ok()?
            }
            Some(slip) => self.simulate(slip, dice, Limits::WIDEST)?.play,
        };
        let on_board = |choice| BoardMove::new(choice, |id| self.mistaken.origin(id));
        Some(choices.iter().map(on_board).collect())
    }

    /// The rules, if the ordinary solver and the sweep predict the same from them alone.
    pub fn table(&self) -> Option<&Rules> {
        self.slip.is_none().then_some(&self.mistaken.rules)
    }

    /// What an answer costs, in ordinary solves.
    pub fn cost(&self, dice: &Dice) -> Option<usize> {
        let Some(slip) = self.slip else { return Some(1) };
        Some(1 + self.simulate(slip, dice, Limits::WIDEST)?.steps / STEPS_PER_SOLVE)
    }

    fn simulate(&self, slip: Slip, dice: &Dice, limits: Limits) -> Option<Outcome> {
        slip.simulate(self.catalogue.game, &self.mistaken.rules, dice.values(), limits)
    }
}
