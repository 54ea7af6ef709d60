//! What a driver is told to do in one run. Each driver reads the same row of numbers.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Orders {
    /// The gates that are steered. Each time that one is entered is the next step.
    pub gates: Vec<usize>,
    pub choosing: Choosing,
    /// For each step, a bit for each alternative that is taken. Past them, none is.
    pub steps: Vec<u32>,
    /// With the step, the round or the test at which it acts.
    pub stop: Option<(Stop, usize)>,
    /// How many rounds and tests may pass before the run is ended.
    pub fuel: u32,
    /// Whether the conditions and values of the last step are told.
    pub watches: bool,
    /// A switch that is on, and if it is that of a number, the number's value.
    pub switch: Option<(usize, i64)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Choosing {
    /// Bit `n` is the loop's round `n`.
    #[default]
    ByRound,
    /// Bit `n` follows one item by its value, though the items are sorted or merged between steps.
    ByValue,
    /// The loop has one round for all steps together, and only this one is taken.
    OnlyRound(u32),
    /// Python's `product` gives only the one tuple.
    Product,
}

/// How a program is made to end early, so that it prints what it has so far. To overrule a
/// condition is to give it the opposite of the value that it first had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    /// This condition is overruled once enough steps are taken.
    AtStep(usize),
    /// This loop is left after enough rounds.
    AtRound(usize),
    /// This condition is overruled once it has been tested often enough.
    AtTest(usize),
}

impl fmt::Display for Orders {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (choosing, round) = match self.choosing {
            Choosing::ByRound => (0, 0),
            Choosing::ByValue => (1, 0),
            Choosing::OnlyRound(round) => (2, round),
            Choosing::Product => (3, 0),
        };
        let (stop, place, count) = match self.stop {
            None => (0, 0, 0),
            Some((Stop::AtStep(place), count)) => (1, place, count),
            Some((Stop::AtRound(place), count)) => (2, place, count),
            Some((Stop::AtTest(place), count)) => (3, place, count),
        };
        let (switch, value) = self.switch.map_or((-1, 0), |(switch, value)| (switch as i64, value));
        let (fuel, watches) = (self.fuel, u8::from(self.watches));
        write!(f, "{choosing} {round} {stop} {place} {count} {fuel} {watches} {switch} {value}")?;
        write!(f, " {} {}", self.gates.len(), self.steps.len())?;
        self.gates.iter().try_for_each(|gate| write!(f, " {gate}"))?;
        self.steps.iter().try_for_each(|step| write!(f, " {step}"))
    }
}
