//! Routes each move of a play as one arc over the board, clear of whatever else is drawn.

use super::geometry::{Circle, Curve, Point};
use super::scene::{Arrow, Scene};
use yut_engine::play::BoardMove;

/// The badge with the turn's number, which sits halfway along the arc.
const BADGE_RADIUS: f64 = 14.0;
const BULGES: [f64; 13] =
    [0.0, 16.0, 30.0, 44.0, 56.0, 68.0, 82.0, 100.0, 120.0, 140.0, 160.0, 185.0, 215.0];
const SPACING: f64 = 7.0;

/// What an arc covers.
struct Trace {
    curve: Curve,
    badge: Circle,
    points: Vec<Point>,
}

/// An arc for each of `choices`.
pub(super) fn route(scene: &Scene, choices: &[BoardMove]) -> Vec<Curve> {
    // Blue arrows are few and matter most, so their points lie closer.
    let points = |arrow: &Arrow| {
        arrow.curve.samples(if arrow.is_shortcut { SPACING / 3.0 } else { SPACING })
    };
    let arrows: Vec<Point> = scene.arrows.iter().flat_map(points).collect();
    let mut traces: Vec<Option<Trace>> = choices.iter().map(|_| None).collect();
    // The second round lets early moves make way for later ones.
    for (index, choice) in choices.iter().enumerate().cycle().take(2 * choices.len()) {
        traces[index] = None;
        let costed = candidates(scene, choice).into_iter().map(Trace::new).map(|trace| {
            let rivals = traces.iter().flatten().map(|rival| trace.cost_beside(rival));
            (trace.cost_on_board(scene, &arrows) + rivals.sum::<f64>(), trace)
        });
        traces[index] = costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, trace)| trace);
    }
    traces.into_iter().flatten().map(|trace| trace.curve).collect()
}

fn candidates(scene: &Scene, choice: &BoardMove) -> Vec<Curve> {
    let (from, to) = (scene.circle(choice.from), scene.circle(choice.to));
    if choice.from == choice.to {
        let reach = |turns| Point::on_circle(turns) * (from.radius + 62.0);
        return (0..16).map(|step| Curve::returning(from, reach(f64::from(step) / 16.0))).collect();
    }
    let bulges = BULGES.into_iter().flat_map(|bulge| [bulge, -bulge]);
    bulges.map(|bulge| Curve::between(from, to, bulge)).collect()
}

impl Trace {
    fn new(curve: Curve) -> Self {
        let badge = Circle { centre: curve.at(0.5), radius: BADGE_RADIUS };
        Self { curve, badge, points: curve.samples(SPACING).collect() }
    }

    /// Its length, and more for all that it hides. A hidden number costs most.
    fn cost_on_board(&self, scene: &Scene, arrows: &[Point]) -> f64 {
        let over_square = |&square: &Circle| {
            let gap = square.clearance(self.badge.centre) - BADGE_RADIUS;
            8.0 * shortfall(gap, 10.0) + covered(square, &self.points, 8.0)
        };
        let length: f64 = self.points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        length / SPACING
            + scene.circles.iter().map(over_square).sum::<f64>()
            + covered(self.badge, arrows, 5.0)
            + 8.0 * shortfall(self.badge.clearance(self.curve.end), 17.0)
            + 0.9 * tangle(&self.points, arrows)
    }

    fn cost_beside(&self, rival: &Self) -> f64 {
        8.0 * shortfall(self.badge.clearance(rival.badge.centre) - BADGE_RADIUS, 6.0)
            + covered(self.badge, &rival.points, 5.0)
            + covered(rival.badge, &self.points, 5.0)
            + 0.3 * tangle(&self.points, &rival.points)
    }
}

fn shortfall(gap: f64, wanted: f64) -> f64 {
    (wanted - gap).max(0.0)
}

/// How deep `points` lie in `circle` and a `margin` around it.
fn covered(circle: Circle, points: &[Point], margin: f64) -> f64 {
    points.iter().map(|&point| shortfall(circle.clearance(point), margin)).sum()
}

/// How much two lines cross or run together.
fn tangle(ours: &[Point], theirs: &[Point]) -> f64 {
    ours.iter().map(|&centre| covered(Circle { centre, radius: 0.0 }, theirs, 9.0)).sum()
}
