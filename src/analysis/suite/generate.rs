//! Makes a suite: find an input that exposes each mistake, cover them all with few, and sort.

use rayon::prelude::*;

use super::{Cover, Gaps, Progress, Suite, samples};
use crate::analysis::mistake::{Baseline, Catalogue, Contrast, Entry, Target};
use crate::analysis::random::Random;
use crate::engine::dice::Dice;

const MAX_QUICK: usize = 16;
const MAX_FULL: usize = 200;
/// All the sweeps for one suite together, in inputs: about 1,500 classic ones.
const SWEEP_BUDGET: u64 = 24_000_000_000;

impl Suite {
    pub(super) fn generate(catalogue: &Catalogue, progress: Progress) -> Self {
        let real = Baseline::new(catalogue, &catalogue.game.rules, 0);
        let (targets, unproved) = find_targets(&real, progress);
        let tier = |is_typo| {
            let of_tier = targets.iter().filter(move |(entry, _)| entry.is_typo == is_typo);
            of_tier.map(|(_, target)| target)
        };

        let mut cover = quick_cover(&real, &Vec::from_iter(tier(false)));
        let (quick, missed_by_quick) = (cover.inputs.len(), cover.uncovered());

        cover.include(tier(true));
        while cover.grow(MAX_FULL) {
            progress(targets.len() - cover.uncovered(), targets.len());
        }
        let missed = cover.uncovered();
        let inputs = likeliest_first(&real, &targets, cover.inputs, quick);
        Self { inputs, quick, gaps: Gaps { unproved, missed, missed_by_quick } }
    }
}

/// The samples, and the inputs that expose `concepts`. Greedy choices may leave some out, so a few
/// at a time are made again.
fn quick_cover<'a>(real: &'a Baseline, concepts: &[&'a Target]) -> Cover<'a> {
    const RETRIES: usize = 24;
    let samples = samples(real.catalogue.game.shape);
    let completed = |kept: &[Dice]| {
        let mut cover = Cover::new(real, concepts.iter().copied());
        samples.iter().chain(kept).for_each(|dice| cover.add(dice.clone()));
        while cover.grow(MAX_QUICK) {}
        cover
    };
    let (mut best, mut random) = (completed(&[]), Random::new(0));
    for _ in 0..RETRIES / real.catalogue.thrift {
        if best.uncovered() == 0 {
            break;
        }
        let mut kept = best.inputs[samples.len()..].to_vec();
        kept.retain(|_| random.below(3) > 0);
        best = std::cmp::min_by_key(completed(&kept), best, Cover::uncovered);
    }
    best
}

/// The mistakes that change some answer, and how many others may.
fn find_targets(real: &Baseline, progress: Progress) -> (Vec<(Entry, Target)>, usize) {
    let catalogue = real.catalogue;
    let rules_of = |entry: &Entry| Some(catalogue.compile(&[entry.mistake])?.rules);
    let entries = catalogue.concepts.par_iter().chain(&catalogue.typos);
    let sampled: Vec<_> =
        entries.filter_map(|it| Some((*it, real.sample(&rules_of(it)?)))).collect();

    let mut sweeps_left = catalogue.sweep_cost().map_or(0, |cost| SWEEP_BUDGET / cost as u64);
    let (mut targets, mut unproved, total) = (Vec::new(), 0, sampled.len());
    for (done, (entry, mut contrast)) in sampled.into_iter().enumerate() {
        // The quick suite has so little room that it needs a choice of witnesses.
        let wants_sweep = !entry.is_typo || matches!(contrast, Contrast::Unproved);
        if let (true, 1.., Some(rules)) = (wants_sweep, sweeps_left, rules_of(&entry)) {
            progress(done, total);
            sweeps_left -= 1;
            contrast = match real.sweep(&rules) {
                Contrast::Unproved => contrast,
                settled => settled,
            };
        }
        unproved += usize::from(matches!(contrast, Contrast::Unproved));
        targets.extend(contrast.target().map(|target| (entry, target)));
    }
    (targets, unproved)
}

/// Sorts the quick inputs, and then the others, so that each exposes the likeliest of what is left.
/// Those of the others that expose nothing new are dropped.
fn likeliest_first(
    real: &Baseline,
    targets: &[(Entry, Target)],
    inputs: Vec<Dice>,
    quick: usize,
) -> Vec<Dice> {
    let probes: Vec<_> = inputs.into_iter().map(|dice| real.probe(dice)).collect();
    let exposures = |(entry, target): &(Entry, Target)| {
        let exposed_by: Vec<_> = probes.iter().map(|it| real.exposes(it, &target.rules)).collect();
        // Whole numbers, so that every machine finds the same order.
        (1_u64 << (40.0 - entry.surprise).round() as u32, exposed_by)
    };
    let mut left: Vec<_> = targets.par_iter().map(exposures).collect();
    let mut order = Vec::new();
    for mut cases in [Vec::from_iter(0..quick), Vec::from_iter(quick..probes.len())] {
        loop {
            let likelihood =
                |case: usize| left.iter().filter(|(_, by)| by[case]).map(|it| it.0).sum();
            let rated = cases.iter().rev().map(|&case| (likelihood(case), case));
            let Some((likelihood, case)) = rated.max_by_key(|it: &(u64, _)| it.0) else { break };
            if case < quick || likelihood > 0 {
                order.push(probes[case].dice.clone());
            }
            cases.retain(|&other| other != case);
            left.retain(|(_, exposed_by)| !exposed_by[case]);
        }
    }
    order
}
