//! Seeded inputs: the same on every run and every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use yut_engine::dice::{Dice, Shape};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    /// Inputs that are all equally likely.
    pub fn uniform(mut self, shape: Shape) -> impl Iterator<Item = Dice> {
        std::iter::repeat_with(move || self.any_dice(shape))
    }

    /// Inputs that mostly repeat a face or two. Those make pieces crowd and finish, which is when
    /// most mistakes show.
    pub fn streaky(mut self, shape: Shape) -> impl Iterator<Item = Dice> {
        std::iter::repeat_with(move || {
            let favourites = [shape.faces, self.die(shape)];
            let loyalty = self.below(4);
            let die = |_| {
                if self.below(4) < loyalty { favourites[self.below(2)] } else { self.die(shape) }
            };
            Dice((0..shape.turns).map(die).collect())
        })
    }

    /// By turns: a uniform input, one rich in high dice, and one made of runs of equal dice.
    pub fn mixed(mut self, shape: Shape) -> impl Iterator<Item = Dice> {
        let styles = [Self::any_dice, Self::high_dice, Self::runs_of_dice];
        styles.into_iter().cycle().map(move |style| style(&mut self, shape))
    }

    /// `dice` with one die changed, or two swapped.
    pub fn near(&mut self, dice: &Dice, shape: Shape) -> Dice {
        let (mut near, turn) = (dice.clone(), self.below(shape.turns));
        match self.die(shape) {
            die if die != dice.0[turn] => near.0[turn] = die,
            _ => near.0.swap(turn, self.below(shape.turns)),
        }
        near
    }

    fn any_dice(&mut self, shape: Shape) -> Dice {
        Dice((0..shape.turns).map(|_| self.die(shape)).collect())
    }

    /// Each die is the highest of a few throws.
    fn high_dice(&mut self, shape: Shape) -> Dice {
        let throws = 2 + self.below(5);
        let die = |_| (0..throws).fold(1, |highest, _| self.die(shape).max(highest));
        Dice((0..shape.turns).map(die).collect())
    }

    fn runs_of_dice(&mut self, shape: Shape) -> Dice {
        let mut die = self.die(shape);
        let next = |_| {
            let fresh = if self.below(3) == 0 { self.die(shape) } else { die };
            std::mem::replace(&mut die, fresh)
        };
        Dice((0..shape.turns).map(next).collect())
    }

    pub fn die(&mut self, shape: Shape) -> u8 {
        self.below(shape.faces.into()) as u8 + 1
    }
}
