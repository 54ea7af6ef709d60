//! Builds a learner's program and runs it under a judge's limits.
//!
//! The runner knows nothing of Yut and prints nothing: it reports in typed values, for the caller
//! to put into words.

mod batch;
mod compile;
mod confinement;
mod dialect;
mod drivers;
mod error;
#[cfg(unix)]
mod guardian;
mod installation;
mod jvm;
mod neighbours;
mod options;
mod output;
mod precompiled;
mod process;
mod program;
mod resident;
mod runner;
mod scratch;
mod second_opinion;
mod session;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(test)]
mod tests;
mod tool;
mod toolbox;
mod toolchain;
mod usage;
mod warm;

pub use self::confinement::{HIDES_FILES, serve_as_launcher};
pub use self::error::Error;
pub use self::neighbours::read_neighbour;
pub use self::options::{Confinement, Options, Python};
pub use self::runner::Runner;
pub use self::session::Subject;
pub use self::toolchain::Install;
