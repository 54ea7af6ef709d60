//! Every position that some dice can reach before the last two turns, with its moves.
//!
//! Positions are numbered breadth first, so those within reach at a turn are a prefix of them all,
//! and one list of moves serves every turn.

use rustc_hash::FxHashMap;

use super::lanes::{Lane, Row, raise};
use crate::dice::Shape;
use crate::position::{Position, PositionKey, key_of};
use crate::rules::{Choice, Rules, with_pieces};
use yut_text::error::Error;
use yut_text::message;

pub(super) const OPENING: usize = 0;
/// With 6 pieces and 9 faces, their moves take about 200 MB.
const MAX_POSITIONS: usize = 500_000;
/// Room for this many is made at once, since growing moves everything to fresh pages.
const USUAL_POSITIONS: usize = 8_000;

#[derive(Clone, Copy)]
struct Edge {
    to: u32,
    gain: u16,
}

pub(super) struct Graph {
    pub positions: Vec<Position>,
    faces: usize,
    edges: Vec<Edge>,
    /// Where the edges of each position begin, for each face.
    starts: Vec<u32>,
    counts_when_stuck: Vec<bool>,
    /// How many positions are within reach before each turn.
    reach: Vec<usize>,
}

impl Graph {
    pub fn new(rules: &Rules, shape: Shape) -> Result<Self, Error> {
        with_pieces!(rules.pieces, explore(rules, shape))
    }

    /// How many turns its moves serve.
    pub fn turns(&self) -> usize {
        self.reach.len() - 1
    }

    /// How many positions need a value before `turn`, which counts from 0.
    pub fn reach(&self, turn: usize) -> usize {
        self.reach[turn]
    }

    /// From the values after a die of `face + 1`, those of one position before it.
    #[inline(always)]
    pub fn best<L: Lane, const N: usize>(
        &self,
        position: usize,
        face: usize,
        after: &[Row<L, N>],
    ) -> [L; N] {
        let at = position * self.faces + face;
        let mut best = [L::at_rest(self.counts_when_stuck[position]); N];
        for edge in &self.edges[self.starts[at] as usize..self.starts[at + 1] as usize] {
            raise(&mut best, &after[edge.to as usize].0, edge.gain);
        }
        best
    }
}

fn explore<const PIECES: usize>(rules: &Rules, shape: Shape) -> Result<Graph, Error> {
    let (mut positions, mut reach) = (vec![Position::OPENING], vec![1]);
    let (mut edges, mut starts, mut counts_when_stuck) = (Vec::new(), vec![0], Vec::new());
    let mut ids = FxHashMap::<PositionKey, u32>::default();
    ids.reserve(USUAL_POSITIONS);
    positions.reserve(USUAL_POSITIONS);
    starts.reserve(USUAL_POSITIONS * usize::from(shape.faces));
    edges.reserve(USUAL_POSITIONS * usize::from(shape.faces) * PIECES);
    ids.insert(Position::OPENING.key(), OPENING as u32);
    for _ in 2..shape.turns {
        for id in counts_when_stuck.len()..positions.len() {
            let position = positions[id];
            let (key, occupied) = (position.key(), position.occupied(PIECES));
            counts_when_stuck.push(rules.counts_when_stuck(occupied));
            for die in 1..=shape.faces {
                let choices = (0..PIECES).map(|piece| rules.choice(position, occupied, piece, die));
                for choice in choices.filter(Choice::is_worth_trying) {
                    let key = key - key_of(choice.from) + key_of(choice.to);
                    let to = *ids.entry(key).or_insert_with(|| {
                        positions.push(choice.apply(position));
                        positions.len() as u32 - 1
                    });
                    edges.push(Edge { to, gain: choice.gain });
                }
                starts.push(edges.len() as u32);
            }
            if positions.len() > MAX_POSITIONS {
                return Err(message!("sweep-positions", limit = MAX_POSITIONS).into());
            }
        }
        reach.push(positions.len());
    }
    Ok(Graph { positions, faces: shape.faces.into(), edges, starts, counts_when_stuck, reach })
}
