//! Dice Yut (주사위 윷놀이, Baekjoon 17825), solved exactly.
//!
//! Pieces race along a board with shortcuts. The dice are known in advance, each must be used by
//! one piece, and a move scores the square where it ends. A [`Game`] finds the best total, the
//! [`Play`] that earns it, or the [`Answers`] to every possible input at once.
//!
//! ```
//! use dice_yut::Game;
//!
//! let game = Game::classic();
//! let dice = game.dice(&[1, 2, 3, 4, 1, 2, 3, 4, 1, 2])?;
//! assert_eq!(game.best_score(&dice)?, 190);
//! # Ok::<(), dice_yut::Error>(())
//! ```

// Without the program, what only it calls is unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod board;
mod dice;
mod error;
mod game;
mod game_file;
mod play;
mod position;
mod rules;
mod solve;
mod sweep;
mod text;

#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod diagnose;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod input;
#[cfg(feature = "cli")]
mod mistake;
#[cfg(feature = "cli")]
mod random;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod runner;
#[cfg(feature = "cli")]
mod suite;

pub use board::{Board, Square};
pub use dice::Dice;
pub use error::Error;
pub use game::Game;
pub use play::{Move, Play};
pub use sweep::Answers;

/// The entry point of the `yut` program, which is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
