//! Finds the explanations that reproduce every answer.
//!
//! It tries candidates in stages, the likely and cheap ones first, and stops at the first stage in
//! which one fits. Nearly every candidate is dropped after one solve, of a wrong answer's input.

use std::ops::Range;

use rayon::prelude::*;

use super::beam;
use super::evidence::Evidence;
use super::explanation::{Explanation, rank};
use crate::mistake::{Mistake, Suspect};
use crate::slip::Slip;

/// Surprises, in bits, that part the sets of conceptual mistakes into three stages.
const LIKELY: f32 = 12.0;
const PLAUSIBLE: f32 = 16.0;
const CONCEIVABLE: f32 = 19.0;
/// The most surprise of a slip and conceptual mistakes together.
const CONCEIVABLE_WITH_SLIP: f32 = 22.0;
/// The work spent on joining other mistakes to each slip, in ordinary solves.
const SOLVES_PER_SLIP: usize = 4_000;
/// A fit that is this many bits less likely than the best is not looked for.
const RUNNER_UP_BITS: f32 = 8.0;
const MAX_FITS: usize = 32;

#[derive(Default)]
pub(super) struct Found {
    /// Likeliest first. Each needs all of its parts.
    pub fits: Vec<Explanation>,
    /// The explanation that came closest, if none fits.
    pub nearest: Option<Explanation>,
}

/// How far a search may go.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Depth {
    /// The likely sets of conceptual mistakes: some milliseconds.
    Likely,
    /// Those, and any single mistake.
    Single,
    Full,
}

pub(super) fn explain(evidence: &Evidence, depth: Depth) -> Found {
    if evidence.defies_rules() || evidence.wrong().next().is_none() {
        return Found::default();
    }
    let Found { fits, nearest } = first_stage_that_fits(evidence, depth);
    Found { fits: with_runners_up(evidence, fits), nearest }
}

fn first_stage_that_fits(evidence: &Evidence, depth: Depth) -> Found {
    let catalogue = evidence.catalogue;
    let alone = |parts| completions(evidence, &Explanation::default(), parts);
    let among_concepts = |surprises| fitting(evidence, concept_sets(evidence, surprises));

    let mut fits = among_concepts(0.0..LIKELY);
    if fits.is_empty() && depth >= Depth::Single {
        fits = alone(&catalogue.typos);
    }
    if fits.is_empty() && depth >= Depth::Single {
        fits = alone(&catalogue.slips);
    }
    // Many sets of mistakes leave no play that counts, so zeros are no evidence for any of them.
    if !fits.is_empty() || depth < Depth::Full || evidence.is_mostly_blank() {
        return Found { fits, nearest: None };
    }

    fits = among_concepts(LIKELY..PLAUSIBLE);
    let mut near_misses = Vec::new();
    if fits.is_empty() {
        (fits, near_misses) = beam::search(evidence);
    }
    if fits.is_empty() {
        fits = with_a_slip(evidence, &near_misses);
    }
    if fits.is_empty() {
        fits = among_concepts(PLAUSIBLE..CONCEIVABLE);
    }
    Found { nearest: near_misses.into_iter().next(), fits }
}

fn fitting(evidence: &Evidence, candidates: Vec<Explanation>) -> Vec<Explanation> {
    candidates.into_par_iter().filter(|candidate| evidence.fits(candidate)).collect()
}

/// The fits among `base` plus one of `parts`.
fn completions(evidence: &Evidence, base: &Explanation, parts: &[Suspect]) -> Vec<Explanation> {
    let attempt = beam::Attempt::new(evidence, base.clone());
    attempt.map_or(Vec::new(), |attempt| attempt.completions(evidence, parts))
}

/// Every set of conceptual mistakes whose surprise is in the range.
fn concept_sets(evidence: &Evidence, surprises: Range<f32>) -> Vec<Explanation> {
    let mut concepts = evidence.catalogue.concepts.clone();
    concepts.sort_by(|a, b| a.surprise.total_cmp(&b.surprise));
    // A set grows only by concepts that come after its own, so each is made once.
    let mut growing = vec![(Explanation::default(), &concepts[..])];
    let mut sets = Vec::new();
    while let Some((set, later)) = growing.pop() {
        let room = surprises.end - set.surprise();
        let affordable = later.iter().take_while(|concept| concept.surprise < room).enumerate();
        let grown = |(at, concept)| Some((set.with(concept)?, &later[at + 1..]));
        growing.extend(affordable.filter_map(grown));
        if !set.0.is_empty() && set.surprise() >= surprises.start {
            sets.push(set);
        }
    }
    sets
}

/// The fits among each slip joined to a near miss or to likely concepts: the faster a slip is acted
/// out, the more of them.
fn with_a_slip(evidence: &Evidence, near_misses: &[Explanation]) -> Vec<Explanation> {
    let catalogue = evidence.catalogue;
    let mut sets = concept_sets(evidence, 0.0..PLAUSIBLE);
    rank(&mut sets);
    // A zero, or simple dice, would let too much through.
    let solved = evidence.wrong().max_by_key(|row| (row.got > 0, row.dice.intricacy()));
    let Some(solved) = solved else { return Vec::new() };
    let candidates = |slip: &Suspect| {
        let cost = Explanation(vec![*slip]).predictor(catalogue)?.cost(&solved.dice)?;
        let likely =
            sets.iter().take_while(|set| set.surprise() + slip.surprise < CONCEIVABLE_WITH_SLIP);
        let affordable = near_misses
            .iter()
            .chain(likely.skip(1))
            .take(SOLVES_PER_SLIP / catalogue.sample_divisor / cost);
        // A mistake may make the search much longer. Only the likeliest is waited for.
        let budgeted = affordable.map(|base| (base, 2 * cost)).chain([(sets.first()?, usize::MAX)]);
        let passing = Vec::from_iter(budgeted).into_par_iter().filter_map(|(base, budget)| {
            let joined = base.with(slip)?;
            solved.is_predicted_within(&joined.predictor(catalogue)?, budget).then_some(joined)
        });
        Some(fitting(evidence, passing.collect()))
    };
    let misses = evidence.misses(&near_misses.first().cloned().unwrap_or_default());
    let is_subtle = 4 * misses < evidence.rows.len();
    let is_possible =
        |suspect: &&Suspect| !(is_subtle && suspect.mistake.slip().is_some_and(Slip::is_gross));
    catalogue.slips.iter().filter(is_possible).filter_map(candidates).flatten().collect()
}

/// Adds what fits when one part of the likeliest fit is replaced, since its stage may not have
/// held that.
fn with_runners_up(evidence: &Evidence, fits: Vec<Explanation>) -> Vec<Explanation> {
    let catalogue = evidence.catalogue;
    let mut fits = likeliest(evidence, fits);
    let Some(best) = fits.first().cloned() else { return fits };
    for (part, rest) in best.without_each() {
        let may_replace = |other: &&Suspect| {
            let was_tried = rest.0.is_empty() && other.is_typo && part.is_typo;
            // Other slips are slow to act out, and too gross to pass for anything else.
            let may_mimic = match other.mistake {
                Mistake::Slip(Slip::Blocked(_)) => true,
                Mistake::Slip(_) => {
                    other.mistake.kind() == part.mistake.kind() && !rest.0.is_empty()
                }
                _ => true,
            };
            other.surprise < part.surprise + RUNNER_UP_BITS && may_mimic && !was_tried
        };
        let others = catalogue.suspects().chain(&catalogue.slips).filter(may_replace);
        fits.extend(completions(evidence, &rest, &Vec::from_iter(others.copied())));
    }
    likeliest(evidence, fits)
}

/// The likeliest of `fits`, each without the parts that the answers do not need.
fn likeliest(evidence: &Evidence, mut fits: Vec<Explanation>) -> Vec<Explanation> {
    // A fit ranks below any that it contains, so most needless parts are seen without a solve.
    rank(&mut fits);
    let mut kept: Vec<Explanation> = Vec::new();
    for mut fit in fits {
        let holds =
            |known: &Explanation| known.mistakes().iter().all(|part| fit.mistakes().contains(part));
        if kept.len() == MAX_FITS || kept.iter().any(holds) {
            continue;
        }
        while let Some((_, rest)) = fit.without_each().filter(|(_, fit)| evidence.fits(fit)).last()
        {
            fit = rest;
        }
        kept.push(fit);
    }
    rank(&mut kept);
    kept
}
