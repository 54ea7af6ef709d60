//! What each mistake does to a rule table.

use super::draft::{Draft, Guard, Hop, Node};
use super::{Crowding, Ending, Finishing, Mistake, Route};
use crate::engine::board::{FINISH, START, SquareId, SquareSet};
use crate::engine::position::{TableSet, TableSquare};
use crate::engine::set::{Numbered, contains, members, only};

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
            Mistake::FreeShortcut => {
                for id in 0..self.nodes.len() {
                    self.nodes[id].shortcut = self.nodes[id].shortcut.map(|to| self.node(to).next);
                }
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
            Mistake::FalseFork { square, fork, .. } => {
                let shortcut = self.node(fork.into()).shortcut;
                self.edit(self.copies(only(square)), |node| node.shortcut = shortcut);
            }
            Mistake::WrongStep { from, die, to } => self.misdirect(from, die, to),
            Mistake::ConfusedPair { squares } => self.confuse(self.copies(squares)),
            Mistake::ConfusedOneWay { square, by } => {
                let blockers = self.copies(only(by));
                self.edit(self.copies(only(square)), |node| node.blockers |= blockers);
            }
            Mistake::ConfusedByScore { squares, .. } => {
                for score in
                    members(squares).map(|id| self.node(id.into()).score).collect::<Vec<_>>()
                {
                    self.confuse(
                        self.copies(squares) & self.nodes_where(|node| node.score == score),
                    );
                }
            }
            Mistake::ConfusedByDistance => {
                let mut ring = only(TableSquare::FINISH);
                let mut seen = ring | only(TableSquare::START);
                while !ring.is_empty() {
                    ring = self.nodes_where(|node| contains(ring, node.next)) & !seen;
                    seen |= ring;
                    self.confuse(ring);
                }
            }
            Mistake::SplitSquare { squares, route } => self.split(squares, route),
            Mistake::Unguarded { squares } => {
                self.edit(self.copies(squares), |node| node.blockers = TableSet::EMPTY)
            }
            Mistake::UnguardedFromStart => {
                self.guard(|hop| hop.from == TableSquare::START, Guard::Nothing)
            }
            Mistake::FinishScores(finishing) => self.score_finish(finishing),
            Mistake::LastSquareFinishes { overshoot_scores } => {
                let last = self.last_squares();
                if overshoot_scores {
                    self.score_finish(Finishing::Always);
                }
                self.hops()
                    .iter_mut()
                    .filter(|hop| contains(last, hop.to))
                    .for_each(|hop| hop.to = TableSquare::FINISH);
            }
            Mistake::FinishNeedsExactDie => self.guard(|hop| hop.overshoot > 0, Guard::Impossible),
            Mistake::FinishIsASquare { blocks } => {
                for (id, ()) in
                    self.split_finish(true, |_, hop| (hop.overshoot == 0).then_some(()))?
                {
                    self.confuse(if blocks { only(id) } else { TableSet::EMPTY });
                }
            }
            Mistake::FinishBlocks { when, ends_early } => {
                self.ends_early |= ends_early;
                let crowds = self.split_finish(false, |draft, hop| match when {
                    Crowding::Always => Some((0, START)),
                    Crowding::EqualOvershoot => Some((hop.overshoot, START)),
                    Crowding::EqualOvershootAndRoute => {
                        Some((hop.overshoot, draft.node(hop.last).route))
                    }
                })?;
                crowds.into_iter().for_each(|(id, _)| self.confuse(only(id)));
            }
            Mistake::FinishedPieceLingers { on_last_square } => {
                let haunted =
                    |_: &Self, hop: Hop| Some(if on_last_square { hop.last } else { hop.from });
                for (ghost, square) in self.split_finish(false, haunted)? {
                    self.block_like(square, ghost);
                }
            }
            Mistake::FinishedPieceMoves => {
                let finished = self.finished;
                self.guard(|hop| contains(finished, hop.from), Guard::Nothing);
            }
            Mistake::LostTurn { finished_too } => {
                self.loses_turn |= if finished_too { !TableSet::EMPTY } else { !self.finished };
            }
            Mistake::FirstFinishEnds(Ending::Dropped) => {
                let finished = self.finished;
                self.guard(|hop| contains(finished, hop.to), Guard::Impossible);
            }
            Mistake::FirstFinishEnds(ending) => {
                self.halts = self.finished;
                self.ends_early |= ending == Ending::Counted;
            }
        }
        Some(())
    }

    /// The nodes that stand for any of the board's `squares`.
    fn copies(&self, squares: SquareSet) -> TableSet {
        self.nodes_where(|node| contains(squares, node.origin))
    }

    fn copies_on(&self, route: Option<Route>, square: SquareId) -> TableSet {
        self.nodes_where(|node| node.origin == square && route.is_none_or(|it| it == node.route))
    }

    /// The scoring nodes whose red arrow points at the finish.
    fn last_squares(&self) -> TableSet {
        self.nodes_where(|node| node.next == TableSquare::FINISH && node.origin != FINISH)
            & !only(TableSquare::START)
    }

    fn edit(&mut self, nodes: TableSet, change: impl Fn(&mut Node)) {
        members(nodes).for_each(|id| change(&mut self.nodes[id.index()]));
    }

    fn guard(&mut self, which: impl Fn(&Hop) -> bool, guard: Guard) {
        self.hops().iter_mut().filter(|hop| which(hop)).for_each(|hop| hop.guard = guard);
    }

    /// Makes `nodes` block one another.
    fn confuse(&mut self, nodes: TableSet) {
        self.edit(nodes, |node| node.blockers |= nodes);
    }

    fn split(&mut self, squares: SquareSet, apart: Option<Route>) {
        let side =
            |node: &Node| Some(node.route).filter(|&route| apart.is_none_or(|it| it == route));
        for id in members(self.copies(squares)) {
            let own = self.node(id);
            let unseen =
                self.nodes_where(|node| node.origin == own.origin && side(node) != side(&own));
            self.nodes[id.index()].blockers &= !unseen;
        }
    }

    /// Does nothing if an earlier mistake has led the arrows from `first` away from `last`.
    fn reverse_scores(&mut self, first: SquareId, last: SquareId) {
        let road =
            std::iter::successors(Some(self.node(first.into())), |node| Some(self.node(node.next)));
        let mut stretch: Vec<_> = road.take(self.nodes.len()).collect();
        stretch.truncate(stretch.iter().position(|it| it.origin == last).map_or(0, |at| at + 1));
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
            self.hops[index].gain = self.node(scored).score;
            if finishing == Finishing::AsLastSquare {
                self.hops[index].guard = Guard::Like(hop.last);
            }
        }
    }
}
