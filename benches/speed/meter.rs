//! Runs criterion benchmarks and keeps their times, to print them as ratios at the end.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

pub struct Meter {
    criterion: Criterion,
    /// The median time of each benchmark that ran, in seconds.
    medians: HashMap<String, f64>,
    report: Vec<String>,
}

/// A whole process, with a file as its standard input.
pub struct Process {
    pub words: Vec<String>,
    pub input: PathBuf,
}

impl Process {
    pub fn run(&self) {
        let status = self.command(&self.words).stderr(Stdio::null()).status().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{:?}: {status}", self.words);
    }

    /// Asks GNU time: a child of this large process would inherit its peak.
    fn peak_megabytes(&self) -> f64 {
        let words = [&["time", "-f", "%M"].map(String::from), &self.words[..]].concat();
        let output = self.command(&words).output().expect("GNU time is installed");
        let kilobytes = String::from_utf8_lossy(&output.stderr).lines().last().unwrap().parse();
        kilobytes.unwrap_or(f64::NAN) / 1024.0
    }

    fn command(&self, words: &[String]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(File::open(&self.input).unwrap()).stdout(Stdio::null());
        // Cargo sets this, and it slows the start of every process.
        command.env_remove("LD_LIBRARY_PATH");
        command
    }
}

pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

impl Meter {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(300))
            .measurement_time(Duration::from_secs(2))
            .configure_from_args();
        Self { criterion, medians: HashMap::new(), report: Vec::new() }
    }

    /// Times `work`, which does `units` of what `name` says.
    pub fn time(&mut self, name: &str, units: usize, mut work: impl FnMut()) {
        let mut samples = Vec::new();
        let mut group = self.criterion.benchmark_group("speed");
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|iterations| {
                let start = Instant::now();
                (0..iterations).for_each(|_| work());
                samples.push(start.elapsed().as_secs_f64() / iterations as f64 / units as f64);
                start.elapsed()
            });
        });
        samples.sort_by(f64::total_cmp);
        if let Some(&median) = samples.get(samples.len() / 2) {
            self.medians.insert(name.into(), median);
            self.report.push(format!("{name:<44}{:>14.4} µs", median * 1e6));
        }
    }

    /// Times a process, and measures its memory.
    pub fn time_process(&mut self, name: &str, units: usize, process: &Process) {
        self.time(name, units, || process.run());
        self.measure_memory(name, process);
    }

    pub fn measure_memory(&mut self, name: &str, process: &Process) {
        if self.medians.contains_key(name) {
            self.report.push(format!("    peak memory {:.1} MB", process.peak_megabytes()));
        }
    }

    /// Reports a unit of `slower` over a unit of `faster`, unless a filter left one of them out.
    pub fn ratio(&mut self, slower: &str, faster: &str) {
        if let (Some(slow), Some(fast)) = (self.medians.get(slower), self.medians.get(faster)) {
            self.report.push(format!("    {slower} / {faster} = {:.2}", slow / fast));
        }
    }

    pub fn print(self) {
        println!("\n{}", self.report.join("\n"));
    }
}
