//! Builds a learner's program and runs it under a judge's limits.
//!
//! The runner knows nothing of Yut and prints nothing: it reports in typed values, for the caller
//! to put into words. It is no sandbox.

mod batch;
mod compile;
mod dialect;
mod error;
mod jvm;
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
mod toolchain;
mod usage;
mod warm;

pub use self::error::Error;
pub use self::options::{Options, Python};
pub use self::runner::Runner;
pub use self::session::Subject;
pub use self::toolchain::Install;
