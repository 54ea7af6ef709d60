//! The board at one moment: drawn if it fits, and listed if not.

use super::grid::{self, Label};
use super::{BOLD, bold, token};
use crate::draw::layout::Align::{Left, Right};
use crate::draw::layout::{abridged, table};
use crate::draw::scene::Scene;
use crate::draw::story::{Story, Turn};
use yut_engine::board::SquareId;
use yut_engine::play::BoardMove;
use yut_engine::position::Position;
use yut_text::{Lang, say};

/// What a list leaves for a square's name.
const NAME_COLUMNS: usize = 22;

/// Each of its drawings is `None` if it cannot fit.
pub(super) struct View<'a> {
    pub scene: &'a Scene<'a>,
    pub story: &'a Story<'a>,
    pub position: Position,
    pub lang: Lang,
}

impl View<'_> {
    pub fn plain(&self) -> Option<String> {
        self.draw(&[], &[])
    }

    /// Picks out every square where a move of the play ends.
    pub fn with_landings(&self) -> Option<String> {
        let choices = self.story.turns.iter().filter_map(|turn| turn.choice);
        self.draw(&[], &choices.map(|choice| choice.to).collect::<Vec<_>>())
    }

    /// Picks out both ends of one move, and the arrows that it follows.
    pub fn with_move(&self, turn: &Turn) -> Option<String> {
        let BoardMove { from, to, .. } = turn.choice?;
        self.draw(&[&[from], &turn.route[..]].concat(), &[to])
    }

    /// `(16)` where `trail` begins, `[22]` for a landing, and `#1#3` after those pieces' square.
    fn draw(&self, trail: &[SquareId], landings: &[SquareId]) -> Option<String> {
        let label = |square: SquareId| {
            let mut core = self.scene.label(square, self.lang);
            if trail.first() == Some(&square) {
                core = bold(&format!("({core})"));
            }
            if landings.contains(&square) {
                let style = BOLD.invert();
                core = format!("{style}[{core}{style}]{style:#}");
            }
            let here =
                self.pieces().filter(|&piece| self.position.square(piece).on_board() == square);
            Label { core, suffix: here.map(token).collect() }
        };
        grid::draw(self.scene, &self.scene.board.ids().map(label).collect::<Vec<_>>(), trail)
    }

    /// Each piece's square, and where `choice` takes its piece.
    pub fn list_pieces(&self, choice: Option<BoardMove>) -> String {
        let row = |piece| {
            let target = choice.filter(|choice| choice.piece == piece);
            let target = target.map(|choice| bold(&format!("→  {}", self.name(choice.to))));
            let square = self.name(self.position.square(piece).on_board());
            [format!("  {}", token(piece)), square, target.unwrap_or_default()]
        };
        table(&[Left; 3], &self.pieces().map(row).collect::<Vec<_>>())
    }

    pub fn list_squares(&self) -> String {
        let headings = ["board-square", "board-score", "board-next", "board-shortcut"];
        let mut rows = vec![headings.map(|id| bold(&say!(self.lang, id)))];
        rows.extend(self.scene.arrows.iter().filter(|arrow| !arrow.is_shortcut).map(|red| {
            let square = self.scene.board.get(red.from);
            let blue = square.shortcut.map(|to| self.name(to)).unwrap_or_default();
            [self.name(red.from), square.score.to_string(), self.name(red.to), blue]
        }));
        table(&[Left, Right, Left, Left], &rows)
    }

    fn pieces(&self) -> std::ops::Range<usize> {
        0..self.story.pieces()
    }

    fn name(&self, square: SquareId) -> String {
        abridged(&self.scene.name(square, self.lang), NAME_COLUMNS)
    }
}
