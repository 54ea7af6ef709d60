//! Squares and the arrows between them.

use super::set::Numbered;

/// A square of a [`Board`], by its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareId(u8);

pub type SquareSet = super::set::Set<SquareId>;

pub const START: SquareId = SquareId(0);
pub const FINISH: SquareId = SquareId(1);

impl Numbered for SquareId {
    fn at(index: usize) -> Self {
        Self(index as u8)
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

impl std::fmt::Display for SquareId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// The squares of a game. Every one can be reached, and its arrows lead to the finish.
///
/// ```
/// let game = dice_yut::Game::classic();
/// let corner = game.board().square("outer-10").unwrap();
/// assert_eq!(corner.score(), 10);
/// assert_eq!(game.board().shortcut(corner).unwrap().name(), "inner-13");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    #[doc(hidden)]
    pub squares: Vec<Square>,
}

/// One square. It is known by its name, since scores repeat.
#[derive(Clone, Debug, PartialEq)]
pub struct Square {
    #[doc(hidden)]
    pub name: String,
    #[doc(hidden)]
    pub score: u16,
    /// The finish points at itself.
    #[doc(hidden)]
    pub next: SquareId,
    #[doc(hidden)]
    pub shortcut: Option<SquareId>,
    /// The place in drawings: x to the right, y downwards.
    #[doc(hidden)]
    pub at: Option<[f64; 2]>,
}

impl Square {
    /// The square's name: `start`, `finish`, or as the game file has it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What a move that ends here scores.
    pub fn score(&self) -> u32 {
        self.score.into()
    }

    /// Where the red arrow points, and then the blue one if there is one.
    #[doc(hidden)]
    pub fn arrows(&self) -> impl Iterator<Item = SquareId> + use<> {
        [self.next].into_iter().chain(self.shortcut)
    }
}

impl Board {
    /// The start, the finish, and then the other squares in the order of the game file.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The square of this name.
    pub fn square(&self, name: &str) -> Option<&Square> {
        self.squares.iter().find(|square| square.name == name)
    }

    /// Where the red arrow from a square of this board points. The finish has none.
    pub fn next(&self, from: &Square) -> Option<&Square> {
        let next = self.squares.get(from.next.index());
        next.filter(|next| next.name != from.name)
    }

    /// Where the blue arrow from a square of this board points, if it has one.
    pub fn shortcut(&self, from: &Square) -> Option<&Square> {
        self.squares.get(from.shortcut?.index())
    }

    #[doc(hidden)]
    pub fn get(&self, id: SquareId) -> &Square {
        &self.squares[id.index()]
    }

    #[doc(hidden)]
    pub fn ids(&self) -> impl Iterator<Item = SquareId> + Clone + use<> {
        (0..self.squares.len()).map(SquareId::at)
    }

    /// A square's name for people. The names of the classic board have a Korean form.
    #[doc(hidden)]
    pub fn label(&self, id: SquareId) -> yut_text::Message {
        use yut_text::message;
        let name = self.get(id).name();
        match (id, name.split_once('-')) {
            (START, _) => message!("square-start"),
            (FINISH, _) => message!("square-finish"),
            (_, Some(("outer", score))) => message!("square-outer", score = score),
            (_, Some(("inner", score))) => message!("square-inner", score = score),
            _ => message!("verbatim", text = name),
        }
    }

    /// Every square but the start and the finish.
    #[doc(hidden)]
    pub fn scoring_ids(&self) -> impl Iterator<Item = SquareId> + Clone + use<> {
        self.ids().filter(|&id| id != START && id != FINISH)
    }

    /// The squares that a move from `from` steps on, one for each pip. It rests on the finish.
    #[doc(hidden)]
    pub fn walk(&self, from: SquareId) -> impl Iterator<Item = SquareId> {
        let from = self.get(from);
        self.road(from.shortcut.unwrap_or(from.next))
    }

    /// `first`, and the squares that red arrows lead to from it. It rests on the finish.
    #[doc(hidden)]
    pub fn road(&self, first: SquareId) -> impl Iterator<Item = SquareId> {
        std::iter::successors(Some(first), |&square| Some(self.get(square).next))
    }
}
