//! Searches that undo everything, but make the wrong choices: too few, or blocked ones.

use std::collections::HashSet;

use super::form::{Blocked, Partial};
use super::tally::{Outcome, Tally};
use yut_engine::board::Board;
use yut_engine::position::{MAX_PIECES, Position, TableSet, TableSquare};
use yut_engine::rules::{Choice, Rules};
use yut_engine::set::{contains, set_of};

/// A choice that is tried, with the position that it leads to.
type Branch = (Choice, Position);

/// How much of its tree a search must be acted out on.
#[derive(PartialEq)]
enum Extent {
    /// What could beat the best play so far.
    Promising,
    /// All, since one branch changes what the next does.
    Whole,
    FirstPlay,
}

/// `choose` adds the branches of a position to a list, given the play that led there.
struct Search<'a, F> {
    rules: &'a Rules,
    dice: &'a [u8],
    extent: Extent,
    choose: F,
    /// For each turn, the most that it and the later ones can score.
    ceilings: Vec<u32>,
    /// Those of every turn so far, as a stack.
    branches: Vec<Branch>,
    tally: Tally,
}

pub(super) fn search_some(
    rules: &Rules,
    dice: &[u8],
    partial: Partial,
    tally: Tally,
) -> Option<Outcome> {
    let extent = match partial {
        Partial::OnePlay { .. } | Partial::Greedy { .. } => Extent::FirstPlay,
        Partial::SkipsSeen { .. } => Extent::Whole,
        _ => Extent::Promising,
    };
    let ends_early = rules.ends_early || partial == Partial::RisingOrder { counts_dead_ends: true };
    let rules = &Rules { ends_early, ..rules.clone() };
    let mut seen = HashSet::new();
    search(rules, dice, extent, tally, |position, play, branches| {
        let all = rules.choices(position, dice[play.len()]);
        let is_waiting = |choice: &Choice| choice.repeats && choice.from == TableSquare::START;
        let is_finished = |choice: &Choice| contains(rules.finished, choice.from);
        let is_open = |choice: &Choice| choice.legal && !is_waiting(choice);
        let first = branches.len();
        let mut add = |choice: Choice| branches.push((choice, choice.apply(position)));
        match partial {
            Partial::Greedy { newest } => {
                let rank = |choice: &Choice| {
                    (choice.gain, if newest { choice.piece } else { MAX_PIECES - choice.piece })
                };
                all.filter(is_open).max_by_key(rank).into_iter().for_each(add);
            }
            Partial::OnePlay { newest } => {
                all.filter(is_open).for_each(add);
                if newest {
                    branches[first..].reverse();
                }
            }
            Partial::RisingOrder { .. } => {
                let later = all.skip(play.last().map_or(0, |last| last.piece));
                later.filter(is_open).for_each(add);
            }
            Partial::StopsAtBlocked { skips_waiting } => {
                let tried = all.filter(|choice| !(skips_waiting && is_waiting(choice)));
                let reached = tried.take_while(|choice| choice.legal || is_finished(choice));
                reached.filter(|choice| choice.legal).for_each(add);
            }
            Partial::StopsAtFinished => {
                all.take_while(|choice| !is_finished(choice)).filter(is_open).for_each(add);
            }
            Partial::SkipsSeen { any_order } => {
                for choice in all.filter(|choice| choice.legal) {
                    let after = choice.apply(position);
                    let mut squares: [_; MAX_PIECES] =
                        std::array::from_fn(|piece| after.square(piece));
                    if any_order {
                        squares.sort_unstable();
                    }
                    if seen.insert((play.len(), squares)) {
                        add(choice);
                    }
                }
            }
        }
    })
}

pub(super) fn search_past_blocks(
    board: &Board,
    rules: &Rules,
    dice: &[u8],
    blocked: Blocked,
    tally: Tally,
) -> Option<Outcome> {
    let forks = board.ids().filter(|&id| board.get(id).shortcut.is_some());
    let affected = match blocked {
        Blocked::UnscoredOnForks => set_of(forks.map(TableSquare::from)),
        _ => !TableSet::EMPTY,
    };
    search(rules, dice, Extent::Promising, tally, |position, play, branches| {
        let (die, occupied) = (dice[play.len()], position.occupied(rules.pieces));
        for choice in rules.choices(position, die).filter(|choice| !choice.repeats) {
            let step = rules.step(choice.from, die);
            let is_blocked = step.to != choice.from && !(step.blockers & occupied).is_empty();
            if !is_blocked || !contains(affected, step.to) {
                branches.extend(choice.legal.then(|| (choice, choice.apply(position))));
                continue;
            }
            let (to, gain) = match blocked {
                Blocked::Finishes => (TableSquare::FINISH, 0),
                Blocked::Restarts => (TableSquare::START, 0),
                Blocked::Captures => (step.to, step.gain),
                Blocked::Unscored | Blocked::UnscoredOnForks => (step.to, 0),
            };
            let is_captured = |other: &usize| {
                blocked == Blocked::Captures && contains(step.blockers, position.square(*other))
            };
            let cleared = (0..rules.pieces)
                .filter(is_captured)
                .fold(position, |position, other| position.with(other, TableSquare::START));
            let choice = Choice { to, gain, ..choice };
            branches.push((choice, choice.apply(cleared)));
        }
    })
}

fn search(
    rules: &Rules,
    dice: &[u8],
    extent: Extent,
    tally: Tally,
    choose: impl FnMut(Position, &[Choice], &mut Vec<Branch>),
) -> Option<Outcome> {
    let mut ceilings = vec![0; dice.len() + 1];
    for (turn, &die) in dice.iter().enumerate().rev() {
        let highest = rules.row(die).iter().map(|step| u32::from(step.gain)).max();
        ceilings[turn] = ceilings[turn + 1] + highest.unwrap_or(0);
    }
    let mut search = Search { rules, dice, extent, choose, ceilings, branches: Vec::new(), tally };
    search.turn(Position::OPENING, 0);
    search.tally.into_outcome()
}

impl<F: FnMut(Position, &[Choice], &mut Vec<Branch>)> Search<'_, F> {
    fn turn(&mut self, position: Position, total: u32) {
        let (turn, best) = (self.tally.play.len(), self.tally.best.score);
        let is_needless = match self.extent {
            Extent::Promising => total + self.ceilings[turn] <= best,
            Extent::Whole => false,
            Extent::FirstPlay => best > 0,
        };
        if is_needless || !self.tally.step() {
            return;
        }
        let first = self.branches.len();
        if turn < self.dice.len() {
            (self.choose)(position, &self.tally.play, &mut self.branches);
        }
        let is_stuck = self.branches.len() == first;
        if turn == self.dice.len()
            || is_stuck && self.rules.counts_when_stuck(position.occupied(self.rules.pieces))
        {
            self.tally.count(total);
        }
        for index in first..self.branches.len() {
            let (choice, after) = self.branches[index];
            self.tally.play.push(choice);
            self.turn(after, total + u32::from(choice.gain));
            self.tally.play.pop();
        }
        self.branches.truncate(first);
    }
}
