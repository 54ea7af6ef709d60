//! How one program is steered, and so what its driver is told for a play.

use yut_analysis::plays::{Narrowed, Pick, rule_on};
use yut_engine::dice::Dice;
use yut_engine::game::Game;
use yut_source::instrument::{Choosing, Orders, Stop};

use super::copies::{Setup, Test};

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub gates: Vec<usize>,
    pub choice: Choice,
    pub offset: Offset,
    /// `None` for a program that keeps the best total at every turn.
    pub stop: Option<Stop>,
    /// For a play of ten turns.
    pub fuel: u32,
    /// Its gates lie in a recursion, so that several choices can be tried at one turn.
    pub recurses: bool,
    /// What it does when it finds no piece to move. Steered to a barred move, it finds none.
    pub skips_when_stuck: bool,
    pub crashes_when_stuck: bool,
}

/// How the gates stand for the choice of a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// One round for each piece.
    Round,
    /// The same, but the pieces are sorted or merged between turns.
    Value,
    /// One round for each play, whose number has a digit for each turn.
    Counter {
        first_is_lowest: bool,
    },
    Product,
}

/// How the steps of the gates stand to the turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offset {
    None,
    /// The first piece takes the first die, with no choice.
    FirstIsFixed,
    /// A choice is made only when the next is.
    Lags,
    /// Both at once.
    FixedAndLags,
}

impl Way {
    pub fn fixes_first(&self) -> bool {
        matches!(self.offset, Offset::FirstIsFixed | Offset::FixedAndLags)
    }

    /// A play that the game itself ends is left to end as the program has it.
    pub fn setup(&self, game: &Game, narrowed: &Narrowed) -> Setup {
        let mut is_whole = narrowed.dice.len() == game.turns();
        if narrowed.size() == 1 {
            narrowed.each_play(game, &mut |play| {
                is_whole |= play.last().is_some_and(|last| last.ends_game(game))
            });
        }
        let mut setup = self.watching(game, narrowed);
        setup.orders.watches = false;
        setup.orders.stop.take_if(|_| is_whole);
        setup
    }

    pub fn watching(&self, game: &Game, Narrowed { dice, pieces }: &Narrowed) -> Setup {
        let mut steps = pieces.clone();
        let lists_first = !matches!(self.choice, Choice::Round | Choice::Value)
            || matches!(self.stop, Some(Stop::AtRound(_) | Stop::AtTest(_)));
        steps.resize(if lists_first { game.turns() } else { steps.len() }, 1);
        if matches!(self.offset, Offset::Lags | Offset::FixedAndLags) {
            steps.push(1);
        }
        if self.fixes_first() {
            steps.remove(0);
        }
        let number = |number: u32, step: &u32| {
            number.wrapping_mul(game.pieces() as u32).wrapping_add(step.trailing_zeros())
        };
        let choosing = match self.choice {
            Choice::Round => Choosing::ByRound,
            Choice::Value => Choosing::ByValue,
            Choice::Counter { first_is_lowest: true } => {
                Choosing::OnlyRound(steps.iter().rev().fold(0, number))
            }
            Choice::Counter { first_is_lowest: false } => {
                Choosing::OnlyRound(steps.iter().fold(0, number))
            }
            Choice::Product => Choosing::Product,
        };
        let stop = self.stop.map(|stop| {
            (stop, if matches!(stop, Stop::AtStep(_)) { steps.len() } else { dice.len() })
        });
        let plays =
            pieces.iter().fold(1_u32, |plays, pieces| plays.saturating_mul(pieces.count_ones()));
        let fuel = self
            .fuel
            .saturating_mul(game.turns().div_ceil(10) as u32)
            .saturating_add(plays.saturating_mul(400))
            .min(i32::MAX as u32);
        let dice =
            Dice(dice.iter().copied().chain(std::iter::repeat(1)).take(game.turns()).collect());
        Setup {
            orders: Orders {
                gates: self.gates.clone(),
                choosing,
                steps,
                stop,
                fuel,
                watches: true,
                switch: None,
            },
            dice,
        }
    }

    pub fn test(&self, game: &Game, narrowed: &Narrowed) -> Test {
        let mut wanted = narrowed.right_totals(game);
        let is_barred = *wanted.start() == i64::MIN;
        if is_barred && self.skips_when_stuck {
            // The moves after the bar may count too.
            let picks = narrowed.dice.iter().zip(&narrowed.pieces);
            let picks =
                picks.map(|(&die, pieces)| Pick { die, piece: pieces.trailing_zeros() as usize });
            let rulings = rule_on(game, &Vec::from_iter(picks));
            wanted = i64::MIN..=rulings.iter().map(|ruling| i64::from(ruling.as_move().gain)).sum();
        }
        Test {
            may_crash: is_barred && self.crashes_when_stuck,
            ..Test::new(self.setup(game, narrowed), wanted)
        }
    }
}
