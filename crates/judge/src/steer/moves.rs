//! Takes a steered copy through plays that have every feature, and finds each move that goes wrong.

use std::collections::HashSet;

use yut_analysis::plays::{
    Avoid, Deed, Narrowed, Pick, Ruling, WrongMove, cover, features, rule_on, simpler, total,
    witness,
};

use super::{Sightings, Steered};
use crate::budgets;

/// How many simpler plays are tried for one wrong move.
const SIMPLER_PLAYS: usize = 7;

impl Steered<'_> {
    /// Adds to `wrong` as it goes. `None` if it was cut short.
    pub(super) async fn survey(
        &mut self,
        extra: Option<&[Pick]>,
        sightings: &mut Sightings,
        wrong: &mut Vec<WrongMove>,
    ) -> Option<()> {
        let (game, mut seen, mut turns) = (self.game, HashSet::new(), self.game.turns());
        for round in 0..budgets::ROUNDS {
            let known = wrong.clone();
            let avoid = &|ruling: &Ruling| {
                ruling.turn >= turns || known.iter().any(|known| known.is_like(ruling))
            };
            let mut plays = cover(game, turns, &seen, avoid);
            plays.extend(extra.filter(|play| round == 0 && !play.is_empty()).map(<[_]>::to_vec));
            let (mut right, mut failed) = (Vec::new(), Vec::new());
            for (play, is_right) in plays.iter().zip(self.are_right(&plays, avoid).await?) {
                if is_right { &mut right } else { &mut failed }.push(play.clone());
            }
            sightings.wrong_plays.extend(failed.iter().map(|play| self.shown(play, avoid)));
            let failed = self.up_to_first_wrong(failed, avoid).await?;
            right.extend(
                failed
                    .iter()
                    .filter(|play| play.len() > 1)
                    .map(|play| play[..play.len() - 1].to_vec()),
            );
            seen.extend(
                right
                    .iter()
                    .flat_map(|play| rule_on(game, play))
                    .flat_map(|ruling| features(game, &ruling)),
            );
            sightings.right_plays.extend(right.iter().map(|play| self.shown(play, avoid)));
            if failed.is_empty() {
                break;
            }

            let shortest = self.simplest(self.some_of_each(failed), avoid).await?;
            let mut found = self.deeds(shortest, avoid).await?;
            if let Some(played) =
                self.turns_played(&sightings.right_plays, &found).filter(|&played| played < turns)
            {
                sightings.last_turn = found
                    .iter()
                    .find(|wrong| wrong.picks.len() == played + 1 && wrong.ruling.bar.is_none())
                    .cloned();
                found.retain(|wrong| wrong.shown_by.0.len() <= played);
                turns = played;
            }
            for new in found {
                wrong.extend(wrong.iter().all(|known| known.picks != new.picks).then_some(new));
            }
            if self.seems_to_renumber(wrong) {
                wrong.retain(|wrong| wrong.ruling.others().next().is_none());
                return None;
            }
        }
        Some(())
    }

    /// A last move that adds nothing to the total gets a witness after it.
    pub(super) fn shown(&self, play: &[Pick], avoid: Avoid) -> Vec<Pick> {
        let rulings = rule_on(self.game, play);
        let is_silent = rulings.last().is_some_and(|last| last.as_move().gain == 0);
        let witness = is_silent.then(|| witness(self.game, &rulings, avoid)).flatten();
        play.iter().copied().chain(witness.map(|ruling| ruling.pick)).collect()
    }

    /// A barred play has no total to show that its earlier moves were right, so those are run too.
    async fn are_right(&mut self, plays: &[Vec<Pick>], avoid: Avoid<'_>) -> Option<Vec<bool>> {
        let with_legal_part = |play: &Vec<Pick>| {
            let legal =
                rule_on(self.game, play).iter().take_while(|ruling| ruling.bar.is_none()).count();
            [&play[..], &play[..legal]].map(|play| Narrowed::from(&self.shown(play, avoid)[..]))
        };
        let passes = self.passes(&Vec::from_iter(plays.iter().flat_map(with_legal_part))).await?;
        Some(passes.chunks(2).map(|both| both[0] && both[1]).collect())
    }

    /// Each wrong play, cut after its first wrong move. All are bisected at once.
    async fn up_to_first_wrong(
        &mut self,
        mut plays: Vec<Vec<Pick>>,
        avoid: Avoid<'_>,
    ) -> Option<Vec<Vec<Pick>>> {
        let mut right = vec![0; plays.len()];
        // Most often it is the last move, which the play was made for.
        let mut is_first = true;
        loop {
            let open = Vec::from_iter(
                (0..plays.len()).filter(|&index| right[index] + 1 < plays[index].len()),
            );
            let middle = |index: usize| {
                if is_first {
                    plays[index].len() - 1
                } else {
                    (right[index] + plays[index].len()) / 2
                }
            };
            let starts =
                Vec::from_iter(open.iter().map(|&index| plays[index][..middle(index)].to_vec()));
            if starts.is_empty() {
                return Some(plays);
            }
            for ((index, start), is_right) in
                open.into_iter().zip(&starts).zip(self.are_right(&starts, avoid).await?)
            {
                if is_right {
                    right[index] = start.len()
                } else {
                    plays[index].truncate(start.len())
                }
            }
            is_first = false;
        }
    }

    /// One play for each last move, and as many of the barred as of the legal.
    fn some_of_each(&self, mut plays: Vec<Vec<Pick>>) -> Vec<Vec<Pick>> {
        let last = |play: &Vec<Pick>| rule_on(self.game, play)[play.len() - 1];
        let mut seen = HashSet::new();
        plays.sort_by_key(Vec::len);
        plays.retain(|play| seen.insert((last(play).from, last(play).pick.die, last(play).bar)));
        let mut counts = std::collections::HashMap::new();
        let mut ranked = Vec::from_iter(plays.into_iter().map(|play| {
            let class =
                (last(&play).bar.map(|bar| std::mem::discriminant(&bar)), last(&play).gain == 0);
            (*counts.entry(class).and_modify(|count| *count += 1).or_insert(0), play)
        }));
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, play)| play).take(budgets::MOVES_A_ROUND).collect()
    }

    /// For each play, the shortest like it whose last move, and no other, goes wrong too.
    async fn simplest(
        &mut self,
        mut plays: Vec<Vec<Pick>>,
        avoid: Avoid<'_>,
    ) -> Option<Vec<Vec<Pick>>> {
        let mut untried = Vec::from_iter(plays.iter().map(|play| simpler(self.game, play, avoid)));
        // The shortest nearly always does.
        for count in [1, SIMPLER_PLAYS - 1] {
            let tried = untried.iter_mut().enumerate().flat_map(|(index, rest)| {
                rest.drain(..count.min(rest.len())).map(move |play| (index, play))
            });
            let tried = Vec::from_iter(tried);
            let with_start = |(_, play): &(usize, Vec<Pick>)| {
                [play.clone(), play[..1.max(play.len() - 1)].to_vec()]
            };
            let right =
                self.are_right(&Vec::from_iter(tried.iter().flat_map(with_start)), avoid).await?;
            for ((index, play), right) in tried.into_iter().zip(right.chunks(2)).rev() {
                if !right[0] && (right[1] || play.len() == 1) {
                    (plays[index], untried[index]) = (play, Vec::new());
                }
            }
        }
        plays.sort();
        plays.dedup();
        Some(plays)
    }

    /// How many turns it gets right, if several moves go wrong at the next that are right sooner.
    fn turns_played(&self, right: &[Vec<Pick>], wrong: &[WrongMove]) -> Option<usize> {
        let scoring = right.iter().flat_map(|play| {
            let legal =
                rule_on(self.game, play).into_iter().take_while(|ruling| ruling.bar.is_none());
            legal.filter(|ruling| ruling.gain > 0)
        });
        let played = scoring.map(|ruling| ruling.turn + 1).max()?;
        let is_only_late = |wrong: &&WrongMove| {
            wrong.ruling.bar.is_none()
                && wrong.picks.len() == played + 1
                && !simpler(self.game, &wrong.picks, &|_| false).is_empty()
        };
        (wrong.iter().filter(is_only_late).count() >= 2).then_some(played)
    }

    /// Whether it keeps making another piece's move than the one asked for. Its pieces are then in an
    /// order that we do not follow, and only what a lone piece did can be trusted.
    fn seems_to_renumber(&self, wrong: &[WrongMove]) -> bool {
        const TOO_OFTEN: usize = 4;
        let is_another_s = |wrong: &&WrongMove| {
            let (last, before) = wrong.picks.split_last().expect("it has its move");
            let gain_of = |piece| {
                total(&rule_on(self.game, &[before, &[Pick { piece, ..*last }]].concat()))
                    - total(&rule_on(self.game, before))
            };
            let mut others = (0..self.game.pieces()).filter(|&piece| piece != last.piece);
            matches!(wrong.deed, Deed::Scores { gain: gain @ 1.., .. } if wrong.ruling.others().next().is_some() && gain != wrong.ruling.gain.into() && others.any(|piece| gain_of(piece) == gain))
        };
        wrong.iter().filter(is_another_s).count() >= TOO_OFTEN
    }
}
