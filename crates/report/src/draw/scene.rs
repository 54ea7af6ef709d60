//! A board laid out on a plane, which every drawing shares.

use super::geometry::{Circle, Curve, Frame, Outline, Point};
use super::placement::place;
use yut_engine::board::{Board, FINISH, START, SquareId};
use yut_engine::set::Numbered;
use yut_text::{Lang, Message, message, say};

const SQUARE_RADIUS: f64 = 19.0;
/// The start and the finish hold a word.
const END_RADIUS: f64 = 26.0;
/// What an arrow tries in turn, to get past the squares in its way.
const BULGES: [f64; 9] = [0.0, 28.0, -28.0, 48.0, -48.0, 70.0, -70.0, 100.0, -100.0];

pub struct Scene<'a> {
    pub board: &'a Board,
    /// One for each square id.
    pub circles: Vec<Circle>,
    pub arrows: Vec<Arrow>,
}

pub struct Arrow {
    pub from: SquareId,
    pub to: SquareId,
    pub is_shortcut: bool,
    pub curve: Curve,
}

impl Arrow {
    pub fn outline(&self) -> Outline {
        self.curve.outline(if self.is_shortcut { 13.0 } else { 8.5 })
    }

    /// Of its shaft. A shortcut is the thick one, so that it shows with no colour.
    pub fn width(&self) -> f64 {
        if self.is_shortcut { 5.0 } else { 1.8 }
    }
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board) -> Self {
        let circles = board.ids().zip(place(board)).map(|(square, centre)| {
            let radius = if matches!(square, START | FINISH) { END_RADIUS } else { SQUARE_RADIUS };
            Circle { centre, radius }
        });
        let mut scene = Self { board, circles: circles.collect(), arrows: Vec::new() };
        for from in board.ids().filter(|&from| from != FINISH) {
            for (to, is_shortcut) in board.get(from).arrows().zip([false, true]) {
                let has_twin = is_shortcut && to == board.get(from).next;
                let curve = scene.clearest_curve(from, to, has_twin);
                scene.arrows.push(Arrow { from, to, is_shortcut, curve });
            }
        }
        scene
    }

    pub fn circle(&self, square: SquareId) -> Circle {
        self.circles[square.index()]
    }

    /// What is written on a square: its score, or the word for the start or the finish.
    pub fn label(&self, square: SquareId, lang: Lang) -> String {
        match square {
            START => say!(lang, "board-start"),
            FINISH => say!(lang, "board-finish"),
            _ => self.board.get(square).score.to_string(),
        }
    }

    /// A square's name for people, safe to show.
    pub fn name(&self, square: SquareId, lang: Lang) -> String {
        self.board.label(square).text(lang)
    }

    /// The name to draw beside a square, unless its score and its place already say it.
    pub fn caption(&self, square: SquareId, lang: Lang) -> Option<String> {
        let name = self.board.get(square).name();
        let is_plain = matches!(square, START | FINISH)
            || name.starts_with("outer-")
            || name.starts_with("inner-");
        (!is_plain).then(|| super::layout::abridged(&self.name(square, lang), 12))
    }

    /// What the names of the squares mean, on a board that has those of the classic one.
    pub(super) fn key_to_names(&self) -> Option<Message> {
        let label = |name| {
            let square = self.board.ids().find(|&id| self.board.get(id).name == name)?;
            Some(self.board.label(square))
        };
        Some(message!("board-key-names", outer = label("outer-30")?, inner = label("inner-30")?))
    }

    /// Holds the squares' centres, the arrows and the points of `more`, with a margin.
    pub fn frame(&self, more: impl IntoIterator<Item = Point>, margin: f64) -> Frame {
        let centres = self.circles.iter().map(|circle| circle.centre);
        let bends = self.arrows.iter().map(|arrow| arrow.curve.at(0.5));
        Frame::around(centres.chain(bends).chain(more), margin)
    }

    /// The straightest curve that touches the fewest other squares, apart from its twin's.
    fn clearest_curve(&self, from: SquareId, to: SquareId, has_twin: bool) -> Curve {
        let curve = |bulge| Curve::between(self.circle(from), self.circle(to), bulge);
        let twin = self.arrows.last().filter(|_| has_twin).map(|twin| twin.curve.at(0.5));
        let touches = |curve: &Curve| {
            let others = self.board.ids().filter(|&square| square != from && square != to);
            let is_touched =
                |circle: &Circle| curve.samples(8.0).any(|point| circle.clearance(point) < 5.0);
            others.map(|square| self.circle(square)).filter(is_touched).count()
        };
        let curves = BULGES.into_iter().map(curve);
        let curves =
            curves.filter(|curve| twin.is_none_or(|twin| twin.distance(curve.at(0.5)) > 28.0));
        curves.min_by_key(touches).unwrap_or(curve(0.0))
    }
}
