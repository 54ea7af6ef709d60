//! How much work the judge spends on each thing, and why.
//!
//! All of it is counted, so that the same source gets the same runs on any machine and at any load.
//! The few times only stop what would take minutes, and the report then says that it was cut short.

use std::time::Duration;

// The verdict

/// One run of a script costs as much as all the steering, which then says what to run next.
pub const RUNS_BEFORE_STEERING: usize = 2;
/// Uniform inputs after the suite, for a fault that nobody thought of.
pub const RANDOM_INPUTS: usize = 20;
/// A program close to a limit passes it now and then, which should not cost it its diagnosis.
pub const LIMITS_PASSED: usize = 3;
/// For the inputs that follow the planned ones.
pub const FURTHER_TIME: Duration = Duration::from_secs(120);

/// What steering has left for whole runs to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// Its plays and searches were right, and it tries every play. That is also why it is slow.
    Little,
    /// They were right, but it prunes or keeps a memo.
    Pruning,
    /// The same, or it is quick for another reason, so that many runs cost little.
    QuickRuns,
    NotSteered,
    /// It was seen to go wrong, and an answer that is wrong too is being hunted for.
    Seen,
}

impl Doubt {
    /// Whether the whole suite is run, and how many further inputs. Most rare faults that we know
    /// show within 90 of those, but a memo whose keys collide may take hundreds.
    pub fn whole_runs(self, is_script: bool) -> (bool, usize) {
        match (self, is_script) {
            (Self::Little, true) => (false, 12),
            (Self::Little, false) => (false, 32),
            (Self::Pruning, _) => (false, 140),
            (Self::QuickRuns, true) => (false, 150),
            (Self::QuickRuns, false) => (true, 1_000),
            (Self::NotSteered, true) => (true, 100),
            (Self::NotSteered, false) | (Self::Seen, true) => (true, 400),
            (Self::Seen, false) => (true, 1_500),
        }
    }
}

// Steering

/// Each round of a loop, and each test of a condition, burns one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fuel {
    /// For one play of ten turns, which needs about a tenth of it. A whole search needs far more.
    pub play: u32,
    /// For each further play of a search.
    pub further_play: u32,
    /// A whole run that needs no more is quick.
    pub quick_run: u32,
    /// For any one run: about a second.
    pub most: u32,
    /// How much of it makes one unit of work.
    pub per_work: u64,
}

pub fn fuel(is_compiled: bool) -> Fuel {
    match is_compiled {
        true => Fuel {
            play: 150_000,
            further_play: 800,
            quick_run: 2_000_000,
            most: 60_000_000,
            per_work: 100,
        },
        false => Fuel {
            play: 12_000,
            further_play: 400,
            quick_run: 100_000,
            most: 3_000_000,
            per_work: 2,
        },
    }
}

/// Runs in one process of a driver: enough to repay its start, and few enough to keep all cores busy.
/// Windows cannot fork, so there each run of C or C++ takes several times as long.
pub const BATCH: usize = if cfg!(windows) { 24 } else { 96 };
/// Fewer are not worth a second process.
pub const LEAST_BATCH: usize = 8;
/// For such a process. Fuel ends nearly every hang long before.
pub const BATCH_TIME: Duration = Duration::from_secs(10);
/// For all the builds and runs of copies.
pub const COPIES_TIME: Duration = Duration::from_secs(if cfg!(windows) { 300 } else { 120 });
/// Wrong plays that are cut down to a move, and wrong moves that are looked into. More would only
/// be more of the same faults.
pub const BISECTED_PLAYS: usize = 80;
pub const WRONG_MOVES: usize = 24;
/// Of those, how many are followed to see where the piece landed.
pub const LANDINGS: usize = 12;
/// Right plays whose last turns are set free, and inputs of the suite that are treated likewise.
pub const SEARCHES: usize = 64;
pub const FURTHER_SEARCHES: usize = 160;
/// Longer searches, for a program that prunes or keeps a memo.
pub const DEEP_SEARCHES: usize = 16;
pub const WHOLE_SEARCHES: usize = 4;
/// Past this, a search that was not over within its fuel will not be.
pub const MOST_FREE_TURNS: usize = 12;

// The search for edits. A unit of work is about a microsecond.

pub const RUN_WORK: u64 = 400;
pub const SCRIPT_EDIT_WORK: u64 = 2_500;
pub const BUILD_WORK: u64 = 700_000;
pub const WORK_FOR_A_FAULT: u64 = 5_000_000;
/// Beside a fault that no edit cures, most other symptoms are more of it.
pub const WORK_BESIDE_UNCURED: u64 = 1_200_000;
pub const WORK_FOR_ALL_FAULTS: u64 = 24_000_000;
/// Builds of one text, each without what the last would not compile.
pub const REBUILDS: usize = 6;
/// Edits behind switches in the first build, and in each later one. More would make a Java method
/// too long to be compiled.
pub const FIRST_SWITCHES: usize = 160;
pub const SWITCHES: usize = 300;
/// Edits that are tried for one fault though each needs a build of its own.
pub const LONE_BUILDS: usize = 4;
/// More than these are no longer slips in a program, but another program.
pub const CURES: usize = 8;
/// Faults that no edit cures, after which the search gives up.
pub const UNCURED: usize = 3;
/// Inputs that are run under the sanitizers.
pub const INSPECTED_INPUTS: usize = 15;
/// More places, or more lines in one, no longer tell where to look.
pub const PLACES: usize = 3;
pub const LEAD_LINES: usize = 8;
