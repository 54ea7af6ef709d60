//! What the page gets of a finished check.

use dice_yut::Game;
use dice_yut::judge::{Checked, Inputs, Judgement, Repair, Verdict};
use dice_yut::report::check::{Detail, program};
use dice_yut::report::document::Block;
use dice_yut::report::warnings;
use dice_yut::source::adapt::Note;
use dice_yut::source::{Language, Source};
use dice_yut::text::Message;
use serde::Serialize;
use tsify::Tsify;

use crate::fault::{Fault, Place, faults};
use crate::words::Localized;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// As in `yut check --json`, and so is the kind of each fault.
    verdict: Option<&'static str>,
    /// As HTML.
    report: Localized,
    faults: Vec<Fault>,
    /// The lines that a compiler or a judge does not take.
    rejected: Vec<Place>,
    /// The dice that it fails on.
    counterexample: Option<String>,
    /// How the browser, and not the program, may be the cause.
    caveat: Option<Localized>,
    is_steered: bool,
    may_be_repaired: bool,
    /// The whole text, with a repair made.
    repaired: Option<String>,
    is_repair_whole: bool,
}

impl Outcome {
    pub fn new(source: &Source, judgement: Judgement, game: &Game) -> Self {
        let checked = Checked { name: source.name.clone(), inputs: Inputs::Suite, judgement };
        let report = checked.report();
        let failure = report.and_then(|report| report.failure.as_ref());
        let repair = report.map(|report| &report.repair);
        let caveat = |id| Message::new(id).with("language", source.language.name());
        Self {
            verdict: checked.verdict().map(Verdict::id),
            report: Localized::html(&blocks(&checked, game), game),
            faults: report.map(|report| faults(&report.faults, source)).unwrap_or_default(),
            rejected: rejected_lines(&checked.judgement, source),
            counterexample: failure.map(|case| case.dice.to_string()),
            caveat: caveat_on(&checked.judgement, source.language)
                .map(|id| Localized::text(&caveat(id))),
            is_steered: report.is_some_and(|report| report.is_steered),
            may_be_repaired: report.is_some_and(|report| report.may_be_repaired()),
            repaired: match repair {
                Some(Repair::Proved { edited, .. } | Repair::Partial { edited, .. }) => {
                    Some(edited.text.clone())
                }
                _ => None,
            },
            is_repair_whole: matches!(repair, Some(Repair::Proved { .. })),
        }
    }
}

fn blocks<'a>(checked: &'a Checked, game: &Game) -> Vec<Block<'a>> {
    let mut blocks = program(&checked.name, checked, game, Detail::Full);
    // Java runs no copies here for a cause of its own, which the page gives.
    let no_copies = [warnings::sentence(&Note::NoCopies)];
    blocks.retain_mut(|block| {
        let Block::List(items) = block else { return true };
        items.retain(|item| *item != no_copies);
        !items.is_empty()
    });
    blocks
}

fn rejected_lines(judgement: &Judgement, source: &Source) -> Vec<Place> {
    match judgement {
        Judgement::NotJudged(_) => Vec::new(),
        Judgement::NotCompiled(rejection) => {
            let mut said = rejection.first_error().lines();
            let error = said.find(|line| line.to_lowercase().contains("error"));
            let error = Message::new("verbatim").with("text", error.unwrap_or_default());
            Vec::from_iter(rejection.line.and_then(|line| Place::rejected(line, error, source)))
        }
        Judgement::Ran(report) => {
            let place =
                |note: &Note| Place::rejected(note.line()?, warnings::sentence(note), source);
            report.notes.iter().filter_map(place).collect()
        }
    }
}

fn caveat_on(judgement: &Judgement, language: Language) -> Option<&'static str> {
    let failure = match (judgement, language) {
        (Judgement::NotJudged(_), _) => return None,
        (Judgement::NotCompiled(_), Language::C | Language::Cpp) => {
            return Some("site-caveat-compiler");
        }
        (Judgement::NotCompiled(_), _) => return Some("site-caveat-language"),
        (Judgement::Ran(report), _) => report.failure.as_ref()?,
    };
    match (failure.verdict, language) {
        (Verdict::TimeLimit, Language::Java) => Some("site-caveat-java-time"),
        (Verdict::TimeLimit, _) => Some("site-caveat-time"),
        _ => failure.stderr.contains("call stack size").then_some("site-caveat-stack"),
    }
}
