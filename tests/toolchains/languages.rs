//! Every language's files as learners save them, on sound toolchains and on broken ones.

mod habits;
mod jvm;
#[cfg(unix)]
mod machine;

use std::path::Path;

use serde_json::Value;
use snapbox::cmd::Command;

use crate::support::{Expect, Scratch, yut};

/// The answer is 190, so a program need not solve anything to be accepted.
const DICE: &str = "1 2 3 4 1 2 3 4 1 2";

fn check(path: &Path) -> Command {
    yut("check --input").arg(DICE).arg(path)
}

/// The JSON of a check that ends with `status`.
#[track_caller]
fn judged(name: &str, source: impl AsRef<[u8]>, status: i32) -> Value {
    check(&Scratch::new().file(name, source)).arg("--json").json(status)
}

fn message(result: &Value) -> &str {
    result["message"].as_str().unwrap()
}
