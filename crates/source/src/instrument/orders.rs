//! What a driver is told to do in one run. Each driver reads the same row of numbers.

use std::fmt;

/// A step at which every round is taken.
pub const EVERY_ROUND: u32 = i32::MAX as u32;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orders {
    /// The gates that are steered. To take a round of one is a step.
    pub gates: Vec<usize>,
    pub choosing: Choosing,
    /// For each step, a bit for each round that is taken.
    pub steps: Vec<u32>,
    /// The same for every step past those.
    pub later_steps: u32,
    /// With the step, the round or the test at which it acts.
    pub stop: Option<(Stop, usize)>,
    /// How many rounds and tests may pass before the run is ended.
    pub fuel: u32,
    /// The conditions and values that follow this many steps are told.
    pub watched_step: Option<usize>,
    /// The switches that are on. That of a number has the number's value.
    pub switches: Vec<(usize, i64)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Choosing {
    #[default]
    ByStep,
    /// The loop has one round for each whole play, and only these are taken.
    Rounds { first: u32, stride: u32, last: u32 },
    /// Python's `product` gives only the tuples that the steps allow.
    Product,
}

/// How a program is made to end early, so that it prints what it has so far. To overrule a
/// condition is to give it the opposite of the value that it first had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    /// This condition is overruled once enough steps are taken.
    AtStep(usize),
    /// This loop skips its rounds after enough of them, so that its counter says it ran to the end.
    AtRound(usize),
    /// This condition is overruled once it has been tested often enough.
    AtTest(usize),
}

impl fmt::Display for Orders {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (choosing, first, stride, last) = match self.choosing {
            Choosing::ByStep => (0, 0, 0, 0),
            Choosing::Rounds { first, stride, last } => (1, first, stride, last),
            Choosing::Product => (2, 0, 0, 0),
        };
        let (stop, place, count) = match self.stop {
            None => (0, 0, 0),
            Some((Stop::AtStep(place), count)) => (1, place, count),
            Some((Stop::AtRound(place), count)) => (2, place, count),
            Some((Stop::AtTest(place), count)) => (3, place, count),
        };
        let watched = self.watched_step.map_or(-1, |step| step as i64);
        write!(f, "{choosing} {first} {stride} {last} {stop} {place} {count}")?;
        write!(f, " {} {watched} {}", self.fuel, self.later_steps)?;
        write!(f, " {} {} {}", self.gates.len(), self.steps.len(), self.switches.len())?;
        self.gates.iter().try_for_each(|gate| write!(f, " {gate}"))?;
        self.steps.iter().try_for_each(|step| write!(f, " {step}"))?;
        self.switches.iter().try_for_each(|(switch, value)| write!(f, " {switch} {value}"))
    }
}
