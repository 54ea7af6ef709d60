//! What a judge would object to, and why a file holds no program.

use yut_source::adapt::{Mention, Note};
use yut_source::{Flaw, Language, MAX_SOURCE_BYTES, WriteUpFlaw};
use yut_text::{Message, message};

pub fn sentence(note: &Note) -> Message {
    match note {
        Note::FixedFile(Mention { name, line }) => {
            message!("check-fixed-file", path = name, line = line.to_string())
        }
        Note::OutputFile(Mention { name, line }) => {
            message!("check-output-file", path = name, line = line.to_string())
        }
        Note::VisualStudio(Mention { name, line }) => {
            message!("check-visual-studio", name = name, line = line.to_string())
        }
        Note::JavaImports(Mention { name, line }) => {
            message!("check-java-imports", name = name, line = line.to_string())
        }
        Note::JavaClass(name) => message!("check-java-class", name = name),
        Note::SecondFile(path) => message!("check-second-file", path = path),
        Note::CountFirst => message!("check-count-first"),
        Note::VoidMain => message!("check-void-main"),
        Note::Undeclared(name) => message!("check-undeclared", name = name),
        Note::NotPyPy => message!("check-not-pypy"),
        Note::Refused(path) => message!("check-refused", path = path),
        Note::RefusedNetwork => message!("check-refused-network"),
        Note::OutsidePath(path) => message!("check-outside-path", path = path),
        Note::Unconfined => message!("check-unconfined"),
        Note::NoCopies => message!("check-no-copies"),
    }
}

/// The name that scripts rely on.
pub fn id(note: &Note) -> &'static str {
    match note {
        Note::FixedFile(_) => "fixed-file",
        Note::VisualStudio(_) => "visual-studio",
        Note::JavaClass(_) => "java-class",
        Note::JavaImports(_) => "java-imports",
        Note::OutputFile(_) => "output-file",
        Note::SecondFile(_) => "second-file",
        Note::CountFirst => "count-first",
        Note::VoidMain => "void-main",
        Note::Undeclared(_) => "missing-header",
        Note::NotPyPy => "not-pypy",
        Note::Refused(_) | Note::OutsidePath(_) => "refused-path",
        Note::RefusedNetwork => "refused-network",
        Note::Unconfined | Note::NoCopies => "unconfined",
    }
}

pub fn flaw(flaw: Flaw) -> Message {
    match flaw {
        Flaw::Empty => message!("check-empty-file"),
        Flaw::NotText => message!("check-not-text"),
        Flaw::TooLarge => message!("file-too-large", limit = MAX_SOURCE_BYTES),
        Flaw::UnknownLanguage => message!("check-unknown-language", known = extensions()),
        Flaw::WriteUp(WriteUpFlaw::NoProgram) => message!("check-no-program"),
        Flaw::WriteUp(WriteUpFlaw::SeveralPrograms(first, second)) => {
            message!("check-several-programs", first = first, second = second)
        }
    }
}

/// Every extension that names a language, as a list for people.
pub fn extensions() -> String {
    Language::extensions().map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
}
