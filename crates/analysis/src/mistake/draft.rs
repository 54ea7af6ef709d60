//! A rule table while mistakes are being made in it.

use super::mistakes::Route;
use yut_engine::board::{START, Square, SquareId, SquareSet};
use yut_engine::position::{TableSet, TableSquare};
use yut_engine::rules::{Rules, Step};
use yut_engine::set::{MAX_TABLE_SQUARES, Numbered, contains, members, only, set_of};

/// The rules as a program with some mistakes has them.
pub struct MistakenRules {
    pub rules: Rules,
    origins: Vec<SquareId>,
}

impl MistakenRules {
    /// The square of the board that a square of the table stands for.
    pub fn origin(&self, square: TableSquare) -> SquareId {
        self.origins[square.index()]
    }
}

/// A square as a program sees it. One square of the board may be several of these.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub origin: SquareId,
    pub route: Route,
    pub score: u16,
    pub next: TableSquare,
    pub shortcut: Option<TableSquare>,
    /// How many squares too far a move from here goes.
    pub extra_pips: i8,
    /// A piece on any of these keeps others from landing here.
    pub blockers: TableSet,
}

impl Node {
    pub fn new(origin: SquareId, square: &Square) -> Self {
        let &Square { score, next, shortcut, .. } = square;
        Self {
            origin,
            route: START,
            score,
            next: next.into(),
            shortcut: shortcut.map(Into::into),
            extra_pips: 0,
            blockers: Step::blockers_of(origin.into()),
        }
    }
}

/// What one die does to a piece on one node.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub from: TableSquare,
    pub die: u8,
    pub to: TableSquare,
    pub gain: u16,
    /// For a move to the finish: the node stepped on last, and the pips left over.
    pub last: TableSquare,
    pub overshoot: u8,
    pub guard: Guard,
}

/// What can prevent a hop.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Guard {
    /// The blockers of this node.
    Like(TableSquare),
    /// The blockers of the node where it ends.
    Landing,
    /// Any finished piece.
    Finished,
    Nothing,
    Impossible,
}

pub(super) struct Draft {
    pub nodes: Vec<Node>,
    /// Empty while the arrows may still change.
    pub hops: Vec<Hop>,
    pub faces: u8,
    pub pieces: usize,
    pub finished: TableSet,
    pub loses_turn: TableSet,
    /// A piece on any of these prevents every move.
    pub halts: TableSet,
    pub ends_early: bool,
    pub mover_blocks: bool,
}

impl Draft {
    pub fn new(nodes: Vec<Node>, faces: u8, pieces: usize) -> Self {
        Self {
            nodes,
            hops: Vec::new(),
            faces,
            pieces,
            finished: only(TableSquare::FINISH),
            loses_turn: TableSet::EMPTY,
            halts: TableSet::EMPTY,
            ends_early: false,
            mover_blocks: false,
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = TableSquare> + use<> {
        (0..self.nodes.len()).map(TableSquare::at)
    }

    pub fn node(&self, id: TableSquare) -> Node {
        self.nodes[id.index()]
    }

    pub fn nodes_where(&self, test: impl Fn(&Node) -> bool) -> TableSet {
        set_of(self.ids().filter(|&id| test(&self.nodes[id.index()])))
    }

    /// The nodes that stand for any of the board's `squares`.
    pub fn copies(&self, squares: SquareSet) -> TableSet {
        self.nodes_where(|node| contains(squares, node.origin))
    }

    /// `first`, and the nodes that red arrows lead to from it, short of the finish.
    pub fn road(&self, first: TableSquare) -> Vec<TableSquare> {
        let road = std::iter::successors(Some(first), |&id| Some(self.node(id).next));
        // A mistake may have bent it into a circle.
        road.take(self.nodes.len()).take_while(|&id| !contains(self.finished, id)).collect()
    }

    pub fn edit(&mut self, nodes: TableSet, change: impl Fn(&mut Node)) {
        members(nodes).for_each(|id| change(&mut self.nodes[id.index()]));
    }

    pub fn guard(&mut self, which: impl Fn(&Hop) -> bool, guard: Guard) {
        self.hops().iter_mut().filter(|hop| which(hop)).for_each(|hop| hop.guard = guard);
    }

    pub fn redirect(&mut self, which: impl Fn(&Hop) -> bool, to: TableSquare) {
        self.hops().iter_mut().filter(|hop| which(hop)).for_each(|hop| hop.to = to);
    }

    /// The node of `square` on `route`, or failing that its first.
    pub fn copy_on(&self, route: Route, square: SquareId) -> TableSquare {
        let found = self.nodes.iter().position(|node| (node.origin, node.route) == (square, route));
        found.map_or(square.into(), TableSquare::at)
    }

    /// The hops. The first call fixes them from the arrows as they stand.
    pub fn hops(&mut self) -> &mut [Hop] {
        if self.hops.is_empty() {
            self.hops.reserve(self.nodes.len() * usize::from(self.faces));
            self.ids().for_each(|from| self.walk_from(from));
        }
        &mut self.hops
    }

    fn walk_from(&mut self, from: TableSquare) {
        let guard = if contains(self.finished, from) { Guard::Impossible } else { Guard::Landing };
        let mut hop = Hop { from, die: 0, to: from, gain: 0, last: from, overshoot: 0, guard };
        let mut pips = 0;
        for die in 1..=self.faces {
            while pips < die.saturating_add_signed(self.node(from).extra_pips) {
                let node = self.node(hop.to);
                if contains(self.finished, hop.to) {
                    hop.overshoot += 1;
                } else {
                    hop.last = hop.to;
                    hop.to = node.shortcut.filter(|_| pips == 0).unwrap_or(node.next);
                }
                pips += 1;
            }
            (hop.die, hop.gain) = (die, self.node(hop.to).score);
            self.hops.push(hop);
        }
    }

    /// The indices of the hops by which a piece finishes.
    pub fn finishing_hops(&mut self) -> Vec<usize> {
        let finished = self.finished;
        let finishes = |hop: Hop| contains(finished, hop.to) && !contains(finished, hop.from);
        (0..self.hops().len()).filter(|&index| finishes(self.hops[index])).collect()
    }

    /// Sends the finishing hops that have a `key` to a new finish for each key. Returns the new
    /// nodes with their keys, or `None` if the table is full.
    pub fn split_finish<K: Copy + PartialEq>(
        &mut self,
        still_moves: bool,
        key: impl Fn(&Self, Hop) -> Option<K>,
    ) -> Option<Vec<(TableSquare, K)>> {
        let mut made: Vec<((TableSquare, K), TableSquare)> = Vec::new();
        for index in self.finishing_hops() {
            let hop = self.hops[index];
            let Some(key) = key(self, hop).map(|key| (hop.to, key)) else { continue };
            if !made.iter().any(|(known, _)| *known == key) {
                let twin = self.add_node(self.node(hop.to), !still_moves)?;
                self.block_like(hop.to, twin);
                made.push((key, twin));
            }
            self.hops[index].to = made.iter().find(|(known, _)| *known == key)?.1;
        }
        Some(made.into_iter().map(|((_, key), id)| (id, key)).collect())
    }

    /// The id that one more node would have, unless the table is full.
    pub fn next_id(&self) -> Option<TableSquare> {
        (self.nodes.len() < MAX_TABLE_SQUARES).then(|| TableSquare::at(self.nodes.len()))
    }

    /// Adds `node` with the hops from it, unless the table is full.
    pub fn add_node(&mut self, node: Node, is_finish: bool) -> Option<TableSquare> {
        let id = self.next_id()?;
        self.hops();
        self.nodes.push(node);
        if is_finish {
            self.finished |= only(id);
        }
        self.walk_from(id);
        Some(id)
    }

    /// A piece on `twin` blocks whatever one on `model` does.
    pub fn block_like(&mut self, model: TableSquare, twin: TableSquare) {
        for node in self.nodes.iter_mut().filter(|node| contains(node.blockers, model)) {
            node.blockers |= only(twin);
        }
    }

    pub fn into_rules(mut self) -> MistakenRules {
        let squares = self.nodes.len();
        let mut steps = vec![Step::none(TableSquare::FINISH); self.hops().len()];
        for &Hop { from, die, to, gain, guard, .. } in &self.hops {
            let mover = if self.mover_blocks { TableSet::EMPTY } else { only(from) };
            let guarded_by =
                |blockers: TableSet| Step { to, gain, blockers: blockers & !mover | self.halts };
            steps[usize::from(die - 1) * squares + from.index()] = match guard {
                Guard::Like(model) => guarded_by(self.node(model).blockers),
                Guard::Landing => guarded_by(self.node(to).blockers),
                Guard::Finished => guarded_by(self.finished),
                Guard::Nothing => guarded_by(TableSet::EMPTY),
                Guard::Impossible => Step::none(from),
            };
        }
        let Self { pieces, finished, loses_turn, ends_early, .. } = self;
        MistakenRules {
            rules: Rules { pieces, squares, steps, finished, loses_turn, ends_early },
            origins: self.nodes.iter().map(|node| node.origin).collect(),
        }
    }
}
