//! Lists the small changes that could mend a program. They use only what the program itself says,
//! and know nothing of the game: which of them helps is for a run to show.

mod change;
mod conditions;
mod forgotten;
mod guards;
mod numbers;
mod output;
mod rows;
mod scopes;
mod statements;
#[cfg(test)]
mod tests;
mod undo;
mod vocabulary;

use std::collections::HashSet;

pub use self::change::{Change, Family, Form};
pub use self::numbers::{Literal, literals};
pub use self::rows::ANY_VALUE;
use self::scopes::Scopes;
use self::vocabulary::Vocabulary;
use super::instrument::is_compiled;
use super::syntax::{Style, Syntax};

/// Every change but those of a single number, least far-fetched first.
pub fn all(syntax: &Syntax) -> Vec<Change> {
    let (style, words) = (&Style::new(syntax), &Vocabulary::new(syntax));
    let mut changes = [
        guards::for_pieces(syntax, style, words),
        guards::for_squares(syntax, style, words),
        conditions::exceptions(syntax, style, words),
        conditions::unscored(syntax, style, words),
        conditions::operators(syntax, style),
        numbers::off_by_one(syntax, style),
        numbers::uncounted_steps(syntax, style),
        numbers::shorter_lists(syntax),
        numbers::longer_lists(syntax),
        statements::jumps(syntax, style),
        statements::missing_cases(syntax, style),
        statements::rearranged(syntax, style),
        statements::maxima(syntax, style),
        undo::after_recursion(syntax, style),
        undo::before_recursion(syntax, style),
        forgotten::unchanged(syntax, style),
        forgotten::unstored(syntax, style),
        forgotten::unlike_its_neighbours(syntax, style),
        rows::skipped(syntax, style),
        output::silenced(syntax, style),
    ]
    .concat();
    changes.sort_by_key(|change| change.cost);
    let mut seen = HashSet::new();
    let scopes = is_compiled(syntax.source.language).then(|| Scopes::new(syntax));
    let may_compile = |change: &Change| {
        scopes.as_ref().is_none_or(|scopes| scopes.allow(change, &syntax.source.text))
    };
    changes.retain(|change| seen.insert(change.edits.clone()) && may_compile(change));
    changes
}
