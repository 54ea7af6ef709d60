//! Times work, and prints the figures as Markdown tables.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Work is repeated for this long, and its median taken.
pub const PATIENCE: Duration = Duration::from_secs(1);

/// Prints its rows as they come, and nothing if the filter leaves it none.
pub struct Table {
    heading: Option<&'static [&'static str]>,
}

impl Table {
    pub fn new(heading: &'static [&'static str]) -> Self {
        Self { heading: Some(heading) }
    }

    /// Measures the other cells only if `name` has one of the command line's words, or it has none.
    pub fn row<const N: usize>(&mut self, name: &str, measure: impl FnOnce() -> [String; N]) {
        let words: Vec<_> =
            std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            let cells = measure().join(" | ");
            if let Some(heading) = self.heading.take() {
                println!("\n| {} |\n|{}", heading.join(" | "), "---|".repeat(heading.len()));
            }
            println!("| {name} | {cells} |");
        }
    }
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// In seconds, like every time here.
pub fn time_once(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn time(mut work: impl FnMut()) -> f64 {
    let [time] = by_turns(PATIENCE, || [time_once(&mut work)]);
    time
}

/// The medians of the figures that `round` gives, so that a busy spell spoils all of them alike.
pub fn by_turns<const N: usize>(
    patience: Duration,
    mut round: impl FnMut() -> [f64; N],
) -> [f64; N] {
    let start = Instant::now();
    let mut rounds = vec![round()];
    while start.elapsed() < patience {
        rounds.push(round());
    }
    std::array::from_fn(|figure| median(rounds.iter().map(|round| round[figure]).collect()))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", figure(seconds * 1e6)),
        ..0.1 => format!("{} ms", figure(seconds * 1e3)),
        _ => format!("{} s", figure(seconds)),
    }
}

pub fn ratio(slower: f64, faster: f64) -> String {
    format!("{}×", figure(slower / faster))
}

pub fn megabytes(kilobytes: u64) -> String {
    format!("{} MB", kilobytes.div_ceil(1024))
}

/// At least two significant digits.
fn figure(value: f64) -> String {
    let decimals = usize::from(value < 10.0) + usize::from(value < 1.0);
    format!("{value:.decimals$}")
}
