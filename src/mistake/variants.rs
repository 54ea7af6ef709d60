//! Every mistake that a board invites, derived from where it forks, merges and repeats a score.
//!
//! Each comes with its surprise in bits: about log2 of how many wrong programs there are for one
//! with just this mistake. The figures are rough, and only rank explanations that all fit.

use std::collections::BTreeSet;

use super::routes::routes;
use super::{Crowding, Ending, Entry, Finishing, Mistake, Route};
use crate::board::{Board, FINISH, START, SquareId};
use crate::position::{SquareSet, contains, members, only, set_of};

pub(super) struct Structure<'a> {
    board: &'a Board,
    faces: u8,
    routes: Vec<(Route, Vec<SquareId>)>,
    scoring: SquareSet,
    forks: SquareSet,
    /// The squares on more than one route.
    shared: SquareSet,
}

/// Mistakes of one tier.
struct List {
    entries: Vec<Entry>,
    is_typo: bool,
}

impl List {
    /// Adds a family that has `surprise` as a whole, less any member that is already here.
    fn add(&mut self, surprise: f32, family: impl IntoIterator<Item = Mistake>) {
        let mut family: BTreeSet<Mistake> = family.into_iter().collect();
        self.entries.iter().for_each(|entry| _ = family.remove(&entry.mistake));
        let (surprise, is_typo) = (surprise + (family.len() as f32).log2(), self.is_typo);
        self.entries.extend(family.into_iter().map(|mistake| Entry { mistake, surprise, is_typo }));
    }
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

    /// The misunderstandings. The first of each kind is its usual form.
    pub fn concepts(&self) -> Vec<Entry> {
        let mut list = List { entries: Vec::new(), is_typo: false };
        self.add_finish(&mut list);
        self.add_splits(&mut list);
        self.add_blocking(&mut list);
        self.add_shortcuts(&mut list);
        list.entries
    }

    fn add_finish(&self, list: &mut List) {
        use {Crowding::*, Finishing::*};
        list.add(1.5, [Mistake::FinishedPieceMoves]);
        list.add(4.0, [Mistake::LostTurn { finished_too: true }]);
        list.add(5.0, [Mistake::LostTurn { finished_too: false }]);
        for (surprise, when) in
            [(5.0, Crowding::Always), (6.0, EqualOvershoot), (7.0, EqualOvershootAndRoute)]
        {
            list.add(surprise, [Mistake::FinishBlocks { when, ends_early: false }]);
        }
        list.add(7.0, [Mistake::FinishBlocks { when: Crowding::Always, ends_early: true }]);
        list.add(5.0, [Mistake::FinishedPieceLingers { on_last_square: false }]);
        list.add(7.5, [Mistake::FinishedPieceLingers { on_last_square: true }]);
        list.add(5.5, [Mistake::FinishScores(Finishing::Always)]);
        list.add(6.0, [AsLastSquare, Overshooting, Exactly, SquareLeft].map(Mistake::FinishScores));
        list.add(6.5, [Mistake::FirstFinishEnds(Ending::Counted)]);
        list.add(
            6.0,
            [Ending::Dropped, Ending::DroppedUnlessLastTurn].map(Mistake::FirstFinishEnds),
        );
        list.add(6.0, [Mistake::FinishIsASquare { blocks: false }]);
        list.add(7.0, [Mistake::FinishIsASquare { blocks: true }]);
    }

    fn add_splits(&self, list: &mut List) {
        let everywhere = |squares| Mistake::SplitSquare { squares, route: None };
        list.add(3.0, some(self.shared).map(everywhere));
        list.add(3.5, subsets(self.shared).map(everywhere));
        // With just two routes, setting one apart is the same as splitting for all.
        let crowded =
            set_of(members(self.shared).filter(|&id| self.routes_through(id).count() > 2));
        let apart = self.routes.iter().flat_map(|&(route, ref road)| {
            let on_route = subsets(self.shared & set_of(road.iter().copied()));
            let telling = on_route.filter(move |squares| squares & crowded != 0);
            telling.map(move |squares| Mistake::SplitSquare { squares, route: Some(route) })
        });
        list.add(4.0, apart);
    }

    fn add_blocking(&self, list: &mut List) {
        let unguarded = |squares| Mistake::Unguarded { squares };
        let main_road = set_of(self.routes[0].1.iter().copied());
        let Self { scoring, forks, shared, .. } = *self;
        list.add(6.0, some(scoring).map(unguarded));
        list.add(6.5, [Mistake::UnguardedFromStart]);
        let regions =
            [scoring & !forks & !shared, scoring & !shared, forks, shared, scoring & !main_road];
        list.add(5.5, regions.into_iter().flat_map(some).map(unguarded));
        list.add(6.0, members(forks | shared).map(only).map(unguarded));

        let twins: BTreeSet<SquareSet> = members(scoring).map(|id| self.scoring_like(id)).collect();
        let twins: Vec<_> = twins.into_iter().filter(|set| set.count_ones() > 1).collect();
        let all = twins.iter().fold(0, |all, set| all | set);
        for (surprise, mover_blocks_itself) in [(6.5, false), (7.5, true)] {
            let confused = |squares| Mistake::ConfusedByScore { squares, mover_blocks_itself };
            let matters = |&squares: &SquareSet| {
                squares != 0 && (!mover_blocks_itself || self.can_land_on_own_score(squares))
            };
            list.add(surprise, Some(all).filter(matters).map(confused));
            list.add(surprise, twins.iter().copied().filter(matters).map(confused));
            list.add(
                surprise + 1.0,
                twins.iter().map(|set| all & !set).filter(matters).map(confused),
            );
        }
    }

    fn add_shortcuts(&self, list: &mut List) {
        let lookalikes = members(self.forks).flat_map(|fork| {
            let squares = members(self.scoring_like(fork) & !self.forks);
            squares.map(move |square| Mistake::FalseFork { square, fork })
        });
        list.add(5.5, lookalikes);
        list.add(7.0, some(self.forks).map(|forks| Mistake::ShortcutInPassing { forks }));
        list.add(6.5, subsets(self.forks).map(|forks| Mistake::ShortcutInPassing { forks }));
        list.add(
            6.5,
            members(self.forks).map(|fork| Mistake::MissedShortcut { forks: only(fork) }),
        );
        list.add(8.0, subsets(self.forks).map(|forks| Mistake::MissedShortcut { forks }));
    }

    /// The slips of the finger: one arrow, table entry or score, or one or two squares that
    /// nothing about the board singles out.
    pub fn typos(&self) -> Vec<Entry> {
        let mut list = List { entries: Vec::new(), is_typo: true };
        let board = self.board;
        let movers = || board.ids().filter(|&id| id != FINISH);
        let routed = || {
            members(self.shared)
                .flat_map(|id| self.routes_through(id).map(move |it| (id, Some(it))))
        };
        let unrouted = || board.scoring_ids().map(|id| (id, None));

        let left_out = |(square, route)| Mistake::SquareLeftOut { square, route };
        list.add(6.0, unrouted().map(left_out));
        list.add(7.0, routed().map(left_out));
        list.add(
            5.5,
            movers().flat_map(|from| {
                let arrows = [false, true].into_iter().zip(board.get(from).arrows());
                arrows.flat_map(move |(blue, right)| {
                    board.ids().filter(move |&to| to != right).map(move |to| Mistake::WrongArrow {
                        from,
                        blue,
                        to,
                    })
                })
            }),
        );
        list.add(
            5.0,
            movers().flat_map(|from| {
                (1..=self.faces).zip(board.walk(from)).flat_map(move |(die, right)| {
                    let landings =
                        board.ids().filter(move |&to| to != right).map(Some).chain([None]);
                    landings.map(move |to| Mistake::WrongStep { from, die, to })
                })
            }),
        );
        let rescored = |(square, route)| {
            self.plausible_scores(square).map(move |score| Mistake::WrongScore {
                square,
                route,
                score,
            })
        };
        list.add(5.0, unrouted().chain([(FINISH, None)]).flat_map(rescored));
        list.add(7.0, routed().flat_map(rescored));
        list.add(
            8.0,
            members(self.scoring & !self.forks).flat_map(|square| {
                members(self.forks & !self.scoring_like(square))
                    .map(move |fork| Mistake::FalseFork { square, fork })
            }),
        );
        list.add(
            8.0,
            members(self.scoring).flat_map(|one| {
                let others = members(self.scoring & !self.scoring_like(one));
                others.map(move |other| Mistake::ConfusedPair { squares: only(one) | only(other) })
            }),
        );
        let ordinary = members(self.scoring & !self.forks & !self.shared);
        list.add(7.0, ordinary.map(|square| Mistake::Unguarded { squares: only(square) }));
        list.entries
    }

    /// A typical typo of each kind, for the catalogue's examples: all just past the first fork.
    pub fn usual_typos(&self) -> [Mistake; 3] {
        let from = members(self.forks).next().unwrap_or(START);
        let landing = |die: u8| self.board.walk(from).nth(usize::from(die - 1)).unwrap_or(FINISH);
        let (first, die) = (landing(1), self.faces.div_ceil(2));
        [
            Mistake::WrongArrow { from: first, blue: false, to: landing(3) },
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
        let mut scores: BTreeSet<u16> = self.board.squares.iter().map(|it| it.score).collect();
        scores.extend(0..=SMALL.min(scores.last().map_or(0, |top| top + 10)));
        scores.extend([1, 2, 10].iter().flat_map(|&by| [right + by, right.saturating_sub(by)]));
        scores.extend([right / 10, right % 10]);
        scores.extend(right.to_string().chars().rev().collect::<String>().parse::<u16>());
        scores.into_iter().filter(move |&score| score != right)
    }

    fn routes_through(&self, square: SquareId) -> impl Iterator<Item = Route> {
        self.routes.iter().filter(move |(_, road)| road.contains(&square)).map(|(route, _)| *route)
    }

    /// The squares with the score of `square`, itself included.
    fn scoring_like(&self, square: SquareId) -> SquareSet {
        let score = |id| self.board.get(id).score;
        set_of(members(self.scoring).filter(|&other| score(other) == score(square)))
    }

    fn can_land_on_own_score(&self, squares: SquareSet) -> bool {
        members(squares).any(|from| {
            let alike = self.scoring_like(from);
            self.board.walk(from).take(self.faces.into()).any(|to| contains(alike, to))
        })
    }
}

fn some(set: SquareSet) -> Option<SquareSet> {
    (set != 0).then_some(set)
}

/// Every subset of a small set. Of a larger one: the whole, each member, and the rest without each.
fn subsets(set: SquareSet) -> impl Iterator<Item = SquareSet> {
    const SMALL: u32 = 4;
    let subsets: Vec<SquareSet> = if set.count_ones() <= SMALL {
        std::iter::successors(some(set), |subset| some((subset - 1) & set)).collect()
    } else {
        members(set).flat_map(|id| [only(id), set & !only(id)]).chain([set]).collect()
    };
    subsets.into_iter()
}
