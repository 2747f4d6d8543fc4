//! Gilbert, Johnson and Keerthi's algorithm. The distance between two convex shapes is that from
//! the origin to A − B, and a simplex can close in on it knowing only support points.
//!
//! So it works for ellipses too. A concave shape is taken for its convex hull.

use glam::DVec2;

pub(crate) use super::simplex::{Corner, Simplex};
use super::trace::{Silent, Trace};
use super::{Verdict, epa};
use crate::geometry::{Placed, TOLERANCE};

/// A curve is never reached exactly, so the search ends when its bounds are this close.
pub const PRECISION: f64 = TOLERANCE / 10.0;

/// Far more than any shape needs. It ends the loop when the numbers are nonsense.
pub const MOST_ROUNDS: usize = 100;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The first corner: the support point in the unit direction `way`.
    Start { way: DVec2, corner: Corner },
    /// The point of the simplex nearest the origin. The shapes are at most `distance` apart.
    Nearest { nearest: Corner, distance: f64 },
    /// The farthest point of A − B in the unit direction `way`, towards the origin.
    Support { way: DVec2, corner: Corner },
    /// The gap between the shadows on that direction. The shapes are at least this far apart.
    Gap(f64),
    /// The simplex with its new corner.
    Grown(Simplex),
    /// What is kept of it. A triangle is kept only when it holds the origin.
    Kept(Simplex),
}

pub fn test(a: Placed, b: Placed, trace: &mut impl Trace<Step>) -> Verdict {
    let simplex = closest(a, b, trace);
    if simplex.distance() > TOLERANCE {
        return Verdict::Separated;
    }
    // Only the depth tells a touch from an overlap.
    epa::expand(a, b, simplex, &mut Silent).verdict
}

/// The simplex of A − B that is nearest the origin.
pub fn closest(a: Placed, b: Placed, trace: &mut impl Trace<Step>) -> Simplex {
    let offset = b.origin() - a.origin();
    let way = offset.normalize_or(DVec2::X);
    let corner = support(a, b, way);
    let mut simplex = Simplex::of(corner);
    trace.note(Step::Start { way, corner });
    for _ in 0..MOST_ROUNDS {
        let distance = simplex.distance();
        trace.note(Step::Nearest { nearest: simplex.nearest(), distance });
        if distance <= PRECISION {
            break; // The origin is in A − B.
        }
        let way = simplex.way_to_origin();
        let corner = support(a, b, way);
        trace.note(Step::Support { way, corner });
        let gap = -corner.point.dot(way);
        trace.note(Step::Gap(gap));
        if distance - gap <= PRECISION {
            break; // Nothing is any nearer.
        }
        simplex = simplex.with(corner);
        trace.note(Step::Grown(simplex));
        simplex = simplex.nearest_part();
        trace.note(Step::Kept(simplex));
    }
    simplex
}

/// The point of A − B farthest in a direction.
pub fn support(a: Placed, b: Placed, way: DVec2) -> Corner {
    let on_a = a.support(way);
    let on_b = b.support(-way);
    Corner { point: on_a - on_b, on_a, on_b }
}
