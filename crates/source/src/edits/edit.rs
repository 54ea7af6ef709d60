//! One small edit that a person might make to a program.

use crate::syntax::Node;
use crate::{Span, Splice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// A new `if` that skips a piece, by where it stands.
    PieceGuard,
    /// A new `if` that skips a move, by what is on its square.
    SquareGuard,
    /// One more clause in a condition.
    Exception,
    /// One clause fewer, or `and` for `or`.
    Clause,
    Operator,
    /// A number or a bound, one more or one less.
    OffByOne,
    /// A loop that goes through all the pieces.
    Bound,
    /// An `if` outside the search is removed.
    SpecialCase,
    /// Another number, or one more or fewer in a list.
    Entry,
    /// Another way out: `return` for `continue`, or `false` for `true`.
    Jump,
    /// A missing `else`.
    Case,
    Undo,
    /// A step that was left out.
    Forgotten,
    /// What is left out of a table that is filled one entry, or one branch, at a time.
    Row,
    /// A statement that is moved, copied or removed.
    Statement,
    /// An assignment that keeps only the better value.
    Maximum,
    /// Another variable, another string, or a constant for a variable.
    Name,
    /// What outlives a play or a choice is set anew.
    Reset,
    /// A copy in place of the thing itself.
    Copy,
    /// A copy of a list's items as well as of the list.
    DeepCopy,
    /// The thing itself in place of a copy.
    Reference,
    /// One more part in the key of a memo.
    Key,
    /// Several values that stand for one square become one.
    Merge,
    Flush,
    /// Python's `global`.
    Global,
    /// Output that is removed.
    Silence,
}

/// What an edit replaces, which says how it can be switched on at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One number, by this one.
    Number(i64),
    Expression,
    Statements,
    /// It needs a build of its own.
    Other,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub splices: Vec<Splice>,
    pub family: Family,
    pub form: Form,
    /// What to point at.
    pub at: Span,
    /// The variable that it is about, where that is changed or read.
    pub subject: Option<Span>,
    /// How far-fetched it is within its family, from 0. A step of 1 is about half as likely.
    pub cost: u32,
}

impl Edit {
    pub(super) fn expression(family: Family, node: Node, replacement: String, cost: u32) -> Self {
        let splices = vec![Splice { span: node.span(), replacement }];
        let form = if node.is_fixed_when_compiled() { Form::Other } else { Form::Expression };
        Self { splices, family, form, at: node.span(), subject: None, cost }
    }

    pub(super) fn statements(family: Family, at: Node, splices: Vec<Splice>, cost: u32) -> Self {
        Self { splices, family, form: Form::Statements, at: at.span(), subject: None, cost }
    }

    pub(super) fn built_alone(self) -> Self {
        Self { form: Form::Other, ..self }
    }

    pub(super) fn about(self, subject: Node) -> Self {
        Self { subject: Some(subject.span()), ..self }
    }

    /// Whether it may let an index go further than it did.
    pub fn may_overstep(&self) -> bool {
        matches!(
            self.family,
            Family::OffByOne
                | Family::Bound
                | Family::Operator
                | Family::Clause
                | Family::Name
                | Family::Statement
        )
    }

    /// Whether the two cannot both be made.
    pub fn overlaps(&self, other: &Self) -> bool {
        let hits = |own: &Splice| other.splices.iter().any(|splice| splice.overlaps(own));
        self.splices == other.splices || self.splices.iter().any(hits)
    }
}

/// The cost of a value that is worth trying only once its place is known to matter.
pub const ANY_VALUE: u32 = 40;

/// 0 if `is_likely`, and otherwise `cost`.
pub(super) fn unless(is_likely: bool, cost: u32) -> u32 {
    if is_likely { 0 } else { cost }
}
