//! A circle brings just one axis to the separating axis test:
//! the line from the polygon's nearest corner to its centre.
//!
//! The polygon is convex: its corners, counter-clockwise.

use glam::DVec2;

use crate::geometry::{Interval, TOLERANCE};
use crate::taught::Trace;
use crate::taught::sat::{Step, normals, shadow};

pub fn circle_hits_polygon(
    centre: DVec2, radius: f64, polygon: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> bool {
    // A circle has no edges, and adds just one axis.
    let corner = nearest_corner(centre, polygon);
    let own_axis = (centre - corner).normalize_or(DVec2::X);
    let axes = [normals(polygon), vec![own_axis]].concat();
    for axis in axes { // @Axis
        note!(trace, Step::Axis(axis), corner, own_axis, axis);
        let along = centre.dot(axis); // @ShadowOfA
        let (min_a, max_a) = (along - radius, along + radius); // @ShadowOfA
        note!(trace, Step::ShadowOfA(Interval { min: min_a, max: max_a }), along, min_a, max_a);
        let (min_b, max_b) = shadow(polygon, axis); // @ShadowOfB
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

pub fn nearest_corner(
    point: DVec2, polygon: &[DVec2],
) -> DVec2 {
    let mut nearest = polygon[0];
    for &corner in polygon {
        let distance = (corner - point).length();
        if distance < (nearest - point).length() {
            nearest = corner;
        }
    }
    nearest
}
