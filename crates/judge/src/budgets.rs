//! How much work the judge spends on each thing, and why.
//!
//! Counts bound the usual case, so that every machine finds the same. Times are of the processor, as
//! the judge is told them, and only keep a slow program from taking minutes.

use std::time::Duration;

// The verdict

/// One run of a script costs as much as all the steering, which then says what to run next.
pub const RUNS_BEFORE_STEERING: usize = 2;
/// Uniform inputs after a clean suite, for a fault that nobody thought of.
pub const RANDOM_INPUTS: usize = 20;
/// For inputs after those. A program whose every steered play was right has less left to show.
pub const FURTHER_TIME: Duration = Duration::from_secs(2);
pub const FURTHER_TIME_IF_STEERED: Duration = Duration::from_millis(700);
/// However slow it is, a program that was not steered gets this many of them: the rare faults that
/// we know show within 90.
pub const FURTHER_INPUTS: usize = 100;
/// One that was seen to go wrong gets this many, in search of an answer that is wrong too.
pub const FURTHER_INPUTS_IF_SEEN: usize = 400;
/// A program close to a limit passes it now and then, which should not cost it its diagnosis.
pub const LIMITS_PASSED: usize = 3;
/// An unsteered wrong program that can do the whole suite in this time gets it, to show a second fault.
pub const SUITE_TIME: Duration = Duration::from_millis(600);
/// The same for one that has given no number, so that the count of such runs means something.
pub const SUITE_TIME_IF_UNANSWERED: Duration = Duration::from_secs(5);

// Steering

/// Windows cannot fork, so each run of C or C++ starts a process, which takes several times as long.
const WITHOUT_FORK: u64 = if cfg!(windows) { 4 } else { 1 };

/// Rounds and tests in one steered play of ten turns. It needs about a tenth of this, and a whole
/// search far more. A compiled program may also clear a large table first.
pub const SCRIPT_FUEL: u32 = 12_000;
pub const COMPILED_FUEL: u32 = 150_000;
/// For one process of a driver, which catches most hangs itself.
pub const BATCH_TIME: Duration = Duration::from_secs(8);
/// What it is taken to cost when a driver dies, and the next must start.
pub const LOST_DRIVER: Duration = Duration::from_secs(1);
pub const PLAY_TIME: Duration = Duration::from_millis(500);
/// Runs in one such process: enough to repay its start, and few enough to keep all cores busy.
pub const BATCH: usize = 96 / WITHOUT_FORK as usize;
/// For all of the steering, which mostly needs a twentieth of it.
pub const STEERING_TIME: Duration = Duration::from_secs(20 * WITHOUT_FORK);
/// How often the plays are chosen anew, to get round the wrong moves that were found.
pub const ROUNDS: usize = 4;
/// Wrong moves that are looked into in a round. More would only be more of the same faults.
pub const MOVES_A_ROUND: usize = 30;
/// Of those, how many are followed to see where the piece landed.
pub const LANDINGS_A_ROUND: usize = 12;
/// The largest narrowed search, in plays. Python takes about a twentieth of a second for it.
pub const NARROWED_PLAYS: u64 = 1_100;

// The line and the repair

/// Builds of one copy, each without what the last would not compile.
pub const REBUILDS: usize = 4;
/// More switches in one build make a Java method too long to be compiled.
pub const SWITCHES: usize = 250;
/// A fault that wants new code is mostly mended by one of this many, so they get a build first.
pub const LIKELIEST_EDITS: usize = 60;
/// Right plays that a cure must leave right, in a plain check and with `--fix`.
pub const PASSING_TESTS: [usize; 2] = [100, usize::MAX];
/// Edits other than of a number that are tried for one fault, likewise.
pub const EDITS: [usize; 2] = [500, 1_500];
/// Edits that need a build of their own, likewise.
pub const LONE_BUILDS: [usize; 2] = [2, 16];
/// For all the faults of a steered program, likewise.
pub const EDIT_TIME: [Duration; 2] =
    [Duration::from_secs(12 * WITHOUT_FORK), Duration::from_secs(40 * WITHOUT_FORK)];
/// Where each edit costs a whole run: this time, and that of as many runs, up to the most.
pub const FREE_TIME: [Duration; 2] = [Duration::from_secs(3), Duration::from_secs(16)];
pub const FREE_RUNS: [u32; 2] = [30, 100];
pub const MOST_FREE_TIME: [Duration; 2] = [Duration::from_secs(30), Duration::from_secs(90)];
/// Edited copies that are checked in full. Each may mend what the last one left, or laid bare.
pub const REPAIR_CHECKS: usize = 6;
/// Inputs that are run under the sanitizers.
pub const INSPECTED_INPUTS: usize = 15;
/// More than this many places is no longer a lead.
pub const PLACES: usize = 3;
