//! All the edits that may be tried for a fault, in one order: by how likely the kind of edit is,
//! how suspect its place is, and what a trial costs.

use std::collections::{BTreeSet, HashMap};

use yut_analysis::mistake::{Kind, Mistake};
use yut_source::Span;
use yut_source::edits::{ANY_VALUE, Edit, Family, Form, Literal, literals};

use yut_source::syntax::Role;

use crate::budgets;
use crate::fault::{Evidence, Fault};
use crate::steer::{EditId, Means, Steered};

/// For a family that seldom mends this kind of fault.
const UNUSUAL: u32 = 4;
/// For an edit that needs a build of its own.
const LONE_BUILD: u32 = 5;

pub struct Queue<'a> {
    literals: Vec<Literal<'a>>,
    /// Those that the fault all but spells out. They come before the rest.
    foremost: Vec<EditId>,
    /// Each with its cost.
    waiting: BTreeSet<(u32, EditId)>,
    /// Those that are worth trying only once their place is known to matter.
    dormant: Vec<EditId>,
    woken: Vec<Span>,
    lone_builds: usize,
}

/// The families of edit that usually mend a fault.
fn usual(fault: &Fault) -> &'static [Family] {
    use Family::*;
    match (&fault.evidence, fault.kind) {
        (Evidence::Output, _) => &[Silence],
        (Evidence::Search(opening), _) if opening.rest.len() > 5 => &[Key, Maximum],
        (Evidence::Search(_), _) | (_, Some(Kind::NotRestored)) => {
            &[Undo, Reset, Copy, DeepCopy, Key, Maximum, Jump, Statement]
        }
        (Evidence::NoPlay, _) => &[Flush, Global, Copy, Bound, Forgotten, Operator, OffByOne, Name],
        (_, Some(Kind::FinishedPieceMoves)) => &[PieceGuard, Jump],
        (_, Some(Kind::LostTurn | Kind::FirstFinishEnds)) => &[Jump, Case, Statement],
        (_, Some(Kind::FinishBlocks | Kind::FinishedPieceLingers)) => {
            &[Exception, PieceGuard, Operator, Forgotten]
        }
        (_, Some(Kind::FalseShortcut | Kind::FinishScores)) => {
            &[Exception, Operator, OffByOne, Entry, Forgotten]
        }
        (_, Some(Kind::NoBlocking)) => {
            &[Case, SquareGuard, Operator, OffByOne, Clause, Jump, Forgotten, Entry]
        }
        (_, Some(Kind::SplitSquare | Kind::ConfusedSquares)) => {
            &[Clause, Operator, OffByOne, Forgotten, Entry]
        }
        (_, Some(Kind::IncompleteSearch | Kind::WrongCount)) => {
            &[Bound, Name, OffByOne, Operator, Jump, Maximum]
        }
        (_, Some(Kind::WrongDistance)) => &[OffByOne, Operator, Forgotten, Exception, Entry],
        (_, Some(_)) => &[Entry, OffByOne, Operator, Forgotten, Row],
        (_, None) => &[Entry, OffByOne, Operator, Forgotten, Row, Statement, Name, Bound, Clause],
    }
}

impl<'a> Queue<'a> {
    pub fn new(steered: &mut Steered<'a>, fault: &Fault) -> Self {
        let (foremost, waiting, dormant, woken, lone_builds) = Default::default();
        let mut queue = Self {
            literals: literals(steered.syntax),
            foremost,
            waiting,
            dormant,
            woken,
            lone_builds,
        };
        let (mut numbers, mut counts) = (Vec::new(), Vec::new());
        for literal in &queue.literals {
            let (next, game) = (literal.value.saturating_add(1), steered.game);
            // `PIECES = 3` mends every loop that uses it.
            if fault.kind == Some(Kind::WrongCount)
                && [game.pieces(), game.turns()].contains(&(next as usize))
                && !(literal.is_data() || literal.node.is_repeated())
            {
                counts.push(literal.changed_to(next, 0));
            }
            // The size of an array is seldom at fault.
            if literal.node.within(Role::Constant).is_some() {
                numbers.push(literal.changed_to(next, 6));
                continue;
            }
            // One more in an entry also shows whether the play reads it.
            let near: &[(i64, u32)] = match literal.is_data() {
                true if literal.is_index() => &[(1, 3), (-1, 3)],
                true => &[(1, 1), (-1, 7)],
                false => &[(1, 2), (-1, 2), (2, 5), (-2, 5)],
            };
            numbers.extend(
                near.iter().map(|&(step, cost)| {
                    literal.changed_to(literal.value.saturating_add(step), cost)
                }),
            );
            // An entry that is far out of range is no better for one more.
            let plain: &[(i64, u32)] =
                if literal.is_data() { &[(1, 4)] } else { &[(0, 3), (1, 3)] };
            let plain = plain.iter().filter(|(value, _)| *value != literal.value);
            numbers.extend(plain.map(|&(value, cost)| literal.changed_to(value, cost)));
            let score_of = |square| i64::from(game.board.get(square).score);
            numbers.extend(fault.mistakes.iter().filter_map(|&mistake| match mistake {
                Mistake::WrongScore { square, score, .. } if literal.value == i64::from(score) => {
                    Some(literal.changed_to(score_of(square), 0))
                }
                // The square after it may be missing.
                Mistake::WrongArrow { from, .. } if literal.value == score_of(from) => {
                    literal.followed_by(score_of(game.board.get(from).next))
                }
                _ => None,
            }));
        }
        let listed = steered
            .copies
            .edits
            .iter()
            .enumerate()
            .filter(|(_, edit)| !matches!(edit.form, Form::Number(_)));
        let listed = Vec::from_iter(listed.map(|(id, edit)| (edit.cost, id)));
        let is_special = match &fault.evidence {
            Evidence::Moves(moves) => moves.iter().all(|wrong| wrong.is_right_elsewhere),
            evidence => steered.is_proved && matches!(evidence, Evidence::Answers),
        };
        for (cost, id) in listed.into_iter().chain(with_ids(steered, numbers)) {
            let family = steered.copies.edits[id].family;
            // Where no move is always wrong, another number in a special case would just move it.
            if family == Family::SpecialCase && is_special
                || family == Family::Reference && matches!(fault.evidence, Evidence::NoPlay)
            {
                queue.foremost.push(id);
            } else if (family == Family::Silence) != matches!(fault.evidence, Evidence::Output) {
                continue;
            } else if cost >= ANY_VALUE {
                queue.dormant.push(id);
            } else {
                queue.add(
                    steered,
                    cost + if usual(fault).contains(&family) { 0 } else { UNUSUAL },
                    id,
                );
            }
        }
        queue.foremost.extend(with_ids(steered, counts).into_iter().map(|(_, id)| id).take(2));
        queue.foremost.retain(|&id| is_free(steered, id));
        queue
    }

    fn add(&mut self, steered: &Steered, cost: u32, id: EditId) {
        let copies = &steered.copies;
        if is_free(steered, id) {
            let is_lone = copies.is_compiled() && copies.means(id) == Means::Text;
            self.waiting.insert((cost + if is_lone { LONE_BUILD } else { 0 }, id));
        }
    }

    pub fn cheapest(&self) -> Option<u32> {
        self.foremost.first().map(|_| 0).or(self.waiting.first().map(|&(cost, _)| cost))
    }

    /// The cheapest edits that are left, and what must be built for them. What is ready comes before
    /// any build, and a build has the switches of later edits too.
    pub fn next(&mut self, steered: &Steered) -> (Vec<EditId>, Vec<EditId>) {
        if !self.foremost.is_empty() {
            return (self.foremost.clone(), std::mem::take(&mut self.foremost));
        }
        let (copies, cheapest) = (&steered.copies, self.cheapest());
        let is_ready = |&(_, id): &(u32, EditId)| copies.is_ready(&steered.cures, id);
        let needs_switch =
            |entry: &(u32, EditId)| !is_ready(entry) && copies.means(entry.1) == Means::Switch;
        let tier = Vec::from_iter(
            self.waiting.iter().copied().take_while(|&(cost, _)| Some(cost) == cheapest),
        );
        let (mut turn, mut to_build) =
            (Vec::from_iter(tier.iter().copied().filter(is_ready)), Vec::new());
        if turn.is_empty() && tier.iter().any(needs_switch) {
            to_build
                .extend(self.waiting.iter().copied().filter(needs_switch).take(budgets::SWITCHES));
            turn.extend(tier.iter().filter(|entry| to_build.contains(entry)));
        } else if turn.is_empty() {
            self.waiting.pop_first();
            self.lone_builds += 1;
            turn.extend(tier.first().filter(|_| self.lone_builds <= budgets::LONE_BUILDS));
            to_build.extend(&turn);
        }
        self.waiting.retain(|entry| !turn.contains(entry));
        let ids = |entries: Vec<(u32, EditId)>| entries.into_iter().map(|(_, id)| id).collect();
        (ids(turn), ids(to_build))
    }

    pub fn is_awake(&self, at: &Span) -> bool {
        self.woken.contains(at)
    }

    /// An edit at `probe`'s place changed what the wrong play does, so other values are tried there.
    pub fn wake(&mut self, steered: &mut Steered, probe: EditId, cost: u32, fault: &Fault) {
        let at = steered.copies.edits[probe].at.clone();
        if self.is_awake(&at) {
            return;
        }
        self.woken.push(at.clone());
        let same_place = Vec::from_iter(
            self.dormant.extract_if(.., |&mut id| steered.copies.edits[id].at == at),
        );
        let mut woken = Vec::from_iter(same_place.into_iter().map(|id| (cost + 1, id)));
        if let Some(index) = self.literals.iter().position(|literal| literal.node.span() == at) {
            let literal = &self.literals[index];
            let scores = steered.game.board.squares.iter().map(|square| i64::from(square.score));
            let values = BTreeSet::from_iter(
                self.literals.iter().map(|literal| literal.value).chain(scores),
            );
            let mut values =
                Vec::from_iter(values.into_iter().filter(|&value| value != literal.value));
            values.sort_by_key(|value| value.abs_diff(literal.value));
            let mut edits = Vec::from_iter(
                values
                    .into_iter()
                    .take(ANY_VALUE as usize * 2)
                    .map(|value| literal.changed_to(value, cost)),
            );
            // The entry that the move should have read may be missing, here or just before.
            let gain = fault.moves().first().map(|wrong| i64::from(wrong.ruling.gain));
            let beside = self.literals[index.saturating_sub(1)..=index].iter();
            edits.extend(beside.filter_map(|literal| {
                Some(Edit { cost: cost + 1, ..literal.followed_by(gain?)? })
            }));
            woken.extend(with_ids(steered, edits));
        }
        for (cost, id) in woken {
            self.add(steered, cost, id);
        }
    }
}

/// Whether no cure has changed its place.
fn is_free(steered: &Steered, id: EditId) -> bool {
    let edits = &steered.copies.edits;
    steered.cures.iter().all(|&cure| !edits[cure].overlaps(&edits[id]))
}

/// Each with its cost and its id. One that is known keeps the id that it has.
fn with_ids(steered: &mut Steered, edits: Vec<Edit>) -> Vec<(u32, EditId)> {
    let known = &mut steered.copies.edits;
    let mut ids: HashMap<_, _> =
        known.iter().enumerate().map(|(id, edit)| (edit.splices.clone(), id)).collect();
    let mut cheapest = std::collections::BTreeMap::new();
    for edit in edits {
        let (cost, next) = (edit.cost, known.len());
        let id = *ids.entry(edit.splices.clone()).or_insert(next);
        known.extend((id == next).then_some(edit));
        cheapest.entry(id).and_modify(|least: &mut u32| *least = cost.min(*least)).or_insert(cost);
    }
    cheapest.into_iter().map(|(id, cost)| (cost, id)).collect()
}
