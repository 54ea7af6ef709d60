//! Every position that some dice can reach, with its moves.
//!
//! Positions are numbered breadth first, so those within reach at a turn are a prefix of them all,
//! and one list of moves serves every turn.

use rustc_hash::FxHashMap;

use crate::engine::dice::Shape;
use crate::engine::position::{Position, PositionKey, key_of};
use crate::engine::rules::{Choice, Rules, with_pieces};
use crate::text::error::Error;
use crate::text::message;

pub(super) const OPENING: usize = 0;
/// With 6 pieces and 9 faces, their moves take about 200 MB.
const MAX_POSITIONS: usize = 500_000;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: u32,
    pub gain: u16,
}

/// The moves that one face of the die allows.
#[derive(Clone, Default)]
struct Moves {
    edges: Vec<Edge>,
    /// How many of the edges are each position's.
    counts: Vec<u8>,
}

pub(super) struct Graph {
    by_face: Vec<Moves>,
    counts_when_stuck: Vec<bool>,
    /// How many positions are within reach before each turn.
    reach: Vec<usize>,
}

impl Graph {
    pub fn new(rules: &Rules, shape: Shape) -> Result<Self, Error> {
        with_pieces!(rules.pieces, explore(rules, shape))
    }

    /// How many positions need a value before `turn`, which counts from 0.
    pub fn positions(&self, turn: usize) -> usize {
        self.reach[turn]
    }

    /// For each position in order, its moves with a die of `face + 1`, and whether a play may end there.
    #[inline(always)]
    pub fn moves(&self, face: usize) -> impl Iterator<Item = (&[Edge], bool)> {
        let Moves { edges, counts } = &self.by_face[face];
        let mut rest = &edges[..];
        counts.iter().zip(&self.counts_when_stuck).map(move |(&count, &may_end)| {
            let own;
            (own, rest) = rest.split_at(count.into());
            (own, may_end)
        })
    }
}

fn explore<const PIECES: usize>(rules: &Rules, shape: Shape) -> Result<Graph, Error> {
    let mut graph = Graph {
        by_face: vec![Moves::default(); shape.faces.into()],
        counts_when_stuck: Vec::new(),
        reach: Vec::new(),
    };
    let mut positions = vec![Position::OPENING];
    let mut ids = FxHashMap::<PositionKey, u32>::default();
    ids.insert(Position::OPENING.key(), OPENING as u32);
    for turn in 0..shape.turns {
        graph.reach.push(positions.len());
        for id in graph.counts_when_stuck.len()..positions.len() {
            let position = positions[id];
            let key = position.key();
            graph.counts_when_stuck.push(rules.counts_when_stuck(position.occupied(PIECES)));
            for (die, moves) in (1..).zip(&mut graph.by_face) {
                let before = moves.edges.len();
                let choices = rules.choices_of(PIECES, position, die);
                if turn + 1 == shape.turns {
                    // Nothing follows, so only the best gain matters, and any successor will do.
                    let gains = choices.map(|choice| choice.legal.then_some(choice.gain));
                    let best = gains.max().flatten();
                    moves.edges.extend(best.map(|gain| Edge { to: 0, gain }));
                } else {
                    for choice in choices.filter(Choice::is_worth_trying) {
                        let key = key - key_of(choice.from) + key_of(choice.to);
                        let to = *ids.entry(key).or_insert_with(|| {
                            positions.push(choice.apply(position));
                            positions.len() as u32 - 1
                        });
                        moves.edges.push(Edge { to, gain: choice.gain });
                    }
                }
                moves.counts.push((moves.edges.len() - before) as u8);
            }
            if positions.len() > MAX_POSITIONS {
                return Err(message!("sweep-positions", limit = MAX_POSITIONS).into());
            }
        }
    }
    graph.reach.push(positions.len());
    Ok(graph)
}
