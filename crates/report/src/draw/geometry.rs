//! Points and curves, in pixels: x to the right, y downwards.

use std::fmt;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// One pixel away, `turns` of a circle counter-clockwise from straight up.
    pub fn on_circle(turns: f64) -> Self {
        let (sine, cosine) = (turns * std::f64::consts::TAU).sin_cos();
        Self::new(-sine, -cosine)
    }

    pub fn distance(self, other: Self) -> f64 {
        let Self { x, y } = other - self;
        (x * x + y * y).sqrt()
    }

    /// One pixel in the direction of `other`, or no way at all if that is here.
    pub fn towards(self, other: Self) -> Self {
        (other - self) * (1.0 / self.distance(other).max(1e-9))
    }

    /// This direction after a right turn.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// `x,y` to a tenth of a pixel.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        let [x, y] = [self.x, self.y].map(|value| (value * 10.0).round() / 10.0 + 0.0);
        write!(f, "{x},{y}")
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub centre: Point,
    pub radius: f64,
}

impl Circle {
    /// How far `point` is from the rim: less than zero inside.
    pub fn clearance(self, point: Point) -> f64 {
        self.centre.distance(point) - self.radius
    }

    /// Just outside the rim, in the direction of `point`.
    fn exit(self, point: Point) -> Point {
        self.centre + self.centre.towards(point) * (self.radius + 2.0)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub corner: Point,
    pub size: Point,
}

impl Frame {
    pub fn around(points: impl Iterator<Item = Point>, margin: f64) -> Self {
        let extremes = points.map(|point| (point, point)).reduce(|(low, high), (point, _)| {
            let low = Point::new(low.x.min(point.x), low.y.min(point.y));
            (low, Point::new(high.x.max(point.x), high.y.max(point.y)))
        });
        let ((low, high), margin) = (extremes.unwrap_or_default(), Point::new(margin, margin));
        Self { corner: low - margin, size: high - low + margin * 2.0 }
    }
}

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug)]
pub struct Curve {
    pub start: Point,
    pub controls: [Point; 2],
    pub end: Point,
}

/// An arrow as it is painted.
pub struct Outline {
    /// It stops inside the head, so as not to blunt it.
    pub shaft: Curve,
    /// The tip, and then the two wings.
    pub head: [Point; 3],
}

impl Curve {
    pub fn straight(start: Point, end: Point) -> Self {
        let third = (end - start) * (1.0 / 3.0);
        Self { start, controls: [start + third, end - third], end }
    }

    /// From rim to rim, swinging out by about `bulge` to its right, or to its left if negative.
    pub fn between(from: Circle, to: Circle, bulge: f64) -> Self {
        let (a, b) = (from.centre, to.centre);
        if bulge == 0.0 {
            return Self::straight(from.exit(b), to.exit(a));
        }
        let (aside, along) = (a.towards(b).right() * bulge, (b - a) * 0.22);
        Self::through(from, [a + along + aside, b - along + aside], to)
    }

    /// Out of `circle` and back, reaching about as far as `reach` from its centre.
    pub fn returning(circle: Circle, reach: Point) -> Self {
        let (far, aside) = (circle.centre + reach, reach.right() * 0.55);
        Self::through(circle, [far - aside, far + aside], circle)
    }

    fn through(from: Circle, controls: [Point; 2], to: Circle) -> Self {
        Self { start: from.exit(controls[0]), controls, end: to.exit(controls[1]) }
    }

    /// The point at `t`, which runs from 0 to 1.
    pub fn at(&self, t: f64) -> Point {
        let ([a, b], s) = (self.controls, 1.0 - t);
        self.start * (s * s * s) + (a * s + b * t) * (3.0 * s * t) + self.end * (t * t * t)
    }

    /// As an arrow whose head is `size` long, with its tip on the end.
    pub fn outline(&self, size: f64) -> Outline {
        let Self { start, controls: [first, second], end } = *self;
        let back = end.towards(second);
        let (base, wing, gap) =
            (end + back * size, back.right() * size * 0.48, back * (size - 1.0));
        let shaft = Self { start, controls: [first, second + gap * 0.5], end: end + gap };
        Outline { shaft, head: [end, base + wing, base - wing] }
    }

    /// Points from end to end, about `spacing` apart.
    pub fn samples(self, spacing: f64) -> impl Iterator<Item = Point> {
        let middle = self.at(0.5);
        let length = self.start.distance(middle) + middle.distance(self.end);
        let gaps = (length / spacing).ceil().max(1.0) as u32;
        (0..=gaps).map(move |step| self.at(f64::from(step) / f64::from(gaps)))
    }
}
