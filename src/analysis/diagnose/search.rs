//! Finds the explanations that reproduce every answer.
//!
//! Every single mistake, every conceptual pair and the likely triples are tried. Beyond that, a
//! beam search adds one part at a time to the explanations that miss the fewest answers. Most
//! candidates are dropped after one solve, of a row that their parent misses.

use rayon::prelude::*;

use super::Explanation;
use super::evidence::{Evidence, Row};
use crate::analysis::mistake::Entry;
use crate::engine::rules::Rules;

/// How many explanations with a typo, and how many without, are extended at each depth.
const BEAM: usize = 10;
/// How many are extended by every typo, which costs seventy times as much, by their length.
const TYPO_BEAM: [usize; 4] = [1, 3, 2, 2];
/// A candidate is rated only if it mends one of this many rows that its parent misses.
const PROBES: usize = 3;
/// It is rated on this many of those rows, and as many others.
const PANEL: usize = 16;
/// The search looks at this many wrong rows, and as many right ones. A fit must hold for all.
const MAX_ROWS: usize = 250;
/// The surprise, in bits, up to which a pair is tried with every third conceptual mistake.
const LIKELY_PAIR: f32 = 9.5;
/// How many fits are kept.
const MAX_FITS: usize = 32;

#[derive(Default)]
pub(super) struct Found {
    /// Likeliest first.
    pub fits: Vec<Explanation>,
    /// The explanation that came closest, if none fits.
    pub nearest: Option<Explanation>,
}

/// An explanation that is not complete, with the rows that it does and does not reproduce.
struct Partial<'a> {
    explanation: Explanation,
    hits: Vec<&'a Row>,
    misses: Vec<&'a Row>,
}

/// An explanation, with an estimate of how many rows it misses.
type Rated = (f32, Explanation);

struct Search<'a> {
    evidence: &'a Evidence<'a>,
    rows: Vec<&'a Row>,
}

pub(super) fn explain(evidence: &Evidence) -> Found {
    let right = evidence.rows.iter().filter(|row| !row.is_wrong());
    let rows = evidence.wrong().take(MAX_ROWS).chain(right.take(MAX_ROWS)).collect();
    let mut search = Search { evidence, rows };
    loop {
        let mut found = search.run();
        let rules_of = |fit: &Explanation| fit.rules(evidence.catalogue);
        let first_miss = |fit| {
            rules_of(fit)
                .and_then(|it| evidence.rows.iter().find(|row| !evidence.reproduces(&it, row)))
        };
        let refutations: Vec<_> = found.fits.par_iter().map(first_miss).collect();
        if refutations.is_empty() || refutations.iter().any(Option::is_none) {
            let mut refutations = refutations.iter();
            found.fits.retain(|_| refutations.next().is_some_and(Option::is_none));
            return found;
        }
        search.rows.splice(0..0, refutations.into_iter().flatten());
    }
}

impl<'a> Search<'a> {
    fn run(&self) -> Found {
        let catalogue = self.evidence.catalogue;
        let (concepts, typos) = (&catalogue.concepts[..], &catalogue.typos[..]);
        let mut beam = Vec::from_iter(self.partial(Explanation::default()));
        let mut nearest = None::<(usize, Explanation)>;
        for (depth, typo_beam) in TYPO_BEAM.into_iter().enumerate() {
            let mut rated: Vec<Rated> =
                beam.iter().flat_map(|it| self.rate(it, concepts)).collect();
            let without_typo = beam.iter().filter(|partial| !partial.explanation.has_typo());
            let mut fits = Vec::new();
            for parent in without_typo.take(typo_beam) {
                match depth {
                    0 => rated.extend(self.rate(parent, typos)),
                    _ => fits.extend(self.complete(&parent.explanation, typos)),
                }
            }
            let perfect = rated.iter().filter(|(misses, _)| *misses == 0.0).map(|(_, it)| it);
            fits.extend(perfect.filter(|it| self.fits(it)).cloned());
            for parts in [2, 3] {
                if depth == 0 && fits.iter().all(Explanation::has_typo) {
                    fits.extend(self.conceptual_fits(parts));
                }
            }
            if !fits.is_empty() {
                return Found { fits: self.refine(fits), nearest: None };
            }
            beam = self.next_beam(rated);
            let reached = beam.iter().map(|it| (it.misses.len(), it.explanation.clone()));
            nearest = nearest
                .into_iter()
                .chain(reached)
                .min_by_key(|(misses, it)| misses + 2 * it.0.len());
        }
        Found { fits: Vec::new(), nearest: nearest.map(|(_, explanation)| explanation) }
    }

    fn rules(&self, explanation: &Explanation) -> Option<Rules> {
        explanation.rules(self.evidence.catalogue)
    }

    fn reproduces_all<'r>(
        &self,
        explanation: &Explanation,
        mut rows: impl Iterator<Item = &'r &'r Row>,
    ) -> bool {
        self.rules(explanation)
            .is_some_and(|rules| rows.all(|row| self.evidence.reproduces(&rules, row)))
    }

    fn fits(&self, explanation: &Explanation) -> bool {
        self.reproduces_all(explanation, self.rows.iter())
    }

    fn partial(&self, explanation: Explanation) -> Option<Partial<'a>> {
        let rules = self.rules(&explanation)?;
        let (hits, misses) =
            self.rows.iter().partition(|row| self.evidence.reproduces(&rules, row));
        Some(Partial { explanation, hits, misses })
    }

    /// The fits among `parent` plus one of `parts`.
    fn complete(&self, parent: &Explanation, parts: &[Entry]) -> Vec<Explanation> {
        let Some(Partial { hits, misses, .. }) = self.partial(parent.clone()) else {
            return Vec::new();
        };
        let children = parts.par_iter().filter_map(|part| parent.with(part));
        children.filter(|child| self.reproduces_all(child, misses.iter().chain(&hits))).collect()
    }

    /// The fits among all conceptual pairs, or among the triples that hold a likely pair.
    fn conceptual_fits(&self, parts: usize) -> Vec<Explanation> {
        let concepts = &self.evidence.catalogue.concepts;
        let with_later = |(at, first): (usize, &Entry)| {
            let (first, later) = (Explanation(vec![*first]), &concepts[at + 1..]);
            if parts == 2 {
                return self.complete(&first, later);
            }
            let pairs = later.iter().filter_map(|second| first.with(second));
            let likely = pairs.filter(|pair| pair.surprise() <= LIKELY_PAIR);
            likely.flat_map(|pair| self.complete(&pair, concepts)).collect()
        };
        concepts.par_iter().enumerate().flat_map(with_later).collect()
    }

    /// Rates `parent` plus each of `parts`, leaving out those that show no promise.
    fn rate(&self, parent: &Partial, parts: &[Entry]) -> Vec<Rated> {
        let rate = |part: &Entry| {
            let child = parent.explanation.with(part)?;
            let rules = self.rules(&child)?;
            let hit = |row: &&Row| self.evidence.reproduces(&rules, row);
            let is_first_concept = parent.explanation.0.is_empty() && !part.is_typo;
            if !is_first_concept && !spread(&parent.misses, PROBES).any(hit) {
                return None;
            }
            let estimate = |rows: &[&Row]| {
                let missed = spread(rows, PANEL).filter(|row| !hit(row)).count();
                (missed * rows.len()) as f32 / rows.len().clamp(1, PANEL) as f32
            };
            Some((estimate(&parent.misses) + estimate(&parent.hits), child))
        };
        parts.par_iter().filter_map(rate).collect()
    }

    /// The best of `rated`, with and without a typo. Of those that miss the same rows, the likeliest.
    fn next_beam(&self, rated: Vec<Rated>) -> Vec<Partial<'a>> {
        let mut beam = Vec::new();
        let (with_typo, without): (Vec<_>, Vec<_>) =
            rated.into_iter().partition(|(_, it)| it.has_typo());
        for mut rated in [without, with_typo] {
            rated.sort_by(|a, b| {
                a.0.total_cmp(&b.0).then(a.1.surprise().total_cmp(&b.1.surprise()))
            });
            rated.truncate(4 * BEAM);
            let mut best: Vec<_> =
                rated.into_par_iter().filter_map(|(_, it)| self.partial(it)).collect();
            let missed =
                |it: &Partial<'a>| it.misses.iter().map(|row| &row.dice).collect::<Vec<_>>();
            best.sort_by_cached_key(|it| (it.misses.len(), it.explanation.surprise() as u32));
            let mut seen = std::collections::HashSet::new();
            beam.extend(best.into_iter().filter(|it| seen.insert(missed(it))).take(BEAM));
        }
        beam
    }

    /// Adds what fits when one part of the likeliest fit is replaced, since the beam may have
    /// passed over it.
    fn refine(&self, fits: Vec<Explanation>) -> Vec<Explanation> {
        let catalogue = self.evidence.catalogue;
        let mut fits = self.likeliest(fits);
        for (_, rest) in fits[0].clone().without_each().filter(|(_, rest)| !rest.0.is_empty()) {
            fits.extend(
                [&catalogue.concepts, &catalogue.typos]
                    .into_iter()
                    .flat_map(|it| self.complete(&rest, it)),
            );
        }
        self.likeliest(fits)
    }

    /// The likeliest of `fits`, each without the parts that the answers do not need.
    fn likeliest(&self, mut fits: Vec<Explanation>) -> Vec<Explanation> {
        let sort = |fits: &mut Vec<Explanation>| {
            fits.sort_by(|a, b| {
                a.surprise().total_cmp(&b.surprise()).then_with(|| a.mistakes().cmp(&b.mistakes()))
            });
            fits.dedup_by_key(|fit| fit.mistakes());
            fits.truncate(MAX_FITS);
        };
        sort(&mut fits);
        fits.par_iter_mut().for_each(|fit| {
            while let Some((_, simpler)) =
                fit.without_each().filter(|(_, rest)| self.fits(rest)).last()
            {
                *fit = simpler;
            }
        });
        sort(&mut fits);
        fits
    }
}

/// At most `count` of `rows`, evenly spaced.
fn spread<'a, 'r>(rows: &'a [&'r Row], count: usize) -> impl Iterator<Item = &'a &'r Row> {
    let count = count.min(rows.len());
    (0..count).map(move |nth| &rows[nth * rows.len() / count])
}
