//! A play as text for a terminal: boards and tables of moves. Colour only repeats what they say.

mod board;
mod grid;
mod moves;

use anstyle::{AnsiColor, Style};

use self::board::View;
use super::comparison::Comparison;
use super::layout::paragraph;
use super::scene::Scene;
use super::story::Story;
use yut_engine::position::MAX_PIECES;
use yut_text::{Lang, say};

const BOLD: Style = Style::new().bold();
/// The most rows of a compact table.
const COMPACT_ROWS: usize = 12;

/// The best play: its [`account`], and its total.
pub fn explanation(scene: &Scene, story: &Story, steps: bool, lang: Lang) -> String {
    let mut ending = bold(&say!(lang, "explain-best", score = story.total())) + "\n";
    if let unused @ 1.. = story.dice.len() - story.turns.len() {
        ending += &paragraph("", &say!(lang, "explain-unused", dice = unused));
    }
    account(scene, story, steps, lang) + "\n" + &ending
}

/// The board, or with `steps` one after each move, and the table of moves.
pub fn account(scene: &Scene, story: &Story, steps: bool, lang: Lang) -> String {
    let dice: Vec<_> = story.dice.iter().map(u8::to_string).collect();
    let mut parts = vec![paragraph(&(say!(lang, "explain-dice") + " "), &dice.join(" "))];
    let view = |position| View { scene, story, position, lang };
    let mut key = None;
    if steps {
        for turn in story.turns.iter().filter(|turn| turn.choice.is_some()) {
            let view = view(turn.after());
            let drawing = view.with_move(turn).inspect(|_| key = Some("board-key-move"));
            parts.push(moves::narration(scene, turn, lang));
            parts.push(drawing.unwrap_or_else(|| view.list_pieces(None)));
        }
    } else {
        let view = view(story.ending());
        let drawing = view.with_landings().inspect(|_| key = Some("board-key-play"));
        parts.push(drawing.unwrap_or_else(|| view.list_squares()));
    }
    let names = scene.key_to_names().map(|key| paragraph("", &key.text(lang))).unwrap_or_default();
    parts.extend(key.map(|key| line(key, lang) + &line("board-key-arrows", lang) + &names));
    parts.push(moves::table(scene, &story.turns, true, lang));
    parts.join("\n")
}

/// The board just before the marked turn, with that move picked out and a key below. With no
/// marked move, the board at the end.
pub fn marked_board(scene: &Scene, story: &Story, lang: Lang) -> String {
    let turn = story.marked().filter(|turn| turn.choice.is_some());
    let view =
        View { scene, story, position: turn.map_or(story.ending(), |turn| turn.before), lang };
    let (drawing, key) = match turn {
        Some(turn) => (view.with_move(turn), "board-key-move"),
        None => (view.plain(), "board-key-piece"),
    };
    match drawing {
        Some(drawing) => drawing + "\n" + &line(key, lang),
        None => view.list_pieces(turn.and_then(|turn| turn.choice)),
    }
}

/// A program's board, with the squares picked out where it is not the real one. `None` if it cannot fit.
pub fn their_board(comparison: &Comparison, lang: Lang) -> Option<String> {
    let scene = Scene::new(&comparison.theirs);
    let label = |square| {
        let core = scene.label(square, lang);
        let core =
            if comparison.marked.contains(&square) { bold(&format!("[{core}]")) } else { core };
        grid::Label { core, suffix: String::new() }
    };
    let drawing = grid::draw(&scene, &Vec::from_iter(scene.board.ids().map(label)), &[])?;
    Some(drawing + "\n" + &line("boards-key", lang))
}

/// The moves with no notes and the marked one flagged. Of a long play, only those around it.
pub fn compact_moves(scene: &Scene, story: &Story, lang: Lang) -> String {
    let shown = story.excerpt(COMPACT_ROWS);
    let omission = story.omission(shown).map(|note| paragraph("", &note.text(lang)));
    let key = story.marked().map(|_| line("play-key-mark", lang));
    moves::table(scene, shown, false, lang)
        + &key.unwrap_or_default()
        + &omission.unwrap_or_default()
}

fn line(id: &'static str, lang: Lang) -> String {
    paragraph("", &say!(lang, id))
}

fn bold(text: &str) -> String {
    format!("{BOLD}{text}{BOLD:#}")
}

/// `#1` for the first piece, in its colour.
fn token(piece: usize) -> String {
    use AnsiColor::{BrightCyan, BrightMagenta, Cyan, Green, Magenta, Yellow};
    const COLOURS: [AnsiColor; MAX_PIECES] =
        [Magenta, Yellow, Cyan, BrightMagenta, Green, BrightCyan];
    let style = COLOURS[piece].on_default().bold();
    format!("{style}#{}{style:#}", piece + 1)
}
