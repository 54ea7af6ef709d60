//! One small change that a person might make to a program.

use crate::syntax::Node;
use crate::{Edit, Span};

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
    /// Output that is removed.
    Silence,
}

/// What a change replaces, which says how it can be switched on at run time.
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
pub struct Change {
    pub edits: Vec<Edit>,
    pub family: Family,
    pub form: Form,
    /// What to point at.
    pub at: Span,
    /// How far-fetched it is within its family, from 0. A step of 1 is about half as likely.
    pub cost: u32,
}

impl Change {
    pub(super) fn expression(family: Family, node: Node, replacement: String, cost: u32) -> Self {
        let edits = vec![Edit { span: node.span(), replacement }];
        let form = if node.is_fixed_when_compiled() { Form::Other } else { Form::Expression };
        Self { edits, family, form, at: node.span(), cost }
    }

    pub(super) fn statements(family: Family, at: Node, edits: Vec<Edit>, cost: u32) -> Self {
        Self { edits, family, form: Form::Statements, at: at.span(), cost }
    }

    pub fn built_alone(self) -> Self {
        Self { form: Form::Other, ..self }
    }
}

/// 0 if `is_likely`, and otherwise `cost`.
pub(super) fn unless(is_likely: bool, cost: u32) -> u32 {
    if is_likely { 0 } else { cost }
}
