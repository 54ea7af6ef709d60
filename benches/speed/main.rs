//! The tables of docs/performance.md. Words on the command line choose among their rows.
#![allow(clippy::print_stdout)]

mod earlier;
mod inputs;
mod judging;
mod meter;
mod plain;
mod process;
mod solves;
mod solving;
mod waits;

use std::cell::LazyCell;

fn main() {
    let plain = LazyCell::new(solving::time_plain_search);
    waits::run();
    solving::run(&|| *plain);
    judging::run(&|| *plain);
}
