//! A ceiling on what a position can still score.
//!
//! Put a price on each turn. Let each piece, alone on the board, buy whichever of the remaining
//! dice give it the most profit. A real play shares the dice out, so it cannot beat the pieces'
//! profits plus the price of the remaining turns. That holds for any price of 0 or more.
//!
//! Preparing it costs turns × squares; using it, one look-up a piece.

use crate::dice::Shape;
use crate::position::Position;
use crate::rules::{Choice, Rules};

/// Any `SquareId` is an index into it, so look-ups need no check.
type Profits = [i32; 256];

#[derive(Default)]
pub(super) struct Bound {
    /// By turn and square: the most that a lone piece can make from that turn on.
    profits: Vec<Profits>,
    turns: usize,
    price: i32,
}

/// The bound as it stands before one turn.
#[derive(Clone, Copy)]
pub(super) struct Outlook<'a> {
    profits: &'a Profits,
    price_of_the_rest: i32,
}

impl Bound {
    pub fn prepare(&mut self, rules: &Rules, dice: &[u8], price: i32) {
        (self.turns, self.price) = (dice.len(), price);
        if self.profits.len() <= dice.len() {
            self.profits.resize(dice.len() + 1, [0; _]);
        }
        let (mut later, earlier) = self.profits[..=dice.len()].split_last_mut().expect("not empty");
        later[..rules.squares].fill(0);
        for (now, &die) in earlier.iter_mut().zip(dice).rev() {
            for ((profit, step), &waiting) in now.iter_mut().zip(rules.row(die)).zip(&*later) {
                let moving = i32::from(step.gain) - price + later[usize::from(step.to)];
                *profit = moving.max(waiting);
            }
            later = now;
        }
    }

    /// `turn` counts from 0, and may be one past the last.
    #[inline(always)]
    pub fn before(&self, turn: usize) -> Outlook<'_> {
        Outlook {
            profits: &self.profits[turn],
            price_of_the_rest: self.price * (self.turns - turn) as i32,
        }
    }
}

impl Outlook<'_> {
    #[inline(always)]
    pub fn ceiling(self, pieces: usize, position: Position) -> i32 {
        let profits = (0..pieces).map(|piece| self.profits[usize::from(position.square(piece))]);
        self.price_of_the_rest + profits.sum::<i32>()
    }

    /// What `choice` adds to the score plus the ceiling.
    #[inline(always)]
    pub fn change(self, choice: &Choice) -> i32 {
        let profit = |square| self.profits[usize::from(square)];
        i32::from(choice.gain) + profit(choice.to) - profit(choice.from)
    }
}

/// The price that gives the lowest ceilings on some mixed dice. They are convex in it.
pub(super) fn fair_price(rules: &Rules, shape: Shape) -> i32 {
    let faces = usize::from(shape.faces);
    let mixed =
        |shift| (0..shape.turns).map(move |t| ((t * (t + 1) / 2 + shift) % faces) as u8 + 1);
    let samples: Vec<Vec<u8>> = (0..faces).map(|shift| mixed(shift).collect()).collect();
    let mut bound = Bound::default();
    let mut ceilings = |price| -> i64 {
        let ceiling = |dice: &Vec<u8>| {
            bound.prepare(rules, dice, price);
            i64::from(bound.before(0).ceiling(rules.pieces, Position::OPENING))
        };
        samples.iter().map(ceiling).sum()
    };
    let (mut low, mut high) = (0, i32::from(rules.highest_gain()));
    while low < high {
        let middle = low.midpoint(high);
        if ceilings(middle + 1) < ceilings(middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
