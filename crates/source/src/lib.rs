//! A learner's program as a value: its text, edits to it, and the changes that let it run here.
//!
//! Neither reading nor adapting adds or removes a line. So a line that a compiler or a runtime
//! names is that line of the file as the user saved it.

pub mod adapt;
pub mod changes;
mod diff;
mod encoding;
mod language;
mod lexing;
mod switched;
pub mod syntax;
mod text;
mod write_up;

pub use self::encoding::{Encoding, decode_file};
pub use self::language::Language;
pub use self::switched::{SWITCH, Switched};
pub use self::text::{Edit, Flaw, MAX_SOURCE_BYTES, Source, Span, lines_named};
pub use self::write_up::WriteUpFlaw;
