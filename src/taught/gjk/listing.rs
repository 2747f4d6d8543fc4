//! Gilbert, Johnson and Keerthi's algorithm. The distance
//! between two convex shapes is that from the origin to A - B,
//! and a simplex can close in on it by support points alone.
//!
//! A polygon is a list of its corners.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::Trace;

steps! {
    /// The first corner: the support point in the unit direction `way`.
    Start { way: DVec2, corner: Corner },
    /// The length of the simplex's nearest point. The shapes are at most this far apart.
    Nearest(f64),
    /// The farthest point of A − B in the unit direction `way`, towards the origin.
    Support { way: DVec2, corner: Corner },
    /// The gap between the shadows on that direction. The shapes are at least this far apart.
    Gap(f64),
    Grown,
    /// The corners that stay. Three stay only when they hold the origin.
    Kept([Option<DVec2>; 3]),
}

pub fn polygon_distance(
    a: impl Convex, b: impl Convex,
    trace: &mut impl Trace<Step>,
) -> f64 {
    let p = nearest_in_simplex(&closest_simplex(a, b, trace));
    if p.length() > PRECISION { p.length() } else { 0.0 }
}

/// One, two or three points of A - B, nearest the origin.
pub fn closest_simplex(
    a: impl Convex, b: impl Convex,
    trace: &mut impl Trace<Step>,
) -> Vec<DVec2> {
    let n = first_direction(a, b); // @Start
    let mut simplex = vec![support(a, b, n)]; // @Start
    note!(trace, Step::Start { way: n, corner: Corner::found(a, b, n, simplex[0]) }, n, simplex);
    for _ in 0..most_rounds(a, b) {
        let p = nearest_in_simplex(&simplex); // @Nearest
        note!(trace, Step::Nearest(p.length()), p);
        if p.length() <= PRECISION { // @Nearest
            break; // The origin is in A - B. // @Nearest.end
        }
        let n = way_to_origin(&simplex); // @Support
        let w = support(a, b, n); // @Support
        note!(trace, Step::Support { way: n, corner: Corner::found(a, b, n, w) }, n, w);
        let gap = -w.dot(n); // @Gap
        note!(trace, Step::Gap(gap), gap);
        if p.length() - gap <= PRECISION { // @Gap
            break; // Nothing is any nearer. // @Gap.end
        }
        simplex.push(w); // @Grown
        note!(trace, Step::Grown, simplex);
        simplex = keep_nearest(simplex); // @Kept
        note!(trace, Step::Kept([0, 1, 2].map(|i| simplex.get(i).copied())), simplex);
    }
    simplex
}

/// The point of A - B that is farthest along n.
pub fn support(
    a: impl Convex, b: impl Convex, n: DVec2,
) -> DVec2 {
    let on_a = a.farthest_along(n);
    let on_b = b.farthest_along(-n);
    on_a - on_b
}

/// All that GJK asks of a shape. An ellipse can answer too.
pub trait Convex: Copy {
    fn farthest_along(self, n: DVec2) -> DVec2;
    fn middle_point(self) -> DVec2;
    fn corner_count(self) -> usize;
}

impl Convex for &Vec<DVec2> {
    fn farthest_along(self, n: DVec2) -> DVec2 {
        let mut best = self[0];
        for &corner in self {
            if corner.dot(n) > best.dot(n) {
                best = corner;
            }
        }
        best
    }

    fn middle_point(self) -> DVec2 {
        let sum = self.iter().fold(DVec2::ZERO, |u, &v| u + v);
        sum / self.len() as f64
    }

    fn corner_count(self) -> usize {
        self.len()
    }
}

/// Any will do. From A towards B is a good guess.
fn first_direction(
    a: impl Convex, b: impl Convex,
) -> DVec2 {
    let offset = b.middle_point() - a.middle_point();
    offset.normalize_or(DVec2::X)
}

/// Plenty for polygons. A curve could go on for ever.
pub fn most_rounds(
    a: impl Convex, b: impl Convex,
) -> usize {
    256 + a.corner_count() + b.corner_count()
}

pub fn nearest_in_simplex(simplex: &[DVec2]) -> DVec2 {
    match *simplex {
        [u] => u,
        [u, v] => {
            let t = -u.dot(v - u) / (v - u).dot(v - u);
            u * (1.0 - t) + v * t
        }
        // A triangle is kept only round the origin.
        _ => DVec2::ZERO,
    }
}

pub fn way_to_origin(simplex: &[DVec2]) -> DVec2 {
    let [u, v] = *simplex else {
        return (-simplex[0]).normalize_or(DVec2::X);
    };
    // A side's normal stays true however near the origin is.
    let left = DVec2::new(u.y - v.y, v.x - u.x);
    let way = if u.perp_dot(v) >= 0.0 { left } else { -left };
    way.normalize_or(DVec2::X)
}

/// The corner or side nearest the origin, or a whole
/// triangle that holds it.
fn keep_nearest(simplex: Vec<DVec2>) -> Vec<DVec2> {
    let [u, v, w] = simplex[..] else {
        return keep_of_side(simplex[0], simplex[1]);
    };
    let turns = [u.perp_dot(v), v.perp_dot(w), w.perp_dot(u)];
    let all_left = turns.iter().all(|&turn| turn >= 0.0);
    let all_right = turns.iter().all(|&turn| turn <= 0.0);
    if all_left || all_right {
        return simplex;
    }
    // w is past the old side, so one of its own is nearest.
    let one = keep_of_side(u, w);
    let other = keep_of_side(v, w);
    let to_one = nearest_in_simplex(&one).length();
    let to_other = nearest_in_simplex(&other).length();
    if to_one <= to_other { one } else { other }
}

/// Just one end, if the origin lies beyond that end.
fn keep_of_side(u: DVec2, v: DVec2) -> Vec<DVec2> {
    if u.dot(v - u) >= 0.0 {
        vec![u]
    } else if v.dot(u - v) >= 0.0 {
        vec![v]
    } else {
        vec![u, v]
    }
}

/// Lengths that differ by less count as equal.
pub const PRECISION: f64 = TOLERANCE / 10.0;

/// A point of A − B, with the points of A and of B that it came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub point: DVec2,
    pub on_a: DVec2,
    pub on_b: DVec2,
}

impl Corner {
    /// The point of A − B farthest in a direction.
    pub fn farthest(a: impl Convex, b: impl Convex, way: DVec2) -> Self {
        let (on_a, on_b) = (a.farthest_along(way), b.farthest_along(-way));
        Self { point: on_a - on_b, on_a, on_b }
    }

    /// The point that a run took for the farthest. With a mistake it is some other point.
    pub fn found(a: impl Convex, b: impl Convex, way: DVec2, point: DVec2) -> Self {
        let right = Self::farthest(a, b, way);
        Self { point, on_b: right.on_b + (right.point - point), ..right }
    }
}
