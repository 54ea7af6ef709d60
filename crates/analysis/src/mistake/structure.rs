//! Where a board forks, merges and repeats a score: what its mistakes are derived from.

use super::mistakes::Route;
use super::routes::routes;
use yut_engine::board::{Board, FINISH, START, SquareId, SquareSet};
use yut_engine::game::Game;
use yut_engine::set::{contains, members, only, set_of};

pub(super) struct Structure<'a> {
    pub board: &'a Board,
    pub faces: u8,
    pub pieces: usize,
    pub turns: usize,
    pub routes: Vec<(Route, Vec<SquareId>)>,
    pub scoring: SquareSet,
    pub forks: SquareSet,
    /// The squares on more than one route.
    pub shared: SquareSet,
}

impl<'a> Structure<'a> {
    pub fn new(game: &'a Game) -> Self {
        let board = &game.board;
        let routes = routes(board);
        let is_shared =
            |id: &SquareId| routes.iter().filter(|(_, road)| road.contains(id)).count() > 1;
        Self {
            scoring: set_of(board.scoring_ids()),
            forks: set_of(board.scoring_ids().filter(|&id| board.get(id).shortcut.is_some())),
            shared: set_of(board.scoring_ids().filter(is_shared)),
            board,
            faces: game.faces(),
            pieces: game.pieces(),
            turns: game.turns(),
            routes,
        }
    }

    pub fn fewest_moves_to_finish(&self) -> usize {
        let landings = |square| self.board.walk(square).take(self.faces.into());
        let onward = |reached: &SquareSet| Some(set_of(members(*reached).flat_map(landings)));
        std::iter::successors(Some(only(START)), onward)
            .take_while(|&reached| !contains(reached, FINISH))
            .count()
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
