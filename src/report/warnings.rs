//! What was forgiven here that a judge would reject.

use crate::source::adapt::Note;
use crate::text::{Message, message};

pub fn sentence(note: &Note) -> Message {
    match note {
        Note::FixedFile(path) => message!("check-fixed-file", path = path),
        Note::VisualStudio(name) => message!("check-visual-studio", name = *name),
        Note::JavaClass(name) => message!("check-java-class", name = name),
    }
}

/// The name that scripts rely on.
pub fn id(note: &Note) -> &'static str {
    match note {
        Note::FixedFile(_) => "fixed-file",
        Note::VisualStudio(_) => "visual-studio",
        Note::JavaClass(_) => "java-class",
    }
}
