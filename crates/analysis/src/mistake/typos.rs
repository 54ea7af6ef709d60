//! The typos: one arrow, table entry or score, or a square that nothing about the
//! board singles out.

use std::collections::BTreeSet;

use super::mistakes::Mistake;
use super::structure::Structure;
use super::suspect::{List, Suspect};
use yut_engine::board::{FINISH, START, SquareId};
use yut_engine::position::MAX_PIECES;
use yut_engine::set::{contains, members, only};

impl Structure<'_> {
    pub fn typos(&self) -> Vec<Suspect> {
        let mut list = List { suspects: Vec::new(), is_typo: true };
        self.add_move_typos(&mut list);
        self.add_square_typos(&mut list);
        self.add_blocking_typos(&mut list);
        let count = self.pieces + 1;
        list.add(
            8.0,
            (count <= MAX_PIECES).then_some(Mistake::Pieces { count, counts_when_finished: true }),
        );
        list.suspects
    }

    fn add_move_typos(&self, list: &mut List) {
        let (mut arrows, mut steps, mut forks) = (Vec::new(), Vec::new(), Vec::new());
        for from in self.board.ids().filter(|&id| id != FINISH) {
            let other_than = |right| self.board.ids().filter(move |&to| to != right);
            for (blue, right) in [false, true].into_iter().zip(self.board.get(from).arrows()) {
                // A start that points at itself gives 0 for every input, as countless slips do.
                for to in other_than(right).filter(|&to| (from, to) != (START, START)) {
                    let arrow = |mover_blocks| Mistake::WrongArrow { from, blue, to, mover_blocks };
                    arrows.extend([arrow(false), arrow(from != START && self.loops(from, to))]);
                }
            }
            for (die, right) in (1..=self.faces).zip(self.board.walk(from)) {
                let landings = other_than(right).map(Some).chain([None]);
                steps.extend(landings.map(|to| Mistake::WrongStep { from, die, to }));
            }
        }
        for square in members(self.scoring & !self.forks) {
            let unlike = members(self.forks & !self.scoring_like(square));
            forks.extend(unlike.flat_map(|fork| self.false_forks(square, fork)));
        }
        list.add(5.5, arrows);
        list.add(5.0, steps);
        list.add(8.0, forks);
        let opening = self.board.walk(START).next();
        let entrances = members(self.scoring).filter(|&to| Some(to) != opening);
        list.add(8.0, entrances.map(|to| Mistake::FinishedPieceReenters { to }));
    }

    /// A program that lists each route may have a shared square wrong in only one of the lists.
    fn add_square_typos(&self, list: &mut List) {
        let on_all_routes = || self.board.scoring_ids().map(|id| (id, None));
        let on_each_route = |id| self.routes_through(id).map(move |route| (id, Some(route)));
        let on_one_route = || members(self.shared).flat_map(on_each_route);
        let left_out = |(square, route)| Mistake::SquareLeftOut { square, route };
        let rescored = |(square, route)| {
            self.plausible_scores(square).map(move |score| Mistake::WrongScore {
                square,
                route,
                score,
            })
        };
        list.add(6.0, on_all_routes().map(left_out));
        list.add(7.0, on_one_route().map(left_out));
        list.add(5.0, on_all_routes().chain([(FINISH, None)]).flat_map(rescored));
        list.add(7.0, on_one_route().flat_map(rescored));
        let reversed = |(first, last)| Mistake::ReversedScores { first, last };
        let neighbours = self.board.scoring_ids().map(|id| (id, self.board.get(id).next));
        list.add(7.0, neighbours.filter(|&(_, next)| next != FINISH).map(reversed));
        // A shortcut that runs right to left in the picture gets copied left to right.
        let own_stretches = self.routes[1..].iter().filter_map(|(_, road)| {
            let mut own = road.iter().copied().take_while(|&id| !contains(self.shared, id));
            Some((own.next()?, own.last()?))
        });
        list.add(8.0, own_stretches.map(reversed));
    }

    fn add_blocking_typos(&self, list: &mut List) {
        let (mut pairs, mut one_way) = (Vec::new(), Vec::new());
        for square in members(self.scoring) {
            let alike = self.scoring_like(square);
            let pair = |other| Mistake::ConfusedPair { squares: only(square) | only(other) };
            pairs.extend(members(self.scoring & !alike).map(pair));
            one_way.extend(
                members(alike & !only(square)).map(|by| Mistake::ConfusedOneWay { square, by }),
            );
        }
        list.add(8.0, pairs);
        list.add(8.0, one_way);
        let rejoined = self.routes[0].1.iter().copied().filter(|&id| contains(self.shared, id));
        let misnumbered = rejoined.flat_map(|square| {
            members(self.scoring & !only(square))
                .map(move |like| Mistake::WrongNumber { square, like })
        });
        list.add(8.0, misnumbered);
        let ordinary = members(self.scoring & !self.forks & !self.shared);
        list.add(7.0, ordinary.map(|square| Mistake::Unguarded { squares: only(square) }));
    }

    /// A typical typo of each kind, for the catalogue's examples: all just past the first fork.
    pub fn usual_typos(&self) -> [Mistake; 3] {
        let from = members(self.forks).next().unwrap_or(START);
        let landing = |die: u8| self.board.walk(from).nth(usize::from(die - 1)).unwrap_or(FINISH);
        let (first, die) = (landing(1), self.faces.div_ceil(2));
        [
            Mistake::WrongArrow { from: first, blue: false, to: landing(3), mover_blocks: false },
            Mistake::WrongStep { from, die, to: Some(landing(die + 1)) },
            Mistake::WrongScore {
                square: first,
                route: None,
                score: self.board.get(first).score + 1,
            },
        ]
    }

    /// Any small number, any other square's score, and the near misses of this one's.
    fn plausible_scores(&self, square: SquareId) -> impl Iterator<Item = u16> + use<> {
        const SMALL: u16 = 50;
        let right = self.board.get(square).score;
        let mut scores = BTreeSet::from_iter(self.board.squares.iter().map(|square| square.score));
        scores.extend(0..=SMALL.min(scores.last().map_or(0, |top| top + 10)));
        scores.extend([1, 2, 10].iter().flat_map(|&by| [right + by, right.saturating_sub(by)]));
        scores.extend([right / 10, right % 10]);
        scores.extend(right.to_string().chars().rev().collect::<String>().parse::<u16>());
        scores.into_iter().filter(move |&score| score != right)
    }
}
