//! Seeded inputs: the same on every run and every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::engine::dice::{Dice, Shape};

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
        std::iter::repeat_with(move || Dice((0..shape.turns).map(|_| self.die(shape)).collect()))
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

    fn die(&mut self, shape: Shape) -> u8 {
        self.below(shape.faces.into()) as u8 + 1
    }
}
