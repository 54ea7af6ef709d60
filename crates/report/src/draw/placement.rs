//! Gives every square a place: the one in the game file where that can be drawn, or else one that
//! keeps distances on paper close to distances along the arrows.

use super::geometry::{Frame, Point};
use yut_engine::board::{Board, FINISH, START, SquareId};
use yut_engine::set::Numbered;

/// No two squares come closer than this, in pixels.
pub(super) const PITCH: f64 = 66.0;
/// The length that an arrow aims for.
const STRIDE: f64 = 1.2 * PITCH;
/// Places that spread further than this would leave the squares too small to see.
const MAX_EXTENT: f64 = 70.0 * PITCH;
const ROUNDS: usize = 200;

/// The centre of each square.
pub(super) fn place(board: &Board) -> Vec<Point> {
    let ideal = ideal_distances(board);
    let pinned = pinned(board, &ideal);
    let free: Vec<usize> = (0..pinned.len()).filter(|&square| pinned[square].is_none()).collect();
    let mut settled: Vec<Point> = pinned.iter().flatten().copied().collect();
    let frame = Frame::around(settled.iter().copied(), 0.0);
    let guesses = ring(board).map(|guess| guess + frame.corner + frame.size * 0.5);
    let mut places: Vec<_> = guesses.zip(&pinned).map(|(guess, at)| at.unwrap_or(guess)).collect();
    for _ in 0..ROUNDS {
        for &square in &free {
            places[square] = relaxed(places[square], &places, &ideal[square]);
        }
    }
    for square in free {
        places[square] = nearest_room(places[square], &settled);
        settled.push(places[square]);
    }
    places
}

/// The distance between each two squares along arrows, whichever way they point. The finish
/// counts as next to the start, which curls a long track into a ring.
fn ideal_distances(board: &Board) -> Vec<Vec<f64>> {
    let count = board.squares.len();
    let mut distances = vec![vec![f64::INFINITY; count]; count];
    let arrows =
        board.ids().flat_map(|from| board.get(from).arrows().map(move |to| (from, to, 1.0)));
    let loops = board.ids().map(|square| (square, square, 0.0));
    for (from, to, strides) in arrows.chain([(START, FINISH, 1.5)]).chain(loops) {
        let (from, to) = (from.index(), to.index());
        (distances[from][to], distances[to][from]) = (strides * STRIDE, strides * STRIDE);
    }
    for via in 0..count {
        let onwards = distances[via].clone();
        for row in &mut distances {
            let there = row[via];
            row.iter_mut().zip(&onwards).for_each(|(known, rest)| *known = known.min(there + rest));
        }
    }
    distances
}

/// The places that the game file gives, in pixels, less any that crowd an earlier one.
fn pinned(board: &Board, ideal: &[Vec<f64>]) -> Vec<Option<Point>> {
    let given = board.squares.iter().map(|square| square.at.map(|[x, y]| Point::new(x, y)));
    let mut pinned: Vec<_> = given.collect();
    let gap = |at: &Point| {
        let gaps = pinned.iter().flatten().map(|other| at.distance(*other));
        gaps.filter(|&gap| gap > 1e-9).min_by(f64::total_cmp)
    };
    let mut gaps: Vec<f64> = pinned.iter().flatten().filter_map(gap).collect();
    gaps.sort_by(f64::total_cmp);
    let usual_gap = gaps.get(gaps.len() / 2).copied().unwrap_or(1.0);

    let (mut least_gap, mut wanted, mut drawn) = (usual_gap, 0.0, 0.0);
    for square in 0..pinned.len() {
        let Some(at) = pinned[square] else { continue };
        let earlier = pinned[..square].iter().zip(&ideal[square]);
        let pairs: Vec<_> =
            earlier.filter_map(|(place, ideal)| Some((at.distance((*place)?), ideal))).collect();
        if pairs.iter().any(|&(gap, _)| gap < 0.4 * usual_gap) {
            pinned[square] = None;
            continue;
        }
        for (gap, ideal) in pairs {
            (least_gap, wanted, drawn) = (least_gap.min(gap), wanted + ideal, drawn + gap);
        }
    }
    // Places for only some squares are spread to leave room for the others.
    let needs_room = pinned.contains(&None) && drawn > 0.0;
    let scale = (PITCH / least_gap).max(if needs_room { wanted / drawn } else { 0.0 });
    let size = Frame::around(pinned.iter().flatten().copied(), 0.0).size * scale;
    let fits = size.x.max(size.y) <= MAX_EXTENT;
    pinned.into_iter().map(|at| at.filter(|_| fits).map(|at| at * scale)).collect()
}

/// A first guess: the red track runs counter-clockwise from the top, with the rest inside it.
fn ring(board: &Board) -> impl Iterator<Item = Point> {
    let reds = |from: SquareId| board.road(from).take_while(|&square| square != FINISH);
    let lap = reds(START).count() as f64 + 1.5;
    board.ids().map(move |square| {
        let is_outer = square == FINISH || reds(START).any(|red| red == square);
        let inset = if is_outer { 1.0 } else { 0.3 + square.index() as f64 / 200.0 };
        let radius = inset * lap * STRIDE / std::f64::consts::TAU;
        Point::on_circle(-(reds(square).count() as f64 + 0.75) / lap) * radius
    })
}

/// One step of stress majorization: the mean of where each other square would like this one to be.
fn relaxed(place: Point, places: &[Point], ideal: &[f64]) -> Point {
    let (mut sum, mut weights) = (Point::default(), 0.0);
    for (&other, &distance) in places.iter().zip(ideal).filter(|(_, distance)| **distance > 0.0) {
        let weight = 1.0 / (distance * distance);
        sum = sum + (other + other.towards(place) * distance) * weight;
        weights += weight;
    }
    sum * (1.0 / weights)
}

/// The first point of a spiral around `place` that is clear of every square in `settled`.
fn nearest_room(place: Point, settled: &[Point]) -> Point {
    const GOLDEN_ANGLE: f64 = 0.381_966;
    let spiral = (0..u32::MAX).map(f64::from);
    let mut spiral = spiral.map(|n| place + Point::on_circle(n * GOLDEN_ANGLE) * (4.0 * n.sqrt()));
    spiral.find(|spot| settled.iter().all(|other| spot.distance(*other) >= PITCH)).unwrap_or(place)
}
