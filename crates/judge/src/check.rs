//! One check, from the build to the repair, or of one play.

use yut_analysis::plays::Pick;
use yut_engine::dice::Dice;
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
use super::steer::{Replayed, Steered, Survey};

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

pub enum Replay {
    NotCompiled(Rejection),
    NotSteered,
    Played(Replayed),
}

/// `pieces` count from 0, and are no more than the dice.
pub fn replay<'a>(
    plan: Plan<'a>,
    source: Source,
    dice: Dice,
    pieces: Vec<usize>,
) -> Conversation<'a, Result<Replay, Error>> {
    Conversation::new(async move |requests| {
        let plan = Plan { inputs: Inputs::Suite, own_inputs: &[], ..plan };
        let Some(syntax) = Syntax::new(&source) else { return Ok(Replay::NotSteered) };
        let (mut judging, mut steered) =
            match begin(&plan, requests, Some(&source), Some(&syntax)).await? {
                Ok((judging, Some(steered))) if steered.is_proved => (judging, steered),
                Err(Judgement::NotCompiled(rejection)) => {
                    return Ok(Replay::NotCompiled(rejection));
                }
                _ => return Ok(Replay::NotSteered),
            };
        let picks = dice.values().iter().zip(pieces).map(|(&die, piece)| Pick { die, piece });
        let Ok(Some(mut replayed)) = steered.replay(&Vec::from_iter(picks)).await else {
            return Ok(Replay::NotSteered);
        };
        // A difference that changes no answer is no fault.
        if replayed.first_difference().is_some() && judging.wrong_case().is_none() {
            verdict(&plan, &mut judging, Some(&mut steered)).await?;
            replayed.is_pruned = judging.wrong_case().is_none() && !requests.is_stopped();
        }
        Ok(Replay::Played(replayed))
    })
}

/// Builds the program and runs its first inputs. If there is a use for a copy, it then finds the way
/// to steer one. The inner error is the end of a check that gets no further than the build.
async fn begin<'a>(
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
async fn verdict(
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
