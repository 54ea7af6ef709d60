//! The ways in which programs go wrong. A mistake is a plain value, and any few of them compile to
//! a rule table that the ordinary solver and sweep run on. Only a slip needs more than a table.

mod baseline;
mod blocking;
mod catalogue;
mod concepts;
mod draft;
mod edits;
mod example;
mod facts;
mod kind;
mod mistakes;
mod names;
mod predictor;
mod routes;
mod slips;
mod structure;
mod suspect;
#[cfg(test)]
mod tests;
mod typos;
mod wording;

pub use self::baseline::{Baseline, Contrast, Solved, Target};
pub use self::catalogue::Catalogue;
pub use self::draft::MistakenRules;
pub use self::example::Example;
pub use self::kind::Kind;
pub use self::mistakes::{AfterFinish, Crowding, Finishing, Mistake};
pub use self::predictor::Predictor;
pub use self::suspect::Suspect;
