//! The edits that are tried for a fault, in stages from the likeliest on.

use std::collections::BTreeSet;

use yut_analysis::mistake::{Kind, Mistake};
use yut_engine::game::Game;
use yut_source::changes::{self, ANY_VALUE, Change, Family, Literal, literals};
use yut_source::syntax::Syntax;

/// That of an index is higher.
pub const NUDGE_COST: u32 = 2;

pub struct Edits<'a> {
    pub literals: Vec<Literal<'a>>,
    others: Vec<Change>,
    /// What a wrong entry may have been meant to be: a number that the program has, or a score.
    values: BTreeSet<i64>,
}

/// The families of edit that usually mend a kind of fault.
fn usual(kind: Option<Kind>) -> &'static [Family] {
    use Family::*;
    match kind {
        Some(Kind::FinishedPieceMoves) => &[PieceGuard, Jump],
        Some(Kind::LostTurn | Kind::FirstFinishEnds) => &[Jump, Case],
        Some(Kind::FinishBlocks | Kind::FalseShortcut | Kind::FinishScores) => {
            &[Exception, Operator]
        }
        Some(Kind::NoBlocking) => &[Case, SquareGuard, Operator, Clause, Jump, Forgotten],
        Some(Kind::SplitSquare | Kind::ConfusedSquares) => &[Clause, Operator, Forgotten],
        Some(Kind::NotRestored) => &[Undo, Statement],
        Some(Kind::IncompleteSearch | Kind::NeedsEveryDie) => &[Maximum, Jump, Operator, Undo],
        None => &[Operator, Statement, Undo, Forgotten, Row, PieceGuard],
        _ => &[Operator, OffByOne, Forgotten, Row],
    }
}

/// Whether a kind is more often mended by new code than by another number.
pub fn wants_code(kind: Option<Kind>) -> bool {
    use Kind::{FinishBlocks, FinishedPieceMoves, LostTurn, NotRestored};
    matches!(kind, Some(FinishedPieceMoves | LostTurn | FinishBlocks | NotRestored))
}

/// Whether a kind mostly lies in how the board is modelled, which no far-fetched edit will mend.
pub fn wants_redesign(kind: Option<Kind>) -> bool {
    matches!(kind, Some(Kind::SplitSquare | Kind::ConfusedSquares))
}

impl<'a> Edits<'a> {
    pub fn new(syntax: &'a Syntax, game: &Game) -> Self {
        /// More than any table of a board has.
        const MAX_VALUES: usize = 80;
        let literals = literals(syntax);
        let scores = game.board.squares.iter().map(|square| i64::from(square.score));
        let mut values = Vec::from_iter(
            literals.iter().map(|literal| literal.value).chain(scores).collect::<BTreeSet<_>>(),
        );
        values.sort_by_key(|value| value.abs());
        Self {
            literals,
            others: changes::all(syntax),
            values: values.into_iter().take(MAX_VALUES).collect(),
        }
    }

    /// Each number of the logic one off, and each entry of a table one more: that also shows which
    /// entries a play reads.
    pub fn nudges(&self) -> Vec<Change> {
        let nudges =
            |literal: &Literal| {
                let steps: &[i64] =
                    if literal.is_data() && !literal.is_argument() { &[1] } else { &[1, -1] };
                Vec::from_iter(steps.iter().map(|step| {
                    literal.changed_to(literal.value.saturating_add(*step), NUDGE_COST)
                }))
            };
        self.literals.iter().flat_map(nudges).collect()
    }

    /// Every likely value for the entries at `read`, and the numbers of the logic two off.
    /// A crash hides what it read, so after one every entry is tried a little off.
    pub fn retyped(&self, read: &[usize], has_crashed: bool) -> Vec<Change> {
        let retyped = |literal: &Literal| {
            let near = [-1, 2, -2].map(|step| literal.value.saturating_add(step));
            let values = match (literal.is_data(), read.contains(&literal.node.span().start)) {
                (true, true) => near
                    .iter()
                    .chain(self.values.iter().filter(|value| !near.contains(value)))
                    .copied()
                    .collect(),
                (true, false) if literal.is_index() || read.is_empty() || has_crashed => {
                    near.to_vec()
                }
                (true, false) => Vec::new(),
                (false, _) => near[1..].to_vec(),
            };
            let values = values.into_iter().filter(|&value| value != literal.value);
            Vec::from_iter(values.map(|value| literal.changed_to(value, 3)))
        };
        self.literals.iter().flat_map(retyped).collect()
    }

    /// The right score, wherever the program has one that `mistakes` say is wrong.
    pub fn rescored(&self, mistakes: &[Mistake], game: &Game) -> Vec<Change> {
        let mut changes = Vec::new();
        for mistake in mistakes {
            let &Mistake::WrongScore { square, score, .. } = mistake else { continue };
            let wrong = self.literals.iter().filter(|literal| literal.value == i64::from(score));
            let right = game.board.get(square).score.into();
            changes.extend(wrong.map(|literal| literal.changed_to(right, 0)));
        }
        changes
    }

    /// A list with one entry more, before or after one at `read`.
    pub fn lengthened(&self, read: &[usize], scores: &[i64]) -> Vec<Change> {
        let is_read = |literal: &Literal| read.contains(&literal.node.span().start);
        let before = self
            .literals
            .windows(2)
            .filter(|pair| is_read(&pair[1]) || is_read(&pair[0]))
            .map(|pair| &pair[0]);
        before
            .flat_map(|literal| scores.iter().filter_map(|&score| literal.followed_by(score)))
            .collect()
    }

    /// All that is no single number, with the usual families for `kind` first.
    pub fn others(&self, kind: Option<Kind>) -> Vec<Change> {
        const UNUSUAL: u32 = 4;
        let ranked = |change: &Change| Change {
            cost: change.cost + if usual(kind).contains(&change.family) { 0 } else { UNUSUAL },
            ..change.clone()
        };
        let is_due = |change: &&Change| match change.family {
            Family::Row => change.cost < ANY_VALUE,
            family => family != Family::Silence,
        };
        let mut others = Vec::from_iter(self.others.iter().filter(is_due).map(ranked));
        others.sort_by_key(|change| change.cost);
        others
    }

    pub fn of_family(&self, family: Family) -> Vec<Change> {
        self.others.iter().filter(|change| change.family == family).cloned().collect()
    }
}
