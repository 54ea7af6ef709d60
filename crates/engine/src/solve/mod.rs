//! The best score and the best play for one input, under any rule table.
//!
//! A short game is settled by `best_first` after some dozens of positions. That search does not
//! notice when two plays meet, so it gives up early, and `layers` takes over: it merges them,
//! and takes time in proportion to the turns.

mod best_first;
mod bound;
mod layers;
pub mod values;

use std::cell::RefCell;

use self::best_first::Queue;
pub use self::bound::Bound;
use self::layers::Search;
use crate::dice::Shape;
use crate::rules::{Choice, Rules};
use yut_text::error::Error;

thread_local! {
    /// Allocating these would cost as much as a solve.
    static SCRATCH: RefCell<(Bound, Queue)> = RefCell::default();
}

/// Exact for all rules, and fastest for those like the ones that it was tuned for.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    price: i32,
}

impl Solver {
    pub fn tuned_for(rules: &Rules, shape: Shape) -> Self {
        let price = bound::fair_price(rules, shape);
        Self { price }
    }

    /// The highest total of a play that counts, or 0 if none does.
    pub fn best_score(self, rules: &Rules, dice: &[u8]) -> Result<u32, Error> {
        SCRATCH.with_borrow_mut(|(bound, queue)| {
            bound.prepare(rules, dice, self.price);
            match best_first::search(rules, dice, bound, queue) {
                Some(found) => Ok(found.score),
                None => Search::new(rules, dice, bound).best_score(),
            }
        })
    }

    /// The best play whose sequence of pieces is least, or no moves if no play counts.
    pub fn best_play(self, rules: &Rules, dice: &[u8]) -> Result<Vec<Choice>, Error> {
        SCRATCH.with_borrow_mut(|(bound, queue)| {
            bound.prepare(rules, dice, self.price);
            let known = best_first::search(rules, dice, bound, queue).map(|found| found.score);
            Search::new(rules, dice, bound).best_play(known)
        })
    }

    /// Ceilings for a search of one's own. They hold even if pieces never block, or lose turns.
    pub fn bound(self, rules: &Rules, dice: &[u8]) -> Bound {
        let mut bound = Bound::default();
        bound.prepare(rules, dice, self.price);
        bound
    }

    /// The cost of a solve in steps of the first search, which no machine changes. `None` if the
    /// second search needs more than `limit` positions.
    pub fn effort(self, rules: &Rules, dice: &[u8], limit: usize) -> Option<usize> {
        const STEPS_PER_POSITION: usize = 4;
        SCRATCH.with_borrow_mut(|(bound, queue)| {
            bound.prepare(rules, dice, self.price);
            if let Some(found) = best_first::search(rules, dice, bound, queue) {
                return Some(found.plays);
            }
            let mut search = Search::new(rules, dice, bound);
            search.allowance = limit;
            search.best_score().ok()?;
            Some(best_first::CAPACITY + STEPS_PER_POSITION * (limit - search.allowance))
        })
    }
}
