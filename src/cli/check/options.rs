//! The arguments of `yut check`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;

use super::patterns::Pattern;
use yut_runner::{Confinement, Python};

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    pub paths: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true)]
    pub command: Vec<OsString>,
    #[arg(long)]
    pub fix: bool,
    #[arg(long)]
    pub verbose: bool,
    #[arg(long, conflicts_with_all = ["command", "list"])]
    pub watch: bool,
    #[arg(long)]
    pub quick: bool,
    #[arg(long, value_name = "DICE", conflicts_with = "random")]
    pub input: Vec<String>,
    #[arg(long, value_name = "PIECES", requires = "input", conflicts_with_all = ["command", "cases", "fix", "watch", "html", "csv", "reports"])]
    pub play: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "random")]
    pub cases: Option<PathBuf>,
    #[arg(long = "match", value_name = "GLOB", value_parser = Pattern::parse)]
    pub matches: Vec<Pattern>,
    #[arg(long, value_name = "GLOB", value_parser = Pattern::parse)]
    pub exclude: Vec<Pattern>,
    #[arg(long)]
    pub list: bool,
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    pub reports: Option<PathBuf>,
    #[arg(long)]
    pub force: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    pub random: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = yut_judge::SEED)]
    pub seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "FLAG", allow_hyphen_values = true)]
    flag: Vec<String>,
    #[arg(long, value_name = "NAME")]
    python: Option<Interpreter>,
    #[arg(long, short, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    #[arg(long, conflicts_with = "command")]
    pub unconfined: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Interpreter {
    Cpython,
    Pypy,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("out of range")
}

impl Options {
    pub fn is_group(&self) -> bool {
        self.paths.len() > 1 || self.paths.iter().any(|path| path.is_dir())
    }

    pub fn writes_files(&self) -> bool {
        self.html.is_some() || self.csv.is_some() || self.reports.is_some()
    }

    /// The one that was named, or that holds the only file.
    fn folder(&self) -> Option<&Path> {
        let [path] = &self.paths[..] else { return None };
        path.ancestors().find(|folder| folder.is_dir())
    }

    pub fn runner(&self, confinement: Confinement) -> yut_runner::Options {
        let judge = yut_runner::Options::default();
        yut_runner::Options {
            time_limit: self.time_limit.unwrap_or(judge.time_limit),
            memory_limit_mib: self.memory_limit.unwrap_or(judge.memory_limit_mib),
            confinement,
            cache: crate::cli::cache::folder(),
            folder: self.folder().unwrap_or(".".as_ref()).to_owned(),
            compiler_flags: self.flag.clone(),
            jobs: self.jobs.map_or(judge.jobs, usize::from),
            python: self.python.map(|python| match python {
                Interpreter::Cpython => Python::CPython,
                Interpreter::Pypy => Python::PyPy,
            }),
        }
    }
}
