//! A validated game, and the questions that it answers.

use crate::board::Board;
use crate::dice::{Dice, Shape};
use crate::game_file::{self, GameFile};
use crate::play::{BoardMove, Play};
use crate::position::TableSquare;
use crate::rules::Rules;
use crate::solve::Solver;
use crate::sweep::Answers;
use yut_text::error::Error;
use yut_text::message;

pub const CLASSIC: &str = include_str!("classic.toml");

/// A board, with its numbers of pieces, turns and faces. Make it once and ask it many times.
#[derive(Clone, Debug)]
pub struct Game {
    name: Option<String>,
    #[doc(hidden)]
    pub board: Board,
    #[doc(hidden)]
    pub shape: Shape,
    #[doc(hidden)]
    pub rules: Rules,
    #[doc(hidden)]
    pub solver: Solver,
}

impl Game {
    /// The game of Baekjoon 17825: four pieces and ten dice from 1 to 5.
    pub fn classic() -> Self {
        Self::from_toml(CLASSIC).expect("the classic game is valid")
    }

    /// Reads the text of a game file.
    ///
    /// ```
    /// let game = dice_yut::Game::from_toml(
    ///     r#"
    ///     format = 1
    ///     pieces = 2
    ///     turns = 3
    ///     faces = 2
    ///
    ///     [squares]
    ///     start = { next = "a" }
    ///     a = { score = 5, next = "b" }
    ///     b = { score = 7, next = "finish" }
    ///     "#,
    /// )?;
    /// assert_eq!(game.best_score(&game.dice(&[1, 1, 1])?)?, 17);
    /// # Ok::<(), dice_yut::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no valid game, or passes a limit. The error names the line.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        game_file::read(text).map(Self::new)
    }

    fn new(GameFile { name, pieces, shape, board }: GameFile) -> Self {
        let rules = Rules::new(&board, pieces, shape.faces);
        Self { name, board, shape, solver: Solver::tuned_for(&rules, shape), rules }
    }

    /// The name that the game file gives.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The squares and arrows.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many pieces begin on the start.
    pub fn pieces(&self) -> usize {
        self.rules.pieces
    }

    /// How many dice an input has.
    pub fn turns(&self) -> usize {
        self.shape.turns
    }

    /// The highest die.
    pub fn faces(&self) -> u8 {
        self.shape.faces
    }

    /// Checks that `values` are an input of this game.
    ///
    /// # Errors
    /// Unless there is one die for each turn, from 1 to [`Self::faces`].
    pub fn dice(&self, values: &[u8]) -> Result<Dice, Error> {
        self.check(values)?;
        Ok(Dice(values.into()))
    }

    /// The highest total that `dice` allow.
    ///
    /// # Errors
    /// If the dice do not fit this game, or if the search would pass its memory limit, which only
    /// a very large game can cause.
    pub fn best_score(&self, dice: &Dice) -> Result<u32, Error> {
        self.check(dice.values())?;
        self.solver.best_score(&self.rules, dice.values())
    }

    /// A play with the highest total: of several, the one whose sequence of piece numbers is
    /// lexicographically least.
    ///
    /// # Errors
    /// As [`Self::best_score`].
    pub fn best_play(&self, dice: &Dice) -> Result<Play, Error> {
        self.check(dice.values())?;
        Ok(Play::new(&self.board, dice.values(), &self.best_moves(dice)?))
    }

    /// Solves every possible input at once, on all cores. For the classic game that costs as much
    /// as some thousands of single solves.
    ///
    /// # Errors
    /// If the game has too many inputs or positions.
    pub fn sweep(&self) -> Result<Answers, Error> {
        Answers::new(&self.rules, self.shape)
    }

    /// The moves of [`Self::best_play`], for dice that are known to fit.
    #[doc(hidden)]
    pub fn best_moves(&self, dice: &Dice) -> Result<Vec<BoardMove>, Error> {
        let choices = self.solver.best_play(&self.rules, dice.values())?;
        Ok(choices.iter().map(|choice| BoardMove::new(choice, TableSquare::on_board)).collect())
    }

    /// Whether this is the classic game, whatever its name and drawing.
    #[doc(hidden)]
    pub fn is_classic(&self) -> bool {
        let classic = Self::classic();
        self.shape == classic.shape && self.rules == classic.rules
    }

    fn check(&self, dice: &[u8]) -> Result<(), Error> {
        let Shape { turns, faces } = self.shape;
        match dice.iter().find(|&&die| !self.shape.has_face(die)) {
            Some(&die) => Err(message!("bad-die", cell = die, faces = faces).into()),
            None if dice.len() == turns => Ok(()),
            None => Err(message!("dice-count", found = dice.len(), turns = turns).into()),
        }
    }
}
