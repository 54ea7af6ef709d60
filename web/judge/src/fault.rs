//! A fault as the page needs it: where to mark the editor, and what to step through.

use dice_yut::judge::{self, Evidence};
use dice_yut::source::Source;
use dice_yut::text::Message;
use serde::Serialize;
use tsify::Tsify;

use crate::words::Localized;

#[derive(Serialize, Tsify)]
pub struct Fault {
    kind: &'static str,
    /// As in the report, which numbers them if there are several.
    number: Option<usize>,
    /// As in `yut check --json`.
    places: Vec<Place>,
    play: Option<Play>,
}

/// The dice and the pieces that a fault's account gives.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Play {
    dice: String,
    pieces: String,
    /// The moves are right, and it is the search after them that goes wrong.
    is_opening: bool,
}

impl Play {
    fn of(fault: &judge::Fault) -> Option<Self> {
        let (picks, rest) = match &fault.evidence {
            _ if fault.is_hidden => return None,
            Evidence::Search(opening) => (&opening.picks, &opening.rest[..]),
            _ => (&fault.moves().first()?.picks, &[][..]),
        };
        let dice = picks.iter().map(|pick| pick.die).chain(rest.iter().copied());
        (!picks.is_empty()).then(|| Self {
            dice: Vec::from_iter(dice.map(|die| die.to_string())).join(" "),
            pieces: Vec::from_iter(picks.iter().map(|pick| (pick.piece + 1).to_string())).join(" "),
            is_opening: matches!(fault.evidence, Evidence::Search(_)),
        })
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    line: usize,
    end_line: usize,
    /// Within the first line, in JavaScript's units.
    span: (usize, usize),
    /// It is only somewhere to look, and stands for its whole lines.
    is_lead: bool,
    reason: Localized,
}

impl Place {
    fn of_fault(place: &judge::Place, fault: &judge::Fault, source: &Source) -> Self {
        let reason = match place.is_tested {
            true => place.reason.clone(),
            false => Message::new("lead").with("reason", place.reason.clone()),
        };
        let reason =
            Message::new("two-sentences").with("first", fault.sentence()).with("second", reason);
        Self {
            is_lead: !place.is_tested,
            reason: Localized::text(&reason),
            ..Self::new(place, source)
        }
    }

    /// A line that a compiler or a judge rejects.
    pub fn rejected(line: usize, reason: Message, source: &Source) -> Option<Self> {
        Some(Self::new(&judge::Place::on_line(source, line, reason)?, source))
    }

    fn new(place: &judge::Place, source: &Source) -> Self {
        let line = source.text.lines().nth(place.line - 1).unwrap_or_default();
        let units = |end| line.get(..end).unwrap_or(line).encode_utf16().count();
        Self {
            line: place.line,
            end_line: place.end_line,
            span: (units(place.span.start), units(place.span.end)),
            is_lead: false,
            reason: Localized::text(&place.reason),
        }
    }
}

pub fn faults(faults: &[judge::Fault], source: &Source) -> Vec<Fault> {
    // The report leaves any other to the verdict.
    let has_card = |fault: &&judge::Fault| fault.is_seen() || fault.kind.is_some();
    let cards = |faults: &[judge::Fault]| faults.iter().filter(has_card).count();
    let fault = |(index, fault): (usize, &judge::Fault)| Fault {
        kind: fault.kind.map_or("other", |kind| kind.id()),
        number: (cards(faults) > 1).then(|| cards(&faults[..=index])),
        places: fault.places.iter().map(|place| Place::of_fault(place, fault, source)).collect(),
        play: Play::of(fault),
    };
    faults.iter().enumerate().map(fault).collect()
}
