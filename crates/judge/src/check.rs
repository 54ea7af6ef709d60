//! One check, from the build to the repair.

use yut_source::Source;
use yut_source::syntax::Syntax;
use yut_text::error::Error;
use yut_text::message;

use super::compiler::Rejection;
use super::conversation::{Conversation, Halted, Requests};
use super::judging::Judging;
use super::plan::{Event, Inputs, Plan};
use super::protocol::{Order, Purpose};
use super::report::{Judgement, Repair};
use super::search::{self, Search};
use super::steer::{Steered, Survey};

/// The whole check of `source`, or without one, of a command.
pub fn judge<'a>(
    plan: Plan<'a>,
    source: Option<Source>,
) -> Conversation<'a, Result<Judgement, Error>> {
    Conversation::new(async move |requests| {
        let syntax = source.as_ref().and_then(Syntax::new);
        let (mut judging, mut steered) =
            match begin(&plan, requests, source.as_ref(), syntax.as_ref()).await? {
                Ok(begun) => begun,
                Err(judgement) => return Ok(judgement),
            };
        let mut survey = verdict(&plan, &mut judging, steered.as_mut()).await?;
        if judging.report.failure.is_none() && requests.is_stopped() {
            return Ok(Judgement::NotJudged(message!("check-stopped")));
        }
        judging.report.is_steered = survey.is_some();
        judging.report.has_right_board =
            survey.as_ref().is_some_and(|survey| survey.wrong_moves.is_empty());
        judging.report.innocent =
            survey.as_ref().map(|survey| survey.innocent.clone()).unwrap_or_default();
        if let Some(earlier) = plan.earlier {
            let proved = steered.as_mut().filter(|_| survey.is_some());
            judging.report.gone = earlier.gone(proved, &judging.cases).await.unwrap_or_default();
        }

        if judging.report.failure.is_some() {
            let mut search =
                steered.as_mut().map(|steered| Search::new(&plan, steered, survey.take()));
            judging.report.faults = search::faults(search.as_mut(), &mut judging).await?;
            if plan.fix {
                (plan.observe)(Event::Repairing);
                judging.report.repair = match &mut search {
                    Some(search) => search.repair(&judging).await?,
                    None if judging.report.is_editable() && syntax.is_none() => Repair::TooLarge,
                    None => Repair::NotFound,
                };
            }
        }
        let mut report = judging.conclude().await?;
        for fault in &mut report.faults {
            fault.is_new =
                plan.earlier.is_some_and(|earlier| earlier.lacked(fault, plan.catalogue.game));
        }
        report.is_cut_short = requests.is_cut_short();
        Ok(Judgement::Ran(Box::new(report)))
    })
}

/// Builds the program and runs its first inputs. If there is a use for a copy, it then finds the way
/// to steer one. The inner error is the end of a check that gets no further than the build.
pub(super) async fn begin<'a>(
    plan: &'a Plan<'a>,
    requests: &'a Requests,
    source: Option<&Source>,
    syntax: Option<&'a Syntax<'a>>,
) -> Result<Result<(Judging<'a>, Option<Steered<'a>>), Judgement>, Error> {
    let mut steered = syntax.map(|syntax| Steered::new(requests, syntax, plan.catalogue.game));
    let has_own_inputs = matches!(plan.inputs, Inputs::Own | Inputs::Tests(_));
    let next =
        steered.as_ref().filter(|_| !has_own_inputs).map(|steered| steered.copies.first_text());
    let built = match requests
        .build(Order { source: source.cloned(), purpose: Purpose::Verdict, next })
        .await
    {
        Ok(Ok(built)) => built,
        Ok(Err(failure)) => {
            return Ok(Err(Judgement::NotCompiled(Rejection::new(failure, source))));
        }
        Err(Halted) => return Ok(Err(Judgement::NotJudged(message!("check-stopped")))),
    };
    let mut judging = Judging::new(plan, requests, built, source.cloned());
    judging.begin().await?;

    let is_due =
        judging.report.is_editable() && (!has_own_inputs || judging.report.failure.is_some());
    let case = judging.wrong_case().or(judging.cases.first()).filter(|_| is_due);
    let mut has_copy = false;
    if let Some((steered, case)) = steered.as_mut().zip(case) {
        (plan.observe)(Event::Steering);
        has_copy = steered.begin(judging.delivery, case).await.unwrap_or(false);
    }
    Ok(Ok((judging, steered.filter(|_| has_copy))))
}

/// Lets steered plays do the hunting, and the unedited program decide. Returns what they showed.
pub(super) async fn verdict(
    plan: &Plan<'_>,
    judging: &mut Judging<'_>,
    steered: Option<&mut Steered<'_>>,
) -> Result<Option<Survey>, Error> {
    let Some(steered) = steered.filter(|steered| steered.is_proved) else {
        judging.go_on(None).await?;
        return Ok(None);
    };
    let known = judging.wrong_case().map(|case| case.dice.clone());
    let mut survey = steered.survey(known.as_ref()).await;
    if let Ok(found) = &mut survey
        && found.is_clean()
        && (plan.inputs != Inputs::Quick || known.is_some())
        && let Err(halted) = steered.survey_further(&plan.suite.inputs, found).await
    {
        survey = Err(halted);
    }
    let mut survey = survey.ok();
    judging.go_on(survey.as_ref()).await?;
    // The input that has just failed may show what no other play did.
    if let (Some(survey), Some(case), None) = (&mut survey, judging.wrong_case(), known) {
        steered.pursue(&case.dice, survey).await.ok();
    }
    Ok(survey)
}
