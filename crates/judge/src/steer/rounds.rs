//! Which round of a program's loop is which piece.
//!
//! Mostly round `i` is piece `i`. Where pieces are sorted, merged or removed, each round is run at
//! each turn, and the play goes on through the one whose total is that of the wanted move.

use std::collections::HashMap;

use yut_analysis::plays::{Deed, Pick, Ruling, WrongMove, rule_on};

use yut_engine::board::START;

use super::Steered;
use super::copies::{EditId, Setup};
use crate::conversation::Halted;

/// How a play's last move is steered.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// Through this round, which makes the move as it should.
    Right(u32),
    /// Through the rounds that no other piece accounts for. The play cannot go on from there.
    Rest(u32),
    /// Totals cannot tell which round it is.
    Unknown,
}

impl Steered<'_> {
    /// The rounds to take for a play that was followed.
    pub(super) fn rounds_for(&self, play: &[Pick]) -> Option<Vec<u32>> {
        let round = |turn: usize| match self.steps.as_ref().map(|steps| steps.get(&play[..=turn])) {
            None => Some(1 << play[turn].piece),
            Some(Some(Step::Right(rounds) | Step::Rest(rounds))) => Some(*rounds),
            Some(_) => None,
        };
        (0..play.len()).map(round).collect()
    }

    /// Each play, as far as it can be steered.
    pub(super) async fn follow(
        &mut self,
        mut plays: Vec<Vec<Pick>>,
    ) -> Result<Vec<Vec<Pick>>, Halted> {
        let longest = plays.iter().map(Vec::len).max().filter(|_| self.steps.is_some());
        for turns in 1..=longest.unwrap_or(0) {
            let mut due = Vec::from_iter(
                plays.iter().filter_map(|play| play.get(..turns)).map(<[_]>::to_vec),
            );
            due.retain(|play| self.step(play).is_none());
            due.sort();
            due.dedup();
            self.find_steps(due).await?;
            for play in plays.iter_mut().filter(|play| play.len() >= turns) {
                match self.step(&play[..turns]) {
                    Some(Step::Right(_)) => {}
                    Some(Step::Rest(_)) => play.truncate(turns),
                    _ => play.truncate(turns - 1),
                }
            }
        }
        Ok(plays)
    }

    /// Forgets the rounds of plays that went wrong though each step seemed right. Some step was
    /// then another piece's wrong move, which a cure has since mended.
    pub(super) fn forget_steps(&mut self, plays: &[Vec<Pick>]) -> bool {
        let is_stale = |play: &&Vec<Pick>| matches!(self.step(play), Some(Step::Right(_)));
        let stale = Vec::from_iter(plays.iter().filter(is_stale));
        for steps in self.steps.iter_mut().filter(|_| !stale.is_empty()) {
            steps.clear();
        }
        !stale.is_empty()
    }

    /// Those of `plays` that `edits` make go wrong. They may change which round is which piece.
    pub async fn broken_by(
        &mut self,
        edits: Vec<EditId>,
        plays: &[Vec<Pick>],
    ) -> Result<Vec<Vec<Pick>>, Halted> {
        let tests = Vec::from_iter(plays.iter().map(|play| self.test(play)));
        let mut passes = self.passes_with(&edits, &tests).await?.into_iter();
        let mut broken =
            Vec::from_iter(plays.iter().filter(|_| passes.next() == Some(false)).cloned());
        if self.steps.is_some() && broken.len() <= plays.len() / 5 {
            let (cures, steps) =
                (std::mem::replace(&mut self.cures, edits), self.steps.replace(HashMap::new()));
            let are_right = async {
                let followed = self.follow(broken.clone()).await?;
                self.are_right(&followed).await
            };
            let are_right = are_right.await;
            (self.cures, self.steps) = (cures, steps);
            let mut are_right = are_right?.into_iter();
            broken.retain(|_| are_right.next() == Some(false));
        }
        Ok(broken)
    }

    fn step(&self, play: &[Pick]) -> Option<Step> {
        self.steps.as_ref()?.get(play).copied()
    }

    async fn find_steps(&mut self, plays: Vec<Vec<Pick>>) -> Result<(), Halted> {
        let mut open = Vec::from_iter(plays.into_iter().map(|play| (play, Vec::new())));
        let rounds = self.game.pieces() + 1;
        for round in 0..rounds {
            let deeds = self
                .deeds_of(round, Vec::from_iter(open.iter().map(|(play, _)| &play[..])))
                .await?;
            let mut left = Vec::new();
            for ((play, mut seen), deed) in open.into_iter().zip(deeds) {
                seen.push(deed);
                let (own, others) = self.choices_at_last(&play);
                // With no turn after it, nothing tells a finish from a move that is dropped.
                let is_silent =
                    own.bar.is_none() && own.gain == 0 && !self.test_shows_going_on(play.len());
                match if is_silent {
                    Some(Step::Unknown)
                } else {
                    choose(&own, &others, &seen, seen.len() == rounds)
                } {
                    Some(step) => drop(self.steps.get_or_insert_default().insert(play, step)),
                    None => left.push((play, seen)),
                }
            }
            open = left;
        }
        Ok(())
    }

    /// What one round does at the last turn of each play.
    async fn deeds_of(&mut self, round: usize, plays: Vec<&[Pick]>) -> Result<Vec<Deed>, Halted> {
        let setup = |play: &&[Pick]| -> Setup {
            let mut rounds = self.rounds_for(&play[..play.len() - 1]).unwrap_or_default();
            rounds.push(1 << round);
            self.setup(play, &rounds)
        };
        let records = self.records(&Vec::from_iter(plays.iter().map(setup))).await?;
        Ok(plays.iter().zip(&records).map(|(play, record)| self.deed(play, record)).collect())
    }

    /// The ruling on a play's last move, and on each piece that stands elsewhere.
    fn choices_at_last(&self, play: &[Pick]) -> (Ruling, Vec<Ruling>) {
        let (last, before) = (play[play.len() - 1], &play[..play.len() - 1]);
        let ruling =
            |piece| rule_on(self.game, &[before, &[Pick { piece, ..last }]].concat())[before.len()];
        let own = ruling(last.piece);
        (
            own,
            (0..self.game.pieces())
                .map(ruling)
                .filter(|other| other.from.square != own.from.square)
                .collect(),
        )
    }

    /// Whether another round makes one of the moves that its own round got wrong. Then round `i`
    /// is not piece `i`, and nothing that was seen so far can be believed.
    pub(super) async fn renumbers(&mut self, moves: &[WrongMove]) -> Result<bool, Halted> {
        let is_telling = |wrong: &&WrongMove| {
            let (own, others) = self.choices_at_last(&wrong.picks);
            let is_alike = |other: &Ruling| other.bar.is_none() && other.gain == own.gain;
            // Any piece at the start can stand in for another, if some earlier one could.
            let is_apart = own.from.square != START || own.pick.piece == 1;
            own.bar.is_none() && own.gain > 0 && is_apart && !others.iter().any(is_alike)
        };
        let moves = Vec::from_iter(moves.iter().filter(is_telling));
        for round in (0..=self.game.pieces()).filter(|_| !moves.is_empty()) {
            let deeds =
                self.deeds_of(round, moves.iter().map(|wrong| &wrong.picks[..]).collect()).await?;
            if moves.iter().zip(deeds).any(|(wrong, deed)| makes(&deed, &wrong.ruling)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn makes(deed: &Deed, ruling: &Ruling) -> bool {
    ruling.bar.is_none()
        && matches!(deed, Deed::Scores { gain, .. } if *gain == i64::from(ruling.gain))
}

/// The step for `own`, given what the first rounds do. `None` if it takes more of them to tell.
fn choose(own: &Ruling, others: &[Ruling], deeds: &[Deed], are_all: bool) -> Option<Step> {
    let rounds = |is_wanted: &dyn Fn(&Deed) -> bool| -> u32 {
        (0..).zip(deeds).filter(|(_, deed)| is_wanted(deed)).map(|(round, _)| 1 << round).sum()
    };
    let right = rounds(&|deed| makes(deed, own));
    if own.bar.is_none() && others.iter().any(|other| other.bar.is_none() && other.gain == own.gain)
    {
        return Some(Step::Unknown);
    } else if right > 0 && (own.gain > 0 || are_all) {
        // A turn that is lost looks like a finish.
        return Some(if right.is_power_of_two() { Step::Right(right) } else { Step::Unknown });
    } else if !are_all {
        return None;
    }
    let is_spare = |deed: &Deed| !others.iter().any(|other| makes(deed, other));
    let acting = rounds(&|deed| is_spare(deed) && !matches!(deed, Deed::Drops | Deed::NeverTries));
    // What is left over could be any piece's that is not accounted for.
    let may_be_its = |other: &Ruling| match other.bar {
        None => rounds(&|deed| makes(deed, other)) == 0,
        Some(_) => acting > 0,
    };
    Some(match acting {
        _ if others.iter().any(may_be_its) && (acting > 0 || own.bar.is_some()) => Step::Unknown,
        0 => Step::Rest(rounds(&is_spare)),
        acting => Step::Rest(acting & acting.wrapping_neg()),
    })
}
