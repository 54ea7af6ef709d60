//! Squares and the arrows between them.

/// A square's index in its [`Board`], or in a rule table.
pub(crate) type SquareId = u8;

pub(crate) const START: SquareId = 0;
pub(crate) const FINISH: SquareId = 1;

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
    pub(crate) squares: Vec<Square>,
}

/// One square. It is known by its name, since scores repeat.
#[derive(Clone, Debug, PartialEq)]
pub struct Square {
    pub(crate) name: String,
    pub(crate) score: u16,
    /// The finish points at itself.
    pub(crate) next: SquareId,
    pub(crate) shortcut: Option<SquareId>,
    /// The place in drawings: x to the right, y downwards.
    pub(crate) at: Option<[f64; 2]>,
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
    pub(crate) fn arrows(&self) -> impl Iterator<Item = SquareId> + use<> {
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
        let next = self.squares.get(usize::from(from.next));
        next.filter(|next| next.name != from.name)
    }

    /// Where the blue arrow from a square of this board points, if it has one.
    pub fn shortcut(&self, from: &Square) -> Option<&Square> {
        self.squares.get(usize::from(from.shortcut?))
    }

    pub(crate) fn get(&self, id: SquareId) -> &Square {
        &self.squares[usize::from(id)]
    }

    pub(crate) fn ids(&self) -> std::ops::Range<SquareId> {
        0..self.squares.len() as SquareId
    }

    /// Every square but the start and the finish.
    pub(crate) fn scoring_ids(&self) -> std::ops::Range<SquareId> {
        FINISH + 1..self.ids().end
    }

    /// The squares that a move from `from` steps on, one for each pip. It rests on the finish.
    pub(crate) fn walk(&self, from: SquareId) -> impl Iterator<Item = SquareId> {
        let from = self.get(from);
        self.road(from.shortcut.unwrap_or(from.next))
    }

    /// `first`, and the squares that red arrows lead to from it. It rests on the finish.
    pub(crate) fn road(&self, first: SquareId) -> impl Iterator<Item = SquareId> {
        std::iter::successors(Some(first), |&square| Some(self.get(square).next))
    }
}
