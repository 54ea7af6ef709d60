//! A beam search for long explanations: it adds one mistake at a time to those that miss the fewest
//! answers. That works because, of several mistakes, each alone decides some answers.

use std::collections::HashSet;

use rayon::prelude::*;

use super::evidence::{Evidence, Row};
use super::explanation::Explanation;
use super::scores::closest_pair;
use crate::mistake::Suspect;

/// How many attempts with a typo, and how many without, are kept at each length.
const WIDTH: usize = 8;
/// How many are also tried with every typo, which costs forty times as much as every concept.
const TYPO_WIDTH: usize = 3;
/// A mistake is rated only if it mends one of a few missed rows: of more, if it is likely.
const PROBES: usize = 3;
const PROBES_IF_LIKELY: usize = 8;
const LIKELY_BITS: f32 = 16.0;
/// It is rated on this many missed rows, and as many others.
const PANEL: usize = 16;
/// An attempt looks at this many wrong rows, and as many right ones. A fit must hold for all.
const MAX_ROWS: usize = 150;

/// An explanation, with the rows that it does and does not reproduce.
pub(super) struct Attempt<'a> {
    explanation: Explanation,
    hits: Vec<&'a Row>,
    misses: Vec<&'a Row>,
}

/// An explanation, with an estimate of how many rows it misses.
struct Rated {
    misses: f32,
    explanation: Explanation,
}

/// The first fits that it comes to, and in case there are none, the near misses, nearest first.
pub(super) fn search(evidence: &Evidence) -> (Vec<Explanation>, Vec<Explanation>) {
    let catalogue = evidence.catalogue;
    let Some(root) = Attempt::new(evidence, Explanation::default()) else {
        return Default::default();
    };
    let scores = closest_pair(evidence).and_then(|pair| Attempt::new(evidence, pair));
    let scores = scores.filter(|attempt| attempt.misses.len() < root.misses.len());
    if let Some(fit) = scores.as_ref().filter(|attempt| evidence.fits(&attempt.explanation)) {
        return (vec![fit.explanation.clone()], Vec::new());
    }
    let mut beam = keep_best(evidence, root.improvements(evidence, catalogue.suspects()));
    beam.extend(scores);
    let mut near_misses: Vec<Attempt> = Vec::new();
    while !beam.is_empty() {
        let longer = beam.iter().flat_map(|base| base.improvements(evidence, &catalogue.concepts));
        let next = keep_best(evidence, longer.collect());
        let perfect = next.iter().filter(|attempt| attempt.misses.is_empty());
        let mut fits = Vec::from_iter(perfect.map(|attempt| attempt.explanation.clone()));
        fits.retain(|fit| evidence.fits(fit));
        for attempt in beam.iter().take(TYPO_WIDTH) {
            if fits.is_empty() {
                fits = attempt.completions(evidence, &catalogue.typos);
            }
        }
        if !fits.is_empty() {
            return (fits, Vec::new());
        }
        near_misses.extend(std::mem::replace(&mut beam, next));
    }
    near_misses.sort_by(Attempt::nearness);
    // The nearest may have a typo that is only much like the true one.
    let nearest = near_misses.iter().take(1).flat_map(|attempt| attempt.explanation.without_each());
    let rests = nearest.filter(|(part, rest)| part.is_typo && !rest.0.is_empty());
    let attempts = rests.filter_map(|(_, rest)| Attempt::new(evidence, rest));
    let fits = attempts.flat_map(|rest| rest.completions(evidence, &catalogue.typos)).collect();
    (fits, near_misses.into_iter().take(WIDTH).map(|attempt| attempt.explanation).collect())
}

/// The best with a typo and the best without, nearest first. Of those that miss the same rows with
/// the same forms of typo, only the likeliest.
fn keep_best<'a>(evidence: &'a Evidence, mut rated: Vec<Rated>) -> Vec<Attempt<'a>> {
    rated.sort_by(|a, b| {
        a.misses
            .total_cmp(&b.misses)
            .then(a.explanation.surprise().total_cmp(&b.explanation.surprise()))
    });
    let (with_typo, without): (Vec<_>, _) =
        rated.into_iter().partition(|candidate| candidate.explanation.typos() > 0);
    let mut beam = Vec::new();
    for group in [without, with_typo] {
        let shortlist = group.into_par_iter().take(3 * WIDTH);
        let mut best: Vec<_> =
            shortlist.filter_map(|rated| Attempt::new(evidence, rated.explanation)).collect();
        best.sort_by(Attempt::nearness);
        let mut seen = HashSet::new();
        best.retain(|attempt| {
            let typos = attempt.explanation.0.iter().filter(|part| part.is_typo);
            let forms = Vec::from_iter(typos.map(|part| part.mistake.form()));
            seen.insert((forms, Vec::from_iter(attempt.misses.iter().map(|row| &row.dice))))
        });
        beam.extend(best.into_iter().take(WIDTH));
    }
    beam.sort_by(Attempt::nearness);
    beam
}

impl<'a> Attempt<'a> {
    pub fn new(evidence: &'a Evidence, explanation: Explanation) -> Option<Self> {
        let predictor = explanation.predictor(evidence.catalogue)?;
        let rows = evidence.wrong().take(MAX_ROWS).chain(evidence.right().take(MAX_ROWS));
        let (hits, misses) = rows.partition(|row| row.is_predicted_by(&predictor));
        Some(Self { explanation, hits, misses })
    }

    /// The fits among this plus one of `parts`.
    pub fn completions(&self, evidence: &Evidence, parts: &[Suspect]) -> Vec<Explanation> {
        // The missed rows come first, since they refute a candidate soonest.
        let rows = || self.misses.iter().copied().take(PANEL).chain(&evidence.rows);
        let longer = parts.par_iter().filter_map(|part| self.explanation.with(part));
        longer.filter(|candidate| evidence.predicts(candidate, rows())).collect()
    }

    /// This plus each of `parts` that seems to make it miss fewer rows.
    fn improvements<'p>(
        &self,
        evidence: &Evidence,
        parts: impl IntoIterator<Item = &'p Suspect>,
    ) -> Vec<Rated> {
        let rate = |part: &Suspect| {
            let explanation = self.explanation.with(part)?;
            let predictor = explanation.predictor(evidence.catalogue)?;
            let solved_inputs = if part.surprise < LIKELY_BITS { PROBES_IF_LIKELY } else { PROBES };
            spread(&self.misses, solved_inputs).find(|row| row.is_predicted_by(&predictor))?;
            let estimate = |rows: &[&Row]| {
                let missed = spread(rows, PANEL).filter(|row| !row.is_predicted_by(&predictor));
                (missed.count() * rows.len()) as f32 / rows.len().clamp(1, PANEL) as f32
            };
            let misses = estimate(&self.misses) + estimate(&self.hits);
            (misses < self.misses.len() as f32).then_some(Rated { misses, explanation })
        };
        Vec::from_iter(parts).into_par_iter().filter_map(rate).collect()
    }

    /// Fewer misses are nearer, but a mistake must mend a row for each eight bits of its surprise.
    fn nearness(a: &Self, b: &Self) -> std::cmp::Ordering {
        let distance =
            |attempt: &Self| attempt.misses.len() as f32 + attempt.explanation.surprise() / 8.0;
        distance(a).total_cmp(&distance(b))
    }
}

/// At most `count` of `rows`, evenly spaced.
fn spread<'r>(rows: &[&'r Row], count: usize) -> impl Iterator<Item = &'r Row> {
    let count = count.min(rows.len());
    (0..count).map(move |nth| rows[nth * rows.len() / count])
}
