//! What an edited copy must answer for its edit to count as evidence.
//!
//! The diagnosis predicts the program's answer to any input, and also the answer that it would
//! give with one mistake fewer. So an edit that mends one mistake of two is seen to do so.

mod forcing;

use std::ops::RangeInclusive;

use crate::case::Case;
use crate::judging::Judging;
use crate::plan::Plan;
use yut_analysis::mistake::{Catalogue, Mistake, Predictor};
use yut_engine::dice::Dice;
use yut_engine::set::set_of;

/// How many inputs must change as foreseen, and how many must not change.
const WITNESSES: usize = 3;
const CONTROLS: usize = 4;
/// How many inputs are looked at for a control. Foreseeing a slip's answer takes milliseconds.
const CANDIDATES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// The copy lacks this mistake, or with none named, it is right where the program was wrong.
    Cure(Option<Mistake>),
    /// Its pieces block each other less, so the edit hit the test for an occupied square.
    Unblock(Mistake),
    /// More shared squares are split, so the edit hit what makes them one for all routes.
    Unmerge(Mistake),
    /// It takes no shortcut, so the edit hit the test for a fork.
    Unfork,
    /// It prints one number and no more.
    Silence,
}

#[derive(Clone)]
pub struct Probe {
    pub dice: Dice,
    pub wanted: Vec<RangeInclusive<i64>>,
}

pub struct Goal {
    pub aim: Aim,
    /// Never empty. Nearly every copy fails on the first.
    pub probes: Vec<Probe>,
}

/// What is known of a wrong program.
pub struct Knowledge<'a> {
    catalogue: &'a Catalogue<'a>,
    parts: Vec<Mistake>,
    cases: &'a [Case],
    /// More inputs to choose probes from, which the program has not been asked.
    suite: &'a [Dice],
}

impl Probe {
    pub fn rightly(case: &Case) -> Self {
        Self::any_of(&case.dice, [case.expected])
    }

    fn any_of(dice: &Dice, answers: impl IntoIterator<Item = u32>) -> Self {
        Self {
            dice: dice.clone(),
            wanted: answers.into_iter().map(|it| it.into()..=it.into()).collect(),
        }
    }

    /// A program for which no play counts may print any negative number.
    pub fn is_met_by(&self, answer: i64) -> bool {
        self.wanted.iter().any(|range| range.contains(&answer.max(0)))
    }
}

impl Goal {
    pub fn silence(case: &Case) -> Self {
        let any_number = Probe { dice: case.dice.clone(), wanted: vec![0..=i64::MAX] };
        Self { aim: Aim::Silence, probes: vec![any_number] }
    }
}

impl<'a> Knowledge<'a> {
    pub fn new(plan: &'a Plan, judging: &'a Judging) -> Self {
        let (parts, cases) = (judging.report.mistakes(), &judging.cases[..]);
        Self { catalogue: plan.catalogue, parts, cases, suite: &plan.suite.inputs }
    }

    /// A goal for each mistake, or one for all that is wrong if none is named.
    pub fn cures(&self) -> Vec<Goal> {
        let cures = self.parts.iter().flat_map(|&part| {
            let milder =
                |remnant| [self.without(|it| it == part), Vec::from_iter(remnant)].concat();
            let steps = match part {
                // Its two halves are mended in two places.
                Mistake::LostTurn { finished_too: true } => vec![
                    vec![milder(Some(Mistake::FinishedPieceMoves)), milder(None)],
                    vec![milder(Some(Mistake::LostTurn { finished_too: false }))],
                ],
                _ => vec![vec![milder(None)]],
            };
            steps
                .into_iter()
                .filter_map(move |outcomes| self.towards(Aim::Cure(Some(part)), &outcomes))
        });
        let cures: Vec<_> = cures.collect();
        if cures.is_empty() { Vec::from_iter(self.all_right()) } else { cures }
    }

    fn without(&self, is_gone: impl Fn(Mistake) -> bool) -> Vec<Mistake> {
        self.parts.iter().copied().filter(|&part| !is_gone(part)).collect()
    }

    fn inputs(&self) -> impl Iterator<Item = &Dice> + Clone {
        let mut seen = std::collections::HashSet::new();
        let all = self.cases.iter().take(200).map(|case| &case.dice);
        let wrong = self.cases.iter().filter(|case| !case.is_right()).map(|case| &case.dice);
        wrong.chain(all).chain(self.suite).filter(move |&dice| seen.insert(dice))
    }

    fn no_blocking(&self, mut parts: Vec<Mistake>) -> Option<Predictor<'_>> {
        parts.push(Mistake::Unguarded { squares: set_of(self.catalogue.game.board.scoring_ids()) });
        Predictor::new(self.catalogue, &parts)
    }

    /// Inputs that catch an edit which only seems to help: where pieces finish, and where they block.
    fn controls<'s>(&'s self, is_unaffected: impl Fn(&Dice) -> bool) -> Vec<&'s Dice> {
        let (game, free) = (self.catalogue.game, self.no_blocking(Vec::new()));
        let blocks = |dice: &&Dice| {
            free.as_ref().and_then(|it| it.answer(dice)) != game.best_score(dice).ok()
        };
        let mut by_length: Vec<_> = self.inputs().collect();
        by_length.sort_by_key(|dice| {
            std::cmp::Reverse(dice.values().iter().map(|&die| u32::from(die)).sum::<u32>())
        });
        let crowded = self.inputs().filter(blocks).collect();
        let unaffected = |inputs: Vec<&'s Dice>| {
            inputs
                .into_iter()
                .take(CANDIDATES)
                .filter(|dice| is_unaffected(dice))
                .take(CONTROLS / 2)
        };
        [by_length, crowded].into_iter().flat_map(unaffected).collect()
    }

    /// The copy behaves like one of `outcomes`, each of which is a set of mistakes.
    fn towards(&self, aim: Aim, outcomes: &[Vec<Mistake>]) -> Option<Goal> {
        let now = Predictor::new(self.catalogue, &self.parts)?;
        let mut then: Vec<_> =
            outcomes.iter().map(|it| Predictor::new(self.catalogue, it)).collect::<Option<_>>()?;
        if matches!(aim, Aim::Cure(_)) {
            // One edit may mend all the mistakes.
            then.extend(Predictor::new(self.catalogue, &[]));
        }
        let foreseen = |dice| then.iter().filter_map(move |it| it.answer(dice));
        let differs = |dice: &Dice| then[0].answer(dice) != now.answer(dice);
        let changed =
            |dice| Probe::any_of(dice, foreseen(dice).filter(|&it| Some(it) != now.answer(dice)));
        let mut probes: Vec<_> =
            self.inputs().filter(|it| differs(it)).take(WITNESSES).map(changed).collect();
        if probes.is_empty() {
            return None;
        }
        let controls = self.controls(|dice| !differs(dice));
        probes.extend(controls.into_iter().map(|dice| Probe::any_of(dice, foreseen(dice))));
        Some(Goal { aim, probes })
    }

    fn all_right(&self) -> Option<Goal> {
        let is_right = |dice: &Dice| self.cases.iter().any(|it| it.dice == *dice && it.is_right());
        let wrong = self.cases.iter().filter(|case| !case.is_right());
        let mut probes: Vec<_> = wrong.take(2 * WITNESSES).map(Probe::rightly).collect();
        if probes.is_empty() {
            return None;
        }
        // A program that fails at once has been right on nothing, so any inputs serve.
        let controls = self.controls(|dice| is_right(dice) || self.cases.len() < WITNESSES);
        let rightly = |dice| Probe::any_of(dice, self.catalogue.game.best_score(dice));
        probes.extend(controls.into_iter().map(rightly));
        Some(Goal { aim: Aim::Cure(None), probes })
    }
}
