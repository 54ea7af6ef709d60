//! Makes a copy of a source whose loops can be steered, whose conditions can be overruled and
//! watched, and whose numbers can be changed, all at run time.
//!
//! The copy calls a driver, which is written once for each language and obeys [`Orders`]. Loops,
//! conditions, statements and numbers are all known by the byte at which they begin in the source.

mod driver;
mod gates;
mod orders;
mod probes;
mod switches;
#[cfg(test)]
mod tests;
mod wrap;

pub(crate) use self::driver::attach_driver;
pub use self::driver::{Record, STAYS, Status};
pub use self::gates::{Gate, GateKind};
pub use self::orders::{Choosing, Orders, Stop};
pub use self::switches::{switch_number, switches};
pub use self::wrap::{Owner, Wrap, Wrapped};
use crate::syntax::Syntax;
use crate::{Language, Span};

/// The places at which a source can be steered and watched.
pub struct Instruments {
    pub gates: Vec<Gate>,
    /// Of every `if`, `while` and `? :`.
    pub conditions: Vec<Span>,
    /// The targets of assignments.
    pub variables: Vec<Span>,
    pub wraps: Vec<Wrap>,
}

impl Instruments {
    /// `choices` is how many alternatives there are where they are written out one by one.
    pub fn new(syntax: &Syntax, choices: usize) -> Self {
        let mut instruments = Self::numbers_only(syntax);
        instruments.gates = gates::add(syntax, choices, &mut instruments.wraps);
        instruments.conditions = probes::add_conditions(syntax, &mut instruments.wraps);
        instruments.variables = probes::add_variables(syntax, &mut instruments.wraps);
        instruments
    }

    /// For a copy that runs freely, at the program's own speed.
    pub fn numbers_only(syntax: &Syntax) -> Self {
        let mut wraps = driver::hooks(syntax);
        if is_compiled(syntax.source.language) {
            switches::add_numbers(syntax, &mut wraps);
        }
        Self { gates: Vec::new(), conditions: Vec::new(), variables: Vec::new(), wraps }
    }
}

/// Whether a build is so dear that edits go behind switches. A script's driver takes edited lines.
pub fn is_compiled(language: Language) -> bool {
    matches!(language, Language::C | Language::Cpp | Language::Java)
}

/// What comes before the name of each of the driver's functions.
fn prefix(language: Language) -> &'static str {
    if language == Language::Java { "Yut.Y." } else { "yut_" }
}
