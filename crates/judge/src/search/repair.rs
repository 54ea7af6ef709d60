//! Searches for a few changes after which the program passes the whole check.
//!
//! A change that meets a goal is made, and the copy is checked like any program. If it is accepted,
//! that is the proof. If it has come nearer, the search goes on from the copy's own diagnosis.

use std::cell::Cell;
use std::time::Duration;

use super::copies::{Copies, Meter};
use super::goal::{Aim, Goal, Knowledge, Probe};
use super::ranking::{LIKELY, Ranking};
use crate::case::Verdict;
use crate::conversation::Requests;
use crate::judging::Judging;
use crate::plan::{Event, Plan};
use crate::protocol::{Order, Purpose};
use crate::report::{Repair, Report};
use yut_analysis::mistake::Mistake;
use yut_source::Source;
use yut_source::syntax::Syntax;

/// Removing output does not count among these.
const MAX_CHANGES: usize = 3;
/// The search gets this much processor time, and that of as many runs, up to the most.
const TIME: Duration = Duration::from_secs(16);
const RUNS: u32 = 100;
const MOST_TIME: Duration = Duration::from_secs(90);

pub struct Mender<'a> {
    plan: &'a Plan<'a>,
    requests: &'a Requests,
    meter: &'a Meter,
    started: Duration,
    allowance: Duration,
    /// Copies that met a goal and were then checked in full.
    checked: Cell<usize>,
}

impl<'a> Mender<'a> {
    pub fn new(plan: &'a Plan, requests: &'a Requests, meter: &'a Meter, pace: Duration) -> Self {
        let (started, allowance) = (meter.spent.get(), MOST_TIME.min(TIME + RUNS * pace));
        Self { plan, requests, meter, started, allowance, checked: Cell::new(0) }
    }

    pub async fn repair(
        &self,
        judging: &Judging<'_>,
        syntax: &Syntax<'_>,
        copies: &mut Copies<'_>,
    ) -> Repair {
        match self.mend(judging, syntax, copies, MAX_CHANGES).await {
            Some(Report { source: Some(edited), cases_run, .. }) => {
                let text = syntax.source.diff(&edited);
                Repair::Proved { diff: syntax.source.encode(&text), text, edited, cases_run }
            }
            _ => Repair::NotFound { tried: self.meter.tried.get() },
        }
    }

    fn has_time(&self) -> bool {
        let share = (self.meter.spent.get() - self.started).div_duration_f64(self.allowance);
        (self.plan.observe)(Event::Repairing {
            tried: self.meter.tried.get(),
            share: share.min(1.0),
        });
        share < 1.0
    }

    /// The report on an accepted copy.
    async fn mend(
        &self,
        judging: &Judging<'_>,
        syntax: &Syntax<'_>,
        copies: &mut Copies<'_>,
        changes_left: usize,
    ) -> Option<Report> {
        let knowledge = Knowledge::new(self.plan, judging);
        let ranking = Ranking::new(self.plan.catalogue, syntax);
        let mut goals = match judging.noisy_case() {
            Some(case) => vec![Goal::silence(case)],
            None => knowledge.cures(),
        };
        // The likely changes for every mistake come before the far-fetched ones for any.
        for costs in [0..=LIKELY, LIKELY + 1..=2 * LIKELY, 2 * LIKELY + 1..=u32::MAX] {
            for goal in &mut goals {
                let mut changes = ranking.for_aim(goal.aim, None);
                changes.retain(|change| costs.contains(&change.cost));
                let mut untried = &changes[..];
                while let Some(found) =
                    copies.first_to_meet(goal, untried, &|| self.has_time()).await
                {
                    let edited = syntax.source.edited(&untried[found].edits);
                    untried = &untried[found + 1..];
                    if let Some(report) = self.follow(judging, goal, edited, changes_left).await {
                        return Some(report);
                    }
                }
            }
        }
        None
    }

    /// Checks a copy that met `goal`. If it proves no better, `goal` learns the input that showed so.
    async fn follow(
        &self,
        before: &Judging<'_>,
        goal: &mut Goal,
        edited: Source,
        changes_left: usize,
    ) -> Option<Report> {
        let plan =
            Plan { quick: false, own_inputs: &[], leads: None, observe: &|_| {}, ..*self.plan };
        let order = Order::new(edited.clone(), Purpose::Verdict);
        let built = self.requests.build(order).await.ok()?.ok()?;
        self.meter.spent.update(|spent| spent + built.time);
        let mut after = Judging::new(&plan, self.requests, built, Some(edited.clone()));
        after.run().await.ok().filter(|()| !self.requests.is_stopped())?;
        let Some(failure) = &after.report.failure else { return Some(after.report) };

        // The first check that fails is free, so that a slow program can have two changes.
        if self.checked.replace(self.checked.get() + 1) > 0 {
            self.meter.spent.update(|spent| spent + after.pace() * after.cases.len() as u32);
        }
        let changes_left = changes_left - usize::from(goal.aim != Aim::Silence);
        if changes_left > 0 && is_nearer(&before.report, &after.report, goal.aim) {
            let syntax = Syntax::new(&edited)?;
            let mut copies = Copies::new(self.requests, &edited, self.meter, after.report.slowest);
            return Box::pin(self.mend(&after, &syntax, &mut copies, changes_left)).await;
        }
        if before.report.mistakes().len() <= 1 {
            goal.probes.insert(1, Probe::rightly(failure));
        }
        None
    }
}

/// Whether the copy has lost the mistake that was aimed at, and shows none that the edit could
/// have made: none but those of the program, milder ones, or rare ones that they would hide.
fn is_nearer(before: &Report, after: &Report, aim: Aim) -> bool {
    let (old, new) = (before.mistakes(), after.mistakes());
    let wrong =
        |report: &Report| (report.cases_run - report.passed) as f64 / report.cases_run as f64;
    match aim {
        Aim::Silence => true,
        _ if new.is_empty() || after.verdict() != Verdict::WrongAnswer => false,
        Aim::Cure(Some(part)) => {
            let is_related = |it: &Mistake| old.contains(it) || it.kind() == part.kind();
            !new.contains(&part)
                && new.len() <= old.len()
                && (new.iter().all(is_related) || wrong(after) < wrong(before))
        }
        _ => true,
    }
}
