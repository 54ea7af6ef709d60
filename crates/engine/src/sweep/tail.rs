//! The values before the first die of the tail: a block for each position.

use multiversion::multiversion;
use rayon::prelude::*;

use super::graph::Graph;
use super::lanes::{Block, LANES, Lane, Row, TAIL_LANES};
use super::last_turns::{FACE_LANES, LastTurns};
use super::layout::Layout;
use crate::rules::{Rules, with_pieces};

/// Fewer rows than this are not worth handing to another thread.
const BATCH: usize = 256;

/// A row in the making. Each face writes a whole vector, over the spare lanes of the face before.
type Draft<L> = [L; LANES + TAIL_LANES];

/// What follows the die that a row begins with.
enum Rest<'a, L> {
    LastDie(LastTurns<'a, L>),
    Rows(Vec<Row<L, TAIL_LANES>>),
}

struct Level<'a, L> {
    graph: &'a Graph,
    pieces: usize,
    faces: usize,
    rest: Rest<'a, L>,
    /// In how many ways the rest may fall.
    width: usize,
}

pub(super) fn tail<L: Lane>(rules: &Rules, graph: &Graph, layout: &Layout) -> Vec<Block<L>> {
    let (pieces, faces) = (rules.pieces, layout.faces);
    let rest = Rest::LastDie(LastTurns::new(rules, layout.shape));
    let width = faces.min(layout.inputs / faces);
    let mut level = Level { graph, pieces, faces, rest, width };
    for turn in (layout.head + 1..=graph.turns()).rev() {
        level = Level { rest: Rest::Rows(level.rows(turn)), width: level.width * faces, ..level };
    }
    level.rows(layout.head)
}

impl<L: Lane> Level<'_, L> {
    fn rows<const N: usize>(&self, turn: usize) -> Vec<Row<L, N>> {
        let row = |draft: &mut Draft<L>, position| {
            with_pieces!(self.pieces, fill::<L>(self, position, draft));
            Row(*draft.first_chunk().expect("a draft is wider than any row"))
        };
        let positions = (0..self.graph.reach(turn)).into_par_iter().with_min_len(BATCH);
        positions.map_init(|| [L::default(); _], row).collect()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn fill<const PIECES: usize, L: Lane>(level: &Level<L>, position: usize, draft: &mut Draft<L>) {
    match &level.rest {
        Rest::LastDie(last_turns) => {
            let best = &mut [[L::default(); FACE_LANES]; FACE_LANES][..level.faces];
            last_turns.best::<PIECES>(level.graph.positions[position], best);
            for (face, best) in best.iter().enumerate() {
                draft[face * level.width..][..FACE_LANES].copy_from_slice(best);
            }
        }
        Rest::Rows(after) => {
            for face in 0..level.faces {
                let best = level.graph.best(position, face, after);
                draft[face * level.width..][..TAIL_LANES].copy_from_slice(&best);
            }
        }
    }
    draft[level.faces * level.width..][..TAIL_LANES].fill(L::default());
}
