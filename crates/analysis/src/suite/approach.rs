//! Inputs that lead a piece to the very step that a typo has changed.

use crate::random::Random;
use yut_engine::dice::{Dice, Shape};
use yut_engine::position::TableSquare;
use yut_engine::rules::Rules;
use yut_engine::set::Numbered;

/// A square, and a die thrown there.
type Throw = (TableSquare, u8);

pub struct Approach {
    shape: Shape,
    changed: Vec<Throw>,
    /// For each square: how few dice bring a piece there, and the throws that end on it.
    distances: Vec<usize>,
    arrivals: Vec<Vec<Throw>>,
}

impl Approach {
    pub fn new(real: &Rules, mistaken: &Rules, shape: Shape) -> Self {
        let mut distances = vec![usize::MAX; mistaken.squares];
        let (mut arrivals, mut changed) = (vec![Vec::new(); mistaken.squares], Vec::new());
        let mut queue = std::collections::VecDeque::from([TableSquare::START]);
        distances[TableSquare::START.index()] = 0;
        while let Some(from) = queue.pop_front().filter(|id| distances[id.index()] < shape.turns) {
            for die in 1..=shape.faces {
                let step = mistaken.step(from, die);
                if from.index() >= real.squares || step != real.step(from, die) {
                    changed.push((from, die));
                }
                arrivals[step.to.index()].push((from, die));
                if distances[step.to.index()] == usize::MAX {
                    distances[step.to.index()] = distances[from.index()] + 1;
                    queue.push_back(step.to);
                }
            }
        }
        Self { shape, changed, distances, arrivals }
    }

    /// Writes the dice of a way to a changed step over some of those of `dice`, keeping their order.
    pub fn lead(&self, mut dice: Dice, random: &mut Random) -> Dice {
        let mut way = self.way(random);
        for (turn, die) in dice.0.iter_mut().enumerate() {
            if random.below(self.shape.turns - turn) < way.len() {
                *die = way.pop().unwrap_or(*die);
            }
        }
        dice
    }

    /// The dice of a random way from the start through a changed step, last first.
    fn way(&self, random: &mut Random) -> Vec<u8> {
        let mut way = Vec::new();
        let mut throws = self.changed.clone();
        while let Some(&(from, die)) = throws.get(random.below(throws.len().max(1))) {
            way.push(die);
            let turns_left = self.shape.turns - way.len();
            throws.clone_from(&self.arrivals[from.index()]);
            throws.retain(|(earlier, _)| self.distances[earlier.index()] < turns_left);
        }
        way
    }
}
