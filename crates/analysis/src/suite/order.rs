//! Sorts a suite's inputs, so that a wrong program fails as early as it can.

use rayon::prelude::*;

use crate::mistake::{Baseline, Suspect, Target};
use yut_engine::dice::Dice;

/// The order is judged on only this many of the likeliest mistakes, which outweigh the others.
const MOST_TARGETS: usize = 300;

/// Each input exposes the likeliest of the `targets` that those before it leave.
pub fn likeliest_first(
    real: &Baseline,
    targets: &[(Suspect, Target)],
    inputs: &[Dice],
) -> Vec<Dice> {
    let solved_inputs: Vec<_> = inputs.iter().map(|dice| real.solved(dice.clone())).collect();
    let exposures = |(suspect, target): &(Suspect, Target)| {
        let exposed_by: Vec<_> =
            solved_inputs.iter().map(|solved| real.exposes(solved, &target.rules)).collect();
        // Whole numbers, so that every machine finds the same order.
        (1_u64 << (40.0 - suspect.surprise).round() as u32, exposed_by)
    };
    let mut likeliest = Vec::from_iter(targets);
    likeliest.sort_by(|(a, _), (b, _)| a.surprise.total_cmp(&b.surprise));
    likeliest.truncate(MOST_TARGETS / real.catalogue.sample_divisor);
    let mut left: Vec<_> = likeliest.into_par_iter().map(exposures).collect();
    let mut cases = Vec::from_iter(0..inputs.len());
    let next = || {
        let likelihood =
            |case: usize| left.iter().map(|(odds, by)| odds * u64::from(by[case])).sum::<u64>();
        let case = cases.iter().copied().rev().max_by_key(|&case| likelihood(case))?;
        cases.retain(|&other| other != case);
        left.retain(|(_, exposed_by)| !exposed_by[case]);
        Some(inputs[case].clone())
    };
    std::iter::from_fn(next).collect()
}
