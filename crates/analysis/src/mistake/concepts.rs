//! The misunderstandings that a board invites.

use std::collections::BTreeSet;

use super::mistakes::{AfterFinish, Crowding, Finishing, Mistake, Moves, Shift, Untested};
use super::structure::Structure;
use super::suspect::{List, Suspect};
use yut_engine::board::{FINISH, START, SquareId, SquareSet};
use yut_engine::set::{contains, members, only, set_of};

impl Structure<'_> {
    /// The first of each kind is its usual form.
    pub fn concepts(&self) -> Vec<Suspect> {
        let mut list = List { suspects: Vec::new(), is_typo: false };
        self.add_finish(&mut list);
        self.add_splits(&mut list);
        self.add_blocking(&mut list);
        self.add_shortcuts(&mut list);
        self.add_counts(&mut list);
        list.suspects
    }

    fn add_finish(&self, list: &mut List) {
        use {Crowding::*, Finishing::*};
        list.add(1.5, [Mistake::FinishedPieceMoves]);
        list.add(6.5, [Mistake::FinishedPieceReturns]);
        let entrances = [START].into_iter().chain(self.board.walk(START).take(1));
        list.add(7.5, entrances.map(|to| Mistake::FinishedPieceReenters { to }));
        list.add(4.0, [Mistake::LostTurn { finished_too: true }]);
        list.add(5.0, [Mistake::LostTurn { finished_too: false }]);
        for (surprise, when) in
            [(5.0, Crowding::Always), (6.0, EqualOvershoot), (7.0, EqualOvershootAndRoute)]
        {
            list.add(surprise, [Mistake::FinishBlocks { when, ends_early: false }]);
        }
        list.add(
            6.5,
            [ExactDie, ExactDieAndRoute]
                .map(|when| Mistake::FinishBlocks { when, ends_early: false }),
        );
        list.add(7.0, [Mistake::FinishBlocks { when: Crowding::Always, ends_early: true }]);
        list.add(5.0, [Mistake::FinishedPieceLingers { on_last_square: false }]);
        list.add(7.5, [Mistake::FinishedPieceLingers { on_last_square: true }]);
        list.add(6.5, [false, true].map(|ends_early| Mistake::StuckOnLastSquare { ends_early }));
        list.add(5.5, [Mistake::FinishScores(Finishing::Always)]);
        list.add(6.0, [AsLastSquare, Overshooting, Exactly, SquareLeft].map(Mistake::FinishScores));
        list.add(
            6.0,
            [false, true].map(|overshoot_scores| Mistake::LastSquareFinishes { overshoot_scores }),
        );
        list.add(6.5, [false, true].map(|mover_blocks| Mistake::ClampedAtEnd { mover_blocks }));
        list.add(6.5, [Mistake::FirstFinishEnds(AfterFinish::Counted)]);
        list.add(
            6.0,
            [AfterFinish::Dropped, AfterFinish::DroppedUnlessLastTurn]
                .map(Mistake::FirstFinishEnds),
        );
        list.add(6.0, [Mistake::FinishIsASquare { blocks: false }]);
        list.add(7.0, [Mistake::FinishIsASquare { blocks: true }]);
        list.add(8.0, [Mistake::FinishNeedsExactDie]);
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
            let telling = on_route.filter(move |squares| !(*squares & crowded).is_empty());
            telling.map(move |squares| Mistake::SplitSquare { squares, route: Some(route) })
        });
        list.add(4.0, apart);

        let Some((junction, past)) = self.junction() else { return };
        let but_last = set_of(members(past).filter(|&id| self.board.get(id).next != FINISH));
        let past_junction = [past, but_last].into_iter().flat_map(some).flat_map(|squares| {
            let routes = self.routes_through(junction).chain([junction]);
            routes.map(move |route| Mistake::SplitPastJunction { squares, junction, route })
        });
        list.add(6.0, past_junction);
        list.add(7.5, members(past).map(|square| Mistake::SplitByEntry { square }));
        let shifted = self.routes[1..].iter().flat_map(|&(route, _)| {
            [Shift::Previous, Shift::PreviousWithFinish, Shift::Next]
                .map(|shift| Mistake::ShiftedNumbers { route, shift })
        });
        list.add(6.0, shifted);
    }

    /// Where the first shortcut meets another route, and the shared squares past that.
    fn junction(&self) -> Option<(SquareId, SquareSet)> {
        let (_, shortcut) = self.routes.get(1)?;
        let mut shared = shortcut.iter().copied().filter(|&id| contains(self.shared, id));
        Some((shared.next()?, set_of(shared)))
    }

    fn add_counts(&self, list: &mut List) {
        let fewer = (1..self.pieces).rev().flat_map(|count| {
            [true, false]
                .map(|counts_when_finished| Mistake::Pieces { count, counts_when_finished })
        });
        fewer.clone().take(2).for_each(|one_short| list.add(7.5, [one_short]));
        list.add(9.0, fewer);
        let can_end_early = self.fewest_moves_to_finish() * self.pieces < self.turns;
        list.add(3.0, can_end_early.then_some(Mistake::NeedsEveryDie));
        for (surprise, moves) in [
            (6.5, Moves::All),
            (6.5, Moves::FromForks),
            (8.0, Moves::NotFromForks),
            (8.0, Moves::FromStart),
        ] {
            let off =
                |too_long, mover_blocks| Mistake::WrongDistance { moves, too_long, mover_blocks };
            list.add(surprise, [off(true, false)]);
            // A die of 1 then leads nowhere, so the piece may be in its own way.
            list.add(surprise + 0.5, [off(false, false), off(false, moves != Moves::FromStart)]);
        }
    }

    fn add_blocking(&self, list: &mut List) {
        let unguarded = |squares| Mistake::Unguarded { squares };
        let main_road = set_of(self.routes[0].1.iter().copied());
        let Self { scoring, forks, shared, .. } = *self;
        list.add(6.0, some(scoring).map(unguarded));
        list.add(6.5, [Mistake::Untested(Untested::LeavingStart)]);
        let near_forks = [
            Mistake::Untested(Untested::StartToFork),
            Mistake::Untested(Untested::LeavingForks),
            Mistake::TestedBeforeShortcut,
        ];
        list.add(5.0, near_forks.into_iter().filter(|_| !forks.is_empty()));
        let regions =
            [scoring & !forks & !shared, scoring & !shared, forks, shared, scoring & !main_road];
        list.add(5.5, regions.into_iter().flat_map(some).map(unguarded));
        list.add(6.0, members(forks | shared).map(only).map(unguarded));

        let twins: BTreeSet<SquareSet> = members(scoring).map(|id| self.scoring_like(id)).collect();
        let twins: Vec<_> = twins.into_iter().filter(|set| set.len() > 1).collect();
        let all = twins.iter().fold(SquareSet::EMPTY, |all, &set| all | set);
        for (surprise, mover_blocks) in [(6.5, false), (7.5, true)] {
            let confused = |squares| Mistake::ConfusedByScore { squares, mover_blocks };
            let matters = |&squares: &SquareSet| {
                !squares.is_empty() && (!mover_blocks || self.can_land_on_own_score(squares))
            };
            list.add(surprise, Some(all).filter(matters).map(confused));
            list.add(surprise, twins.iter().copied().filter(matters).map(confused));
            list.add(
                surprise + 1.0,
                twins.iter().map(|&set| all & !set).filter(matters).map(confused),
            );
        }
        let with_finish = [only(FINISH), only(FINISH) | only(START)]
            .map(|ends| Mistake::ConfusedByScore { squares: all | ends, mover_blocks: false });
        list.add(7.0, with_finish.into_iter().filter(|_| !all.is_empty()));
        let on_shortcuts =
            [false, true].map(|finish_too| Mistake::ConfusedOnShortcuts { finish_too });
        list.add(7.0, on_shortcuts.into_iter().filter(|_| !forks.is_empty()));
        list.add(8.0, some(forks).map(|_| Mistake::ConfusedByDistance));
    }

    fn add_shortcuts(&self, list: &mut List) {
        let lookalikes = members(self.forks).flat_map(|fork| {
            let squares = members(self.scoring_like(fork) & !self.forks);
            squares.flat_map(move |square| self.false_forks(square, fork))
        });
        list.add(5.5, lookalikes);
        list.add(7.0, some(self.forks).map(|forks| Mistake::ShortcutInPassing { forks }));
        list.add(6.5, subsets(self.forks).map(|forks| Mistake::ShortcutInPassing { forks }));
        list.add(7.5, members(self.forks).map(|fork| Mistake::ShortcutInMainRoad { fork }));
        let blue = set_of(self.board.ids().filter(|&id| self.board.get(id).shortcut.is_some()));
        list.add(6.5, members(blue).map(|fork| Mistake::MissedShortcut { forks: only(fork) }));
        list.add(8.0, subsets(blue).map(|forks| Mistake::MissedShortcut { forks }));
    }

    pub(super) fn false_forks(
        &self,
        square: SquareId,
        fork: SquareId,
    ) -> impl Iterator<Item = Mistake> {
        let loops = self.board.walk(fork).take(1).any(|first| self.loops(square, first));
        [false]
            .into_iter()
            .chain(loops.then_some(true))
            .map(move |mover_blocks| Mistake::FalseFork { square, fork, mover_blocks })
    }

    fn can_land_on_own_score(&self, squares: SquareSet) -> bool {
        members(squares).any(|from| {
            let alike = self.scoring_like(from);
            self.board.walk(from).take(self.faces.into()).any(|to| contains(alike, to))
        })
    }
}

fn some(set: SquareSet) -> Option<SquareSet> {
    (!set.is_empty()).then_some(set)
}

/// Every subset of a small set. Of a larger one: the whole, each member, and the rest without each.
fn subsets(set: SquareSet) -> impl Iterator<Item = SquareSet> {
    const SMALL: usize = 4;
    let subsets: Vec<SquareSet> = if set.len() <= SMALL {
        set.subsets().collect()
    } else {
        members(set).flat_map(|id| [only(id), set & !only(id)]).chain([set]).collect()
    };
    subsets.into_iter()
}
