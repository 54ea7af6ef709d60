//! The `yut` program.

fn main() {}
