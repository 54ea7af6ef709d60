//! The plays to steer a program through, and what its wrong moves have in common. Nothing here runs
//! a program.

mod cover;
mod features;
mod grouping;
mod hunt;
mod opening;
mod paths;
mod ruling;
mod simpler;
#[cfg(test)]
mod tests;
mod wrong_move;

pub use self::cover::{Reach, cover, easy_plays, lone_play};
pub use self::features::{Feature, features};
pub use self::grouping::{Group, group};
pub use self::hunt::{is_harmless, likely_inputs, witnesses};
pub use self::opening::{Choices, Opening, best_picks, has_few_plays};
pub use self::ruling::{Bar, Pick, Ruling, Standing, in_order_of_first_use, rule_on, total};
pub use self::simpler::{simpler, witness};
pub use self::wrong_move::{Deed, WrongMove};

/// Says which moves are known to go wrong, so that a play shows something new.
pub type Avoid<'a> = &'a dyn Fn(&Ruling) -> bool;
