//! Outlines for the templates, as SVG path data.

use super::geometry::{Frame, Outline, Point};
use yut_engine::position::MAX_PIECES;

/// Each piece has a shape as well as a colour. They are centred on the origin.
const SHAPES: [&str; MAX_PIECES] = [
    "M-13,0a13,13 0 1 0 26,0a13,13 0 1 0-26,0z",
    "M-8-12h16q4,0 4,4v16q0,4-4,4h-16q-4,0-4-4v-16q0-4 4-4z",
    "M-2-15q2-2 4,0l13,13q2,2 0,4l-13,13q-2,2-4,0l-13-13q-2-2 0-4z",
    "M-7.5-12.5h15l7,12.5l-7,12.5h-15l-7-12.5z",
    "M0-15l14,10l-5,17h-18l-5-17z",
    "M-12-12h24v14q0,8-12,13q-12-5-12-13z",
];

pub(super) fn shape(piece: &usize) -> &'static str {
    SHAPES[*piece]
}

impl Frame {
    pub(super) fn view_box(&self) -> String {
        format!("{} {}", self.corner, self.size)
    }
}

impl Outline {
    pub(super) fn head_path(&self) -> String {
        let [tip, left, right] = self.head;
        format!("M{tip}L{left}L{right}z")
    }

    pub(super) fn shaft_path(&self) -> String {
        let [first, second] = self.shaft.controls;
        format!("M{}C{first} {second} {}", self.shaft.start, self.shaft.end)
    }
}

/// The pips of a die centred on the origin, as a path of dots for a round pen.
pub(super) fn pips(die: &u8) -> String {
    // A bit for each place of a 3 by 3 grid, an octal digit to a row.
    const FACES: [u16; 10] = [0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555, 0o575, 0o757, 0o777];
    let places = (0..9).filter(|place| FACES[usize::from(*die)] >> place & 1 == 1);
    let pip = |place: u8| Point::new(f64::from(place % 3) - 1.0, f64::from(place / 3) - 1.0) * 6.0;
    places.map(|place| format!("M{}h.01", pip(place))).collect()
}
