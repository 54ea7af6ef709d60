//! Takes a program through one play of the user's choosing, beside the rules.

use yut_analysis::plays::{Deed, Pick, Ruling, WrongMove, in_order_of_first_use, rule_on};

use super::way::FirstStep;
use super::{Steered, Survey};
use crate::conversation::Halted;

pub struct Replayed {
    /// Up to the first that is barred, or that the program does not go on from.
    pub turns: Vec<ReplayedTurn>,
    /// The program leaves the play out and loses nothing: it has the same play with its pieces
    /// numbered otherwise, or its answers are all right.
    pub is_pruned: bool,
}

pub struct ReplayedTurn {
    pub ruling: Ruling,
    pub deed: Deed,
    /// The program's own variables at this move.
    pub values: Vec<(String, String)>,
}

impl ReplayedTurn {
    pub fn is_right(&self) -> bool {
        match (self.ruling.bar, &self.deed) {
            (None, Deed::Scores { gain, .. }) => *gain == i64::from(self.ruling.gain),
            (bar, deed) => bar.is_some() && matches!(deed, Deed::Drops | Deed::NeverTries),
        }
    }

    pub fn as_wrong_move(&self) -> WrongMove {
        let (ruling, deed) = (self.ruling, self.deed.clone());
        WrongMove { picks: Vec::new(), ruling, deed, is_right_elsewhere: false }
    }
}

impl Replayed {
    pub fn first_difference(&self) -> Option<&ReplayedTurn> {
        self.turns.iter().find(|turn| !turn.is_right()).filter(|_| !self.is_pruned)
    }
}

impl Steered<'_> {
    /// `None` if totals cannot tell which round makes some move.
    pub async fn replay(&mut self, picks: &[Pick]) -> Result<Option<Replayed>, Halted> {
        let barred = rule_on(self.game, picks).iter().position(|ruling| ruling.bar.is_some());
        let picks = &picks[..barred.map_or(picks.len(), |barred| barred + 1)];
        let in_order = in_order_of_first_use(picks);
        // This shows whether round `i` is piece `i`.
        let plays = [yut_analysis::plays::easy_plays(self.game), vec![in_order.clone()]].concat();
        self.try_plays(plays, &mut Survey::default()).await?;

        let is_left_out =
            self.way().first_step == FirstStep::SecondTurn && picks.first() != in_order.first();
        let mut turns = if is_left_out { Vec::new() } else { self.turns(picks).await? };
        let stops = |turn: &ReplayedTurn| matches!(turn.deed, Deed::Drops | Deed::NeverTries);
        let is_dropped = is_left_out
            || turns.last().is_some_and(|last| stops(last) && last.ruling.bar.is_none());
        if is_dropped && in_order != picks {
            let other = self.turns(&in_order).await?;
            if other.get(turns.len().saturating_sub(1)).is_some_and(|turn| !stops(turn)) {
                let is_pruned = turns.iter().rev().skip(1).all(ReplayedTurn::is_right);
                turns.pop_if(|_| !is_pruned);
                return Ok(Some(Replayed { turns, is_pruned }));
            }
        }
        let is_told = turns.len() == picks.len() || !turns.iter().all(ReplayedTurn::is_right);
        Ok(is_told.then_some(Replayed { turns, is_pruned: false }))
    }

    async fn turns(&mut self, picks: &[Pick]) -> Result<Vec<ReplayedTurn>, Halted> {
        let picks = self.follow(vec![picks.to_vec()]).await?.remove(0);
        let starts = (1..=picks.len()).map(|turns| &picks[..turns]);
        let records =
            self.records(&Vec::from_iter(starts.clone().map(|start| self.watching(start)))).await?;
        let (mut turns, mut before) = (Vec::<ReplayedTurn>::new(), 0);
        for ((start, ruling), record) in starts.zip(rule_on(self.game, &picks)).zip(&records) {
            let (deed, is_first) = (
                self.deed_after(before, start.len(), record),
                turns.iter().all(ReplayedTurn::is_right),
            );
            let mut wrong =
                [WrongMove { picks: start.to_vec(), ruling, deed, is_right_elsewhere: false }];
            let total = super::total_of(self.game, start);
            let is_silent = ruling.bar.is_none() && ruling.gain == 0;
            let mut test = self.test(start);
            test.wanted = before..=before;
            if is_silent && test.is_passed_by(record) {
                wrong[0].deed = Deed::Scores { gain: 0, landing: None };
            } else if is_first && self.that_go_on(wrong.to_vec(), &|_| false).await?.is_empty() {
                wrong[0].deed = Deed::Drops;
            } else if is_first && test.number_in(record) != Some(total) {
                self.find_landings(&mut wrong).await?;
            }
            let [WrongMove { deed, .. }] = wrong;
            let gain = if let Deed::Scores { gain, .. } = deed { Some(gain) } else { None };
            turns.push(ReplayedTurn { ruling, deed, values: self.values_in(record) });
            let Some(gain) = gain else { break };
            before += gain;
        }
        Ok(turns)
    }
}
