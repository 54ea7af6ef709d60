//! Tests that need more than Rust and gcc: other languages, the judges' tools and a browser.
//! `scripts/test.sh` installs all of that, and runs them.

#[path = "../support/mod.rs"]
mod support;

#[path = "../support/planted.rs"]
mod planted;

mod check;
mod claims;
#[cfg(target_os = "linux")]
mod confinement;
mod diagnose;
mod drafts;
mod export;
mod languages;
mod page;
mod places;
mod readme;
mod steering;
