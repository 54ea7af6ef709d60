//! Makes a suite: cover the conceptual mistakes with a few inputs, and then the typos that those
//! leave hidden with as few more as can be found.

use std::cell::Cell;

use rayon::prelude::*;

use super::cover::{Cover, Effort};
use super::order::likeliest_first;
use super::witnesses::Witnesses;
use super::{Gaps, Progress, Suite, samples};
use crate::mistake::{Baseline, Catalogue, Suspect, Target};
use crate::random::Random;
use yut_engine::dice::Dice;

const MAX_QUICK: usize = 16;
const MAX_FULL: usize = 200;

/// The typos get each of `efforts` until all are covered. The quick suite has so little room that
/// it always gets the most.
pub fn generate(catalogue: &Catalogue, efforts: &[Effort], progress: Progress) -> Suite {
    // A mistake takes two steps: to get a witness, and to be covered.
    let (done, total) = (Cell::new(0), 2 * catalogue.suspects().count());
    let advance = |steps| progress(done.replace(done.get() + steps) + steps, total);
    advance(0);
    let real = Baseline::new(catalogue, &catalogue.game.rules, 0);
    let mut witnesses = Witnesses::new(&real);

    let concepts = witnesses.find(&catalogue.concepts, &advance);
    let mut cover = quick_cover(&real, &concepts);
    let (quick, missed_by_quick) = (cover.inputs.len(), cover.uncovered());
    let mut inputs = likeliest_first(&real, &concepts, &cover.inputs);

    let hidden = hidden_typos(&real, &inputs, &advance);
    let typos = witnesses.find(&hidden, &advance);
    cover.include(typos.iter().map(|(_, target)| target));
    let start = cover.clone();
    for &effort in efforts {
        cover = start.clone();
        cover.effort = effort;
        while cover.grow(MAX_FULL) {
            advance((total - cover.uncovered()).saturating_sub(done.get()));
        }
        if cover.uncovered() == 0 {
            break;
        }
    }
    let mut more = cover.inputs[quick..].to_vec();
    if cover.effort == Effort::HASTY {
        more = without_spares(&real, &typos, more);
    }
    inputs.extend(likeliest_first(&real, &typos, &more));
    let gaps = Gaps { unproved: witnesses.unproved, missed: cover.uncovered(), missed_by_quick };
    Suite { inputs, quick, gaps }
}

/// Hasty choices leave inputs whose every target some other input exposes too.
fn without_spares(real: &Baseline, targets: &[(Suspect, Target)], inputs: Vec<Dice>) -> Vec<Dice> {
    let solved = Vec::from_iter(inputs.iter().map(|dice| real.solved(dice.clone())));
    let exposers = |(_, target): &(Suspect, Target)| {
        Vec::from_iter((0..solved.len()).filter(|&case| real.exposes(&solved[case], &target.rules)))
    };
    let mut exposers: Vec<_> = targets.par_iter().map(exposers).collect();
    let is_needed = |(case, _): &(usize, Dice)| {
        let is_needed = exposers.iter().any(|cases| *cases == [*case]);
        for cases in exposers.iter_mut().filter(|_| !is_needed) {
            cases.retain(|other| other != case);
        }
        is_needed
    };
    inputs.into_iter().enumerate().filter(is_needed).map(|(_, dice)| dice).collect()
}

/// The samples, and the inputs that expose `concepts`. Greedy choices may leave some out, so a few
/// at a time are made again.
fn quick_cover<'a>(real: &'a Baseline, concepts: &'a [(Suspect, Target)]) -> Cover<'a> {
    const RETRIES: usize = 24;
    let samples = samples(real.catalogue.game.shape);
    let completed = |kept: &[Dice]| {
        let mut cover = Cover::new(real, concepts.iter().map(|(_, target)| target));
        samples.iter().chain(kept).for_each(|dice| cover.add(dice.clone()));
        while cover.grow(MAX_QUICK) {}
        cover
    };
    let (mut best, mut random) = (completed(&[]), Random::new(0));
    for _ in 0..RETRIES / real.catalogue.sample_divisor {
        if best.uncovered() == 0 {
            break;
        }
        let mut kept = best.inputs[samples.len()..].to_vec();
        kept.retain(|_| random.below(3) > 0);
        best = std::cmp::min_by_key(completed(&kept), best, Cover::uncovered);
    }
    best
}

/// The typos that none of `inputs` exposes. The others are done with, and need no table kept.
fn hidden_typos(real: &Baseline, inputs: &[Dice], advance: &dyn Fn(usize)) -> Vec<Suspect> {
    const BATCH: usize = 512;
    let batch = BATCH.div_ceil(real.catalogue.sample_divisor);
    let solved_inputs: Vec<_> = inputs.iter().map(|dice| real.solved(dice.clone())).collect();
    let is_hidden = |suspect: &Suspect| {
        let Some(mistaken) = real.catalogue.compile(&[suspect.mistake]) else { return false };
        !solved_inputs.iter().any(|solved| real.exposes(solved, &mistaken.rules))
    };
    let hidden_in = |batch: &[Suspect]| {
        let hidden: Vec<_> = batch.par_iter().copied().filter(is_hidden).collect();
        advance(2 * (batch.len() - hidden.len()));
        hidden
    };
    real.catalogue.typos.chunks(batch).flat_map(hidden_in).collect()
}
