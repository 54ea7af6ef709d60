//! Cuts a wrong play down to its first wrong move, and works out what the program did there.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use yut_analysis::plays::{Avoid, Deed, Pick, Ruling, WrongMove, rule_on, simpler, witness};
use yut_engine::board::{FINISH, START, SquareId};
use yut_source::instrument::Record;

use super::{Steered, Test, total_of};
use crate::budgets;
use crate::case::answer_in;
use crate::conversation::Halted;

/// How many simpler plays are tried for one wrong move.
const SIMPLER_PLAYS: usize = 6;

impl Steered<'_> {
    /// A barred play has no total to show that its earlier moves were right, so those are run too.
    pub(super) async fn are_right(&mut self, plays: &[Vec<Pick>]) -> Result<Vec<bool>, Halted> {
        let with_legal_part = |play: &Vec<Pick>| {
            let is_barred = rule_on(self.game, play)[play.len() - 1].bar.is_some();
            [self.test(play), self.test(&play[..play.len() - usize::from(is_barred)])]
        };
        let passes = self.passes(&Vec::from_iter(plays.iter().flat_map(with_legal_part))).await?;
        Ok(passes.chunks(2).map(|both| both[0] && both[1]).collect())
    }

    /// For each play, how many of its turns are right before one is wrong. Two wrong moves can
    /// cancel out, so every total is looked at.
    async fn right_turns(&mut self, plays: &[Vec<Pick>]) -> Result<Vec<usize>, Halted> {
        let starts =
            plays.iter().flat_map(|play| (1..=play.len()).map(|turns| play[..turns].to_vec()));
        let mut are_right = &self.are_right(&Vec::from_iter(starts)).await?[..];
        let turns = plays.iter().filter_map(|play| are_right.split_off(..play.len()));
        Ok(turns.map(|turns| turns.iter().take_while(|&&is_right| is_right).count()).collect())
    }

    pub async fn are_right_throughout(&mut self, plays: &[Vec<Pick>]) -> Result<Vec<bool>, Halted> {
        let turns = self.right_turns(plays).await?;
        Ok(plays.iter().zip(turns).map(|(play, turns)| turns == play.len()).collect())
    }

    /// A move is at fault itself only if it goes wrong however the piece came there.
    pub(super) async fn find_right_elsewhere(
        &mut self,
        moves: &mut [WrongMove],
        right: &[Vec<Pick>],
    ) -> Result<(), Halted> {
        let rulings = Vec::from_iter(right.iter().map(|play| rule_on(self.game, play)));
        let elsewhere = |WrongMove { ruling: own, deed, .. }: &WrongMove| {
            // With other pieces about, a move that is dropped is told with them.
            if own.bar.is_some()
                || own.others().next().is_some() && !matches!(deed, Deed::Scores { .. })
            {
                return None;
            }
            let is_same = |other: &Ruling| {
                other.bar.is_none()
                    && (other.from, other.pick.die) == (own.from, own.pick.die)
                    && (own.gain > 0 || self.test_shows_going_on(other.turn + 1))
            };
            let mut plays = right.iter().zip(&rulings);
            plays.find_map(|(play, rulings)| {
                Some(play[..=rulings.iter().position(is_same)?].to_vec())
            })
        };
        let plays = Vec::from_iter(moves.iter().map(|wrong| elsewhere(wrong).unwrap_or_default()));
        for (wrong, (play, is_right)) in
            moves.iter_mut().zip(plays.iter().zip(self.are_right_throughout(&plays).await?))
        {
            wrong.is_right_elsewhere = is_right && !play.is_empty();
        }
        Ok(())
    }

    /// Each wrong play, cut after a wrong move before which it was right. All are bisected at once.
    pub(super) async fn up_to_first_wrong(
        &mut self,
        mut plays: Vec<Vec<Pick>>,
    ) -> Result<Vec<Vec<Pick>>, Halted> {
        let mut right = vec![0; plays.len()];
        // Most often it is the last move, which the play was made for.
        let mut middle: fn(usize, usize) -> usize = |_, wrong| wrong - 1;
        loop {
            let open = Vec::from_iter(
                (0..plays.len()).filter(|&index| right[index] + 1 < plays[index].len()),
            );
            let start =
                |&index: &usize| plays[index][..middle(right[index], plays[index].len())].to_vec();
            let starts = Vec::from_iter(open.iter().map(start));
            if starts.is_empty() {
                return Ok(plays);
            }
            for ((index, start), is_right) in
                open.into_iter().zip(&starts).zip(self.are_right(&starts).await?)
            {
                if is_right {
                    right[index] = start.len()
                } else {
                    plays[index].truncate(start.len())
                }
            }
            middle = usize::midpoint;
        }
    }

    /// The wrong moves that end some of `plays`, each in the shortest play that shows it.
    pub(super) async fn wrong_moves(
        &mut self,
        plays: Vec<Vec<Pick>>,
        avoid: Avoid<'_>,
    ) -> Result<Vec<WrongMove>, Halted> {
        let mut plays = self.simplest(self.some_of_each(plays), avoid).await?;
        for (turns, play) in self.right_turns(&plays).await?.into_iter().zip(&mut plays) {
            play.truncate(turns + 1);
        }
        plays.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
        plays.dedup();

        let records =
            self.records(&Vec::from_iter(plays.iter().map(|play| self.test(play).setup))).await?;
        let moves = plays.into_iter().zip(&records).map(|(picks, record)| {
            let (ruling, deed) =
                (rule_on(self.game, &picks)[picks.len() - 1], self.deed(&picks, record));
            WrongMove { picks, ruling, deed, is_right_elsewhere: false }
        });
        self.that_go_on(moves.collect(), avoid).await
    }

    /// A program may go on from a barred move only to throw the play away later. It has used up the
    /// die only if another piece's next move counts.
    pub(super) async fn that_go_on(
        &mut self,
        mut moves: Vec<WrongMove>,
        avoid: Avoid<'_>,
    ) -> Result<Vec<WrongMove>, Halted> {
        let longer = |wrong: &WrongMove| {
            let is_skipped =
                wrong.ruling.bar.is_some() && matches!(wrong.deed, Deed::Scores { gain: 0, .. });
            let next = witness(self.game, &rule_on(self.game, &wrong.picks), avoid)
                .filter(|_| is_skipped && self.steps.is_none())?;
            let longer = [&wrong.picks[..], &[next.pick]].concat();
            Some(self.setup(&longer, &self.rounds_for(&longer)?))
        };
        let setups = Vec::from_iter(moves.iter().map(longer));
        let mut records =
            self.records(&Vec::from_iter(setups.iter().flatten().cloned())).await?.into_iter();
        let mut records = setups.iter().map(|setup| setup.as_ref().and_then(|_| records.next()));
        moves.retain(|wrong| {
            let before = total_of(self.game, &wrong.picks);
            records.next().flatten().is_none_or(|record| {
                answer_in(&record.output, before) != Some(before) || !record.went_on && before == 0
            })
        });
        Ok(moves)
    }

    /// One play for each last move, and as many of the barred as of the legal.
    fn some_of_each(&self, mut plays: Vec<Vec<Pick>>) -> Vec<Vec<Pick>> {
        let last = |play: &Vec<Pick>| rule_on(self.game, play)[play.len() - 1];
        let (mut seen, mut counts) = (HashSet::new(), HashMap::new());
        plays.sort_by_key(Vec::len);
        plays.retain(|play| seen.insert((last(play).from, last(play).pick.die, last(play).bar)));
        plays.sort_by_cached_key(|play| {
            let class =
                (last(play).bar.map(|bar| std::mem::discriminant(&bar)), last(play).gain == 0);
            *counts.entry(class).and_modify(|count| *count += 1).or_insert(0)
        });
        plays.truncate(budgets::WRONG_MOVES);
        plays
    }

    /// For each play, the shortest like it whose last move, and no other, goes wrong too.
    async fn simplest(
        &mut self,
        mut plays: Vec<Vec<Pick>>,
        avoid: Avoid<'_>,
    ) -> Result<Vec<Vec<Pick>>, Halted> {
        let mut untried = Vec::from_iter(plays.iter().map(|play| simpler(self.game, play, avoid)));
        // The shortest nearly always does.
        for count in [1, SIMPLER_PLAYS] {
            let tried = untried.iter_mut().enumerate().flat_map(|(index, rest)| {
                rest.drain(..count.min(rest.len())).map(move |play| (index, play))
            });
            let mut tried = Vec::from_iter(tried);
            let mut followed = self
                .follow(tried.iter().map(|(_, play)| play.clone()).collect())
                .await?
                .into_iter();
            tried.retain(|(_, play)| followed.next().as_ref() == Some(play));
            let with_start = |(_, play): &(usize, Vec<Pick>)| {
                [play.clone(), play[..1.max(play.len() - 1)].to_vec()]
            };
            let right = self.are_right(&Vec::from_iter(tried.iter().flat_map(with_start))).await?;
            for ((index, play), right) in tried.into_iter().zip(right.chunks(2)).rev() {
                if !right[0] && (right[1] || play.len() == 1) {
                    (plays[index], untried[index]) = (play, Vec::new());
                }
            }
        }
        Ok(plays)
    }

    /// Scoring moves to follow a legal one: by the same piece, or by another if that has finished.
    pub fn onward_tests(&self, WrongMove { picks, ruling, .. }: &WrongMove) -> Vec<Test> {
        let next = match ruling.to.square {
            _ if ruling.bar.is_some()
                || self.steps.is_some()
                || picks.len() + 2 > self.game.turns() =>
            {
                None
            }
            FINISH => witness(self.game, &rule_on(self.game, picks), &|_| false)
                .map(|next| next.pick.piece),
            _ => Some(ruling.pick.piece),
        };
        let picks_of = |piece| (1..=self.game.faces()).map(move |die| Pick { die, piece });
        let plays = next.into_iter().flat_map(picks_of).map(|pick| [picks, &[pick][..]].concat());
        let scores = |play: &Vec<Pick>| total_of(self.game, play) > total_of(self.game, picks);
        plays.filter(scores).map(|play| self.test(&play)).collect()
    }

    /// Moves each piece on with every die, to see where it stood.
    pub(super) async fn find_landings(&mut self, moves: &mut [WrongMove]) -> Result<(), Halted> {
        let game = self.game;
        let can_follow = |wrong: &&mut WrongMove| {
            let has_scored =
                wrong.ruling.bar.is_none() && matches!(wrong.deed, Deed::Scores { .. });
            has_scored && wrong.picks.len() < game.turns()
        };
        let most = if self.steps.is_none() { budgets::LANDINGS } else { 0 };
        let mut followed = Vec::from_iter(moves.iter_mut().filter(can_follow).take(most));
        let onward = followed.iter().flat_map(|wrong| {
            (1..=game.faces())
                .map(|die| [&wrong.picks[..], &[Pick { die, ..wrong.ruling.pick }]].concat())
        });
        let setups =
            onward.map(|play| self.setup(&play, &self.rounds_for(&play).unwrap_or_default()));
        let records = self.records(&Vec::from_iter(setups)).await?;
        for (wrong, records) in followed.iter_mut().zip(records.chunks(game.faces().into())) {
            let Deed::Scores { gain, .. } = wrong.deed else { continue };
            let so_far = total_of(game, &wrong.picks[..wrong.picks.len() - 1]) + gain;
            let onward =
                |record: &Record| match self.deed_after(so_far, wrong.picks.len() + 1, record) {
                    Deed::Scores { gain, .. } => Some(gain),
                    _ => None,
                };
            let landing = self.landing(wrong, gain, &Vec::from_iter(records.iter().map(onward)));
            wrong.deed = Deed::Scores { gain, landing };
        }
        Ok(())
    }

    /// The square from which the dice would score `gains`: the right one, or one worth `gain`.
    fn landing(&self, wrong: &WrongMove, gain: i64, gains: &[Option<i64>]) -> Option<SquareId> {
        let (board, right) = (&self.game.board, wrong.ruling.to.square);
        let misses = |square: SquareId| {
            let is_free = |to: SquareId| {
                to == FINISH || wrong.ruling.others().all(|(_, other)| other.square != to)
            };
            let wanted = board
                .walk(square)
                .map(|to| if is_free(to) { board.get(to).score.into() } else { 0 });
            wanted.zip(gains).filter(|(wanted, got): &(i64, _)| *wanted != got.unwrap_or(0)).count()
        };
        let candidates = board
            .ids()
            .filter(|&square| square == right || i64::from(board.get(square).score) == gain);
        // Another fault may spoil one of the dice.
        let close = candidates
            .filter(|&square| misses(square) <= gains.len() / 4 && (square != START || gain == 0));
        let has_finished = gains.iter().all(Option::is_none);
        close.min_by_key(|&square| {
            (misses(square), Reverse((square == FINISH) == has_finished), square != right)
        })
    }
}
