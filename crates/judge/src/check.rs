//! One check, from the build to the repair.

use yut_source::Source;
use yut_source::syntax::Syntax;
use yut_text::error::Error;
use yut_text::message;

use super::compiler::Rejection;
use super::conversation::{Conversation, Requests};
use super::judging::Judging;
use super::locate::{locate, repair, unblock};
use super::plan::{Event, Inputs, Leads, Plan};
use super::protocol::{Order, Purpose};
use super::report::{Judgement, Repair, Report};
use super::steer::{self, Prepared, Sightings};

/// The whole check of `source`, or without one, of a command.
pub fn judge<'a>(
    plan: Plan<'a>,
    source: Option<Source>,
) -> Conversation<'a, Result<Judgement, Error>> {
    Conversation::new(async move |requests| {
        let mut judgement = examine(&plan, requests, source.as_ref()).await?;
        if let Judgement::Ran(report) = &mut judgement {
            if plan.fix && report.failure.is_some() {
                (plan.observe)(Event::Repairing);
                let is_too_large =
                    report.is_editable() && source.as_ref().and_then(Syntax::new).is_none();
                report.repair = if is_too_large {
                    Repair::TooLarge
                } else {
                    repair(&plan, requests, report).await
                };
            }
            plan.leads.inspect(|leads| compare(report, leads));
        }
        Ok(judgement)
    })
}

/// The verdict, the faults and their places.
pub(super) async fn examine(
    plan: &Plan<'_>,
    requests: &Requests,
    source: Option<&Source>,
) -> Result<Judgement, Error> {
    let stopped = || Ok(Judgement::NotJudged(message!("check-stopped")));
    let syntax = source.and_then(Syntax::new);
    let prepared = syntax.as_ref().map(|syntax| Prepared::new(syntax, plan.catalogue.game));
    let has_own_inputs = matches!(plan.inputs, Inputs::Own | Inputs::Tests(_));
    let next = prepared.as_ref().filter(|_| !has_own_inputs).map(Prepared::copy);
    let built = match requests
        .build(Order { source: source.cloned(), purpose: Purpose::Verdict, next })
        .await
    {
        Ok(Ok(built)) => built,
        Ok(Err(failure)) => return Ok(Judgement::NotCompiled(Rejection::new(failure, source))),
        Err(_) => return stopped(),
    };

    let mut judging = Judging::new(plan, requests, built, source.cloned());
    judging.begin().await?;
    let (mut steered, mut sightings) = (None, Sightings::default());
    let is_due =
        judging.report.is_editable() && (!has_own_inputs || judging.report.failure.is_some());
    if let Some(prepared) = prepared.filter(|_| is_due) {
        (plan.observe)(Event::Steering);
        steered = steer::begin(requests, prepared, judging.delivery).await;
    }
    let mut guessed = steered.take_if(|steered| steered.is_guess);
    if let Some(steered) = &mut steered {
        sightings = steered.look(plan.catalogue, judging.wrong_case().map(|case| &case.dice)).await;
    }
    let had_failed = judging.wrong_case().is_some();
    judging.go_on(sightings.is_whole, &sightings.mistakes(), !sightings.is_empty()).await?;
    // The input that has just failed may show what no other play did.
    if let (Some(steered), Some(case), false, true) =
        (&mut steered, judging.wrong_case(), had_failed, sightings.is_empty())
    {
        sightings = steered.look(plan.catalogue, Some(&case.dice)).await;
    }

    judging.report.is_steered = steered.is_some();
    judging.report.has_right_board = steered.is_some() && sightings.has_right_board();
    if judging.wrong_case().is_none() {
        sightings.forget_faults();
    }
    // An edit under which plays come out right says more than many more answers would.
    let mut unblocked = None;
    if let (Some(guessed), Some(syntax), Some(wrong)) =
        (&mut guessed, &syntax, judging.wrong_case())
    {
        unblocked = unblock(plan, guessed, syntax, wrong).await;
    }
    let is_found = !sightings.is_empty() || unblocked.is_some();
    judging.conclude(&sightings, is_found).await?;
    if judging.report.failure.is_some() {
        let steered = steered.or(guessed);
        judging.report.faults =
            locate(plan, requests, &judging, syntax.as_ref(), steered, sightings, unblocked).await;
    } else if requests.is_stopped() {
        return stopped();
    }
    Ok(Judgement::Ran(Box::new(judging.report)))
}

/// Which faults went with the last edit, and which came.
fn compare(report: &mut Report, earlier: &Leads) {
    let is_gone = |text: &&_| report.faults.iter().all(|fault| fault.text != **text);
    report.gone = earlier.faults.iter().filter(is_gone).cloned().collect();
    for fault in &mut report.faults {
        fault.is_new = !earlier.faults.contains(&fault.text);
    }
}
