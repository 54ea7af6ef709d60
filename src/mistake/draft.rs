//! A rule table while mistakes are being made in it.

use super::Route;
use super::catalogue::Variant;
use crate::board::{FINISH, START, Square, SquareId};
use crate::position::{MAX_TABLE_SQUARES, SquareSet, contains, only, set_of};
use crate::rules::{Rules, Step};

/// A square as a program sees it. One square of the board may be several of these.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub origin: SquareId,
    pub route: Route,
    pub score: u16,
    pub next: SquareId,
    pub shortcut: Option<SquareId>,
    /// A piece on any of these keeps others from landing here.
    pub blockers: SquareSet,
}

impl Node {
    pub fn new(origin: SquareId, square: &Square) -> Self {
        let &Square { score, next, shortcut, .. } = square;
        Self { origin, route: START, score, next, shortcut, blockers: Step::blockers_of(origin) }
    }
}

/// What one die does to a piece on one node.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: SquareId,
    pub die: u8,
    pub to: SquareId,
    pub gain: u16,
    /// For a move to the finish: the node stepped on last, and the pips left over.
    pub last: SquareId,
    pub overshoot: u8,
    pub guard: Guard,
}

/// What can prevent a hop.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guard {
    /// The blockers of this node.
    Like(SquareId),
    /// The blockers of the node where it ends.
    Landing,
    Nothing,
    Impossible,
}

pub(super) struct Draft {
    pub nodes: Vec<Node>,
    /// Empty while the arrows may still change.
    pub hops: Vec<Hop>,
    pub faces: u8,
    pub finished: SquareSet,
    pub loses_turn: SquareSet,
    /// A piece on any of these prevents every move.
    pub halts: SquareSet,
    pub ends_early: bool,
    pub mover_blocks: bool,
}

impl Draft {
    pub fn new(nodes: Vec<Node>, faces: u8) -> Self {
        Self {
            nodes,
            hops: Vec::new(),
            faces,
            finished: only(FINISH),
            loses_turn: 0,
            halts: 0,
            ends_early: false,
            mover_blocks: false,
        }
    }

    pub fn node(&self, id: SquareId) -> Node {
        self.nodes[usize::from(id)]
    }

    pub fn nodes_where(&self, test: impl Fn(&Node) -> bool) -> SquareSet {
        set_of((0..).zip(&self.nodes).filter(|(_, node)| test(node)).map(|(id, _)| id))
    }

    /// The node of `square` on `route`, or failing that its first.
    pub fn copy_on(&self, route: Route, square: SquareId) -> SquareId {
        let found = self.nodes.iter().position(|node| (node.origin, node.route) == (square, route));
        found.map_or(square, |id| id as SquareId)
    }

    /// The hops. The first call fixes them from the arrows as they stand.
    pub fn hops(&mut self) -> &mut [Hop] {
        if self.hops.is_empty() {
            self.hops.reserve(self.nodes.len() * usize::from(self.faces));
            (0..self.nodes.len() as SquareId).for_each(|from| self.walk_from(from));
        }
        &mut self.hops
    }

    fn walk_from(&mut self, from: SquareId) {
        let guard = if contains(self.finished, from) { Guard::Impossible } else { Guard::Landing };
        let mut hop = Hop { from, die: 0, to: from, gain: 0, last: from, overshoot: 0, guard };
        for die in 1..=self.faces {
            let node = self.node(hop.to);
            if contains(self.finished, hop.to) {
                hop.overshoot += 1;
            } else {
                hop.last = hop.to;
                hop.to = node.shortcut.filter(|_| die == 1).unwrap_or(node.next);
            }
            (hop.die, hop.gain) = (die, self.node(hop.to).score);
            self.hops.push(hop);
        }
    }

    /// The indices of the hops by which a piece finishes.
    pub fn finishing_hops(&mut self) -> Vec<usize> {
        let finished = self.finished;
        let finishes = |hop: &Hop| contains(finished, hop.to) && !contains(finished, hop.from);
        self.hops()
            .iter()
            .enumerate()
            .filter(|(_, hop)| finishes(hop))
            .map(|(index, _)| index)
            .collect()
    }

    /// Sends the finishing hops that have a `key` to a new finish for each key. Returns the new
    /// nodes with their keys, or `None` if the table is full.
    pub fn split_finish<K: Copy + PartialEq>(
        &mut self,
        still_moves: bool,
        key: impl Fn(&Self, Hop) -> Option<K>,
    ) -> Option<Vec<(SquareId, K)>> {
        let mut made: Vec<((SquareId, K), SquareId)> = Vec::new();
        for index in self.finishing_hops() {
            let hop = self.hops[index];
            let Some(key) = key(self, hop).map(|key| (hop.to, key)) else { continue };
            if !made.iter().any(|(known, _)| *known == key) {
                made.push((key, self.add_twin(hop.to, still_moves)?));
            }
            self.hops[index].to = made.iter().find(|(known, _)| *known == key)?.1;
        }
        Some(made.into_iter().map(|((_, key), id)| (id, key)).collect())
    }

    fn add_twin(&mut self, model: SquareId, still_moves: bool) -> Option<SquareId> {
        let twin = (self.nodes.len() < MAX_TABLE_SQUARES).then_some(self.nodes.len() as SquareId)?;
        self.nodes.push(self.node(model));
        self.block_like(model, twin);
        if !still_moves {
            self.finished |= only(twin);
        }
        self.walk_from(twin);
        Some(twin)
    }

    /// A piece on `twin` blocks whatever one on `model` does.
    pub fn block_like(&mut self, model: SquareId, twin: SquareId) {
        for node in self.nodes.iter_mut().filter(|node| contains(node.blockers, model)) {
            node.blockers |= only(twin);
        }
    }

    pub fn into_variant(mut self, pieces: usize) -> Variant {
        let squares = self.nodes.len();
        let mut steps = vec![Step::none(FINISH); self.hops().len()];
        for &Hop { from, die, to, gain, guard, .. } in &self.hops {
            let mover = if self.mover_blocks { 0 } else { only(from) };
            let guarded_by = |blockers| Step { to, gain, blockers: blockers & !mover | self.halts };
            steps[usize::from(die - 1) * squares + usize::from(from)] = match guard {
                Guard::Like(model) => guarded_by(self.node(model).blockers),
                Guard::Landing => guarded_by(self.node(to).blockers),
                Guard::Nothing => guarded_by(0),
                Guard::Impossible => Step::none(from),
            };
        }
        let Self { finished, loses_turn, ends_early, .. } = self;
        Variant {
            rules: Rules { pieces, squares, steps, finished, loses_turn, ends_early },
            origins: self.nodes.iter().map(|node| node.origin).collect(),
        }
    }
}
