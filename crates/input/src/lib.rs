//! Reads dice, answers and game files in all the forms in which people save and type them.
//!
//! Bytes become `lines`, and a line `tokens`. A `row` finds the games in one line, and the `sheet`
//! joins the rows up. Of the numbers after a game, `answers` chooses one.

mod answers;
mod columns;
mod error;
mod faults;
mod game_file;
mod games;
mod lines;
mod pasted;
mod row;
mod sheet;
mod short;
#[cfg(test)]
mod tests;
mod tokens;

pub use self::answers::{OwnCase, read_answers, read_cases};
pub use self::error::ReadError;
pub use self::game_file::read_game_file;
pub use self::games::{DiceReader, read_one_input};
pub use self::pasted::{Pasted, read_pasted};
pub use self::short::read_short_input;
