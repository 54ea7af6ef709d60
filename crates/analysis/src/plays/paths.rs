//! The fewest dice that bring a lone piece to each standing.

use std::collections::{BTreeMap, VecDeque};

use yut_engine::board::FINISH;
use yut_engine::game::Game;

use super::Avoid;
use super::ruling::{Pick, Ruling, Standing};

pub(super) struct Paths(pub BTreeMap<Standing, Vec<u8>>);

impl Paths {
    pub fn new(game: &Game, avoid: Avoid) -> Self {
        let mut paths = BTreeMap::from([(Standing::OPENING, Vec::new())]);
        let mut queue = VecDeque::from([(None::<Ruling>, Vec::new())]);
        while let Some((previous, path)) = queue.pop_front() {
            for die in (1..=game.faces()).rev() {
                let ruling = Ruling::next(game, previous.as_ref(), Pick { die, piece: 0 });
                if ruling.to.square != FINISH && !paths.contains_key(&ruling.to) && !avoid(&ruling)
                {
                    let longer = [&path[..], &[die]].concat();
                    paths.insert(ruling.to, longer.clone());
                    queue.push_back((Some(ruling), longer));
                }
            }
        }
        Self(paths)
    }

    /// The picks that take `piece` to `standing`, and then on with `dice`.
    pub fn of(&self, piece: usize, standing: Standing, dice: &[u8]) -> Option<Vec<Pick>> {
        Some(self.0.get(&standing)?.iter().chain(dice).map(|&die| Pick { die, piece }).collect())
    }
}
