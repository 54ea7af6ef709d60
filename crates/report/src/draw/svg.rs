//! A board as SVG, bare or with a play on it.
//!
//! A picture has no ids, and its styles reach only inside class `yut`. So the same text serves as
//! a file, and as a fragment that a page may hold any number of times.

use askama::Template;

use super::colours::picture_css;
use super::geometry::{Circle, Curve, Frame, Outline, Point};
use super::hops;
use super::layout::abridged;
use super::scene::{Arrow, Scene};
use super::shapes::{pips, shape};
use super::story::{Story, Turn};
use yut_engine::board::{FINISH, START};
use yut_engine::game::Game;
use yut_text::{Lang, printable, say};

/// Arcs for more moves than this would bury the board.
pub(super) const MAX_MOVES: usize = 20;
const HOP_HEAD: f64 = 11.0;
const MARKED_HOP_HEAD: f64 = 15.0;

// The picture is a heading, the board, and bands with a column for each move.
const WIDTH: f64 = 720.0;
const HEADING: f64 = 64.0;
const MAX_BOARD_HEIGHT: f64 = 1000.0;
const BAND_COLUMNS: usize = 10;
const BAND_HEIGHT: f64 = 164.0;
const FOOT: f64 = 44.0;

/// The squares and arrows, as elements for an `<svg>` of class `yut`.
#[derive(Template)]
#[template(path = "board.svg", config = "src/draw/web/askama.toml")]
pub(super) struct Drawing<'a> {
    pub scene: &'a Scene<'a>,
    pub lang: Lang,
}

#[derive(Template)]
#[template(path = "bare.svg", config = "src/draw/web/askama.toml")]
struct Bare<'a> {
    drawing: Drawing<'a>,
    frame: Frame,
}

/// A [`Drawing`] with an arc for each move.
#[derive(Template)]
#[template(path = "arcs.svg", config = "src/draw/web/askama.toml")]
pub(super) struct Arcs<'a> {
    drawing: Drawing<'a>,
    pub frame: Frame,
    /// The marked one comes last, to lie on top.
    hops: Vec<Hop<'a>>,
    has_mark: bool,
}

#[derive(Template)]
#[template(path = "play.svg", config = "src/draw/web/askama.toml")]
struct Picture<'a> {
    arcs: Arcs<'a>,
    board_height: f64,
    title: String,
    total: String,
    bands: Vec<&'a [Turn]>,
    omission: Option<String>,
}

struct Disc {
    circle: Circle,
    name: String,
    label: String,
    caption: Option<String>,
    class: &'static str,
    font_size: u8,
}

struct Hop<'a> {
    turn: &'a Turn,
    piece: usize,
    landing: Circle,
    /// The ring around such a landing keeps its distance, so that the fork shows.
    lands_on_fork: bool,
    lands_on_end: bool,
    curve: Curve,
}

/// The board alone.
pub fn board(scene: &Scene, lang: Lang) -> String {
    Bare { drawing: Drawing { scene, lang }, frame: scene.frame([], 44.0) }.to_string() + "\n"
}

/// The board with an arc for each move, and a table of the moves below it. Of a long play it shows
/// the first moves, or those around the marked one.
pub fn play(scene: &Scene, story: &Story, lang: Lang) -> String {
    let turns = story.excerpt(MAX_MOVES);
    let picture = Picture {
        arcs: Arcs::new(scene, turns, lang),
        board_height: board_height(scene),
        title: abridged(&title(story.game, lang), 32),
        total: say!(lang, "picture-total", score = story.total()),
        bands: turns.chunks(BAND_COLUMNS).collect(),
        omission: story.omission(turns).map(|note| note.text(lang)),
    };
    picture.to_string() + "\n"
}

/// It does not depend on the play, so that two pictures side by side are level.
fn board_height(scene: &Scene) -> f64 {
    let size = scene.frame([], 56.0).size;
    (size.y * (WIDTH / size.x).min(1.1)).min(MAX_BOARD_HEIGHT).round()
}

/// The game's name, which only for the classic game can be translated.
pub fn title(game: &Game, lang: Lang) -> String {
    let is_own = |name: &&str| !name.is_empty() && *name != say!(Lang::En, "board-title");
    let name = game.name().map(str::trim).filter(is_own);
    name.map_or_else(|| say!(lang, "board-title"), printable)
}

impl Drawing<'_> {
    fn say(&self, id: &'static str) -> String {
        say!(self.lang, id)
    }

    fn squares(&self) -> impl Iterator<Item = Disc> {
        let Self { scene, lang } = *self;
        scene.board.ids().map(move |square| {
            let label = scene.label(square, lang);
            let class = match square {
                START | FINISH => "end",
                _ if scene.board.get(square).shortcut.is_some() => "blue",
                _ => "plain",
            };
            let font_size = match (square, label.len()) {
                (START | FINISH, _) | (_, 3) => 13,
                (_, ..3) => 16,
                (_, 4) => 12,
                _ => 10,
            };
            Disc {
                circle: scene.circle(square),
                name: scene.name(square, lang),
                label,
                caption: scene.caption(square, lang),
                class,
                font_size,
            }
        })
    }
}

impl<'a> Arcs<'a> {
    pub fn new(scene: &'a Scene, turns: &'a [Turn], lang: Lang) -> Self {
        let choices: Vec<_> = turns.iter().filter_map(|turn| turn.choice).collect();
        let hops = turns.iter().zip(&choices).zip(hops::route(scene, &choices));
        let hops = hops.map(|((turn, made), curve)| Hop {
            turn,
            piece: made.piece,
            landing: scene.circle(made.to),
            lands_on_fork: scene.board.get(made.to).shortcut.is_some(),
            lands_on_end: matches!(made.to, START | FINISH),
            curve,
        });
        let mut hops: Vec<_> = hops.collect();
        hops.sort_by_key(|hop| hop.turn.is_marked);
        let frame = scene.frame(hops.iter().flat_map(|hop| hop.curve.samples(20.0)), 38.0);
        let has_mark = hops.iter().any(|hop| hop.turn.is_marked);
        Self { drawing: Drawing { scene, lang }, frame, hops, has_mark }
    }

    /// For CSS. As with [`board_height`], any two plays have the same.
    pub fn aspect_ratio(&self) -> String {
        let size = self.drawing.scene.frame([], 38.0).size;
        format!("{:.2}", (size.x / size.y).max(0.5))
    }
}

impl Hop<'_> {
    fn outline(&self) -> Outline {
        self.curve.outline(if self.turn.is_marked { MARKED_HOP_HEAD } else { HOP_HEAD })
    }
}

/// An arrow for the key.
fn sample(is_shortcut: bool) -> Arrow {
    Arrow { from: START, to: FINISH, is_shortcut, curve: level(0.0, 26.0) }
}

fn level(left: f64, right: f64) -> Curve {
    Curve::straight(Point::new(left, 0.0), Point::new(right, 0.0))
}

impl Picture<'_> {
    fn band_top(&self, band: &usize) -> f64 {
        HEADING + self.board_height + BAND_HEIGHT * *band as f64
    }

    fn height(&self) -> f64 {
        self.band_top(&self.bands.len()) + FOOT
    }
}
