//! Dice Yut, solved exactly.

#[cfg(feature = "cli")]
#[allow(dead_code, unused_imports)]
mod runner;
