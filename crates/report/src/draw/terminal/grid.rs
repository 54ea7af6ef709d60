//! Draws a scene in the character cells of a terminal.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};

use crate::draw::geometry::Point;
use crate::draw::layout::{WIDTH, width};
use crate::draw::placement::PITCH;
use crate::draw::scene::{Arrow, Scene};
use yut_engine::board::SquareId;

/// The columns for the least distance between squares, in the order in which they are tried.
const COLUMNS: [f64; 8] = [7.0, 8.0, 9.0, 12.0, 16.0, 6.0, 5.0, 4.0];
/// And the rows, for each of those.
const ROWS: [f64; 2] = [2.25, 3.0];
const MAX_ROWS: i32 = 48;
const MARGIN: i32 = 3;

/// What is written for one square. It is centred on its `core`, so a piece shifts nothing.
pub(super) struct Label {
    pub core: String,
    pub suffix: String,
}

/// Text by row and column. The cells after the first of a wide text hold empty strings.
#[derive(Default)]
struct Grid(BTreeMap<Cell, String>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    row: i32,
    column: i32,
}

/// The board with a label for each square, and in bold the arrows from square to square of
/// `trail`. `None` if it cannot be drawn legibly.
pub(super) fn draw(scene: &Scene, labels: &[Label], trail: &[SquareId]) -> Option<String> {
    let mut scales = COLUMNS.into_iter().flat_map(|columns| ROWS.map(|rows| (columns, rows)));
    scales.find_map(|(columns, rows)| {
        // Halves go to the right, as the middle of a two-digit score does.
        let cell = |at: Point| Cell {
            row: (at.y / PITCH * rows).round() as i32,
            column: (at.x / PITCH * columns + 0.51).floor() as i32,
        };
        let mut grid = Grid::default();
        for (circle, label) in scene.circles.iter().zip(labels) {
            grid.write(cell(circle.centre), label)?;
        }
        let mut shafts = Vec::new();
        for arrow in &scene.arrows {
            let is_taken = trail.windows(2).any(|step| step == [arrow.from, arrow.to]);
            let style = style(arrow, is_taken);
            let styled = |glyph: char| format!("{style}{glyph}{style:#}");
            let [from, to] = [arrow.from, arrow.to].map(|square| cell(scene.circle(square).centre));
            let Marks { heads, shaft, stroke } = marks(arrow, from, to, cell);
            let head = heads.into_iter().find(|head| !grid.0.contains_key(head))?;
            grid.0.insert(head, styled(glyph(arrow, from, to)));
            shafts.extend(shaft.into_iter().map(|cell| (cell, styled(stroke))));
        }
        for (cell, stroke) in shafts {
            if grid.is_clear(cell, 1) {
                grid.0.insert(cell, stroke);
            }
        }
        // The margin has room for brackets, so that they do not shift the board.
        grid.text(scene.circles.iter().map(|circle| cell(circle.centre).column).min()? - MARGIN)
    })
}

/// The cells of an arrow.
struct Marks {
    /// Where its head may go, best first.
    heads: Vec<Cell>,
    shaft: Vec<Cell>,
    stroke: char,
}

/// An upright arrow is a line with a head. Any other is a head halfway, among dots if it is long.
fn marks(arrow: &Arrow, from: Cell, to: Cell, cell: impl Fn(Point) -> Cell) -> Marks {
    let Arrow { curve, is_shortcut, .. } = *arrow;
    let mut heads = [0.5, 0.6, 0.4, 0.75, 0.25, 1.0, 0.0].map(|t| cell(curve.at(t))).to_vec();
    let column = heads[0].column;
    if [from, to].iter().all(|end| end.column.abs_diff(column) <= 1) {
        let rows = from.row.min(to.row) + 1..from.row.max(to.row);
        heads.insert(0, Cell { row: to.row + (from.row - to.row).signum(), column });
        let shaft = rows.map(|row| Cell { row, column }).collect();
        return Marks { heads, shaft, stroke: if is_shortcut { '║' } else { '│' } };
    }
    let is_long = curve.start.distance(curve.end) > PITCH;
    let shaft = curve.samples(PITCH / 3.0).filter(|_| is_long).map(cell).collect();
    Marks { heads, shaft, stroke: '·' }
}

fn style(arrow: &Arrow, is_taken: bool) -> Style {
    let style = if arrow.is_shortcut { AnsiColor::Blue } else { AnsiColor::Red }.on_default();
    if is_taken { style.bold() } else { style }
}

/// Blue arrows are doubled, so that they show with no colour.
fn glyph(arrow: &Arrow, from: Cell, to: Cell) -> char {
    const SINGLE: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];
    const DOUBLE: [char; 8] = ['⇒', '⇘', '⇓', '⇙', '⇐', '⇖', '⇑', '⇗'];
    // A cell is a little over twice as high as it is wide.
    let angle = (2.3 * f64::from(to.row - from.row)).atan2(f64::from(to.column - from.column));
    let eighth = (angle / std::f64::consts::FRAC_PI_4).round().rem_euclid(8.0) as usize;
    if arrow.is_shortcut { DOUBLE[eighth] } else { SINGLE[eighth] }
}

impl Grid {
    /// Whether `columns` cells are empty, and one more on each side.
    fn is_clear(&self, Cell { row, column }: Cell, columns: i32) -> bool {
        (column - 1..=column + columns).all(|column| !self.0.contains_key(&Cell { row, column }))
    }

    fn write(&mut self, centre: Cell, Label { core, suffix }: &Label) -> Option<()> {
        let first = Cell { column: centre.column - (width(core) as i32 - 1) / 2, ..centre };
        let columns = (width(core) + width(suffix)) as i32;
        self.is_clear(first, columns).then(|| {
            let cells =
                (first.column..first.column + columns).map(|column| Cell { column, ..first });
            self.0.extend(cells.map(|cell| (cell, String::new())));
            self.0.insert(first, format!("{core}{suffix}"));
        })
    }

    fn text(&self, left: i32) -> Option<String> {
        let columns = || self.0.keys().map(|cell| cell.column);
        let (left, right) = (columns().min()?.min(left), columns().max()?);
        let (top, bottom) = (self.0.keys().next()?.row, self.0.keys().next_back()?.row);
        let line = |row| {
            let cells = (left..=right).map(|column| self.0.get(&Cell { row, column }));
            let line: String = cells.map(|text| text.map_or(" ", String::as_str)).collect();
            line.trim_end().to_owned() + "\n"
        };
        let fits = right - left < WIDTH as i32 && bottom - top < MAX_ROWS;
        fits.then(|| (top..=bottom).map(line).collect())
    }
}
