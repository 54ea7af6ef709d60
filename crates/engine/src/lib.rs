//! The game and its exact solvers. They run on a rule table, and know nothing of mistakes.

pub mod board;
pub mod dice;
pub mod game;
pub mod game_file;
pub mod play;
pub mod position;
pub mod rules;
pub mod set;
pub mod solve;
pub mod sweep;
