//! The dice of one game.

use std::fmt;

use yut_text::Argument;

/// One die for each turn, as checked by [`Game::dice`](crate::game::Game::dice).
///
/// It prints as a judge's input line.
///
/// ```
/// let dice = dice_yut::Game::classic().dice(&[5, 1, 2, 3, 4, 5, 5, 3, 2, 4])?;
/// assert_eq!(dice.to_string(), "5 1 2 3 4 5 5 3 2 4");
/// # Ok::<(), dice_yut::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dice(#[doc(hidden)] pub Box<[u8]>);

impl Dice {
    /// The dice, first turn first.
    pub fn values(&self) -> &[u8] {
        &self.0
    }

    /// How often a die differs from the one before. The fewer, the easier to follow by hand.
    #[doc(hidden)]
    pub fn intricacy(&self) -> usize {
        self.0.windows(2).filter(|pair| pair[0] != pair[1]).count()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<String> = self.0.iter().map(u8::to_string).collect();
        f.pad(&cells.join(" "))
    }
}

impl From<&Dice> for Argument {
    fn from(dice: &Dice) -> Self {
        Self::Text(dice.to_string())
    }
}

/// What dice a game takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub turns: usize,
    pub faces: u8,
}

impl Shape {
    /// How many inputs there are, if that fits a `usize`.
    pub fn inputs(self) -> Option<usize> {
        usize::from(self.faces).checked_pow(self.turns as u32)
    }

    pub fn has_face(self, die: u8) -> bool {
        (1..=self.faces).contains(&die)
    }

    pub fn fits(self, dice: &[u8]) -> bool {
        dice.len() == self.turns && dice.iter().all(|&die| self.has_face(die))
    }

    /// The input at `rank` in lexicographic order, counting from 0.
    pub fn nth(self, mut rank: usize) -> Dice {
        let mut dice = vec![1; self.turns];
        for die in dice.iter_mut().rev() {
            *die += (rank % usize::from(self.faces)) as u8;
            rank /= usize::from(self.faces);
        }
        Dice(dice.into())
    }
}
