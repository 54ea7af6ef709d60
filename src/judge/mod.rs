//! Judges a program, and if it is wrong, finds out why and where.
//!
//! The judge does no I/O. It is a [`Conversation`] that asks for builds and runs, and is told what
//! happened. The command answers with processes and the site with workers, so the two agree.

mod case;
mod lab;
mod leads;
mod plan;
mod protocol;
mod report;
mod run;
mod search;
mod trial;

pub use self::case::{Case, Verdict};
pub use self::lab::{Conversation, Step};
pub use self::leads::Leads;
pub use self::plan::{Event, Plan};
pub use self::protocol::{BuildFailure, Built, Job, Order, ProgramId, Purpose, Reply, Request};
pub use self::report::{Basis, Checked, Fate, Place, Repair, Report};
pub use self::run::{Crash, Ending, Limits, MEMORY_LIMIT_MIB, MIB, Run, TIME_LIMIT};
use self::trial::Trial;
use crate::source::Source;
use crate::text::error::Error;
use crate::text::message;

/// The whole check of `source`, or without one, of a command.
pub fn judge<'a>(plan: Plan<'a>, source: Option<Source>) -> Conversation<'a, Result<Fate, Error>> {
    Conversation::new(async move |lab| {
        let copies =
            plan.leads.zip(source.as_ref()).map_or(Vec::new(), |(it, now)| it.copies_of(now));
        let order = Order { source: source.clone(), purpose: Purpose::Verdict, copies };
        let built = match lab.build(order).await {
            Ok(Ok(built)) => built,
            Ok(Err(failure)) => return Ok(Fate::not_compiled(failure)),
            Err(_) => return Ok(Fate::NotJudged(message!("check-stopped"))),
        };
        let mut trial = Trial::new(&plan, lab, built, source);
        trial.run().await?;
        if trial.report.failure.is_some() {
            (trial.report.places, trial.report.repair) = search::search(&plan, lab, &trial).await;
        } else if lab.is_stopped() {
            return Ok(Fate::NotJudged(message!("check-stopped")));
        }
        Ok(Fate::Ran(Box::new(trial.report)))
    })
}
