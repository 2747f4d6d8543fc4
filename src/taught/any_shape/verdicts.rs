//! Tells a touch from an overlap, which the listings do not.

use glam::DVec2;

use crate::collide::Verdict;
use crate::geometry::{Polygon, TOLERANCE, edges_of, nearest_on_segment};

pub fn of(is_hit: bool, is_on_outline: bool) -> Verdict {
    match (is_hit, is_on_outline) {
        (false, _) => Verdict::Separated,
        (true, true) => Verdict::Touching,
        (true, false) => Verdict::Overlapping,
    }
}

/// `slack_beside` gives the tolerance in a cross product with an edge.
pub fn is_on_an_edge_line(
    p: DVec2,
    corners: &[DVec2],
    slack_beside: impl Fn(DVec2) -> f64,
) -> bool {
    edges_of(corners).any(|[from, to]| {
        Verdict::within((to - from).perp_dot(p - from), slack_beside(to - from))
            == Verdict::Touching
    })
}

/// A seam between two triangles is inside the shape. Only the outline can be touched.
pub fn is_on_outline(p: DVec2, polygon: &Polygon, scale: DVec2) -> bool {
    edges_of(polygon.vertices()).any(|edge| {
        let [from, to] = edge.map(|end| (end - p) * scale);
        nearest_on_segment(from, to, DVec2::ZERO).length() <= TOLERANCE
    })
}
