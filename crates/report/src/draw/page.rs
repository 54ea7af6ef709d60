//! One self-contained HTML page that replays the best play, and lets its reader try another.
//!
//! The page knows no rules. It looks up every move, block and value in the data made here.

use std::collections::BTreeMap;

use askama::Template;
use serde::Serialize;

use super::colours::{BASE_CSS, BOARD_CSS};
use super::geometry::Frame;
use super::scene::Scene;
use super::shapes::{pips, shape};
use super::story::{Story, route};
use super::svg::{Drawing, title};
use yut_engine::board::{FINISH, START, SquareId};
use yut_engine::set::Numbered;
use yut_engine::solve::values::{Branch, Node, Values};
use yut_text::{Lang, Message, say};

const SCRIPT: &str = concat!(
    include_str!("web/attempt.js"),
    include_str!("web/board.js"),
    include_str!("web/page.js")
);
/// Each adds some 20 bytes to the page. No input of the classic game has more than 2,090.
const MAX_POSITIONS: usize = 50_000;

/// The messages that the script completes, with the blanks that it fills.
const PHRASES: [(&str, &[&str]); 13] = [
    ("explain-move", &["piece", "from", "to", "gain", "total"]),
    ("explain-shortcut", &["piece", "from", "to", "gain", "total"]),
    ("explain-blocked", &["piece", "by", "square"]),
    ("page-finished", &["piece"]),
    ("page-watch-hint", &[]),
    ("page-play-hint", &[]),
    ("page-lost", &["turn", "before", "after"]),
    ("page-on-course", &[]),
    ("page-end-best", &["total"]),
    ("page-end-short", &["total", "best", "turn"]),
    ("page-piece-blocked", &[]),
    ("page-piece-finished", &[]),
    ("play-shortcut", &[]),
];

#[derive(Template)]
#[template(path = "page.html", config = "src/draw/web/askama.toml")]
struct Page<'a> {
    title: String,
    drawing: Drawing<'a>,
    frame: Frame,
    data: Data<'a>,
}

/// What the script is given. `web/attempt.js` declares the same types.
#[derive(Serialize)]
struct Data<'a> {
    dice: &'a [u8],
    opening: Vec<usize>,
    squares: Vec<Square>,
    /// By die less one, then by square.
    steps: Vec<Vec<Step>>,
    best: Vec<BestMove>,
    score: u32,
    /// The pieces that the reader has already chosen.
    attempt: &'a [usize],
    /// By turn. `None` if there are too many.
    positions: Option<Vec<Vec<Position>>>,
    phrases: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Square {
    name: String,
    x: f64,
    y: f64,
    shared: bool,
}

#[derive(Serialize)]
struct Step {
    route: Vec<usize>,
    gain: u16,
    shortcut: bool,
}

#[derive(Serialize)]
struct BestMove {
    piece: usize,
    /// Each blocked piece, and the one in its way.
    blocks: Vec<[usize; 2]>,
}

/// What is still to be gained, then an entry for each piece in the order of their squares: the
/// index of the next turn's position, -1 if it has finished, or -2 less the square that blocks it.
type Position = Vec<i64>;

/// The page, and whether the game was small enough for free play. `story` is the best play.
pub fn page(scene: &Scene, story: &Story, lang: Lang) -> (String, bool) {
    page_after(&[], scene, story, lang)
}

/// A [`page`] that opens on the reader's own play: the legal moves of the pieces in `attempt`.
pub fn page_after(attempt: &[usize], scene: &Scene, story: &Story, lang: Lang) -> (String, bool) {
    let (board, rules) = (scene.board, &story.game.rules);
    let square = |id| {
        let centre = scene.circle(id).centre;
        let shared = matches!(id, START | FINISH);
        Square { name: scene.name(id, lang), x: centre.x.round(), y: centre.y.round(), shared }
    };
    let step = |from: SquareId, die| Step {
        route: route(board, from, die).into_iter().map(SquareId::index).collect(),
        gain: rules.row(die)[from.index()].gain,
        shortcut: board.get(from).shortcut.is_some(),
    };
    let best = story.turns.iter().filter_map(|turn| {
        let blocks = turn.blocks.iter().map(|block| [block.piece, block.by]).collect();
        Some(BestMove { piece: turn.choice?.piece, blocks })
    });
    let positions = Values::new(rules, story.dice, MAX_POSITIONS).map(|values| {
        values.turns.iter().map(|nodes| nodes.iter().map(position).collect()).collect()
    });
    let has_free_play = positions.is_some();
    let data = Data {
        dice: story.dice,
        opening: vec![START.index(); rules.pieces],
        squares: board.ids().map(square).collect(),
        steps: (1..=story.game.faces())
            .map(|die| board.ids().map(|from| step(from, die)).collect())
            .collect(),
        best: best.collect(),
        score: story.total(),
        attempt: if has_free_play { attempt } else { &[] },
        positions,
        phrases: PHRASES.into_iter().map(|(id, blanks)| (id, phrase(id, blanks, lang))).collect(),
    };
    let page = Page {
        title: title(story.game, lang),
        drawing: Drawing { scene, lang },
        frame: scene.frame([], 64.0),
        data,
    };
    (page.to_string() + "\n", has_free_play)
}

fn position(node: &Node) -> Position {
    let branches = node.branches.iter().map(|branch| match *branch {
        Branch::Moves { next, .. } => next as i64,
        Branch::Finished => -1,
        Branch::Blocked { on } => -2 - on.index() as i64,
    });
    [node.best.into()].into_iter().chain(branches).collect()
}

/// A message with `{name}` where each argument goes.
fn phrase(id: &'static str, blanks: &[&'static str], lang: Lang) -> String {
    let with_blank = |message: Message, &name| message.with(name, format!("{{{name}}}"));
    blanks.iter().fold(Message::new(id), with_blank).text(lang)
}

impl Page<'_> {
    fn say(&self, id: &'static str) -> String {
        say!(self.drawing.lang, id)
    }

    fn key_to_names(&self) -> String {
        let Drawing { scene, lang } = self.drawing;
        scene.key_to_names().unwrap_or(Message::new("page-own-names")).text(lang)
    }
}
