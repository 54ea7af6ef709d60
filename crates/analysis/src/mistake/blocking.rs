//! The edits of a rule table that change which pieces block which.

use super::draft::{Draft, Guard, Hop, Node};
use super::mistakes::{Crowding, Route, Shift, Untested};
use yut_engine::board::{START, SquareId, SquareSet};
use yut_engine::position::{TableSet, TableSquare};
use yut_engine::set::{Numbered, contains, members, only};

impl Draft {
    /// Makes `nodes` block one another.
    pub fn confuse(&mut self, nodes: TableSet) {
        self.edit(nodes, |node| node.blockers |= nodes);
    }

    /// Makes `nodes` neither block any others nor be blocked by them.
    fn isolate(&mut self, nodes: TableSet) {
        for id in self.ids() {
            self.nodes[id.index()].blockers &= if contains(nodes, id) { nodes } else { !nodes };
        }
    }

    pub fn confuse_by_score(&mut self, squares: SquareSet) {
        let nodes = self.copies(squares);
        for square in members(squares) {
            let score = self.node(square.into()).score;
            self.confuse(nodes & self.nodes_where(|node| node.score == score));
        }
    }

    pub fn confuse_by_distance(&mut self) {
        let mut ring = only(TableSquare::FINISH);
        let mut seen = ring | only(TableSquare::START);
        while !ring.is_empty() {
            ring = self.nodes_where(|node| contains(ring, node.next)) & !seen;
            seen |= ring;
            self.confuse(ring);
        }
    }

    pub fn confuse_on_shortcuts(&mut self, finish_too: bool) {
        let turned = self.nodes_where(|node| node.route != START);
        for id in members(turned) {
            let score = self.node(id).score;
            let alike = self.nodes_where(|node| node.score == score);
            self.nodes[id.index()].blockers |= alike;
        }
        self.edit(self.nodes_where(|node| node.route == START), |node| node.blockers &= !turned);
        if finish_too {
            let (movers, finished) = (turned | self.forks(), self.finished);
            self.guard(
                |hop| contains(movers, hop.from) && contains(finished, hop.to),
                Guard::Finished,
            );
        }
    }

    pub fn misnumber(&mut self, square: SquareId, like: SquareId) {
        let on_shortcuts = self.nodes_where(|node| node.origin == square && node.route != START);
        self.isolate(on_shortcuts);
        self.confuse(on_shortcuts | self.copies(only(like)));
    }

    pub fn shift_numbers(&mut self, route: Route, shift: Shift) -> Option<()> {
        let mut shared = self.road(self.node(route.into()).shortcut?);
        shared.retain(|&id| self.node(id).route == route && self.is_shared(id));
        if shift == Shift::Next {
            shared.reverse();
        }
        // To have a node's number is to block, and be blocked by, what that node did.
        let mut passed_on = TableSet::EMPTY;
        for id in shared {
            let same_number = self.node(id).blockers & !only(id);
            self.isolate(only(id));
            self.confuse(std::mem::replace(&mut passed_on, same_number) | only(id));
        }
        if shift == Shift::PreviousWithFinish {
            let on_route =
                |draft: &Self, hop: Hop| (draft.node(hop.last).route == route).then_some(route);
            for (finish, _) in self.split_finish(false, on_route)? {
                self.edit(passed_on, |node| node.blockers |= only(finish));
            }
        }
        Some(())
    }

    pub fn split(&mut self, squares: SquareSet, apart: Option<Route>) {
        let side =
            |node: &Node| Some(node.route).filter(|&route| apart.is_none_or(|one| one == route));
        for id in members(self.copies(squares)) {
            let own = self.node(id);
            let unseen =
                self.nodes_where(|node| node.origin == own.origin && side(node) != side(&own));
            self.nodes[id.index()].blockers &= !unseen;
        }
    }

    /// Puts a piece that lands on `junction` on `route`, which is made if it is the junction's own.
    pub fn change_route_on(&mut self, junction: SquareId, route: Route) -> Option<()> {
        let arrivals = self.copies(only(junction));
        if route == junction {
            let mut next = TableSquare::FINISH;
            for model in self.road(junction.into()).into_iter().rev() {
                next = self.add_node(Node { route, next, ..self.node(model) }, false)?;
                self.block_like(model, next);
            }
        }
        let to = self.copy_on(route, junction);
        self.redirect(|hop| contains(arrivals, hop.to), to);
        Some(())
    }

    pub fn split_by_entry(&mut self, square: SquareId) -> Option<()> {
        let arrivals = self.copies(only(square));
        let on_shortcuts = self.nodes_where(|node| node.route != START);
        let own = members(on_shortcuts).filter(|&id| !self.is_shared(id));
        let starts = own.fold(self.forks(), |starts, id| starts | only(id));
        let twin = self.add_node(self.node(square.into()), false)?;
        self.nodes[twin.index()].blockers = only(twin);
        self.redirect(|hop| contains(starts, hop.from) && contains(arrivals, hop.to), twin);
        Some(())
    }

    pub fn leave_untested(&mut self, moves: Untested) {
        let forks = self.forks();
        let is_untested = |hop: &Hop| match moves {
            Untested::LeavingStart => hop.from == TableSquare::START,
            Untested::StartToFork => hop.from == TableSquare::START && contains(forks, hop.to),
            Untested::LeavingForks => contains(forks, hop.from),
        };
        self.guard(|hop| is_untested(hop) && hop.guard != Guard::Impossible, Guard::Nothing);
    }

    pub fn test_before_shortcut(&mut self) {
        for fork in members(self.forks()) {
            let straight_on = self.road(fork);
            for hop in self.hops().iter_mut().filter(|hop| hop.from == fork) {
                let tested = straight_on.get(usize::from(hop.die));
                hop.guard = tested.map_or(Guard::Nothing, |&square| Guard::Like(square));
            }
        }
    }

    pub fn crowd_finish(&mut self, when: Crowding) -> Option<()> {
        let crowds = self.split_finish(false, |draft, hop| {
            let route = draft.node(hop.last).route;
            Some(match when {
                Crowding::Always | Crowding::ExactDie => (0, START),
                Crowding::ExactDieAndRoute => (0, route),
                Crowding::EqualOvershoot => (hop.overshoot, START),
                Crowding::EqualOvershootAndRoute => (hop.overshoot, route),
            })
        })?;
        crowds.into_iter().for_each(|(id, _)| self.confuse(only(id)));
        if matches!(when, Crowding::ExactDie | Crowding::ExactDieAndRoute) {
            self.guard(|hop| hop.overshoot > 0 && hop.guard == Guard::Landing, Guard::Nothing);
        }
        Some(())
    }

    fn forks(&self) -> TableSet {
        self.nodes_where(|node| node.shortcut.is_some())
    }

    fn is_shared(&self, id: TableSquare) -> bool {
        self.copies(only(self.node(id).origin)).len() > 1
    }
}
