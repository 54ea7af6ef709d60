//! Some mistakes that one program may have together.

use std::collections::BTreeSet;

use crate::mistake::{Catalogue, Kind, Mistake, Predictor, Suspect};

const MAX_CONCEPTS: usize = 4;
const MAX_TYPOS: usize = 2;

/// Up to four conceptual mistakes, two typos and a slip, likeliest first.
#[derive(Clone, Debug, Default)]
pub struct Explanation(pub Vec<Suspect>);

impl Explanation {
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.0.iter().map(|suspect| suspect.mistake).collect()
    }

    pub fn kinds(&self) -> BTreeSet<Kind> {
        self.0.iter().map(|suspect| suspect.mistake.kind()).collect()
    }

    pub(super) fn predictor<'a>(&self, catalogue: &'a Catalogue) -> Option<Predictor<'a>> {
        Predictor::new(catalogue, &self.mistakes())
    }

    /// In bits: the lower, the likelier.
    pub(super) fn surprise(&self) -> f32 {
        self.0.iter().map(|suspect| suspect.surprise).sum()
    }

    pub(super) fn typos(&self) -> usize {
        self.0.iter().filter(|suspect| suspect.is_typo).count()
    }

    /// With one more part, if that is new and within the limits.
    pub(super) fn with(&self, part: &Suspect) -> Option<Self> {
        let slips = self.0.iter().filter(|suspect| suspect.mistake.slip().is_some()).count();
        let has_room = match (part.mistake.slip(), part.is_typo) {
            (Some(_), _) => slips == 0,
            (None, true) => self.typos() < MAX_TYPOS,
            (None, false) => self.0.len() - self.typos() - slips < MAX_CONCEPTS,
        };
        if !has_room || self.0.iter().any(|suspect| overlap(suspect.mistake, part.mistake)) {
            return None;
        }
        let mut parts = [&self.0[..], &[*part]].concat();
        parts.sort_by(|a, b| a.surprise.total_cmp(&b.surprise).then(a.mistake.cmp(&b.mistake)));
        Some(Self(parts))
    }

    /// Each part, with the explanation that is left without it.
    pub(super) fn without_each(&self) -> impl Iterator<Item = (&Suspect, Self)> {
        (0..self.0.len()).map(|at| (&self.0[at], Self([&self.0[..at], &self.0[at + 1..]].concat())))
    }
}

/// Puts the likeliest first, and drops repeats.
pub(super) fn rank(explanations: &mut Vec<Explanation>) {
    explanations.sort_by(|a, b| {
        a.surprise().total_cmp(&b.surprise()).then_with(|| a.mistakes().cmp(&b.mistakes()))
    });
    explanations.dedup_by_key(|explanation| explanation.mistakes());
}

/// Whether one repeats the other, or changes a score that the other has changed.
fn overlap(one: Mistake, other: Mistake) -> bool {
    let are_scores = one.kind() == Kind::WrongScore && other.kind() == Kind::WrongScore;
    one == other || are_scores && one.squares().any(|a| other.squares().any(|b| a == b))
}
