//! What each mistake does to a rule table.

use super::draft::{Draft, Guard, Hop, Node};
use super::mistakes::{AfterFinish, Finishing, Mistake, Moves, Route};
use yut_engine::board::{FINISH, START, SquareId};
use yut_engine::position::{TableSet, TableSquare};
use yut_engine::set::{Numbered, contains, members, only};

impl Draft {
    /// Mistakes must come in their order. `None` if the table has no room for this one.
    pub fn make(&mut self, mistake: Mistake) -> Option<()> {
        self.mover_blocks |= mistake.mover_blocks();
        match mistake {
            Mistake::WrongArrow { from, blue, to, .. } => {
                for id in members(self.copies(only(from))) {
                    let to = self.copy_on(if blue { from } else { self.node(id).route }, to);
                    let node = &mut self.nodes[id.index()];
                    if blue { node.shortcut = Some(to) } else { node.next = to }
                }
            }
            Mistake::SquareLeftOut { square, route } => {
                for id in members(self.copies_on(route, square)) {
                    let next = self.node(id).next;
                    let bypass = |to| if to == id { next } else { to };
                    for node in &mut self.nodes {
                        (node.next, node.shortcut) = (bypass(node.next), node.shortcut.map(bypass));
                    }
                }
            }
            Mistake::WrongScore { square, route, score } => {
                self.edit(self.copies_on(route, square), |node| node.score = score);
            }
            Mistake::ReversedScores { first, last } => self.reverse_scores(first, last),
            Mistake::WrongDistance { moves, too_long, .. } => {
                let starts = self.nodes_where(|node| match moves {
                    Moves::All => true,
                    Moves::FromForks => node.shortcut.is_some(),
                    Moves::NotFromForks => node.shortcut.is_none(),
                    Moves::FromStart => node.origin == START,
                });
                self.edit(starts, |node| node.extra_pips += if too_long { 1 } else { -1 });
            }
            Mistake::ClampedAtEnd { .. } => {
                members(self.last_squares()).for_each(|id| self.nodes[id.index()].next = id);
            }
            Mistake::MissedShortcut { forks } => {
                self.edit(self.copies(forks), |node| node.shortcut = None)
            }
            Mistake::ShortcutInPassing { forks } => {
                self.edit(self.copies(forks), |node| {
                    node.next = node.shortcut.unwrap_or(node.next)
                });
            }
            Mistake::ShortcutInMainRoad { fork } => self.copy_shortcut_into_road(fork)?,
            Mistake::FalseFork { square, fork, .. } => {
                let shortcut = self.node(fork.into()).shortcut;
                self.edit(self.copies(only(square)), |node| node.shortcut = shortcut);
            }
            Mistake::WrongStep { from, die, to } => self.misdirect(from, die, to),
            Mistake::WrongNumber { square, like } => self.misnumber(square, like),
            Mistake::ShiftedNumbers { route, shift } => self.shift_numbers(route, shift)?,
            Mistake::ConfusedPair { squares } => self.confuse(self.copies(squares)),
            Mistake::ConfusedOneWay { square, by } => {
                let blockers = self.copies(only(by));
                self.edit(self.copies(only(square)), |node| node.blockers |= blockers);
            }
            Mistake::ConfusedByScore { squares, .. } => self.confuse_by_score(squares),
            Mistake::ConfusedByDistance => self.confuse_by_distance(),
            Mistake::ConfusedOnShortcuts { finish_too } => self.confuse_on_shortcuts(finish_too),
            Mistake::SplitSquare { squares, route } => self.split(squares, route),
            Mistake::SplitPastJunction { squares, junction, route } => {
                self.change_route_on(junction, route)?;
                self.split(squares, None);
            }
            Mistake::SplitByEntry { square } => self.split_by_entry(square)?,
            Mistake::Unguarded { squares } => {
                self.edit(self.copies(squares), |node| node.blockers = TableSet::EMPTY)
            }
            Mistake::Untested(moves) => self.leave_untested(moves),
            Mistake::TestedBeforeShortcut => self.test_before_shortcut(),
            Mistake::FinishScores(finishing) => self.score_finish(finishing),
            Mistake::LastSquareFinishes { overshoot_scores } => {
                let last = self.last_squares();
                if overshoot_scores {
                    self.score_finish(Finishing::Always);
                }
                self.redirect(|hop| contains(last, hop.to), TableSquare::FINISH);
            }
            Mistake::FinishNeedsExactDie => self.guard(|hop| hop.overshoot > 0, Guard::Impossible),
            Mistake::FinishIsASquare { blocks } => {
                let exact = |_: &Self, hop: Hop| (hop.overshoot == 0).then_some(hop.to);
                for (id, _) in self.split_finish(true, exact)? {
                    self.confuse(if blocks { only(id) } else { TableSet::EMPTY });
                }
            }
            Mistake::FinishBlocks { when, ends_early } => {
                self.ends_early |= ends_early;
                self.crowd_finish(when)?;
            }
            Mistake::FinishedPieceLingers { on_last_square } => {
                let haunted =
                    |_: &Self, hop: Hop| Some(if on_last_square { hop.last } else { hop.from });
                for (ghost, square) in self.split_finish(false, haunted)? {
                    self.block_like(square, ghost);
                }
            }
            Mistake::StuckOnLastSquare { ends_early } => {
                self.ends_early |= ends_early;
                let last = self.last_squares();
                self.guard(|hop| contains(last, hop.from), Guard::Impossible);
            }
            Mistake::FinishedPieceMoves => {
                let finished = self.finished;
                self.guard(|hop| contains(finished, hop.from), Guard::Nothing);
            }
            Mistake::FinishedPieceReturns => self.move_finished(|_| Some(TableSquare::START)),
            Mistake::FinishedPieceReenters { to } => {
                let road = self.road(to.into());
                self.move_finished(|die| road.get(usize::from(die - 1)).copied());
            }
            Mistake::LostTurn { finished_too } => {
                self.loses_turn |= if finished_too { !TableSet::EMPTY } else { !self.finished };
            }
            Mistake::FirstFinishEnds(AfterFinish::Dropped) => {
                let finished = self.finished;
                self.guard(|hop| contains(finished, hop.to), Guard::Impossible);
            }
            Mistake::FirstFinishEnds(ending) => {
                self.halts = self.finished;
                self.ends_early |= ending == AfterFinish::Counted;
            }
            Mistake::Pieces { count, counts_when_finished } => {
                self.pieces = count;
                self.hops();
                if !counts_when_finished {
                    self.finished = TableSet::EMPTY;
                }
            }
            Mistake::NeedsEveryDie => {
                self.hops();
                self.finished = TableSet::EMPTY;
            }
            Mistake::Slip(_) => {}
        }
        Some(())
    }

    fn copies_on(&self, route: Option<Route>, square: SquareId) -> TableSet {
        self.nodes_where(|node| node.origin == square && route.is_none_or(|one| one == node.route))
    }

    /// The scoring nodes whose red arrow points at the finish.
    fn last_squares(&self) -> TableSet {
        self.nodes_where(|node| node.next == TableSquare::FINISH && node.origin != FINISH)
            & !only(TableSquare::START)
    }

    fn copy_shortcut_into_road(&mut self, fork: SquareId) -> Option<()> {
        let mut next = TableSquare::FINISH;
        for model in self.road(self.node(fork.into()).shortcut?).into_iter().rev() {
            let copy = self.next_id()?;
            self.nodes.push(Node { route: START, next, blockers: only(copy), ..self.node(model) });
            next = copy;
        }
        self.edit(self.copies(only(fork)), |node| node.next = next);
        Some(())
    }

    /// Lets a finished piece use a die, to go to its `landing`, or without one to stay.
    fn move_finished(&mut self, landing: impl Fn(u8) -> Option<TableSquare>) {
        for index in 0..self.hops().len() {
            let hop = self.hops[index];
            if contains(self.finished, hop.from) {
                let to = landing(hop.die).unwrap_or(hop.from);
                self.hops[index] =
                    Hop { to, gain: self.node(to).score, guard: Guard::Landing, ..hop };
            }
        }
    }

    /// Does nothing if an earlier mistake has led the arrows from `first` away from `last`.
    fn reverse_scores(&mut self, first: SquareId, last: SquareId) {
        let mut stretch = Vec::from_iter(self.road(first.into()).iter().map(|&id| self.node(id)));
        let Some(end) = stretch.iter().position(|node| node.origin == last) else { return };
        stretch.truncate(end + 1);
        for (one, mirror) in stretch.iter().zip(stretch.iter().rev()) {
            self.edit(self.copies(only(one.origin)), |node| node.score = mirror.score);
        }
    }

    fn misdirect(&mut self, from: SquareId, die: u8, to: Option<SquareId>) {
        for id in members(self.copies(only(from))) {
            let node = self.node(id);
            let route = if node.shortcut.is_some() { from } else { node.route };
            let landing = to.map(|to| self.copy_on(route, to)).map(|to| (to, self.node(to).score));
            for hop in self.hops().iter_mut().filter(|hop| (hop.from, hop.die) == (id, die)) {
                match landing {
                    Some(landing) => (hop.to, hop.gain) = landing,
                    None => hop.guard = Guard::Impossible,
                }
            }
        }
    }

    fn score_finish(&mut self, finishing: Finishing) {
        for index in self.finishing_hops() {
            let hop = self.hops[index];
            let scored = match finishing {
                Finishing::Overshooting if hop.overshoot == 0 => continue,
                Finishing::Exactly if hop.overshoot > 0 => continue,
                Finishing::SquareLeft => hop.from,
                _ => hop.last,
            };
            self.hops[index].gain = match finishing {
                Finishing::Points(points) => points,
                _ => self.node(scored).score,
            };
            if finishing == Finishing::AsLastSquare {
                self.hops[index].guard = Guard::Like(hop.last);
            }
        }
    }
}
