//! A backtracking search that keeps a route and an index for each piece, and puts back only the
//! index. So a piece that once took a shortcut is on it in every play that is tried later.

use super::form::RouteStyle;
use super::tally::{Outcome, Tally};
use yut_engine::board::{Board, FINISH, START};
use yut_engine::position::{MAX_PIECES, Position, TableSquare};
use yut_engine::rules::{Choice, Rules, Step};
use yut_engine::set::{Numbered, contains, only, set_of};

#[derive(Clone, Copy, Default)]
struct Spot {
    /// 0 is the main road.
    route: usize,
    index: usize,
}

struct Search<'a> {
    rules: &'a Rules,
    dice: &'a [u8],
    style: RouteStyle,
    /// The program's lists of squares, without the finish.
    routes: Vec<Vec<TableSquare>>,
    /// For each index of the main road that is a fork, the same place on its shortcut.
    turnings: Vec<Option<Spot>>,
    /// For each square, some step that ends there.
    landings: Vec<Step>,
    places: [Spot; MAX_PIECES],
    tally: Tally,
}

pub(super) fn search(
    board: &Board,
    rules: &Rules,
    dice: &[u8],
    style: RouteStyle,
    tally: Tally,
) -> Option<Outcome> {
    let main_road: Vec<_> = board.road(START).take_while(|&square| square != FINISH).collect();
    let mut routes = vec![Vec::from_iter(main_road.iter().copied().map(TableSquare::from))];
    let mut turnings = vec![None; main_road.len()];
    for (index, &fork) in main_road.iter().enumerate() {
        if board.get(fork).shortcut.is_some() {
            let lead_in = if style.counts_from_fork { 0 } else { index };
            let onward = std::iter::successors(Some(fork.into()), |&at| Some(rules.step(at, 1).to));
            let shortcut =
                onward.take(rules.squares).take_while(|&square| !contains(rules.finished, square));
            turnings[index] = Some(Spot { route: routes.len(), index: lead_in });
            routes.push(routes[0][..lead_in].iter().copied().chain(shortcut).collect());
        }
    }
    let free = |to| Step { blockers: Step::blockers_of(to), ..Step::none(to) };
    let mut landings: Vec<_> = (0..rules.squares).map(TableSquare::at).map(free).collect();
    for step in rules.steps.iter().filter(|step| **step != Step::none(step.to)) {
        landings[step.to.index()] = *step;
    }
    let places = Default::default();
    let mut search = Search { rules, dice, style, routes, turnings, landings, places, tally };
    search.turn(0, 0);
    search.tally.into_outcome()
}

impl Search<'_> {
    fn turn(&mut self, turn: usize, total: u32) {
        if !self.tally.step() {
            return;
        }
        let Some(&die) = self.dice.get(turn) else { return self.tally.count(total) };
        let pieces = 0..self.rules.pieces;
        let occupied = set_of(pieces.clone().map(|piece| self.square(self.places[piece])));
        if self.rules.counts_when_stuck(occupied) {
            self.tally.count(total);
        }
        for piece in pieces {
            let before = self.places[piece];
            let Some((after, choice)) = self.choose(piece, die) else { continue };
            self.places[piece] = after;
            self.tally.play.push(choice);
            self.turn(turn + 1, total + u32::from(choice.gain));
            self.tally.play.pop();
            self.places[piece].index = before.index;
        }
    }

    /// Where `die` takes `piece`, if it may be chosen.
    fn choose(&self, piece: usize, die: u8) -> Option<(Spot, Choice)> {
        let before = self.places[piece];
        let from = self.square(before);
        if from == TableSquare::FINISH {
            let idle = Position::OPENING.with(piece, from);
            let choice = self.rules.choice(idle, only(from), piece, die);
            return choice.legal.then_some((before, choice));
        }
        let mut after = self.turned(before, !self.style.turns_on_landing);
        after.index += usize::from(die);
        let after = self.turned(after, self.style.turns_on_landing);
        let Step { to, gain, blockers } = self.landings[self.square(after).index()];
        let mut others = (0..self.rules.pieces).filter(|&other| other != piece);
        let is_blocked = others.any(|other| contains(blockers, self.square(self.places[other])));
        (!is_blocked)
            .then_some((after, Choice { piece, from, to, gain, legal: true, repeats: false }))
    }

    fn turned(&self, place: Spot, turns_now: bool) -> Spot {
        let turning = self.turnings.get(place.index).filter(|_| turns_now && place.route == 0);
        turning.copied().flatten().unwrap_or(place)
    }

    fn square(&self, place: Spot) -> TableSquare {
        self.routes[place.route].get(place.index).copied().unwrap_or(TableSquare::FINISH)
    }
}
