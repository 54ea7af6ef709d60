//! The board as a program behaves, beside the real one.

use super::scene::Scene;
use super::story::Turn;
use super::svg::Arcs;
use crate::check::outcomes;
use yut_analysis::plays::{Deed, WrongMove};
use yut_engine::board::{Board, SquareId};
use yut_engine::play::BoardMove;
use yut_engine::set::Numbered;
use yut_text::{Lang, Message, message};

/// Of each fault. More arcs would bury the board.
const MOVES_A_FAULT: usize = 3;

pub struct Comparison {
    /// With the scores that the program gives.
    pub(super) theirs: Board,
    /// The squares at which the two differ.
    pub(super) marked: Vec<SquareId>,
    /// The die, the move by the rules and the program's move, where each can be drawn.
    moves: Vec<(u8, [Option<BoardMove>; 2])>,
    /// The same in words, under a heading.
    pub rows: Vec<Vec<Message>>,
}

impl Comparison {
    /// `None` if no fault has a wrong move.
    pub fn new<'a>(board: &Board, faults: impl Iterator<Item = &'a [WrongMove]>) -> Option<Self> {
        let headings = ["play-from", "play-die", "boards-real", "boards-yours"].map(Message::new);
        let mut boards = Self {
            theirs: board.clone(),
            marked: Vec::new(),
            moves: Vec::new(),
            rows: vec![headings.to_vec()],
        };
        for WrongMove { ruling, deed, .. } in
            faults.flat_map(|moves| moves.iter().take(MOVES_A_FAULT))
        {
            let (from, die, real) =
                (ruling.from.square, ruling.pick.die, BoardMove { piece: 0, ..ruling.as_move() });
            let row = [board.label(from), message!("verbatim", text = die.to_string())]
                .into_iter()
                .chain(outcomes(ruling, deed, board))
                .collect();
            if boards.rows.contains(&row) {
                continue;
            }
            boards.rows.push(row);
            let landing = match *deed {
                Deed::Scores { gain, landing }
                    if landing.is_none_or(|to| to == ruling.to.square) =>
                {
                    if let (Ok(score), None, Some(_)) = (u16::try_from(gain), ruling.bar, landing) {
                        boards.theirs.squares[ruling.to.square.index()].score = score;
                    }
                    (landing.is_some() || gain == i64::from(ruling.gain))
                        .then_some(ruling.to.square)
                }
                Deed::Scores { landing, .. } => landing,
                _ => None,
            };
            boards.marked.push(landing.unwrap_or(ruling.to.square));
            let moves =
                [ruling.bar.is_none().then_some(real), landing.map(|to| BoardMove { to, ..real })];
            boards.moves.push((die, moves.map(|made| made.filter(|made| made.from != made.to))));
        }
        (!boards.moves.is_empty()).then_some(boards)
    }

    /// Whether the two pictures would be the same.
    pub fn looks_alike(&self, real: &Board) -> bool {
        let arc = |made: &Option<BoardMove>| made.map(|made| (made.from, made.to));
        self.theirs == *real
            && self.moves.iter().all(|(_, [real, theirs])| arc(real) == arc(theirs))
    }

    /// The real board and theirs as SVG, each with its caption's id. The number on an arc is the die.
    pub fn pictures(&self, real: &Board, lang: Lang) -> [(&'static str, String); 2] {
        let picture = |side: usize, caption, board| {
            let turn =
                |(die, moves): &(u8, [_; 2])| Some(Turn::alone(*die, moves[side]?, side == 1));
            let turns = Vec::from_iter(self.moves.iter().filter_map(turn));
            let scene = Scene::new(board);
            let arcs = Arcs::new(&scene, &turns, lang);
            let (view_box, ratio) = (arcs.frame.view_box(), arcs.aspect_ratio());
            let label = Message::new(caption).text(lang);
            let shape = format!(r#"viewBox="{view_box}" style="aspect-ratio: {ratio}""#);
            (
                caption,
                format!(r#"<svg class="yut" {shape} role="img" aria-label="{label}">{arcs}</svg>"#),
            )
        };
        [picture(0, "boards-real", real), picture(1, "boards-yours", &self.theirs)]
    }
}
