//! A report as a list of blocks, drawn for a terminal or as a page. So the two say the same.

mod block;
mod excerpt;
mod html;
mod terminal;

pub(crate) use self::block::title;
pub use self::block::{Block, Field, RosterRow};
pub use self::html::fragment;
pub use self::html::html;
pub use self::terminal::terminal;
