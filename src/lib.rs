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

// Each folder uses only those below it: see docs/design.md.
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod runner;

#[cfg(feature = "cli")]
mod analysis;
#[cfg(feature = "cli")]
mod draw;
#[cfg(feature = "cli")]
mod input;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod source;

#[cfg(any(feature = "cli", not(feature = "judge")))]
mod engine;
#[cfg(any(feature = "cli", not(feature = "judge")))]
mod text;

// The site's crate takes the place of `cli`, so it alone sees inside. None of this is stable.
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod analysis;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod draw;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod engine;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod input;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod judge;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod report;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod source;
#[cfg(all(feature = "judge", not(feature = "cli")))]
#[doc(hidden)]
pub mod text;

pub use engine::board::{Board, Square};
pub use engine::dice::Dice;
pub use engine::game::Game;
pub use engine::play::{Move, Play};
pub use engine::sweep::Answers;
pub use text::error::Error;

/// The entry point of the `yut` program, which is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
