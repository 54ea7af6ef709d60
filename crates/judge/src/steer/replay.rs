//! Takes a program through one play of the user's choosing, beside the rules.

use yut_analysis::plays::{
    Deed, Narrowed, Pick, Ruling, WrongMove, in_order_of_first_use, rule_on, witness,
};

use yut_engine::dice::Dice;
use yut_source::Source;
use yut_source::syntax::Syntax;

use yut_text::error::Error;

use super::deeds::deed;

use super::{Prepared, Steered};
use crate::compiler::Rejection;
use crate::conversation::Conversation;
use crate::judging::Judging;
use crate::locate::values_in;
use crate::plan::{Inputs, Plan};
use crate::protocol::{Order, Purpose};

pub enum Replay {
    NotCompiled(Rejection),
    NotSteered,
    Played(Replayed),
}

pub struct Replayed {
    /// Up to the first that is barred, or that the program does not go on from.
    pub turns: Vec<ReplayedTurn>,
    /// The program leaves the play out, and has the same play with its pieces numbered otherwise.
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
        match self.ruling.bar {
            Some(_) => self.deed == Deed::Drops,
            None => {
                matches!(self.deed, Deed::Scores { gain, .. } if gain == self.ruling.gain.into())
            }
        }
    }

    pub fn as_wrong_move(&self) -> WrongMove {
        let (picks, shown_by) = Default::default();
        WrongMove { picks, ruling: self.ruling, deed: self.deed.clone(), shown_by }
    }
}

impl Replayed {
    pub fn first_difference(&self) -> Option<&ReplayedTurn> {
        self.turns.iter().find(|turn| !turn.is_right()).filter(|_| !self.is_pruned)
    }
}

/// `pieces` count from 0, and are no more than the dice.
pub fn replay<'a>(
    plan: Plan<'a>,
    source: Source,
    dice: Dice,
    pieces: Vec<usize>,
) -> Conversation<'a, Result<Replay, Error>> {
    Conversation::new(async move |requests| {
        let Some(syntax) = Syntax::new(&source) else { return Ok(Replay::NotSteered) };
        let prepared = Prepared::new(&syntax, plan.catalogue.game);
        let order =
            Order { next: Some(prepared.copy()), ..Order::new(source.clone(), Purpose::Verdict) };
        let built = match requests.build(order).await {
            Ok(Ok(built)) => built,
            Ok(Err(failure)) => {
                return Ok(Replay::NotCompiled(Rejection::new(failure, Some(&source))));
            }
            Err(_) => return Ok(Replay::NotSteered),
        };
        // One run of the program itself shows how it wants its input.
        let plan =
            Plan { inputs: Inputs::Tests(1), own_inputs: std::slice::from_ref(&dice), ..plan };
        let mut judging = Judging::new(&plan, requests, built, Some(source.clone()));
        judging.begin().await?;
        let picks = Vec::from_iter(
            dice.values().iter().zip(pieces).map(|(&die, piece)| Pick { die, piece }),
        );
        let played = async {
            judging.report.is_editable().then_some(())?;
            super::begin(requests, prepared, judging.delivery)
                .await
                .filter(|steered| !steered.is_guess)?
                .replay(&source, &picks)
                .await
        };
        Ok(played.await.map_or(Replay::NotSteered, Replay::Played))
    })
}

impl Steered<'_> {
    async fn replay(&mut self, source: &Source, picks: &[Pick]) -> Option<Replayed> {
        let renumbered = in_order_of_first_use(picks);
        let is_left_out =
            self.way.fixes_first() && picks.first().is_some_and(|first| first.piece > 0);
        let mut turns = if is_left_out { Vec::new() } else { self.turns(source, picks).await? };
        let is_dropped = is_left_out
            || turns
                .last()
                .is_some_and(|last| last.deed == Deed::Drops && last.ruling.bar.is_none());
        if is_dropped && renumbered != picks {
            let other = self.turns(source, &renumbered).await?;
            if other.get(turns.len().saturating_sub(1)).is_some_and(|turn| turn.deed != Deed::Drops)
            {
                let is_pruned = turns.iter().rev().skip(1).all(ReplayedTurn::is_right);
                turns.pop_if(|_| !is_pruned);
                return Some(Replayed { turns, is_pruned });
            }
        }
        Some(Replayed { turns, is_pruned: false })
    }

    async fn turns(&mut self, source: &Source, picks: &[Pick]) -> Option<Vec<ReplayedTurn>> {
        let (mut rulings, game) = (rule_on(self.game, picks), self.game);
        rulings.truncate(
            rulings
                .iter()
                .position(|ruling| ruling.bar.is_some())
                .map_or(picks.len(), |barred| barred + 1),
        );
        let witnesses = Vec::from_iter(
            (1..=rulings.len()).map(|turns| witness(game, &rulings[..turns], &|_| false)),
        );
        let setups = witnesses.iter().enumerate().flat_map(|(turn, witness)| {
            let alone = Narrowed::from(&picks[..=turn]);
            let witnessed =
                [&picks[..=turn], witness.map(|witness| witness.pick).as_slice()].concat();
            [
                self.way.setup(game, &alone),
                self.way.setup(game, &Narrowed::from(&witnessed[..])),
                self.watching(&alone),
            ]
        });
        let records = self.copies.run(&Vec::from_iter(setups)).await?;

        let (mut turns, mut before) = (Vec::new(), 0);
        for ((&ruling, witness), records) in rulings.iter().zip(witnesses).zip(records.chunks(3)) {
            let witnessed = witness.map(|witness| (&records[1], i64::from(witness.gain)));
            let mut deed = deed(before, &records[0], witnessed);
            let is_stuck = match deed {
                Deed::Scores { gain: 0, .. } => self.way.skips_when_stuck || witness.is_none(),
                Deed::Crashes { .. } => self.way.crashes_when_stuck,
                _ => false,
            };
            if is_stuck && ruling.bar.is_some() {
                deed = Deed::Drops;
            }
            let gain = if let Deed::Scores { gain, .. } = deed { Some(gain) } else { None };
            turns.push(ReplayedTurn {
                ruling,
                deed,
                values: values_in(&records[2], &self.instruments, source),
            });
            let Some(gain) = gain else { break };
            before += gain;
        }
        if let Some(turn) = turns.iter_mut().find(|turn| !turn.is_right()) {
            let (picks, deed) = (picks[..=turn.ruling.turn].to_vec(), turn.deed.clone());
            let mut wrong =
                [WrongMove { picks, ruling: turn.ruling, deed, shown_by: Default::default() }];
            self.find_landings(&mut wrong, &|_| false).await?;
            turn.deed = wrong[0].deed.clone();
        }
        Some(turns)
    }
}
