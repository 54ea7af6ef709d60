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

#![warn(missing_docs)]

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod export;

pub use yut_engine::board::{Board, Square};
pub use yut_engine::dice::Dice;
pub use yut_engine::game::Game;
pub use yut_engine::play::{Move, Play};
pub use yut_engine::sweep::Answers;
pub use yut_text::error::Error;

// For the site's crate, which takes the place of the command. None of this is stable.
#[cfg(feature = "judge")]
#[doc(hidden)]
pub use {
    yut_analysis as analysis, yut_engine as engine, yut_input as input, yut_judge as judge,
    yut_report as report, yut_source as source, yut_text as text,
};

/// The entry point of the `yut` program, which is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
