//! What is said of a result: as blocks for a terminal or a page, and as JSON.

pub mod catalogue;
pub mod check;
pub mod diagnosis;
pub mod document;
pub mod draw;
pub mod histogram;
pub mod json;
pub mod own_play;
pub mod statement;
pub mod warnings;
