//! What the user wants checked, and what they are told along the way.

use yut_analysis::mistake::Catalogue;
use yut_analysis::suite::Suite;
use yut_engine::dice::Dice;
use yut_source::Diff;
use yut_text::Message;

use super::case::Case;
use super::earlier::Earlier;

/// Of the random inputs, unless the user chooses another.
pub const SEED: u64 = 17825;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub catalogue: &'a Catalogue<'a>,
    pub suite: &'a Suite,
    pub inputs: Inputs,
    /// For [`Inputs::Own`] and [`Inputs::Tests`].
    pub own_inputs: &'a [Dice],
    /// How many random inputs follow a clean suite, if the user chose.
    pub random: Option<usize>,
    pub seed: u64,
    /// From the check before the last edit.
    pub earlier: Option<&'a Earlier>,
    /// Whether to search for a repair.
    pub fix: bool,
    pub observe: &'a dyn Fn(Event),
}

impl<'a> Plan<'a> {
    /// A plain check, which tells nobody of its progress.
    pub fn new(catalogue: &'a Catalogue, suite: &'a Suite) -> Self {
        Self {
            catalogue,
            suite,
            inputs: Inputs::Suite,
            own_inputs: &[],
            random: None,
            seed: SEED,
            earlier: None,
            fix: false,
            observe: &|_| {},
        }
    }
}

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inputs {
    Suite,
    Quick,
    Own,
    /// This many, all of which are run, for a grade.
    Tests(usize),
}

impl Inputs {
    /// The name that scripts rely on.
    pub fn id(self) -> &'static str {
        match self {
            Self::Suite => "suite",
            Self::Quick => "quick",
            Self::Own => "own-inputs",
            Self::Tests(_) => "tests",
        }
    }
}

pub enum Event<'a> {
    /// This many more cases are about to run.
    Planned(usize),
    Ran,
    FirstFailure(&'a Case),
    Steering,
    /// Its first answers and all its steered plays were right.
    RightSoFar,
    /// What is wrong, as far as is known.
    Named(&'a [Message]),
    /// Edited copies are being run to find the line.
    Locating,
    Repairing,
    /// This repair is about to be put to the proof.
    Unproved(&'a Diff),
}
