//! Turns what was seen or inferred into faults, and finds the place of each.
//!
//! A place rests on a run or on a tool's word, never on a name. The best evidence is an edit after
//! which a copy lacks the fault. Failing that, it is what the wrong plays do and the right ones do not.

mod cures;
mod edits;
mod inferred;
mod messages;
mod places;
mod repair;
mod seen;
mod spectrum;
mod stages;
mod unplayable;

use std::collections::HashSet;

use yut_source::syntax::Syntax;
use yut_text::message;

pub(super) use self::repair::repair;
pub(super) use self::spectrum::values_in;
pub(super) use self::unplayable::unblock;
use super::budgets;
use super::case::Verdict;
use super::conversation::Requests;
use super::fault::{Evidence, Fault};
use super::judging::Judging;
use super::plan::{Event, Plan};
use super::steer::{Sightings, Steered};

pub(super) async fn locate(
    plan: &Plan<'_>,
    requests: &Requests,
    judging: &Judging<'_>,
    syntax: Option<&Syntax<'_>>,
    mut steered: Option<Steered<'_>>,
    sightings: Sightings,
    unblocked: Option<Fault>,
) -> Vec<Fault> {
    let (report, syntax) = (&judging.report, syntax.filter(|_| judging.report.is_editable()));
    let mut faults = match (&mut steered, syntax) {
        _ if unblocked.is_some() => Vec::from_iter(unblocked),
        (Some(steered), Some(syntax)) if !sightings.is_empty() => {
            seen::faults(plan, steered, syntax, sightings).await
        }
        _ => {
            (plan.observe)(Event::Locating);
            inferred::faults(plan, requests, judging, syntax).await
        }
    };

    // Damaged memory shows as many faults at once, each of which some edit happens to hide.
    let failing = || judging.cases.iter().filter(|case| !case.is_right()).map(|case| &case.dice);
    if let (Some(syntax), [first, _, _, ..]) = (syntax, &mut faults[..])
        && first.kind.is_none()
        && let Some(overstep) =
            messages::inspect(requests, syntax.source, judging.delivery, failing()).await.overstep
    {
        (first.places, first.cures) = (vec![overstep], Vec::new());
        faults.truncate(1);
        return faults;
    }

    // What the compiler and the runtime have to say goes to the first fault that no edit explains.
    let lacks_cure = |fault: &&mut Fault| fault.cures.is_empty();
    if let Some(source) = report.source.as_ref().filter(|_| !report.is_about_files())
        && let Some(fault) = faults.iter_mut().find(lacks_cure)
    {
        let crash = judging
            .cases
            .iter()
            .find(|case| case.verdict == Verdict::RuntimeError && !case.is_right());
        let is_about_memory = fault.kind.is_none() || fault.places.is_empty() || crash.is_some();
        let mut told = Vec::from_iter(crash.and_then(|crash| messages::traced(source, crash)));
        if is_about_memory && report.is_editable() {
            told.extend(
                messages::inspect(requests, source, judging.delivery, failing()).await.all(),
            );
        }
        let rank = if fault.kind.is_none() { 0 } else { fault.places.len().min(1) };
        fault.places.splice(rank..rank, told);
    }
    if let (Some(mut guessed), Some(syntax), [fault]) =
        (steered.take_if(|steered| steered.is_guess), syntax, &mut faults[..])
        && fault.places.is_empty()
    {
        fault.places = unplayable::dead_ends(plan.catalogue.game, &mut guessed, syntax).await;
    }
    // A failure with no name and no place is already told by the verdict.
    faults.retain(|fault| {
        !(matches!(fault.evidence, Evidence::Answers)
            && fault.kind.is_none()
            && fault.places.is_empty())
    });

    let is_noisy = judging
        .cases
        .iter()
        .any(|case| case.has_extra_output() || case.verdict == Verdict::OutputLimit);
    if is_noisy && !judging.delivery.has_count {
        let mut fault = Fault::new(None, message!("fault-output"), Evidence::Output);
        if let Some(syntax) = syntax {
            inferred::silence(plan, requests, judging, syntax, steered.as_mut(), &mut fault).await;
        }
        faults.push(fault);
    }
    tidy(&mut faults);
    faults
}

fn tidy(faults: &mut [Fault]) {
    for fault in faults {
        let mut lines = HashSet::new();
        // Each edit that it takes is shown, but no rival on the same line.
        let mut cures = fault.cures.iter();
        fault.places.retain(|place| lines.insert(place.line) | cures.next().is_some());
        fault.places.truncate(budgets::PLACES);
    }
}
