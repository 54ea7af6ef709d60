//! What the user wants checked, and what they are told along the way.

use super::case::Case;
use super::leads::Leads;
use super::run::Limits;
use yut_analysis::diagnose::Diagnosis;
use yut_analysis::mistake::Catalogue;
use yut_analysis::suite::Suite;
use yut_engine::dice::Dice;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub catalogue: &'a Catalogue<'a>,
    pub suite: &'a Suite,
    pub quick: bool,
    /// How many random inputs follow a clean suite, if the user chose.
    pub random: Option<usize>,
    pub seed: u64,
    /// The user's own inputs. If there are any, no others are run.
    pub own_inputs: &'a [Dice],
    /// Under `--watch`, from the last check that failed.
    pub leads: Option<&'a Leads>,
    /// Whether to search for a repair.
    pub fix: bool,
    pub observe: &'a dyn Fn(Event),
}

pub enum Event<'a> {
    /// This many more cases are about to run.
    Planned(usize),
    Ran,
    FirstFailure(&'a Case, Limits),
    /// A mistake fits the answers so far, and is about to be put to the test.
    Likely(&'a Diagnosis),
    /// Edited copies are being run to find the line.
    Locating,
    /// The search for a repair has tried this many copies, and used this share of its time.
    Repairing {
        tried: usize,
        share: f64,
    },
}
