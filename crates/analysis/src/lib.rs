//! How programs go wrong, which inputs show it, and what a program's answers say about it.

pub mod diagnose;
pub mod mistake;
pub mod plays;
pub mod random;
pub mod slip;
pub mod suite;

/// At most `most` of `items`, from all along them.
pub fn spread<T>(items: &[T], most: usize) -> impl ExactSizeIterator<Item = &T> {
    items.iter().step_by(items.len().div_ceil(most).max(1))
}
