//! Judges a program, and if it is wrong, finds out why and where.
//!
//! The judge does no I/O. It is a [`Conversation`] that asks for builds and runs, and is told what
//! happened. The command answers with processes, and the site with workers.
//!
//! `judging` runs the program itself, for the verdict. `steer` takes a copy through chosen plays, and
//! sees its faults. `search` tries edits against those plays, for the line and the repair.

mod budgets;
mod case;
mod check;
mod compiler;
mod conversation;
mod earlier;
mod fault;
mod judging;
mod plan;
mod protocol;
mod report;
mod run;
mod search;
mod steer;
#[cfg(test)]
mod tests;

pub use self::case::{Case, Verdict};
pub use self::check::{Replay, judge, replay};
pub use self::compiler::Rejection;
pub use self::conversation::{Conversation, Step};
pub use self::earlier::Earlier;
pub use self::fault::{Evidence, Fault, Place};
pub use self::plan::{Event, Inputs, Plan, SEED};
pub use self::protocol::{BuildFailure, Built, Job, Order, ProgramId, Purpose, Reply, Request};
pub use self::report::{Basis, Checked, Judgement, Repair, Report};
pub use self::run::{Crash, Ending, Limits, MEMORY_LIMIT_MIB, MIB, Run, TIME_LIMIT};
pub use self::steer::{Replayed, ReplayedTurn};
