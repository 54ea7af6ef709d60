//! Lets a steered copy try several pieces at a turn. If plays that are right one by one go wrong
//! together, something is not put back, or a good play is pruned.

use yut_analysis::plays::{Narrowed, Pick, WrongMove, total};
use yut_analysis::random::Random;
use yut_analysis::spread;

use super::way::Choice;
use super::{Sightings, Steered};
use crate::budgets;

/// How many right plays get a second choice at some of their turns.
const WIDENED_PLAYS: usize = 40;
/// A search is shown only once it is narrow enough for each of its plays to be run alone.
const MAX_SHOWN_PLAYS: u64 = 16;

const NARROWER_AT_ONCE: usize = 24;

pub struct WrongSearch {
    pub narrowed: Narrowed,
    pub got: Option<i64>,
    /// Each of its plays, with the total if it is legal.
    pub plays: Vec<(Vec<Pick>, Option<i64>)>,
    /// The wider searches that went wrong too.
    pub others: Vec<Narrowed>,
}

impl Steered<'_> {
    pub(super) async fn try_searches(
        &mut self,
        best: Option<&[Pick]>,
        wrong: &[WrongMove],
        sightings: &mut Sightings,
    ) -> Option<()> {
        (self.way.recurses && self.way.choice == Choice::Round).then_some(())?;
        let turns =
            sightings.last_turn.as_ref().map_or(self.game.turns(), |wrong| wrong.picks.len() - 1);
        let mut searches = self.searches(best, &sightings.right_plays);
        searches.retain(|narrowed| {
            let mut is_clean = narrowed.dice.len() <= turns
                && (2..=budgets::NARROWED_PLAYS).contains(&narrowed.size());
            if is_clean && !wrong.is_empty() {
                narrowed.each_play(self.game, &mut |play| {
                    is_clean &=
                        !play.iter().any(|ruling| wrong.iter().any(|wrong| wrong.is_like(ruling)))
                });
            }
            is_clean
        });
        let mut failed = Vec::new();
        for (narrowed, is_right) in searches.iter().zip(self.passes(&searches).await?) {
            if is_right { &mut sightings.right_searches } else { &mut failed }
                .push(narrowed.clone());
        }
        // With every piece allowed, a memo that merges equal pieces loses nothing.
        let all = (1 << self.game.pieces()) - 1;
        failed.sort_by_key(|narrowed| {
            (narrowed.pieces.iter().any(|&pieces| pieces != all), narrowed.size())
        });
        for start in failed.iter().take(3) {
            if let Some(search) = self.narrowest(start.clone()).await {
                sightings.search = Some(WrongSearch { others: failed.clone(), ..search });
                break;
            }
        }
        Some(())
    }

    /// Whole searches of a few turns, and right plays with the piece before also tried at some turns.
    fn searches(&self, best: Option<&[Pick]>, right: &[Vec<Pick>]) -> Vec<Narrowed> {
        let (game, mut random) = (self.game, Random::new(0));
        let depths = (2..=5).flat_map(|turns| [turns.min(game.turns()); 2]);
        let whole = depths.zip(Random::new(1).streaky(game.shape)).map(|(turns, dice)| Narrowed {
            dice: dice.values()[..turns].to_vec(),
            pieces: vec![(1 << game.pieces()) - 1; turns],
        });
        let plays = best
            .into_iter()
            .flat_map(|best| [best; 4])
            .chain(spread(right, WIDENED_PLAYS).map(Vec::as_slice));
        let widened = plays.map(|play| {
            let mut narrowed = Narrowed::from(play);
            for pieces in narrowed.pieces.iter_mut().filter(|pieces| **pieces > 1).take(8) {
                *pieces |= 1 << random.below(pieces.ilog2() as usize + 1);
            }
            narrowed
        });
        whole.chain(widened).collect()
    }

    /// `None` unless it comes down to a few plays, each of which is right alone.
    async fn narrowest(&mut self, mut narrowed: Narrowed) -> Option<WrongSearch> {
        'narrowing: loop {
            for narrower in narrowed.narrower().chunks(NARROWER_AT_ONCE) {
                if let Some(index) =
                    self.passes(narrower).await?.iter().position(|is_right| !is_right)
                {
                    narrowed = narrower[index].clone();
                    continue 'narrowing;
                }
            }
            break;
        }
        (2..=MAX_SHOWN_PLAYS).contains(&narrowed.size()).then_some(())?;
        let mut plays = Vec::new();
        narrowed.each_play(self.game, &mut |play| {
            let is_legal = play.iter().all(|ruling| ruling.bar.is_none());
            plays.push((
                Vec::from_iter(play.iter().map(|ruling| ruling.pick)),
                is_legal.then(|| total(play)),
            ));
        });
        let alone = Vec::from_iter(
            plays.iter().map(|(play, _)| Narrowed::from(&self.shown(play, &|_| false)[..])),
        );
        self.passes(&alone).await?.iter().all(|&is_right| is_right).then_some(())?;
        let got = self.test(&narrowed).number_in(&self.records[&narrowed]);
        Some(WrongSearch { narrowed, got, plays, others: Vec::new() })
    }
}
