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
mod workbench;

pub(crate) use self::error::Error;
pub(crate) use self::options::{Options, Python};
pub(crate) use self::session::Subject;
pub(crate) use self::toolchain::Install;
pub(crate) use self::workbench::Workbench;
