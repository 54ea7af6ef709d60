//! The faults of a program that was not seen to go wrong. Each edit here costs a whole run.

use yut_analysis::mistake::{Mistake, Predictor};
use yut_analysis::plays::easy_plays;
use yut_source::changes::Family;
use yut_source::instrument::{Instruments, Orders};
use yut_source::syntax::Syntax;
use yut_text::message;

use super::cures::{Complaint, Found, Search};
use super::edits::Edits;
use super::places::place_of;
use crate::budgets;
use crate::case::{Case, Verdict};
use crate::conversation::Requests;
use crate::fault::{Evidence, Fault};
use crate::judging::Judging;
use crate::plan::Plan;
use crate::protocol::Purpose;
use crate::report::Report;
use crate::steer::{Copies, Setup, Steered, Test};
use yut_engine::game::Game;

/// How many inputs must change as foreseen, and how many must stay as they are.
const CHANGED: usize = 3;
const UNCHANGED: usize = 4;

/// One for each mistake of the diagnosis, or else one with no name.
pub fn from_answers(report: &Report, wrong: &Case, game: &Game) -> Vec<Fault> {
    let mistakes =
        report.diagnosis.as_ref().map(|diagnosis| diagnosis.mistakes()).unwrap_or_default();
    let inferred = |&mistake: &Mistake| Fault {
        mistakes: vec![mistake],
        ..Fault::new(Some(mistake.kind()), mistake.sentence(&game.board), Evidence::Answers)
    };
    let mut faults = Vec::from_iter(mistakes.iter().map(inferred));
    let unnamed = if wrong.number.is_some() { "fault-unnamed" } else { "fault-no-answer" };
    faults
        .extend(faults.is_empty().then(|| Fault::new(None, message!(unnamed), Evidence::Answers)));
    faults
}

pub async fn faults(
    plan: &Plan<'_>,
    requests: &Requests,
    judging: &Judging<'_>,
    syntax: Option<&Syntax<'_>>,
) -> Vec<Fault> {
    let (report, game) = (&judging.report, plan.catalogue.game);
    let Some(wrong) = judging.wrong_case().filter(|_| !report.is_about_files()) else {
        return Vec::new();
    };
    let mut faults = from_answers(report, wrong, game);
    let mistakes = Vec::from_iter(faults.iter().flat_map(|fault| fault.mistakes.clone()));
    let is_hopeless =
        matches!(wrong.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
    let Some(syntax) = syntax.filter(|_| !is_hopeless) else { return faults };
    let Some(mut copies) = free_copies(plan, requests, judging, syntax).await else {
        return faults;
    };
    let edits = &Edits::new(syntax, game);
    for fault in &mut faults {
        // The diagnosis foresees the answers with one mistake fewer, so an edit that mends one of two is seen to.
        let others = Vec::from_iter(
            mistakes.iter().copied().filter(|mistake| !fault.mistakes.contains(mistake)),
        );
        let Some(predictor) = Predictor::new(plan.catalogue, &others) else { continue };
        let (mut tests, mut passing) = (Vec::new(), Vec::new());
        let cases = judging
            .cases
            .iter()
            .filter(|case| !case.is_right())
            .take(20)
            .chain(judging.cases.iter().rev().take(20));
        for (case, answer) in
            cases.filter_map(|case| Some((case, i64::from(predictor.answer(&case.dice)?))))
        {
            let (list, most) = if case.number == Some(answer) {
                (&mut passing, UNCHANGED)
            } else {
                (&mut tests, CHANGED)
            };
            list.extend((list.len() < most).then(|| Test::new(free_run(case), answer..=answer)));
        }
        // A program that fails at once has been right on nothing, so any inputs serve.
        let unasked = plan
            .suite
            .inputs
            .iter()
            .rev()
            .filter(|_| others.is_empty())
            .take(UNCHANGED - passing.len());
        passing.extend(unasked.filter_map(|dice| {
            let answer = i64::from(game.best_score(dice).ok()?);
            Some(Test::new(Setup { dice: dice.clone(), ..free_run(wrong) }, answer..=answer))
        }));
        passing.extend(tests.drain(tests.len().min(1)..));
        if !tests.is_empty() {
            let mut search =
                Search { passing: &passing, ..Search::new(&mut copies, edits, plan.fix.into()) };
            let complaint = Complaint::new(fault.kind, &tests);
            let (mut found, rescored) = (Found::default(), edits.rescored(&fault.mistakes, game));
            if search.sift(&complaint, &rescored, &mut found).await == Some(false) {
                found = search.cure(&complaint).await;
            }
            adopt(fault, found, syntax);
        }
    }
    faults
}

/// Finds the output that is not the answer, on a steered play if there can be one.
pub async fn silence(
    plan: &Plan<'_>,
    requests: &Requests,
    judging: &Judging<'_>,
    syntax: &Syntax<'_>,
    steered: Option<&mut Steered<'_>>,
    fault: &mut Fault,
) -> Option<()> {
    match steered {
        Some(steered) => {
            let setup = steered.test(&easy_plays(plan.catalogue.game)[0][..].into()).setup;
            steered.copies.allow(budgets::EDIT_TIME[0]);
            silence_in(&mut steered.copies, setup, plan, syntax, fault).await
        }
        None => {
            let mut copies = free_copies(plan, requests, judging, syntax).await?;
            silence_in(&mut copies, free_run(judging.cases.first()?), plan, syntax, fault).await
        }
    }
}

async fn silence_in(
    copies: &mut Copies<'_>,
    setup: Setup,
    plan: &Plan<'_>,
    syntax: &Syntax<'_>,
    fault: &mut Fault,
) -> Option<()> {
    // Whatever stays must be what was taken for the answer.
    let dice = setup.dice.clone();
    let mut test = Test::new(setup, 0..=plan.catalogue.game.best_score(&dice).ok()?.into());
    let number = test.number_in(&copies.run(std::slice::from_ref(&test.setup)).await?[0]);
    (test.wanted, test.may_print_more) =
        (number.map_or(i64::MIN..=i64::MAX, |number| number..=number), false);
    let (edits, mut found) = (&Edits::new(syntax, plan.catalogue.game), Found::default());
    let mut search = Search::new(copies, edits, 0);
    search
        .sift(&Complaint::new(None, &[test]), &edits.of_family(Family::Silence), &mut found)
        .await?;
    found.cures.truncate(1);
    adopt(fault, found, syntax);
    Some(())
}

pub fn adopt(fault: &mut Fault, found: Found, syntax: &Syntax) {
    fault.places.extend(found.cures.iter().map(|cure| place_of(cure, syntax.source)));
    fault.cures.extend(found.cures.into_iter().take(1));
}

fn free_run(case: &Case) -> Setup {
    Setup { orders: Orders { fuel: 1, ..Orders::default() }, dice: case.dice.clone() }
}

async fn free_copies<'a>(
    plan: &Plan<'_>,
    requests: &'a Requests,
    judging: &Judging<'_>,
    syntax: &Syntax<'a>,
) -> Option<Copies<'a>> {
    let (wraps, effort) = (Instruments::numbers_only(syntax).wraps, usize::from(plan.fix));
    let mut copies =
        Copies::new(requests, syntax.source, wraps, Purpose::Copy, judging.delivery).await?;
    copies.allow(
        budgets::MOST_FREE_TIME[effort]
            .min(budgets::FREE_TIME[effort] + budgets::FREE_RUNS[effort] * judging.pace()),
    );
    // A copy that takes much longer than the program is taken to hang.
    copies.run_time = 6 * judging.report.slowest + 4 * budgets::PLAY_TIME;
    Some(copies)
}
