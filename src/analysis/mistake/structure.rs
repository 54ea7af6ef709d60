//! Where a board forks, merges and repeats a score: what its mistakes are derived from.

use std::collections::BTreeSet;

use super::routes::routes;
use super::{Mistake, Route};
use crate::engine::board::{Board, SquareId, SquareSet};
use crate::engine::set::{members, set_of};

pub(super) struct Structure<'a> {
    pub board: &'a Board,
    pub faces: u8,
    pub routes: Vec<(Route, Vec<SquareId>)>,
    pub scoring: SquareSet,
    pub forks: SquareSet,
    /// The squares on more than one route.
    pub shared: SquareSet,
}

impl<'a> Structure<'a> {
    pub fn new(board: &'a Board, faces: u8) -> Self {
        let routes = routes(board);
        let is_shared =
            |id: &SquareId| routes.iter().filter(|(_, road)| road.contains(id)).count() > 1;
        Self {
            scoring: set_of(board.scoring_ids()),
            forks: set_of(board.scoring_ids().filter(|&id| board.get(id).shortcut.is_some())),
            shared: set_of(board.scoring_ids().filter(is_shared)),
            board,
            faces,
            routes,
        }
    }

    pub fn routes_through(&self, square: SquareId) -> impl Iterator<Item = Route> {
        self.routes.iter().filter(move |(_, road)| road.contains(&square)).map(|(route, _)| *route)
    }

    /// The squares with the score of `square`, itself included.
    pub fn scoring_like(&self, square: SquareId) -> SquareSet {
        let score = |id| self.board.get(id).score;
        set_of(members(self.scoring).filter(|&other| score(other) == score(square)))
    }

    /// Whether some die would take a piece from `from` back there, if its first step were to `first`.
    pub fn loops(&self, from: SquareId, first: SquareId) -> bool {
        self.board.road(first).take(self.faces.into()).any(|square| square == from)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub mistake: Mistake,
    /// In bits: the lower, the likelier.
    pub surprise: f32,
    pub is_typo: bool,
}

/// Mistakes of one tier.
pub(super) struct List {
    pub entries: Vec<Entry>,
    pub is_typo: bool,
}

impl List {
    /// Adds a family, less any member that is already here.
    ///
    /// `surprise` is about log2 of how many wrong programs there are for each with one of the
    /// family. The figures are rough, and only rank explanations that all fit.
    pub fn add(&mut self, surprise: f32, family: impl IntoIterator<Item = Mistake>) {
        let mut family: BTreeSet<Mistake> = family.into_iter().collect();
        self.entries.iter().for_each(|entry| _ = family.remove(&entry.mistake));
        let (surprise, is_typo) = (surprise + (family.len() as f32).log2(), self.is_typo);
        self.entries.extend(family.into_iter().map(|mistake| Entry { mistake, surprise, is_typo }));
    }
}
