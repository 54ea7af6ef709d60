//! How one program is steered, and so what its driver is told.

use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::instrument::{Choosing, EVERY_ROUND, Orders, Stop};

use super::copies::Setup;
use crate::budgets::Fuel;

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub gates: Vec<usize>,
    pub choice: Choice,
    pub first_step: FirstStep,
    /// A choice is acted on only when the next is made.
    pub lags: bool,
    /// A play is listed from its last turn to its first.
    pub is_reversed: bool,
    /// `None` for a program that keeps the best total at every turn.
    pub stop: Option<Stop>,
    pub fuel: Fuel,
    /// What it does when it finds no piece to move. Steered to a barred move, it finds none.
    pub when_stuck: Stuck,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// A step for each turn, and a round for each piece.
    Round,
    /// A round for each play, whose number has a digit for each turn.
    Counter,
    Product,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FirstStep {
    FirstTurn,
    /// The first piece takes the first die, with no choice.
    SecondTurn,
    /// It comes before the first turn, and moves nothing.
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stuck {
    GivesUp,
    Skips,
    /// At this line, if it is known.
    Crashes(Option<usize>),
}

impl Way {
    /// Whether a whole play is listed before any of it is acted out.
    fn lists_first(&self) -> bool {
        self.choice != Choice::Round
            || matches!(self.stop, Some(Stop::AtRound(_) | Stop::AtTest(_)))
    }

    pub fn acts_as_it_chooses(&self) -> bool {
        !self.lags && !self.lists_first()
    }

    /// How many steps it has taken once it has chosen the piece for so many turns.
    pub fn steps_for(&self, turns: usize) -> usize {
        match self.first_step {
            FirstStep::FirstTurn => turns,
            FirstStep::SecondTurn => turns.saturating_sub(1),
            FirstStep::Idle => turns + 1,
        }
    }

    /// `rounds` has the rounds to take with each of `dice`. If those are fewer than the turns, the
    /// play is stopped after them.
    pub fn setup(&self, game: &Game, dice: &[u8], rounds: &[u32]) -> Setup {
        let mut steps = rounds.to_vec();
        let last = rounds.last().copied().unwrap_or(1);
        if self.lists_first() {
            // Every program can go on listing with the round that it has just taken.
            steps.resize(game.turns(), last & last.wrapping_neg());
        }
        match self.first_step {
            FirstStep::FirstTurn => {}
            FirstStep::SecondTurn => drop(steps.drain(..1.min(steps.len()))),
            FirstStep::Idle => steps.insert(0, 1),
        }
        if self.is_reversed {
            steps.reverse();
        }
        // Any round will do for the choice after the last, but the first may be barred.
        steps.extend(self.lags.then_some(EVERY_ROUND));
        let choosing = match self.choice {
            Choice::Round => Choosing::ByStep,
            Choice::Counter => counted(&steps, game.pieces() as u32),
            Choice::Product => Choosing::Product,
        };
        let stop = self.stop.filter(|_| dice.len() < game.turns());
        let count = |stop| if matches!(stop, Stop::AtStep(_)) { steps.len() } else { dice.len() };
        let stop = stop.map(|stop| (stop, count(stop)));

        let free = rounds.iter().filter(|&&round| round == EVERY_ROUND).count() as u32;
        let plays = (game.pieces() as u32).saturating_pow(free);
        let fuel = self.fuel.play.saturating_mul(game.turns().div_ceil(10) as u32);
        let fuel =
            fuel.saturating_add(plays.saturating_mul(self.fuel.further_play)).min(self.fuel.most);
        // A queue takes its steps in no order, but by then all of them are free.
        let later_steps = if last == EVERY_ROUND && !self.is_reversed { EVERY_ROUND } else { 0 };
        let gates = self.gates.clone();
        let dice = dice.iter().copied().chain(std::iter::repeat(1)).take(game.turns());
        let orders =
            Orders { gates, choosing, steps, later_steps, stop, fuel, ..Orders::default() };
        Setup { orders, dice: Dice(dice.collect()) }
    }
}

/// The rounds whose digits `steps` allow, the highest first. The free ones stand together.
fn counted(steps: &[u32], base: u32) -> Choosing {
    let number = |free_digit: u32| {
        let digit =
            |&step: &u32| if step == EVERY_ROUND { free_digit } else { step.trailing_zeros() };
        steps
            .iter()
            .map(digit)
            .fold(0_u32, |number, digit| number.wrapping_mul(base).wrapping_add(digit))
    };
    let below = steps.iter().rev().position(|&step| step == EVERY_ROUND).unwrap_or(0);
    Choosing::Rounds { first: number(0), stride: base.pow(below as u32), last: number(base - 1) }
}
