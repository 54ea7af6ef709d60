//! A ceiling on what a position can still score.
//!
//! Put a price on each turn. Let each piece, alone on the board, buy whichever of the remaining
//! dice give it the most profit. A real play shares the dice out, so it cannot beat the pieces'
//! profits plus the price of the remaining turns. That holds for any price of 0 or more.
//!
//! Preparing it costs turns × squares; using it, one look-up a piece.

use crate::dice::Shape;
use crate::position::{Position, TableSquare};
use crate::rules::{Choice, Rules, Step};
use crate::set::Numbered;

/// The prospect of a move that can never be made.
pub(super) const NEVER: i32 = i32::MIN / 2;

/// The bound for one turn. Any `TableSquare` is an index into its arrays, so look-ups need no check.
#[derive(Clone)]
pub struct Outlook {
    /// The most that a lone piece on each square can make from the turns after this one.
    profits: [i32; 256],
    /// The most that choosing that piece at this turn adds to the score plus the ceiling.
    prospects: [i32; 256],
    price_of_the_rest: i32,
}

#[derive(Default)]
pub struct Bound {
    /// One for the opening, whose turn has no move, and then one for each turn.
    outlooks: Vec<Outlook>,
}

impl Bound {
    pub fn prepare(&mut self, rules: &Rules, dice: &[u8], price: i32) {
        if self.outlooks.len() <= dice.len() {
            let blank = Outlook { profits: [0; _], prospects: [0; _], price_of_the_rest: 0 };
            self.outlooks.resize(dice.len() + 1, blank);
        }
        let (mut now, earlier) = self.outlooks[..=dice.len()].split_last_mut().expect("not empty");
        now.profits[..rules.squares].fill(0);
        now.price_of_the_rest = 0;
        for (before, &die) in earlier.iter_mut().zip(dice).rev() {
            before.price_of_the_rest = now.price_of_the_rest + price;
            for (moving, step) in now.prospects.iter_mut().zip(rules.row(die)) {
                *moving = i32::from(step.gain) + now.profits[step.to.index()];
            }
            // Apart from the look-ups above, this runs on whole vectors. Spare lanes hold junk.
            let prospects = now.prospects.as_chunks_mut::<8>().0.iter_mut();
            let profits =
                now.profits.as_chunks::<8>().0.iter().zip(before.profits.as_chunks_mut::<8>().0);
            for (prospects, (later, profits)) in
                prospects.zip(profits).take(rules.squares.div_ceil(8))
            {
                let moving = *prospects;
                *profits =
                    std::array::from_fn(|lane| later[lane].max(moving[lane].wrapping_sub(price)));
                *prospects = std::array::from_fn(|lane| moving[lane].wrapping_sub(later[lane]));
            }
            now.adjust_for_idle_pieces(rules, die);
            now = before;
        }
    }

    pub fn opening(&self, pieces: usize) -> i32 {
        self.outlooks[0].ceiling(pieces, Position::OPENING)
    }

    /// `turn` counts from 0.
    #[inline(always)]
    pub fn at(&self, turn: usize) -> &Outlook {
        &self.outlooks[turn + 1]
    }
}

impl Outlook {
    fn adjust_for_idle_pieces(&mut self, rules: &Rules, die: u8) {
        if rules.step(TableSquare::FINISH, die) == Step::none(TableSquare::FINISH) {
            self.prospects[TableSquare::FINISH.index()] = NEVER;
        }
        if !rules.loses_turn.is_empty() {
            self.prospects[..rules.squares].iter_mut().for_each(|gain| *gain = 0.max(*gain));
        }
    }

    /// The most that the turns after this one can score from `position`.
    #[inline(always)]
    pub fn ceiling(&self, pieces: usize, position: Position) -> i32 {
        let profits = (0..pieces).map(|piece| self.profits[position.square(piece).index()]);
        self.price_of_the_rest + profits.sum::<i32>()
    }

    /// What `choice` adds to the score plus the ceiling.
    #[inline(always)]
    pub fn change(&self, choice: &Choice) -> i32 {
        let profit = |square: TableSquare| self.profits[square.index()];
        i32::from(choice.gain) + profit(choice.to) - profit(choice.from)
    }

    /// At least the [`Self::change`] of any legal choice of a piece on `square`.
    #[inline(always)]
    pub fn prospect(&self, square: TableSquare) -> i32 {
        self.prospects[square.index()]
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
            i64::from(bound.opening(rules.pieces))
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
