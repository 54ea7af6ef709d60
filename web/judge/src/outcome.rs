//! What the page gets of a finished check, or of a replay.

use dice_yut::judge::{self, Checked, Inputs, Judgement, Repair, Replay, Verdict};
use dice_yut::report::check::{Detail, program, replay, step};
use dice_yut::report::document::Block;
use dice_yut::report::warnings;
use dice_yut::source::adapt::Note;
use dice_yut::source::{Language, Source};
use dice_yut::text::Message;
use dice_yut::{Dice, Game};
use serde::Serialize;
use tsify::Tsify;

use crate::words::Localized;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// As in `yut check --json`, and so is the kind of each fault.
    verdict: Option<&'static str>,
    /// As HTML.
    report: Localized,
    faults: Vec<Fault>,
    /// What to mark in the editor, likeliest first.
    places: Vec<Place>,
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

#[derive(Serialize, Tsify)]
pub struct Fault {
    kind: &'static str,
    line: Option<usize>,
    /// The dice and the pieces that show it.
    play: Option<(String, String)>,
}

#[derive(Serialize, Tsify)]
pub struct Place {
    line: usize,
    /// Within the line, in JavaScript's units.
    span: (usize, usize),
    reason: Localized,
}

impl Place {
    fn new(place: &judge::Place, fault: Option<&Message>, source: &Source) -> Self {
        let line = source.text.lines().nth(place.line - 1).unwrap_or_default();
        let units = |end| line.get(..end).unwrap_or(line).encode_utf16().count();
        let reason = |lang| {
            Vec::from_iter(
                fault.into_iter().chain([&place.reason]).map(|sentence| sentence.text(lang)),
            )
            .join(" ")
        };
        Self {
            line: place.line,
            span: (units(place.span.start), units(place.span.end)),
            reason: Localized::new(reason),
        }
    }
}

impl Outcome {
    pub fn new(source: &Source, judgement: Judgement, game: &Game) -> Self {
        let checked = Checked { name: source.name.clone(), inputs: Inputs::Suite, judgement };
        let report = checked.report();
        let (failure, faults) = (
            report.and_then(|report| report.failure.as_ref()),
            report.map_or(&[][..], |report| &report.faults),
        );
        let ranked = (0..3).flat_map(|rank| {
            faults.iter().filter_map(move |fault| {
                Some(Place::new(fault.places.get(rank)?, Some(&fault.text), source))
            })
        });
        let fatal = report.iter().flat_map(|report| &report.notes).filter_map(|note| {
            let place = judge::Place::on_line(source, note.line()?, warnings::sentence(note))?;
            Some(Place::new(&place, None, source))
        });
        let mut places = Vec::from_iter(fatal.chain(ranked));
        if let Judgement::NotCompiled(rejection) = &checked.judgement {
            let said = Message::new("verbatim").with(
                "text",
                rejection
                    .first_error()
                    .lines()
                    .find(|line| line.to_lowercase().contains("error"))
                    .unwrap_or_default(),
            );
            let place = rejection.line.and_then(|line| judge::Place::on_line(source, line, said));
            places.extend(place.map(|place| Place::new(&place, None, source)));
        }
        let is_built = report.is_some();
        let caveat = match (checked.verdict(), source.language) {
            (Some(Verdict::CompileError), _) if is_built => None,
            (Some(Verdict::TimeLimit), Language::Java) => Some("site-caveat-java-time"),
            (Some(Verdict::TimeLimit), _) => Some("site-caveat-time"),
            (Some(Verdict::CompileError), Language::C | Language::Cpp) => {
                Some("site-caveat-compiler")
            }
            (Some(Verdict::CompileError), _) => Some("site-caveat-language"),
            _ => failure
                .filter(|case| case.stderr.contains("call stack size"))
                .map(|_| "site-caveat-stack"),
        };
        let fault = |fault: &judge::Fault| Fault {
            kind: fault.kind.map_or("other", |kind| kind.id()),
            line: fault.places.first().map(|place| place.line),
            play: fault.play(game).map(|(dice, pieces)| {
                (dice.to_string(), pieces.iter().map(|piece| (piece + 1).to_string()).collect())
            }),
        };
        let repair = report.map(|report| &report.repair);
        let mut blocks = program(&checked.name, &checked, game, Detail::Full);
        // Java runs no copies here for a cause of its own, which the page gives.
        let no_copies = [warnings::sentence(&Note::NoCopies)];
        blocks.retain_mut(|block| {
            let Block::List(items) = block else { return true };
            items.retain(|item| *item != no_copies);
            !items.is_empty()
        });
        Self {
            verdict: checked.verdict().map(Verdict::id),
            report: Localized::html(&blocks, game),
            faults: faults.iter().map(fault).collect(),
            places,
            counterexample: failure.map(|case| case.dice.to_string()),
            caveat: caveat.map(|id| {
                Localized::text(&Message::new(id).with("language", source.language.name()))
            }),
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

/// A program on one play.
#[derive(Serialize, Tsify)]
pub struct Walk {
    /// Of a whole game that begins with this play.
    dice: String,
    /// As HTML: one for each turn, or a single one that says why there are none.
    turns: Vec<Localized>,
    /// The index of the first that departs from the rules.
    difference: Option<usize>,
}

impl Walk {
    pub fn new(name: &str, dice: &Dice, result: &Replay, game: &Game) -> Self {
        let dice = dice.to_string();
        match result {
            Replay::Played(replayed) if !replayed.turns.is_empty() => Self {
                dice,
                turns: (0..replayed.turns.len())
                    .map(|turn| Localized::html(&step(replayed, turn, game.board()), game))
                    .collect(),
                difference: replayed.first_difference().map(|turn| turn.ruling.turn),
            },
            _ => Self {
                dice,
                turns: vec![Localized::html(&replay(name, result, game.board()), game)],
                difference: None,
            },
        }
    }
}
