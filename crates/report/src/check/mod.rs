//! What became of one program, and of a group, in words.

mod accepted;
mod failing;
mod faults;
mod group;
mod next;
mod program;
mod replay;
mod spreadsheet;
mod terms;

pub use self::failing::failure;
pub use self::group::{group, short_names};
pub use self::next::{Invocation, next_steps};
pub use self::program::program;
pub use self::replay::{outcomes, replay, step};
pub use self::spreadsheet::csv;
pub use self::terms::Detail;
