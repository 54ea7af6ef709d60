//! A learner's syntax, in terms that hold for C, C++, Java, Python and JavaScript alike.

mod reading;
mod roles;
mod style;
mod tree;

pub use self::reading::Operation;
pub use self::roles::Role;
pub use self::style::Style;
pub use self::tree::{MAX_NODES, Node, Syntax};
