//! Tests of the library and the program from outside. They share one binary, to link only once.

mod oracle;
mod support;

mod check;
mod custom;
mod diagnose;
mod engine;
mod explain;
mod export;
mod game_files;
mod readme;
mod solve;
