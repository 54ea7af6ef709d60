//! Moves as rows of a table, or as sentences.

use super::{bold, token};
use crate::draw::layout::Align::{Left, Right};
use crate::draw::layout::{self, abridged, paragraph};
use crate::draw::scene::Scene;
use crate::draw::story::{Block, Turn};
use yut_engine::play::BoardMove;
use yut_text::{Lang, message, say};

/// What the widest numbers and notes leave for a square's name.
const NAME_COLUMNS: usize = 12;
/// Short enough that a name can be a word of a paragraph.
const NAME_COLUMNS_IN_SENTENCE: usize = 32;

/// Seven columns, and a margin.
type Row = [String; 8];

pub(super) fn table(scene: &Scene, turns: &[Turn], with_notes: bool, lang: Lang) -> String {
    let [turn, die, piece, from, to, gain, total] =
        ["turn", "die", "piece", "from", "to", "gain", "total"]
            .map(|column| bold(&say!(lang, format!("play-{column}"))));
    let mut rows = vec![[turn, die, piece, from, to, gain, total, String::new()]];
    for turn in turns {
        let mut row = row(scene, turn, lang);
        let mut notes = turn.notes().filter(|_| with_notes).map(|note| note.text(lang));
        if turn.is_marked {
            (row[0], row[7]) = (format!("> {}", turn.number), "<".into());
            row = row.map(|cell| bold(&cell));
        } else {
            row[7] = notes.next().unwrap_or_default();
        }
        rows.push(row);
        rows.extend(notes.map(margin_only));
    }
    layout::table(&[Right, Right, Right, Left, Left, Right, Right, Left], &rows)
}

fn row(scene: &Scene, turn: &Turn, lang: Lang) -> Row {
    let name = |square| abridged(&scene.name(square, lang), NAME_COLUMNS);
    let [piece, from, to, gain] = match turn.choice {
        Some(made) => {
            [token(made.piece), name(made.from), name(made.to), format!("+{}", made.gain)]
        }
        None => ["-"; 4].map(String::from),
    };
    let (number, die) = (turn.number.to_string(), turn.die.to_string());
    [number, die, piece, from, to, gain, turn.total.to_string(), String::new()]
}

fn margin_only(note: String) -> Row {
    let mut row = Row::default();
    row[7] = note;
    row
}

/// A heading, the move, and each piece that could not have made one.
pub(super) fn narration(scene: &Scene, turn: &Turn, lang: Lang) -> String {
    let name = |square| abridged(&scene.name(square, lang), NAME_COLUMNS_IN_SENTENCE);
    let moved = turn.choice.map(|BoardMove { piece, from, to, gain, .. }| {
        let id = if turn.takes_shortcut { "explain-shortcut" } else { "explain-move" };
        let (from, to, total) = (name(from), name(to), turn.total);
        message!(id, piece = piece + 1, from = from, to = to, gain = gain, total = total)
    });
    let blocked = turn.blocks.iter().map(|&Block { piece, by, on }| {
        message!("explain-blocked", piece = piece + 1, by = by + 1, square = name(on))
    });
    let lines =
        moved.into_iter().chain(blocked).map(|sentence| paragraph("  ", &sentence.text(lang)));
    let heading = say!(lang, "explain-turn", turn = turn.number, die = turn.die);
    bold(&heading) + "\n" + &lines.collect::<String>()
}
