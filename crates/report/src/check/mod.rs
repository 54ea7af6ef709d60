//! What became of one program, and of a group, in words.

mod accepted;
mod failing;
mod group;
mod next;
mod program;
mod spreadsheet;
mod terms;

pub use self::failing::failure;
pub use self::group::group;
pub use self::next::{Invocation, next_steps};
pub use self::program::{Detail, program};
pub use self::spreadsheet::csv;
