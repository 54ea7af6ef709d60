//! How programs go wrong, which inputs show it, and what a program's answers say about it.

pub mod diagnose;
pub mod mistake;
pub mod plays;
pub mod random;
pub mod slip;
pub mod suite;
