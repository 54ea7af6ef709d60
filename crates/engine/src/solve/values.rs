//! Every position that one input can reach, with the most that can still be gained from it.

use rustc_hash::FxHashMap;

use crate::position::{Position, PositionKey, TableSquare};
use crate::rules::{Choice, Rules};
use crate::set::contains;

pub struct Values {
    /// The positions before each turn that a play can reach. Pieces are not told apart.
    pub turns: Vec<Vec<Node>>,
}

pub struct Node {
    /// The most that this turn and the later ones can gain.
    pub best: u32,
    /// One for each piece, in the order of their squares.
    pub branches: Vec<Branch>,
}

/// What the die does for one piece.
pub enum Branch {
    /// `next` is an index into the next turn's positions, or 0 at the last turn.
    Moves {
        next: usize,
        gain: u16,
    },
    Blocked {
        on: TableSquare,
    },
    Finished,
}

impl Values {
    /// `rules` are real ones, under which every play counts. `None` if there are more than `limit`
    /// positions.
    pub fn new(rules: &Rules, dice: &[u8], limit: usize) -> Option<Self> {
        let (mut turns, mut layer, mut count) = (Vec::new(), vec![Position::OPENING], 0);
        for (turn, &die) in (1..).zip(dice) {
            count += layer.len();
            if count > limit {
                return None;
            }
            let mut following = Vec::new();
            let mut index = FxHashMap::<PositionKey, usize>::default();
            let mut index_of = |position: Position| {
                *index.entry(position.key()).or_insert_with(|| {
                    following.push(position);
                    following.len() - 1
                })
            };
            let nodes = layer.into_iter().map(|position| {
                let mut choices: Vec<Choice> = rules.choices(position, die).collect();
                choices.sort_by_key(|choice| choice.from);
                let branches =
                    choices.iter().map(|choice @ &Choice { gain, .. }| match choice.legal {
                        true if turn == dice.len() => Branch::Moves { next: 0, gain },
                        true => Branch::Moves { next: index_of(choice.apply(position)), gain },
                        false if contains(rules.finished, choice.from) => Branch::Finished,
                        false => Branch::Blocked { on: choice.to },
                    });
                Node { best: 0, branches: branches.collect() }
            });
            turns.push(nodes.collect::<Vec<_>>());
            layer = following;
        }
        turns.retain(|nodes| !nodes.is_empty());
        evaluate(&mut turns);
        Some(Self { turns })
    }
}

/// Fills in each node's `best`, last turn first.
fn evaluate(turns: &mut [Vec<Node>]) {
    let mut later: &[Node] = &[];
    for nodes in turns.iter_mut().rev() {
        for node in nodes.iter_mut() {
            let totals = node.branches.iter().filter_map(|branch| match *branch {
                Branch::Moves { next, gain } => {
                    Some(u32::from(gain) + later.get(next).map_or(0, |node| node.best))
                }
                Branch::Blocked { .. } | Branch::Finished => None,
            });
            node.best = totals.max().unwrap_or(0);
        }
        later = nodes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn the_opening_is_worth_the_best_score() {
        let game = Game::classic();
        for dice in (0..5_usize.pow(10)).step_by(99_991).map(|rank| game.shape.nth(rank)) {
            let values = Values::new(&game.rules, dice.values(), usize::MAX).unwrap();
            assert_eq!(values.turns[0][0].best, game.best_score(&dice).unwrap(), "{dice}");
        }
    }
}
