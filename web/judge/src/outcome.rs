//! What the page needs of a finished check.

use dice_yut::Game;
use dice_yut::analysis::diagnose::Diagnosis;
use dice_yut::judge::{self, Checked, Repair, Verdict};
use dice_yut::report::check::{Detail, program};
use dice_yut::source::Language;
use dice_yut::text::Message;
use serde::Serialize;
use tsify::Tsify;

use crate::words::Localized;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    verdict: Option<&'static str>,
    /// As HTML.
    report: Localized,
    /// The kinds of the likeliest explanation.
    mistakes: Vec<&'static str>,
    /// Likeliest first.
    places: Vec<Place>,
    /// The dice that it fails on.
    counterexample: Option<String>,
    /// How the browser, and not the program, may be the cause.
    caveat: Option<Localized>,
    may_be_repaired: bool,
    /// The whole text, with a proved repair made.
    repaired: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Place {
    line: usize,
    reason: Localized,
}

impl Outcome {
    pub fn new(checked: &Checked, language: Language, game: &Game) -> Self {
        let report = checked.report();
        let failure = report.and_then(|report| report.failure.as_ref());
        let repair = report.map(|report| &report.repair);
        let place =
            |it: &judge::Place| Place { line: it.line, reason: Localized::text(&it.reason) };
        let caveat = match (checked.verdict(), language) {
            (Some(Verdict::TimeLimit), _) => Some("site-caveat-time"),
            (Some(Verdict::CompileError), Language::C | Language::Cpp) => {
                Some("site-caveat-compiler")
            }
            _ => failure
                .filter(|it| it.stderr.contains("call stack size"))
                .map(|_| "site-caveat-stack"),
        };
        Self {
            verdict: checked.verdict().map(Verdict::id),
            report: Localized::html(&program(checked, game.board(), Detail::Full), game),
            mistakes: report.and_then(|it| it.diagnosis.as_ref()).map(kinds).unwrap_or_default(),
            places: report.iter().flat_map(|report| &report.places).map(place).collect(),
            counterexample: failure.map(|case| case.dice.to_string()),
            caveat: caveat.map(|id| Localized::text(&Message::new(id))),
            may_be_repaired: failure.is_some() && matches!(repair, Some(Repair::NotSought)),
            repaired: match repair {
                Some(Repair::Proved { edited, .. }) => Some(edited.text.clone()),
                _ => None,
            },
        }
    }
}

pub fn kinds(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis.kinds().into_iter().map(|kind| kind.id()).collect()
}
