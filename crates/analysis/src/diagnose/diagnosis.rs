//! What a program's answers say about it.

use std::collections::{BTreeSet, HashSet};

use super::doubt::{Doubts, MAX_QUESTIONS, Questioning, weigh};
use super::evidence::{Evidence, Row};
use super::explanation::Explanation;
use super::lesson::{Lesson, plainest_lesson};
use super::search::{Depth, explain};
use super::symptoms::{Symptom, observe};
use crate::mistake::{Catalogue, Kind, Mistake, Suspect};
use yut_engine::dice::Dice;
use yut_text::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Correct,
    Explained,
    Ambiguous,
    Unexplained,
}

#[derive(Debug)]
pub struct Diagnosis {
    pub status: Status,
    /// Likeliest first. Each reproduces every answer, and needs all of its mistakes to do so.
    pub explanations: Vec<Explanation>,
    /// What would best settle an ambiguous case.
    pub next_inputs: Vec<Dice>,
    /// What the answers show, in an unexplained case.
    pub symptoms: Vec<Symptom>,
    /// The move of the counterexample at which the mistakes show.
    pub lesson: Option<Lesson>,
    /// The plainest wrong answer.
    pub counterexample: Option<Row>,
    /// How many different inputs were answered, and how many of them wrongly.
    pub answered: usize,
    pub wrong: usize,
    mistakes: Vec<Mistake>,
}

pub fn diagnose(catalogue: &Catalogue, answers: &[(Dice, i64)]) -> Result<Diagnosis, Error> {
    let evidence = Evidence::new(catalogue, answers)?;
    let mut found = explain(&evidence, Depth::Full);
    let questioning = Questioning { suite: &[], asked: &HashSet::new(), wants_challenges: false };
    Ok(match weigh(&evidence, &mut found.fits, questioning) {
        Some(doubts) => Diagnosis::with_fit(&evidence, &found.fits[0], doubts),
        None => Diagnosis::without_fit(&evidence, found.nearest),
    })
}

impl Diagnosis {
    /// For a program that prints no number.
    pub fn without_answers() -> Self {
        Self {
            status: Status::Unexplained,
            explanations: Vec::new(),
            next_inputs: Vec::new(),
            symptoms: Vec::new(),
            lesson: None,
            counterexample: None,
            answered: 0,
            wrong: 0,
            mistakes: Vec::new(),
        }
    }

    /// For a program that was seen to make `mistakes`. They explain it if they give every answer.
    pub fn seen(
        catalogue: &Catalogue,
        answers: &[(Dice, i64)],
        mistakes: &[Mistake],
    ) -> Result<Self, Error> {
        let evidence = Evidence::new(catalogue, answers)?;
        let suspect = |&mistake: &Mistake| Suspect { mistake, surprise: 0.0, is_typo: false };
        let explanation = Explanation(mistakes.iter().map(suspect).collect());
        if evidence.wrong().next().is_none() {
            return Ok(Self::bare(&evidence, Status::Correct));
        } else if mistakes.is_empty() || !evidence.fits(&explanation) {
            return Ok(Self::bare(&evidence, Status::Unexplained));
        }
        let doubts = Doubts { margins: vec![0.0; mistakes.len()], ..Doubts::default() };
        Ok(Self::with_fit(&evidence, &explanation, doubts))
    }

    /// Just the counts and a counterexample.
    fn bare(evidence: &Evidence, status: Status) -> Self {
        Self {
            status,
            counterexample: evidence.wrong().min_by_key(|row| row.dice.intricacy()).cloned(),
            answered: evidence.rows.len(),
            wrong: evidence.wrong().count(),
            ..Self::without_answers()
        }
    }

    pub(super) fn without_fit(evidence: &Evidence, nearest: Option<Explanation>) -> Self {
        if evidence.wrong().next().is_none() {
            return Self::bare(evidence, Status::Correct);
        }
        let mut diagnosis = Self::bare(evidence, Status::Unexplained);
        diagnosis.symptoms = observe(evidence, nearest);
        for symptom in &diagnosis.symptoms {
            if let Symptom::Impossible(row) = symptom {
                diagnosis.counterexample = Some(row.clone());
            }
        }
        diagnosis
    }

    pub(super) fn with_fit(evidence: &Evidence, best: &Explanation, doubts: Doubts) -> Self {
        let Doubts { margins, rivals, questions, .. } = doubts;
        let status = if questions.is_empty() { Status::Explained } else { Status::Ambiguous };
        // With no question left, a part has shown on every input where it was found to.
        let is_named = |margin: f32| margin >= 0.0 || status == Status::Explained;
        let named = best.0.iter().zip(margins).filter(|&(_, margin)| is_named(margin));
        let mistakes: Vec<_> = named.map(|(part, _)| part.mistake).collect();
        let lesson = plainest_lesson(evidence, &mistakes);
        let bare = Self::bare(evidence, status);
        let taught = lesson.as_ref().map(|lesson| lesson.row.clone());
        Self {
            explanations: [best.clone()].into_iter().chain(rivals).collect(),
            next_inputs: questions,
            counterexample: taught.or(bare.counterexample),
            lesson,
            mistakes,
            ..bare
        }
    }

    /// For a fit that is about to be put to the test with `questions`.
    pub(super) fn untested(evidence: &Evidence, best: &Explanation, questions: &[Dice]) -> Self {
        let doubts = Doubts {
            margins: evidence.margins(best, 0),
            questions: questions.iter().take(MAX_QUESTIONS).cloned().collect(),
            ..Doubts::default()
        };
        Self::with_fit(evidence, best, doubts)
    }

    /// The mistakes of the first explanation, likeliest first, less any that chance could have made
    /// fit: among thousands of typos, some always reproduce one wrong answer.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.mistakes.clone()
    }

    /// Whether the first explanation has mistakes that [`Self::mistakes`] leaves out.
    pub fn rests_on_chance(&self) -> bool {
        self.explanations.first().is_some_and(|first| first.0.len() > self.mistakes.len())
    }

    /// The kinds of [`Self::mistakes`], each once.
    pub fn kinds(&self) -> Vec<Kind> {
        let mut seen = BTreeSet::new();
        self.mistakes.iter().map(|part| part.kind()).filter(|&kind| seen.insert(kind)).collect()
    }

    /// Whether there are several explanations, which differ only in the forms of their mistakes.
    pub fn kinds_agree(&self) -> bool {
        let all: BTreeSet<_> = self.explanations.iter().map(Explanation::kinds).collect();
        self.explanations.len() > 1 && all.len() == 1
    }
}
