//! Tests of the library and the program from outside. They share one binary, to link only once.

mod oracle;
mod seeded;
#[path = "../support/mod.rs"]
mod support;

mod cases;
mod check;
mod custom;
mod diagnose;
mod engine;
mod explain;
mod export;
mod files;
mod game_files;
mod messages;
mod promises;
mod readme;
mod solve;
mod verdicts;
