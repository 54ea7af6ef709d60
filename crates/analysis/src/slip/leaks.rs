//! A backtracking search that forgets to undo one thing.

use super::form::{Leak, Style};
use super::tally::{Outcome, Tally};
use yut_engine::position::{MAX_PIECES, Position, TableSet, TableSquare};
use yut_engine::rules::{Choice, Rules};
use yut_engine::set::{contains, only};

/// The fields from `position` on are the program's own global variables.
struct Search<'a> {
    rules: &'a Rules,
    dice: &'a [u8],
    leak: Leak,
    style: Style,
    tally: Tally,
    position: Position,
    marks: TableSet,
    has_finished: [bool; MAX_PIECES],
    total: u32,
}

pub(super) fn search(
    rules: &Rules,
    dice: &[u8],
    leak: Leak,
    style: Style,
    tally: Tally,
) -> Option<Outcome> {
    let mut search = Search {
        rules,
        dice,
        leak,
        style,
        tally,
        position: Position::OPENING,
        marks: TableSet::EMPTY,
        has_finished: [false; _],
        total: 0,
    };
    search.turn(0);
    search.tally.into_outcome()
}

impl Search<'_> {
    fn turn(&mut self, turn: usize) {
        if !self.tally.step() {
            return;
        }
        let Some(&die) = self.dice.get(turn) else { return self.tally.count(self.total) };
        let rules = self.rules;
        if self.style.counts_when_finished
            && rules.counts_when_stuck(self.position.occupied(rules.pieces))
        {
            self.tally.count(self.total);
        }
        let total_before = self.total;
        for piece in 0..rules.pieces {
            let from = self.position.square(piece);
            let is_waiting = from == TableSquare::START && self.position.repeats(piece);
            if self.has_finished[piece] || self.style.skips_waiting && is_waiting {
                continue;
            }
            let occupied = match self.style.keeps_marks {
                true => self.marks | only(from),
                false => self.position.occupied(rules.pieces),
            };
            let choice = rules.choice(self.position, occupied, piece, die);
            if choice.legal {
                self.make(choice, total_before);
                self.turn(turn + 1);
                self.undo(choice);
            }
        }
        if self.leak == Leak::LocalTotal {
            self.total = total_before;
        }
    }

    fn make(&mut self, choice: Choice, total_before: u32) {
        self.position = choice.apply(self.position);
        self.marks = self.marks & !only(choice.from) | only(choice.to);
        self.total = self.total.saturating_add(choice.gain.into());
        if self.leak == Leak::FinishedFlag {
            self.has_finished[choice.piece] = contains(self.rules.finished, choice.to);
        }
        // To whoever reads the play, what has leaked since the turn began is part of this gain.
        let gain = u16::try_from(self.total - total_before).unwrap_or(u16::MAX);
        self.tally.play.push(Choice { gain, ..choice });
    }

    fn undo(&mut self, choice: Choice) {
        self.tally.play.pop();
        if self.leak != Leak::Position {
            self.position = self.position.with(choice.piece, choice.from);
        }
        if !matches!(self.leak, Leak::NewMark | Leak::BothMarks) {
            self.marks &= !only(choice.to);
        }
        if !matches!(self.leak, Leak::OldMark | Leak::BothMarks) {
            self.marks |= only(choice.from);
        }
        if !matches!(self.leak, Leak::LocalTotal | Leak::GlobalTotal) {
            self.total -= u32::from(choice.gain);
        }
    }
}
