//! Judges a program, and if it is wrong, finds out why and where.
//!
//! The judge does no I/O. It is a [`Conversation`] that asks for builds and runs, and is told what
//! happened. The command answers with processes and the site with workers, so the two agree.

mod case;
mod conversation;
mod judging;
mod leads;
mod plan;
mod protocol;
mod report;
mod run;
mod search;

pub use self::case::{Case, Verdict};
pub use self::conversation::{Conversation, Step};
use self::judging::Judging;
pub use self::leads::Leads;
pub use self::plan::{Event, Plan};
pub use self::protocol::{BuildFailure, Built, Job, Order, ProgramId, Purpose, Reply, Request};
pub use self::report::{Basis, Checked, Judgement, Place, Repair, Report};
pub use self::run::{Crash, Ending, Limits, MEMORY_LIMIT_MIB, MIB, Run, TIME_LIMIT};
use yut_source::Source;
use yut_text::error::Error;
use yut_text::message;

/// The whole check of `source`, or without one, of a command.
pub fn judge<'a>(
    plan: Plan<'a>,
    source: Option<Source>,
) -> Conversation<'a, Result<Judgement, Error>> {
    Conversation::new(async move |requests| {
        let copies =
            plan.leads.zip(source.as_ref()).map_or(Vec::new(), |(it, now)| it.copies_of(now));
        let order = Order { source: source.clone(), purpose: Purpose::Verdict, copies };
        let built = match requests.build(order).await {
            Ok(Ok(built)) => built,
            Ok(Err(failure)) => return Ok(Judgement::not_compiled(failure)),
            Err(_) => return Ok(Judgement::NotJudged(message!("check-stopped"))),
        };
        let mut judging = Judging::new(&plan, requests, built, source);
        judging.run().await?;
        if judging.report.failure.is_some() {
            (judging.report.places, judging.report.repair) =
                search::search(&plan, requests, &judging).await;
        } else if requests.is_stopped() {
            return Ok(Judgement::NotJudged(message!("check-stopped")));
        }
        Ok(Judgement::Ran(Box::new(judging.report)))
    })
}
