//! A learner's program as a value: its text, edits to it, and the changes that let it run here.
//!
//! Neither reading nor adapting adds or removes a line. So a line that a compiler or a runtime
//! names is that line of the file as the user saved it.

pub mod adapt;
mod diff;
pub mod edits;
mod guess;
pub mod instrument;
mod language;
mod lexing;

pub mod syntax;
mod text;
mod write_up;

pub use self::diff::{Diff, Fit};
pub use self::language::{Language, PYPY_MORE_MIB};

pub use self::text::{Flaw, MAX_SOURCE_BYTES, Source, Span, Splice, lines_named};
pub use self::write_up::WriteUpFlaw;
pub use yut_text::encoding::decode_file;
