//! The separating axis theorem: two convex polygons are apart
//! exactly when their shadows leave a gap on the normal of one
//! of their edges.
//!
//! A polygon is a list of its corners, counter-clockwise.

use glam::DVec2;

use crate::geometry::{Interval, TOLERANCE};
use crate::taught::Trace;

steps! {
    Axis(DVec2),
    ShadowOfA(Interval),
    ShadowOfB(Interval),
    Compared,
}

pub fn polygons_hit(a: &[DVec2], b: &[DVec2], trace: &mut impl Trace<Step>) -> bool {
    let axes = [normals(a), normals(b)].concat();
    for axis in axes { // @Axis
        note!(trace, Step::Axis(axis), axis);
        let (min_a, max_a) = shadow(a, axis); // @ShadowOfA
        note!(trace, Step::ShadowOfA(Interval { min: min_a, max: max_a }), min_a, max_a);
        let (min_b, max_b) = shadow(b, axis); // @ShadowOfB
        note!(trace, Step::ShadowOfB(Interval { min: min_b, max: max_b }), min_b, max_b);
        let a_is_first = min_b - max_a > TOLERANCE; // @Compared
        let b_is_first = min_a - max_b > TOLERANCE; // @Compared
        note!(trace, Step::Compared);
        if (a_is_first || b_is_first) && trace.may_stop() { // @Compared
            return false; // One gap is enough. // @Compared.stop
        }
    }
    true // No axis has a gap. // @Compared.end @Axis.end
}

/// The outward unit normal of each edge.
pub fn normals(polygon: &[DVec2]) -> Vec<DVec2> {
    let mut found = Vec::new();
    for i in 0..polygon.len() {
        let next = (i + 1) % polygon.len();
        let edge = polygon[next] - polygon[i];
        let normal = DVec2::new(edge.y, -edge.x); // @Axis
        found.push(normal.normalize_or(DVec2::X)); // @Axis
    }
    found
}

/// From the least dot product to the greatest.
pub fn shadow(
    polygon: &[DVec2], axis: DVec2,
) -> (f64, f64) {
    let mut low = f64::INFINITY;
    let mut high = f64::NEG_INFINITY;
    for corner in polygon {
        low = low.min(corner.dot(axis));
        high = high.max(corner.dot(axis));
    }
    (low, high)
}
