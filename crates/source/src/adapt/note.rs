//! What there is to know of a program's form, and of how it was run.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The program read this path instead of standard input.
    FixedFile(Mention),
    /// The program wrote its answer to this path instead of standard output.
    OutputFile(Mention),
    /// The source uses this header or function of Visual Studio's.
    VisualStudio(Mention),
    /// The source uses this class of Java's, and imports nothing.
    JavaImports(Mention),
    /// The program expects a count of cases before the input.
    CountFirst,
    /// `main` is in this class, package included, rather than in plain `Main`.
    JavaClass(String),
    /// The source needs this file, which lies beside it.
    SecondFile(String),
    /// Its `main` returns nothing, so its exit status is left to chance.
    VoidMain,
    /// It calls this function of C's without the header that declares it.
    Undeclared(String),
    /// PyPy could not run the program, so CPython did.
    NotPyPy,
    /// Confinement kept a run from this path.
    Refused(String),
    /// Confinement kept a run from the network.
    RefusedNetwork,
    /// The source spells out this path, which confinement keeps it from.
    OutsidePath(String),
    /// It could not be confined. Its source reaches nothing, so its copies ran too.
    Unconfined,
    /// It could not be confined, and no copy of it was run.
    NoCopies,
}

/// A name or a path in a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub name: String,
    pub line: usize,
}

impl Mention {
    pub(super) fn new(name: &str, text_before: &str) -> Self {
        Self { name: name.to_owned(), line: text_before.matches('\n').count() + 1 }
    }
}

impl Note {
    /// Whether every judge rejects a program for it, however right its answers are here.
    pub fn is_fatal(&self) -> bool {
        *self == Self::CountFirst || self.line().is_some()
    }

    /// Whether no judge can build the program.
    pub fn stops_the_build(&self) -> bool {
        matches!(self, Self::VisualStudio(_) | Self::JavaImports(_))
    }

    /// The line that a judge trips over.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::FixedFile(mention)
            | Self::OutputFile(mention)
            | Self::VisualStudio(mention)
            | Self::JavaImports(mention) => Some(mention.line),
            _ => None,
        }
    }
}
