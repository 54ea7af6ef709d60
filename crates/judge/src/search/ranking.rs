//! In which order to try the changes for a goal: those that the diagnosis suggests come first.

use super::goal::Aim;
use super::numbering::Numbering;
use yut_analysis::mistake::{Catalogue, Kind, Mistake};
use yut_engine::board::{SquareId, SquareSet};
use yut_engine::game::Game;
use yut_engine::set::members;
use yut_source::changes::{self, Change, Family, Form, Literal, literals};
use yut_source::syntax::{Role, Syntax};
use yut_source::{Span, Switched};

/// The cost up to which a change is tried in a plain check.
pub const LIKELY: u32 = 6;
/// What a family costs that the kind of mistake does not suggest.
const UNSUGGESTED: u32 = 8;

pub struct Ranking<'a> {
    game: &'a Game,
    shared: SquareSet,
    syntax: &'a Syntax<'a>,
    numbering: Numbering<'a>,
    changes: Vec<Change>,
}

/// The families of change that mend each kind, with what each costs.
fn suggested(kind: Option<Kind>) -> &'static [(Family, u32)] {
    use Family::*;
    let Some(kind) = kind else {
        return &[
            (Undo, 1),
            (OffByOne, 3),
            (Operator, 3),
            (PieceGuard, 3),
            (Jump, 4),
            (Maximum, 4),
            (Entry, 3),
        ];
    };
    match kind {
        Kind::FinishedPieceMoves => &[(PieceGuard, 0), (Jump, 2), (Operator, 6), (OffByOne, 6)],
        Kind::LostTurn => &[(Jump, 0), (Case, 0), (PieceGuard, 5)],
        Kind::FinishBlocks => &[(Exception, 0), (Operator, 5), (Statement, 5)],
        Kind::SplitSquare => &[(Clause, 4), (Entry, 4)],
        Kind::ConfusedSquares => &[(Clause, 3), (Entry, 2)],
        Kind::NoBlocking => &[(Case, 1), (SquareGuard, 1), (Undo, 2), (Clause, 3), (Statement, 4)],
        Kind::FinishedPieceLingers => {
            &[(Operator, 2), (OffByOne, 2), (Exception, 2), (Statement, 2), (Undo, 3)]
        }
        Kind::WrongArrow | Kind::WrongStep | Kind::MissedShortcut => {
            &[(Entry, 0), (OffByOne, 1), (Operator, 2)]
        }
        Kind::WrongScore => &[(Entry, 0), (OffByOne, 3), (Operator, 3)],
        Kind::FinishScores => &[(Entry, 1), (Operator, 1), (OffByOne, 2), (Statement, 3)],
        Kind::FalseShortcut => &[(Exception, 0), (Entry, 2), (Operator, 4), (Statement, 4)],
        Kind::FirstFinishEnds => &[(Jump, 0), (Statement, 4)],
        Kind::FinishIsASquare => &[(Operator, 0), (OffByOne, 1), (Statement, 1), (PieceGuard, 2)],
        Kind::WrongCount | Kind::WrongDistance => &[(OffByOne, 0), (Operator, 1), (Statement, 4)],
        Kind::NotRestored => &[(Undo, 0), (Statement, 2), (Operator, 4)],
        Kind::IncompleteSearch => &[(Maximum, 0), (Jump, 1), (OffByOne, 3), (Undo, 3)],
    }
}

impl<'a> Ranking<'a> {
    pub fn new(catalogue: &'a Catalogue, syntax: &'a Syntax<'a>) -> Self {
        let (game, shared) = (catalogue.game, catalogue.shared_squares());
        let numbering = Numbering { board: &game.board, literals: literals(syntax) };
        Self { game, shared, syntax, numbering, changes: changes::all(syntax) }
    }

    /// The changes worth trying for `aim`, each with its full cost, cheapest first. Those away from
    /// `focus`, which other evidence has pointed at, cost more.
    pub fn for_aim(&self, aim: Aim, focus: Option<&Span>) -> Vec<Change> {
        let part = if let Aim::Cure(part) = aim { part } else { None };
        let suggested = suggested(part.map(Mistake::kind));
        let only_family = match aim {
            Aim::Cure(_) => None,
            Aim::Unblock(_) | Aim::Unmerge(_) | Aim::Unfork => Some(Family::Forced),
            Aim::Silence => Some(Family::Silence),
        };
        let family_cost = |family| match (only_family, family) {
            (Some(only), _) => (family == only).then_some(0),
            (None, Family::Forced | Family::Silence) => None,
            _ => Some(suggested.iter().find(|it| it.0 == family).map_or(UNSUGGESTED, |it| it.1)),
        };
        let is_off_topic = part.map(|part| self.off_topic(part));
        let source = self.syntax.source;
        let is_away = |change: &Change| {
            change.family != Family::Entry
                && focus.is_some_and(|it| {
                    source.line_of(it.start).abs_diff(source.line_of(change.at.start)) > 1
                })
        };
        let corrections = part.map(|part| self.numbering.corrections(part)).unwrap_or_default();
        let general = self.changes.iter().map(|change| {
            (change, 3 * u32::from(is_off_topic.as_ref().is_some_and(|test| test(change))))
        });
        let ranked = corrections.iter().map(|change| (change, 0)).chain(general).filter_map(
            |(change, extra)| {
                let needs_build = change.form == Form::Other && Switched::suits(source.language);
                let own = match aim {
                    Aim::Unfork => self.unlikeness_to_fork(change),
                    Aim::Unmerge(part) => self.unlikeness_to_merge(change, part),
                    // The turn is lost by whoever acts on the test, and not by a helper that answers it.
                    Aim::Unblock(Mistake::LostTurn { .. }) => {
                        change.cost + 4 * u32::from(!self.is_where_pieces_move(change))
                    }
                    // Of several tests, the one that names a square at fault is likeliest to be at fault.
                    Aim::Unblock(part) => {
                        change.cost + 2 * u32::from(!self.names_score(change, part.squares()))
                    }
                    _ => change.cost,
                };
                let cost = own
                    + family_cost(change.family)?
                    + extra
                    + u32::from(needs_build)
                    + 2 * u32::from(is_away(change));
                Some(Change { cost, ..change.clone() })
            },
        );
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_by_key(|change| change.cost);
        ranked
    }

    fn literals_in(&self, change: &Change) -> impl Iterator<Item = &Literal<'a>> {
        let at = change.at.clone();
        self.numbering.literals.iter().filter(move |it| at.contains(&it.node.span().start))
    }

    fn names_score(&self, change: &Change, mut squares: impl Iterator<Item = SquareId>) -> bool {
        let is_named = |score: u16| self.literals_in(change).any(|it| it.value == i64::from(score));
        squares.any(|square| is_named(self.game.board.get(square).score))
    }

    /// Whether a change of a number or an operator has nothing to do with what `part` is about.
    fn off_topic(&self, part: Mistake) -> impl Fn(&Change) -> bool {
        let concerns = self.numbering.concerns(part);
        let counts = [self.game.turns(), self.game.pieces()].map(|it| it as i64);
        let is_count = move |it: &Literal| counts.iter().any(|count| count.abs_diff(it.value) <= 1);
        move |change| {
            let mut literals = self.literals_in(change);
            matches!(change.family, Family::OffByOne | Family::Operator)
                && match part.kind() {
                    Kind::WrongCount => !literals.any(is_count),
                    Kind::WrongDistance | Kind::FinishIsASquare => literals.any(is_count),
                    Kind::WrongStep | Kind::WrongArrow => !literals.any(&concerns),
                    _ => false,
                }
        }
    }

    fn is_where_pieces_move(&self, change: &Change) -> bool {
        let functions = self.syntax.all(Role::Function);
        let scope = functions.filter(|it| it.span().contains(&change.at.start)).last();
        scope
            .is_none_or(|it| it.recurses() || it.stores().any(|(target, _)| !target.is(Role::Name)))
    }

    /// A test that joins the routes is one that is forced to fail. It names a shared square by its
    /// score, or by its several numbers.
    fn unlikeness_to_merge(&self, change: &Change, part: Mistake) -> u32 {
        match change {
            _ if !fails(change) => UNSUGGESTED,
            _ if self.names_score(change, part.squares()) => 0,
            _ if self.names_score(change, members(self.shared)) => 1,
            _ if self.literals_in(change).nth(2).is_some() => 2,
            _ => UNSUGGESTED,
        }
    }

    /// A test for a fork is one that is forced to fail, and it mostly names a fork.
    fn unlikeness_to_fork(&self, change: &Change) -> u32 {
        let board = &self.game.board;
        let forks = board.ids().filter(|&it| board.get(it).shortcut.is_some());
        let aliases: Vec<_> = forks.flat_map(|fork| self.numbering.aliases(fork)).collect();
        let names_a_fork = self.literals_in(change).any(|it| aliases.contains(&it.value));
        if !fails(change) { UNSUGGESTED } else { 2 * u32::from(!names_a_fork) }
    }
}

/// Whether a forced condition is made false.
fn fails(change: &Change) -> bool {
    change.edits[0].replacement.starts_with(['f', 'F', '0'])
}
