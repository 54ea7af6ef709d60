//! What the check of one save leaves for the next to try first. All of it is tested afresh.

use super::report::Report;
use yut_analysis::diagnose::{Explanation, Status};
use yut_engine::dice::Dice;
use yut_source::{Edit, Language, Source};

#[derive(Clone)]
pub struct Leads {
    pub(super) counterexample: Dice,
    /// Only one that was beyond doubt.
    pub(super) explanation: Option<Explanation>,
    source: Option<Source>,
    /// For each place in `source`, the edits that showed it.
    edits: Vec<Vec<Edit>>,
}

impl Leads {
    /// `None` if nothing was wrong.
    pub fn of(report: &Report) -> Option<Self> {
        let sure = report.diagnosis.as_ref().filter(|it| it.status == Status::Explained);
        Some(Self {
            explanation: sure.and_then(|it| it.explanations.first().cloned()),
            counterexample: report.failure.as_ref()?.dice.clone(),
            source: report.source.clone(),
            edits: report.places.iter().filter_map(|place| place.edits.clone()).collect(),
        })
    }

    /// The edits whose part of the text is still there in `source`, as they now lie.
    pub(super) fn edits_in(&self, source: &Source) -> Vec<Vec<Edit>> {
        let Some(earlier) = &self.source else { return Vec::new() };
        let carried =
            |edits: &Vec<Edit>| edits.iter().map(|it| earlier.carry(it, source)).collect();
        self.edits.iter().filter_map(carried).collect()
    }

    /// The copies of `source` that are worth building along with it: those that take long.
    pub(super) fn copies_of(&self, source: &Source) -> Vec<Source> {
        match source.language {
            Language::C | Language::Cpp => {
                self.edits_in(source).iter().map(|edits| source.edited(edits)).collect()
            }
            _ => Vec::new(),
        }
    }
}
