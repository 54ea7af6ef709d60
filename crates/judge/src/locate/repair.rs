//! Makes the edits that mend the faults, and checks the copy like any program.
//!
//! If it is accepted, that is the proof. If not, its own faults give the next edits.

use yut_source::{Edit, Source};

use super::messages::inspect;
use crate::budgets;
use crate::check::examine;
use crate::conversation::Requests;
use crate::fault::Fault;
use crate::plan::{Inputs, Plan};
use crate::protocol::Delivery;
use crate::report::{Judgement, Repair, Report};

pub async fn repair(plan: &Plan<'_>, requests: &Requests, report: &Report) -> Repair {
    let plan =
        Plan { inputs: Inputs::Suite, own_inputs: &[], leads: None, observe: &|_| {}, ..*plan };
    let Some(source) = &report.source else { return Repair::NotFound };
    let (mut repair, mut next, mut least) =
        (Repair::NotFound, mended(source, &report.faults), report.faults.len());
    let mut stuck = uncured(&report.faults);
    for _ in 0..budgets::REPAIR_CHECKS {
        let Some(edited) = next else { break };
        let Ok(Judgement::Ran(after)) = Box::pin(examine(&plan, requests, Some(&edited))).await
        else {
            break;
        };
        let diff = source.diff(&edited);
        if after.failure.is_none() {
            let is_sound = !oversteps(&plan, requests, &edited).await
                || oversteps(&plan, requests, source).await;
            return if is_sound && !requests.is_stopped() {
                Repair::Proved { diff, edited, cases_run: after.cases_run }
            } else {
                repair
            };
        }
        // What no edit mends may go with the other faults. If it stays, going on cannot mend all.
        let before = std::mem::replace(&mut stuck, uncured(&after.faults));
        next = mended(&edited, &after.faults).filter(|_| before == 0 || stuck < before);
        // What is left must be what the program had before, or a fault of its form alone.
        let is_old = |fault: &Fault| report.faults.iter().any(|old| old.text == fault.text);
        let is_known =
            after.plays_rightly || !after.faults.is_empty() && after.faults.iter().all(is_old);
        if is_known && after.faults.len() < least && !requests.is_stopped() {
            least = after.faults.len();
            repair = Repair::Partial {
                diff,
                edited,
                remaining: after.faults.iter().map(|fault| fault.text.clone()).collect(),
            };
        }
    }
    repair
}

fn uncured(faults: &[Fault]) -> usize {
    faults.iter().filter(|fault| fault.cures.is_empty()).count()
}

/// `source` with every cure that does not overlap an earlier one, if there is any.
fn mended(source: &Source, faults: &[Fault]) -> Option<Source> {
    let mut edits = Vec::<&Edit>::new();
    for cure in faults.iter().flat_map(|fault| &fault.cures) {
        let overlaps = |edit: &Edit| {
            edits
                .iter()
                .any(|made| made.span.start <= edit.span.end && edit.span.start <= made.span.end)
        };
        if !cure.edits.iter().any(overlaps) {
            edits.extend(&cure.edits);
        }
    }
    (!edits.is_empty()).then(|| source.edited(edits))
}

/// Whether a sanitizer objects to it.
async fn oversteps(plan: &Plan<'_>, requests: &Requests, source: &Source) -> bool {
    let delivery = Delivery { has_files: true, ..Delivery::PLAIN };
    inspect(requests, source, delivery, plan.suite.inputs.iter()).await.overstep.is_some()
}
