//! Takes a steered copy through plays that have every feature, and through searches of a few turns.

use std::collections::{HashMap, HashSet};

use yut_analysis::plays::{
    Choices, Feature, Opening, Pick, Reach, Ruling, WrongMove, best_picks, cover, features,
    has_few_plays, rule_on,
};
use yut_analysis::random::Random;
use yut_analysis::spread;
use yut_engine::dice::Dice;
use yut_source::instrument::Status;

use super::way::Choice;
use super::{Steered, Test};
use crate::budgets::{self, Doubt};
use crate::conversation::Halted;

/// How many turns are left free in each search, over and over.
const FREE_TURNS: [usize; 16] = [1, 2, 2, 3, 1, 2, 2, 3, 1, 2, 2, 3, 2, 2, 3, 4];
/// A search of no more turns has few enough plays to run each alone.
const SMALL_SEARCH: usize = 3;
const DEEP_SEARCH: usize = 6;

/// All that steering showed.
#[derive(Default)]
pub struct Survey {
    pub right_plays: Vec<Vec<Pick>>,
    /// Whole plays that went wrong, many of them through several moves.
    pub wrong_plays: Vec<Vec<Pick>>,
    /// The shortest play first.
    pub wrong_moves: Vec<WrongMove>,
    /// The features of the moves that were right.
    pub innocent: HashSet<Feature>,
    pub right_searches: Vec<Test>,
    /// The smallest first.
    pub wrong_searches: Vec<(Opening, Test)>,
    /// One of those whose plays are all right alone, and what it printed.
    pub spoilt_search: Option<(Opening, Test, Option<i64>)>,
    /// Some search made fewer choices than there are, so the program prunes or keeps a memo.
    pub skips_plays: bool,
    /// A whole run is quick, and was not seen to try every play.
    has_quick_runs: bool,
}

impl Survey {
    pub fn is_clean(&self) -> bool {
        self.wrong_moves.is_empty() && self.wrong_searches.is_empty()
    }

    pub fn doubt(&self) -> Doubt {
        match () {
            () if !self.is_clean() => Doubt::Seen,
            () if self.right_searches.len() < FREE_TURNS.len() => Doubt::NotSteered,
            () if self.has_quick_runs => Doubt::QuickRuns,
            () if self.skips_plays => Doubt::Pruning,
            () => Doubt::Little,
        }
    }

    fn is_suspect(&self, ruling: &Ruling) -> bool {
        self.wrong_moves.iter().any(|wrong| wrong.is_like(ruling))
    }
}

impl Steered<'_> {
    /// `counterexample` is an input whose answer is wrong, if one is known.
    pub async fn survey(&mut self, counterexample: Option<&Dice>) -> Result<Survey, Halted> {
        let (game, mut survey) = (self.game, Survey::default());
        let every_move = || cover(game, Reach::EveryMove, &survey.innocent, &|_| false);
        let mut plays = self.every_move.get_or_insert_with(every_move).clone();
        plays.extend(counterexample.and_then(|dice| best_picks(game, dice)));
        self.try_plays(plays, &mut survey).await?;
        if !survey.wrong_moves.is_empty() {
            let plays = cover(game, Reach::EveryMove, &survey.innocent, &|ruling| {
                survey.is_suspect(ruling)
            });
            self.try_plays(plays, &mut survey).await?;
        }
        self.try_searches(self.openings(&survey), &mut survey).await?;
        // What a memo or a bound gets wrong takes more turns to show, and with either those cost little.
        if survey.skips_plays && survey.is_clean() {
            let inputs = Random::new(1).streaky(game.shape).take(budgets::DEEP_SEARCHES);
            let openings = inputs
                .filter_map(|dice| Opening::of_best(game, &dice, DEEP_SEARCH.min(game.turns())));
            self.try_searches(openings.collect(), &mut survey).await?;
        }
        survey.has_quick_runs = self.quick_input.is_some();
        if let Some(dice) = counterexample {
            self.pursue(dice, &mut survey).await?;
        }
        Ok(survey)
    }

    /// Goes on to every pair of squares and of pieces, and to the last turns of `inputs`.
    pub async fn survey_further(
        &mut self,
        inputs: &[Dice],
        survey: &mut Survey,
    ) -> Result<(), Halted> {
        let plays = cover(self.game, Reach::EveryPair, &survey.innocent, &|ruling| {
            survey.is_suspect(ruling)
        });
        self.try_plays(plays, survey).await?;
        let inputs = spread(inputs, budgets::FURTHER_SEARCHES).zip(FREE_TURNS.into_iter().cycle());
        let openings =
            inputs.filter_map(|(dice, free)| Opening::of_best(self.game, dice, free.min(2)));
        self.try_searches(openings.collect(), survey).await?;
        if let Some(dice) = self.quick_input.clone().filter(|_| !survey.skips_plays) {
            survey.has_quick_runs = !self.makes_every_choice(&dice).await?;
        }
        Ok(())
    }

    /// Whether its whole search chooses a piece exactly as often as the rules have it.
    async fn makes_every_choice(&mut self, dice: &Dice) -> Result<bool, Halted> {
        let opening = has_few_plays(self.game).then(|| Opening::new(self.game, &[], dice.values()));
        let Some((test, opening)) =
            opening.and_then(|opening| Some((self.search_test(&opening)?, opening)))
        else {
            return Ok(false);
        };
        let (record, Choices { in_order, in_any_order }) =
            (self.record(&test.setup).await?, opening.choices);
        // The first move may be made with no choice.
        let counts = [in_order, in_any_order, in_any_order / self.game.pieces()];
        Ok(test.is_passed_by(&record)
            && counts.iter().any(|count| count.abs_diff(record.entries) <= 1))
    }

    /// Leaves ever more of the best play to the program, until it goes wrong or takes too long.
    pub async fn pursue(
        &mut self,
        counterexample: &Dice,
        survey: &mut Survey,
    ) -> Result<(), Halted> {
        if survey.is_clean() {
            self.try_plays(Vec::from_iter(best_picks(self.game, counterexample)), survey).await?;
        }
        // All the turns of a program that tries every play are worth their cost only for a first fault.
        let goes_far = survey.skips_plays || self.copies.is_compiled() && self.cures.is_empty();
        for free in
            1..=self.game.turns().min(if goes_far { budgets::MOST_FREE_TURNS } else { DEEP_SEARCH })
        {
            let opening = Opening::of_best(self.game, counterexample, free);
            let Some(opening) = opening.filter(|_| survey.is_clean()) else { break };
            if !self.try_searches(vec![opening], survey).await? {
                return Ok(());
            }
        }
        // What a wrong memo gives depends on the order of the search, which may differ in a copy.
        for dice in Random::new(2).streaky(self.game.shape).take(budgets::WHOLE_SEARCHES) {
            let opening = Opening::of_best(self.game, &dice, self.game.turns());
            if survey.skips_plays && survey.is_clean() {
                self.try_searches(Vec::from_iter(opening), survey).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn try_plays(
        &mut self,
        plays: Vec<Vec<Pick>>,
        survey: &mut Survey,
    ) -> Result<(), Halted> {
        let (game, known) = (self.game, survey.wrong_moves.clone());
        let is_fresh = self.steps.as_ref().is_none_or(HashMap::is_empty);
        let mut followed = self.follow(plays.clone()).await?;
        followed.retain(|play| !play.is_empty());
        let (mut right, mut failed) = (Vec::new(), Vec::new());
        for (play, is_right) in followed.iter().zip(self.are_right(&followed).await?) {
            if is_right { &mut right } else { &mut failed }.push(play.clone());
        }
        if survey.right_plays.is_empty() && !is_fresh && self.forget_steps(&failed) {
            return Box::pin(self.try_plays(plays, survey)).await;
        }
        let cut = self
            .up_to_first_wrong(spread(&failed, budgets::BISECTED_PLAYS).cloned().collect())
            .await?;
        right.extend(
            cut.iter().filter(|play| play.len() > 1).map(|play| play[..play.len() - 1].to_vec()),
        );
        let avoid = &|ruling: &Ruling| known.iter().any(|wrong| wrong.is_like(ruling));
        let mut found = self.wrong_moves(cut, avoid).await?;

        if self.steps.is_none()
            && self.way().choice == Choice::Round
            && self.renumbers(&found).await?
        {
            let earlier = std::mem::take(survey);
            self.steps = Some(HashMap::new());
            return Box::pin(
                self.try_plays([earlier.right_plays, earlier.wrong_plays, plays].concat(), survey),
            )
            .await;
        }
        found.retain(|new| known.iter().all(|wrong| wrong.picks != new.picks));
        self.find_landings(&mut found).await?;
        survey.wrong_moves.extend(found);
        survey.wrong_moves.sort_by_key(|wrong| wrong.picks.len());
        survey.wrong_plays.extend(failed);
        survey.right_plays.extend(right);
        survey.right_plays.sort();
        survey.right_plays.dedup();

        // Two wrong moves can cancel out, and such a play says nothing for either.
        let lone = Vec::from_iter(
            survey.wrong_moves.iter().filter(|wrong| wrong.ruling.others().next().is_none()),
        );
        let is_suspect = |ruling: &&Ruling| {
            let ends_alike = |wrong: &WrongMove| {
                wrong.ruling.gain > 0 && wrong.ruling.to.square == ruling.to.square
            };
            lone.iter().any(|wrong| ends_alike(wrong) || wrong.is_like(ruling))
        };
        let may_cancel =
            |play: &Vec<Pick>| rule_on(game, play).iter().filter(is_suspect).count() > 1;
        let doubtful = Vec::from_iter(survey.right_plays.extract_if(.., |play| may_cancel(play)));
        let are_right = doubtful.iter().zip(self.are_right_throughout(&doubtful).await?);
        survey
            .right_plays
            .extend(are_right.filter(|(_, is_right)| *is_right).map(|(play, _)| play.clone()));
        let rulings = survey.right_plays.iter().flat_map(|play| rule_on(game, play));
        survey.innocent = rulings.flat_map(|ruling| features(game, &ruling)).collect();
        self.find_right_elsewhere(&mut survey.wrong_moves, &survey.right_plays).await
    }

    pub async fn plays_rightly(&mut self, play: &[Pick]) -> Result<bool, Halted> {
        let followed = self.follow(vec![play.to_vec()]).await?;
        Ok(followed[0] == play && self.are_right(&followed).await?[0])
    }

    pub async fn searches_rightly(&mut self, opening: &Opening) -> Result<bool, Halted> {
        self.follow(vec![opening.picks.clone()]).await?;
        Ok(self.passes(self.search_test(opening).as_slice()).await? == [true])
    }

    /// Right plays with their last turns set free.
    fn openings(&self, survey: &Survey) -> Vec<Opening> {
        let (game, mut random) = (self.game, Random::new(0));
        let is_long = |play: &&Vec<Pick>| play.len() + SMALL_SEARCH > game.turns();
        let plays = Vec::from_iter(survey.right_plays.iter().filter(is_long));
        let opening = |(play, free): (&&Vec<Pick>, usize)| {
            let (picks, later) =
                play.split_at(game.turns().saturating_sub(free).min(play.len() - 1));
            let dice = later
                .iter()
                .map(|pick| pick.die)
                .chain(std::iter::repeat_with(|| random.die(game.shape)));
            Opening::new(game, picks, &Vec::from_iter(dice.take(game.turns() - picks.len())))
        };
        spread(&plays, budgets::SEARCHES).zip(FREE_TURNS.into_iter().cycle()).map(opening).collect()
    }

    /// Returns whether each had fuel enough.
    async fn try_searches(
        &mut self,
        mut openings: Vec<Opening>,
        survey: &mut Survey,
    ) -> Result<bool, Halted> {
        let mut followed = self
            .follow(openings.iter().map(|opening| opening.picks.clone()).collect())
            .await?
            .into_iter();
        openings.retain(|opening| followed.next().as_ref() == Some(&opening.picks));
        let tests =
            openings.into_iter().filter_map(|opening| Some((self.search_test(&opening)?, opening)));
        let (tests, openings): (Vec<_>, Vec<_>) = tests.unzip();
        let records =
            self.records(&Vec::from_iter(tests.iter().map(|test| test.setup.clone()))).await?;
        let had_fuel = records.iter().all(|record| record.status != Status::Unending);
        for ((opening, test), record) in openings.into_iter().zip(tests).zip(records) {
            if test.is_passed_by(&record) {
                let choices = self.way().steps_for(opening.picks.len()) + opening.choices.in_order;
                survey.skips_plays |=
                    self.way().choice == Choice::Round && record.entries + 1 < choices;
                survey.right_searches.push(test);
            } else if record.status != Status::Unending || opening.rest.len() <= SMALL_SEARCH {
                survey.wrong_searches.push((opening, test));
            }
        }
        survey.wrong_searches.sort_by_key(|(opening, _)| opening.rest.len());
        self.find_spoilt_search(survey).await?;
        Ok(had_fuel)
    }

    /// A search that goes wrong is a fault of its own only if none of its plays does.
    async fn find_spoilt_search(&mut self, survey: &mut Survey) -> Result<(), Halted> {
        const TRIES: usize = 3;
        let mut tries = 0;
        for (opening, test) in survey.wrong_searches.clone() {
            let is_small = opening.rest.len() <= SMALL_SEARCH;
            if survey.spoilt_search.is_some()
                || tries == TRIES
                || !is_small && !survey.wrong_moves.is_empty()
            {
                break;
            }
            let mut plays =
                Vec::from_iter(Some(opening.picks.clone()).filter(|picks| !picks.is_empty()));
            if is_small {
                plays.extend(opening.plays(self.game));
            }
            if plays
                .iter()
                .flat_map(|play| rule_on(self.game, play))
                .any(|ruling| survey.is_suspect(&ruling))
            {
                continue;
            }
            let known = (survey.wrong_plays.len(), self.steps.is_some());
            self.try_plays(plays, survey).await?;
            if known == (survey.wrong_plays.len(), self.steps.is_some()) {
                let got = test.number_in(&self.record(&test.setup).await?);
                survey.spoilt_search = Some((opening, test, got));
            }
            tries += 1;
        }
        Ok(())
    }
}
