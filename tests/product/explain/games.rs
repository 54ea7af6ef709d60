//! Games that are hard to draw.

use std::path::PathBuf;

use crate::support::Scratch;

const AWKWARD_NAME: &str = r#"</script><b>\"한글\" & \u001b[2J {piece}"#;

pub const TINY: &str = r#"
format = 1
name = "Tiny"
pieces = 2
turns = 7
faces = 3

[squares]
start = { next = "a" }
a = { score = 5, next = "b", shortcut = "c" }
b = { score = 7, next = "c", at = [1.0, 0.5] }
c = { score = 9, next = "finish" }
"#;

/// A game of 64 squares and 1,000 turns with awkward names, and a file of dice for it.
pub fn large_game(scratch: &Scratch) -> (PathBuf, String) {
    let name = |index: usize| match index {
        ..62 => format!("\"{AWKWARD_NAME}{}{index:02}\"", "칸".repeat(30)),
        _ => "\"finish\"".to_owned(),
    };
    let mut text = format!("format = 1\nname = \"{AWKWARD_NAME}\"\n");
    text += &format!("pieces = 4\nturns = 1000\nfaces = 9\n[squares]\nstart.next = {}\n", name(0));
    for index in 0..62 {
        let (score, next) = (10_000 - index * index * 37 % 9_000, name(index + 1));
        let shortcut = (index % 11 == 5).then(|| format!(", shortcut = {}", name(index + 17)));
        let shortcut = shortcut.unwrap_or_default();
        text += &format!("{} = {{ score = {score}, next = {next}{shortcut} }}\n", name(index));
    }
    let dice = (0..1000).map(|turn| format!("{} ", turn * turn * 7 % 9 + 1)).collect();
    (scratch.file("large.toml", text), dice)
}
