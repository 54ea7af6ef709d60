//! Goes forward a turn at a time, keeping only the best play to each position.
//!
//! A narrow pass finds a good total. A full pass then drops every play whose ceiling is below it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::bound::Bound;
use crate::position::{Position, PositionKey, key_of};
use crate::rules::{Choice, Rules};
use yut_text::error::Error;
use yut_text::message;

/// How many plays the narrow pass keeps.
const BEAM: usize = 64;
/// Plays held at one turn. Two turns and their index take about 150 MB.
const MAX_WIDTH: usize = 2_000_000;
/// Plays over all turns, which limits the time, and the trail to 200 MB.
const MAX_TOTAL: usize = 50_000_000;
/// The score of a play that a later one to the same position has beaten.
const BEATEN: i32 = -1;

#[derive(Clone, Copy, Default)]
struct Node {
    position: Position,
    score: i32,
    link: Link,
}

/// The play that this one extends, as an index into the layer before, and the piece that moved.
#[derive(Clone, Copy, Default)]
struct Link(u32);

impl Link {
    fn new(parent: usize, piece: usize) -> Self {
        Self((parent << 3 | piece) as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize >> 3
    }

    fn piece(self) -> usize {
        self.0 as usize & 7
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Narrow,
    Full,
    FullWithTrail,
}

/// A total, and with a trail the sequence of pieces that earns it.
struct Found {
    score: i32,
    pieces: Vec<usize>,
}

pub(super) struct Search<'a> {
    rules: &'a Rules,
    dice: &'a [u8],
    bound: &'a Bound,
    /// How many more plays may be kept.
    pub allowance: usize,
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a Rules, dice: &'a [u8], bound: &'a Bound) -> Self {
        Self { rules, dice, bound, allowance: MAX_TOTAL }
    }

    pub fn best_score(&mut self) -> Result<u32, Error> {
        let good = self.good_score()?;
        Ok(self.pass(good + 1, Pass::Full)?.map_or(good, |found| found.score) as u32)
    }

    /// `score` is what it scores, if that is known.
    pub fn best_play(&mut self, score: Option<u32>) -> Result<Vec<Choice>, Error> {
        let good = score.map_or_else(|| self.good_score(), |score| Ok(score as i32))?;
        let best = self.pass(good, Pass::FullWithTrail)?;
        let mut position = Position::OPENING;
        let pieces = best.into_iter().flat_map(|found| found.pieces);
        let choices = pieces.zip(self.dice).filter_map(|(piece, &die)| {
            let choice = self.rules.choices(position, die).nth(piece)?;
            position = choice.apply(position);
            Some(choice)
        });
        Ok(choices.collect())
    }

    fn good_score(&mut self) -> Result<i32, Error> {
        Ok(self.pass(0, Pass::Narrow)?.map_or(0, |found| found.score))
    }

    /// The best play that scores at least `floor`.
    ///
    /// In a full pass each layer is in the order of its plays' sequences of pieces, so on a tie the
    /// first comer is the one to keep.
    fn pass(&mut self, floor: i32, pass: Pass) -> Result<Option<Found>, Error> {
        let Self { rules, dice, bound, .. } = *self;
        let (mut layer, mut next) = (vec![Node::default()], Vec::new());
        let mut index = FxHashMap::<PositionKey, u32>::default();
        let mut trail: Vec<Vec<Link>> = Vec::new();
        let mut best = None;
        for (turn, &die) in dice.iter().enumerate() {
            let outlook = bound.at(turn);
            for (parent, node) in layer.iter().enumerate() {
                let ceiling = node.score + outlook.ceiling(rules.pieces, node.position);
                let key = node.position.key();
                let mut stuck = true;
                for choice in rules.choices(node.position, die).filter(Choice::is_worth_trying) {
                    stuck = false;
                    if ceiling + outlook.change(&choice) >= floor {
                        let child = Node {
                            position: choice.apply(node.position),
                            score: node.score + i32::from(choice.gain),
                            link: Link::new(parent, choice.piece),
                        };
                        let key = key - key_of(choice.from) + key_of(choice.to);
                        merge(&mut next, index.entry(key).or_insert(u32::MAX), child);
                    }
                }
                if stuck
                    && node.score >= floor
                    && rules.counts_when_stuck(node.position.occupied(rules.pieces))
                {
                    keep_better(&mut best, node.score, parent, &trail);
                }
                if next.len() > MAX_WIDTH || next.len() > self.allowance {
                    return Err(
                        message!("search-too-large", width = MAX_WIDTH, total = MAX_TOTAL).into()
                    );
                }
            }
            next.retain(|node| node.score != BEATEN);
            if pass == Pass::Narrow && next.len() > BEAM {
                let promise =
                    |node: &Node| node.score + outlook.ceiling(rules.pieces, node.position);
                next.select_nth_unstable_by_key(BEAM, |node| Reverse(promise(node)));
                next.truncate(BEAM);
            }
            if pass == Pass::FullWithTrail {
                trail.push(next.iter().map(|node| node.link).collect());
            }
            self.allowance -= next.len();
            std::mem::swap(&mut layer, &mut next);
            next.clear();
            index.clear();
        }
        for (last, node) in layer.iter().enumerate() {
            keep_better(&mut best, node.score, last, &trail);
        }
        Ok(best)
    }
}

/// Adds `node` unless the one at `*slot`, which has the same position, is as good.
fn merge(layer: &mut Vec<Node>, slot: &mut u32, node: Node) {
    match layer.get_mut(*slot as usize) {
        Some(rival) if rival.score >= node.score => return,
        Some(rival) => rival.score = BEATEN,
        None => {}
    }
    *slot = layer.len() as u32;
    layer.push(node);
}

/// Offers the complete play at index `at` of the trail's last layer.
fn keep_better(best: &mut Option<Found>, score: i32, mut at: usize, trail: &[Vec<Link>]) {
    if best.as_ref().is_some_and(|best| best.score > score) {
        return;
    }
    let mut pieces = vec![0; trail.len()];
    for (piece, links) in pieces.iter_mut().zip(trail).rev() {
        (*piece, at) = (links[at].piece(), links[at].parent());
    }
    if best.as_ref().is_none_or(|best| best.score < score || pieces < best.pieces) {
        *best = Some(Found { score, pieces });
    }
}
