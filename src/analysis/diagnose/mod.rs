//! Names the rules that a program gets wrong, from its answers alone. Nothing here runs a program.

mod doubt;
mod evidence;
#[cfg(test)]
mod experiment;
mod inquiry;
mod lesson;
mod search;
mod symptoms;

use std::collections::BTreeSet;

use self::evidence::Evidence;
pub use self::evidence::Row;
pub use self::inquiry::{Inquiry, Round};
pub use self::lesson::{Fault, Lesson};
pub use self::symptoms::Symptom;
use crate::analysis::mistake::{Catalogue, Entry, Kind, Mistake};
use crate::engine::dice::Dice;
use crate::engine::rules::Rules;
use crate::text::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Correct,
    Explained,
    Ambiguous,
    Unexplained,
}

/// Up to three conceptual mistakes and one typo, likeliest first.
#[derive(Clone, Debug, Default)]
pub struct Explanation(pub Vec<Entry>);

#[derive(Debug)]
pub struct Diagnosis {
    pub status: Status,
    /// Likeliest first. Each reproduces every answer, and needs all of its parts to do so.
    pub explanations: Vec<Explanation>,
    /// What would best settle an ambiguous case.
    pub next_inputs: Vec<Dice>,
    /// What the answers show, in an unexplained case.
    pub symptoms: Vec<Symptom>,
    /// Where the first explanation goes wrong, on the board.
    pub lessons: Vec<Lesson>,
    /// The plainest wrong answer.
    pub counterexample: Option<Row>,
    /// How many different inputs were answered, and how many of them wrongly.
    pub answered: usize,
    pub wrong: usize,
}

pub fn diagnose(catalogue: &Catalogue, answers: &[(Dice, i64)]) -> Result<Diagnosis, Error> {
    let evidence = Evidence::new(catalogue, answers)?;
    let mut diagnosis = Diagnosis {
        status: Status::Correct,
        counterexample: evidence.wrong().min_by_key(|row| row.dice.intricacy()).cloned(),
        answered: evidence.rows.len(),
        wrong: evidence.wrong().count(),
        ..Diagnosis::without_answers()
    };
    if diagnosis.wrong == 0 {
        return Ok(diagnosis);
    }
    let found = match evidence.conflicts.is_empty() && evidence.constant().is_none() {
        true => search::explain(&evidence),
        false => search::Found::default(),
    };
    if found.fits.is_empty() {
        diagnosis.status = Status::Unexplained;
        diagnosis.symptoms = symptoms::observe(&evidence, found.nearest);
        return Ok(diagnosis);
    }
    (diagnosis.explanations, diagnosis.next_inputs) = doubt::weigh(&evidence, found.fits);
    diagnosis.status =
        if diagnosis.next_inputs.is_empty() { Status::Explained } else { Status::Ambiguous };
    diagnosis.lessons = lesson::teach(&evidence, &diagnosis.explanations[0]);
    if let Some(lesson) = diagnosis.lessons.first() {
        diagnosis.counterexample = Some(lesson.row.clone());
    }
    Ok(diagnosis)
}

impl Diagnosis {
    /// For a program that prints no number.
    pub fn without_answers() -> Self {
        Self {
            status: Status::Unexplained,
            explanations: Vec::new(),
            next_inputs: Vec::new(),
            symptoms: Vec::new(),
            lessons: Vec::new(),
            counterexample: None,
            answered: 0,
            wrong: 0,
        }
    }

    /// The mistakes of the first explanation, likeliest first.
    pub fn parts(&self) -> Vec<Mistake> {
        self.explanations.first().map(Explanation::mistakes).unwrap_or_default()
    }

    /// The kinds of [`Self::parts`], each once.
    pub fn kinds(&self) -> Vec<Kind> {
        let mut seen = BTreeSet::new();
        self.parts().into_iter().map(Mistake::kind).filter(|&kind| seen.insert(kind)).collect()
    }

    /// Whether there are several explanations, which differ only in the forms of their mistakes.
    pub fn kinds_agree(&self) -> bool {
        let all: BTreeSet<_> = self.explanations.iter().map(Explanation::kinds).collect();
        self.explanations.len() > 1 && all.len() == 1
    }
}

impl Explanation {
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.0.iter().map(|entry| entry.mistake).collect()
    }

    pub fn kinds(&self) -> BTreeSet<Kind> {
        self.0.iter().map(|entry| entry.mistake.kind()).collect()
    }

    fn rules(&self, catalogue: &Catalogue) -> Option<Rules> {
        Some(catalogue.compile(&self.mistakes())?.rules)
    }

    fn surprise(&self) -> f32 {
        self.0.iter().map(|entry| entry.surprise).sum()
    }

    fn has_typo(&self) -> bool {
        self.0.iter().any(|entry| entry.is_typo)
    }

    /// With one more part, if that is new and within the limits.
    fn with(&self, part: &Entry) -> Option<Self> {
        const MAX_CONCEPTS: usize = 3;
        let alike = self.0.iter().filter(|entry| entry.is_typo == part.is_typo).count();
        let has_room = alike < if part.is_typo { 1 } else { MAX_CONCEPTS };
        (has_room && self.0.iter().all(|entry| entry.mistake != part.mistake)).then(|| {
            let mut parts = [&self.0[..], &[*part]].concat();
            parts.sort_by(|a, b| a.surprise.total_cmp(&b.surprise).then(a.mistake.cmp(&b.mistake)));
            Self(parts)
        })
    }

    /// Each part, with the explanation that is left without it.
    fn without_each(&self) -> impl Iterator<Item = (&Entry, Self)> {
        (0..self.0.len()).map(|at| (&self.0[at], Self([&self.0[..at], &self.0[at + 1..]].concat())))
    }
}
