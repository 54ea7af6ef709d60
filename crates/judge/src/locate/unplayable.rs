//! The fault of a program that gets no play right at all. How to steer it is then only a guess.

use yut_analysis::plays::easy_plays;
use yut_engine::game::Game;
use yut_source::instrument::{Record, Status};
use yut_source::syntax::Syntax;
use yut_text::message;

use super::cures::{Complaint, Search};
use super::edits::Edits;
use super::inferred::adopt;
use crate::budgets;
use crate::case::Case;
use crate::fault::{Evidence, Fault, Place};
use crate::plan::{Event, Plan};
use crate::steer::{Steered, Test};

/// An edit after which most plays come out right, or nearly so: a lesser fault may remain.
pub async fn unblock(
    plan: &Plan<'_>,
    guessed: &mut Steered<'_>,
    syntax: &Syntax<'_>,
    wrong: &Case,
) -> Option<Fault> {
    (plan.observe)(Event::Locating);
    let (game, effort) = (plan.catalogue.game, usize::from(plan.fix));
    let exact = Vec::from_iter(easy_plays(game).iter().map(|play| guessed.test(&play[..].into())));
    let rough = Vec::from_iter(exact.iter().map(roughly));
    guessed.copies.allow(budgets::EDIT_TIME[effort]);
    let setups = Vec::from_iter(exact.iter().map(|test| test.setup.clone()));
    let unedited = guessed.copies.run(&setups).await?;
    // If it scores well when left alone and nothing when steered, it is the guess that is wrong.
    let scores_alone = wrong.number.is_some_and(|got| got >= i64::from(wrong.expected) * 3 / 4);
    let scores = exact.iter().zip(&unedited).any(|(test, run)| test.number_in(run) > Some(0));
    (scores || !scores_alone).then_some(())?;
    (!exact[0].is_passed_by(&unedited[0])).then_some(())?;
    let is_far_off = !rough.iter().zip(&unedited).any(|(test, run)| test.is_passed_by(run));
    let (tests, least) = match is_far_off {
        true => ([&rough[..], &exact].concat(), rough.len() - 1),
        false => (exact.clone(), exact.len() / 2),
    };

    let edits = &Edits::new(syntax, game);
    let mut search =
        Search { may_be_only_fault: true, ..Search::new(&mut guessed.copies, edits, effort) };
    let found = search.cure(&Complaint { least, ..Complaint::new(None, &tests) }).await;
    let cure = found.cures.first()?;
    let is_exact = search.passes(std::slice::from_ref(cure), &exact).await?[0] > exact.len() / 2;
    // A program that reads the clock may come right by itself, whatever the edit.
    let again = guessed.copies.run(&setups[..1]).await?;
    (!tests[0].is_passed_by(&again[0])).then_some(())?;
    let mut fault = Fault::new(None, message!("fault-no-play"), Evidence::NoPlay);
    adopt(&mut fault, found, syntax);
    for place in fault.places.iter_mut().filter(|_| !is_exact) {
        place.reason = message!("place-nearly");
    }
    Some(fault)
}

fn roughly(test: &Test) -> Test {
    let total = *test.wanted.end();
    Test { wanted: total - total / 5..=total + total / 5, ..test.clone() }
}

/// The conditions at which a simple play is given up before its last turn, the latest first.
pub async fn dead_ends(game: &Game, guessed: &mut Steered<'_>, syntax: &Syntax<'_>) -> Vec<Place> {
    let setup = guessed.watching(&easy_plays(game)[0][..].into());
    guessed.copies.allow(budgets::BATCH_TIME);
    let records = guessed.copies.run(&[setup]).await.unwrap_or_default();
    let is_given_up = |Record { status, entries, output, .. }: &&Record| {
        *status == Status::Ended
            && entries + 1 < game.turns()
            && output.trim().parse().unwrap_or(0) <= 0
    };
    let events = records.iter().filter(is_given_up).flat_map(|record| record.events.iter().rev());
    let conditions = events.filter_map(|(at, _)| {
        guessed.instruments.conditions.iter().find(|condition| condition.start == *at)
    });
    conditions
        .map(|span| Place::at(syntax.source, span.clone(), message!("place-dead-end")))
        .collect()
}
