//! Makes a copy of a source whose loops can be steered, whose conditions can be overruled and
//! watched, and whose edits can be switched on, all at run time.
//!
//! The copy calls a driver, which is written once for each language and obeys [`Orders`]. Loops,
//! conditions, variables and numbers are all known by the byte at which they begin in the source.

mod driver;
mod gates;
mod orders;
mod probes;
mod record;
mod switches;
#[cfg(test)]
mod tests;
mod wrap;

pub use self::driver::STAYS;
pub(crate) use self::driver::attach_driver;
pub use self::gates::{Gate, GateKind};
pub use self::orders::{Choosing, EVERY_ROUND, Orders, Stop};
pub use self::probes::Variable;
pub use self::record::{Record, Sight, Status};
pub use self::switches::{switch_number, switches};
pub use self::wrap::{Owner, Wrap, Wrapped};
use crate::syntax::Syntax;
use crate::{Language, Span};

/// The places at which a source can be steered and watched.
pub struct Instruments {
    pub gates: Vec<Gate>,
    /// Of every `if`, `while` and `? :`.
    pub conditions: Vec<Span>,
    pub variables: Vec<Variable>,
    pub wraps: Vec<Wrap>,
}

impl Instruments {
    /// `choices` is how many alternatives there are where they are written out one by one.
    pub fn new(syntax: &Syntax, choices: usize) -> Self {
        let mut wraps = driver::hooks(syntax);
        switches::add_numbers(syntax, &mut wraps);
        Self {
            gates: gates::add(syntax, choices, &mut wraps),
            conditions: probes::add_conditions(syntax, &mut wraps),
            variables: probes::add_variables(syntax, &mut wraps),
            wraps,
        }
    }
}

/// Whether a build takes so long that edits go behind switches. A script's driver takes edited lines.
pub fn is_compiled(language: Language) -> bool {
    matches!(language, Language::C | Language::Cpp | Language::Java)
}

/// What comes before the name of each of the driver's functions.
fn prefix(language: Language) -> &'static str {
    if language == Language::Java { "Yut$.Y." } else { "yut_" }
}
