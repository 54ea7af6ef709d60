//! Whether the likeliest explanation is the only one, and which inputs would put it to the test.

use std::collections::HashSet;

use rayon::prelude::*;

use super::Explanation;
use super::evidence::Evidence;
use crate::analysis::mistake::{Baseline, Entry, Target};
use crate::analysis::suite::Cover;
use crate::engine::dice::Dice;

const MAX_LISTED: usize = 5;
const MAX_NEXT_INPUTS: usize = 5;
/// Not the suite's seed, so that the pool is fresh.
const SEED: u64 = 1;
/// A wrong answer that is reproduced exactly could have had about sixteen other values.
const BITS_PER_ANSWER: f32 = 4.0;
/// A part must be this much better supported than it is surprising: odds of 64 to 1.
const MARGIN_BITS: f32 = 6.0;
/// How many fresh inputs must show each part of an explanation.
const CONFIRMATIONS: usize = 2;

/// The `fits` that some input tells apart, and, unless the first is beyond doubt, what to try next.
pub(super) fn weigh(evidence: &Evidence, fits: Vec<Explanation>) -> (Vec<Explanation>, Vec<Dice>) {
    let catalogue = evidence.catalogue;
    let mut fits = fits.into_iter().filter_map(|fit| Some((fit.rules(catalogue)?, fit)));
    let Some((rules, best)) = fits.next() else { return Default::default() };
    let baseline = Baseline::new(catalogue, &rules, SEED);

    let mut rivals: Vec<(Explanation, Target)> = Vec::new();
    for (rules, fit) in fits {
        // Once there is doubt, more of it is not worth a sweep.
        let contrast = if rivals.len() < MAX_LISTED {
            baseline.contrast(&rules)
        } else {
            baseline.sample(&rules)
        };
        let Some(target) = contrast.target() else { continue };
        let is_new = |(_, known): &(_, Target)| {
            let pool = baseline.pool.iter().take(200).map(|probe| &probe.dice);
            let mut inputs = target.witnesses.iter().chain(&known.witnesses).chain(pool);
            inputs.any(|dice| catalogue.disagree(&known.rules, &target.rules, dice))
        };
        if rivals.iter().all(is_new) {
            rivals.push((fit, target));
        }
    }

    let next_inputs = if rivals.is_empty() {
        let weak =
            best.without_each().filter(|(part, rest)| !is_well_supported(evidence, part, rest));
        confirmations(evidence, &baseline, weak)
    } else {
        Cover::new(&baseline, rivals.iter().map(|(_, target)| target)).into_inputs(MAX_NEXT_INPUTS)
    };
    let listed = [best].into_iter().chain(rivals.into_iter().map(|(fit, _)| fit));
    (listed.take(MAX_LISTED).collect(), next_inputs)
}

/// Whether `part` accounts for more than chance would, given how many others were tried.
fn is_well_supported(evidence: &Evidence, part: &Entry, rest: &Explanation) -> bool {
    let support = evidence.misses(rest) as f32;
    let bits_for_which_rows = (evidence.rows.len() as f32 / support).log2();
    support * (BITS_PER_ANSWER + bits_for_which_rows) >= part.surprise + MARGIN_BITS
}

/// Fresh inputs on which each of `parts` changes the answer. Each comes with the other parts.
fn confirmations<'a>(
    evidence: &Evidence,
    baseline: &Baseline,
    parts: impl Iterator<Item = (&'a Entry, Explanation)>,
) -> Vec<Dice> {
    let mut used: HashSet<Dice> = evidence.rows.iter().map(|row| row.dice.clone()).collect();
    let mut inputs = Vec::new();
    for rules in parts.filter_map(|(_, rest)| rest.rules(evidence.catalogue)) {
        let pooled = baseline.pool.iter().filter(|probe| baseline.exposes(probe, &rules));
        let swept = std::iter::once_with(|| baseline.sweep(&rules).target()).flatten();
        let telling =
            pooled.map(|probe| probe.dice.clone()).chain(swept.flat_map(|it| it.witnesses));
        inputs.extend(telling.filter(|dice| used.insert(dice.clone())).take(CONFIRMATIONS));
    }
    inputs
}

/// At most `limit` fresh inputs chosen to refute `explanation`: where its parts show, and where a
/// further conceptual mistake that the answers so far leave room for would.
pub(super) fn challenges(
    evidence: &Evidence,
    explanation: &Explanation,
    limit: usize,
) -> Vec<Dice> {
    let catalogue = evidence.catalogue;
    let Some(rules) = explanation.rules(catalogue) else { return Vec::new() };
    let baseline = Baseline::new(catalogue, &rules, SEED);
    let possible =
        |part| explanation.with(part)?.rules(catalogue).filter(|rules| evidence.fits(rules));

    let concepts: Vec<_> = catalogue.concepts.par_iter().filter_map(possible).collect();
    let hidden: Vec<_> = concepts.iter().filter_map(|it| baseline.contrast(it).target()).collect();
    let mut cover = Cover::new(&baseline, &hidden);
    confirmations(evidence, &baseline, explanation.without_each())
        .into_iter()
        .take(limit)
        .for_each(|it| cover.add(it));
    cover.into_inputs(limit)
}
