//! The places that an edit points at. None of them gives the edit away.

use yut_source::Source;
use yut_source::changes::{Change, Family, Form};
use yut_text::message;

use crate::fault::Place;

pub fn place_of(change: &Change, source: &Source) -> Place {
    let id = match change.family {
        Family::PieceGuard | Family::SquareGuard | Family::Exception | Family::Case => {
            "place-missing"
        }
        Family::Forgotten | Family::Row => "place-forgotten",
        Family::Undo => return gap_of(change, source),
        Family::Silence => "place-output",
        _ if matches!(change.form, Form::Number(_)) => "place-value",
        _ => "place-change",
    };
    Place::at(source, change.at.clone(), message!(id))
}

/// The line after which an undo belongs.
fn gap_of(undo: &Change, source: &Source) -> Place {
    let end = undo.edits.last().map_or(undo.at.end, |added| added.span.end);
    let last = source.text[..end].trim_end();
    let start = last.len() - last.lines().next_back().unwrap_or_default().trim_start().len();
    let name = &source.text[undo.at.clone()];
    Place::at(source, start..last.len(), message!("place-undo-here", name = name))
}

/// What an undo puts back, which may be far from where it belongs.
pub fn undone_by(change: &Change, source: &Source) -> Option<Place> {
    (change.family == Family::Undo)
        .then(|| Place::at(source, change.at.clone(), message!("place-undo")))
}
