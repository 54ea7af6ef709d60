//! Solves every input at once, by working backwards from the last turn.
//!
//! The best score from a position depends only on the dice still to come, so each position holds a
//! vector with one lane for each way that they may fall. The last few dice (the *tail*) make a
//! block of up to 128 lanes. The dice before them (the *head*) are then chosen one at a time, last
//! first and depth first, so that the turns where most of the work is done stay in cache.

mod answers;
mod difference;
mod graph;
mod head;
mod histogram;
mod lanes;
mod last_turns;
mod layout;
mod plan;
mod tail;

pub use self::answers::Answers;
pub use self::{
    difference::{Difference, cost},
    histogram::Histogram,
};
