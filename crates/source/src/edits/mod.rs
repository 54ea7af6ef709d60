//! Lists the small edits that could mend a program. They use only what the program itself says,
//! and know nothing of the game: which of them helps is for a run to show.

mod conditions;
mod edit;
mod forgotten;
mod guards;
mod merges;
mod names;
mod numbers;
mod output;
mod rows;
mod scopes;
mod slips;
mod statements;
#[cfg(test)]
mod tests;
mod types;
mod undo;
mod vocabulary;

use std::collections::HashSet;

pub use self::conditions::is_lookup;
pub use self::edit::{ANY_VALUE, Edit, Family, Form};
pub use self::merges::{Name, Sightings, merges};
pub use self::numbers::{Literal, literals};
pub use self::output::unredirected;
use self::scopes::Scopes;
use self::types::Types;
use self::vocabulary::Vocabulary;
use super::instrument::is_compiled;
use super::syntax::{Style, Syntax};

/// Every edit but those of a single number, least far-fetched first. `choices` is how many
/// alternatives a search has at each step.
pub fn all(syntax: &Syntax, choices: usize) -> Vec<Edit> {
    let (style, words) = (&Style::new(syntax), &Vocabulary::new(syntax));
    let mut edits = [
        guards::for_pieces(syntax, style, words),
        guards::for_parameters(syntax, style, words),
        guards::for_squares(syntax, style, words),
        conditions::exceptions(syntax, style, words),
        conditions::unscored(syntax, style, words),
        conditions::operators(syntax, style),
        conditions::unwrapped(syntax, style),
        conditions::other_brackets(syntax, style),
        numbers::off_by_one(syntax, style),
        numbers::wider_digits(syntax, style),
        numbers::uncounted_steps(syntax, style),
        numbers::shorter_lists(syntax),
        numbers::longer_lists(syntax),
        names::constant_bounds(syntax, choices),
        names::other_variables(syntax),
        names::other_indexes(syntax),
        names::other_strings(syntax),
        statements::jumps(syntax, style),
        statements::missing_cases(syntax, style),
        statements::rearranged(syntax, style),
        statements::block_ends(syntax, style),
        statements::maxima(syntax, style),
        undo::after_recursion(syntax, style),
        undo::before_recursion(syntax, style),
        slips::resets(syntax, style),
        slips::copies(syntax),
        slips::keys(syntax),
        slips::globals(syntax, style),
        forgotten::unchanged(syntax, style),
        forgotten::unstored(syntax, style),
        forgotten::unlike_its_neighbours(syntax, style),
        forgotten::skipped_by_exit(syntax, style),
        forgotten::unclosed(syntax, style),
        forgotten::uncounted_rounds(syntax, style),
        rows::skipped(syntax, style),
        rows::unlisted(syntax),
        output::silenced(syntax, style),
        output::flushed(syntax, style),
    ]
    .concat();
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::new();
    let rules =
        is_compiled(syntax.source.language).then(|| (Scopes::new(syntax), Types::new(syntax)));
    let may_compile = |edit: &Edit| {
        rules.as_ref().is_none_or(|(scopes, types)| {
            scopes.allow(edit, &syntax.source.text) && types.allow(edit)
        })
    };
    edits.retain(|edit| seen.insert(edit.splices.clone()) && may_compile(edit));
    edits
}
