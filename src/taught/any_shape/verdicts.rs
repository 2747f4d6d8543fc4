//! Tells a touch from an overlap, which the listings do not.

use glam::DVec2;

use super::listing::{left_of_every_edge, slack_along, slack_beside};
use crate::collide::Verdict;
use crate::geometry::{Polygon, TOLERANCE, edges_of, nearest_on_segment};

/// Whether a point with this cross product is outside an edge, on it or inside it.
pub fn of_side(side: f64, edge: DVec2, scale: DVec2) -> Verdict {
    Verdict::within(-side, slack_beside(edge, scale))
}

/// How a point lies to one triangle, taken alone.
pub fn of_piece(p: DVec2, corners: &[DVec2], scale: DVec2) -> Verdict {
    of(left_of_every_edge(p, corners, scale), is_on_an_edge_line(p, corners, scale))
}

pub fn of(is_hit: bool, is_on_outline: bool) -> Verdict {
    match (is_hit, is_on_outline) {
        (false, _) => Verdict::Separated,
        (true, true) => Verdict::Touching,
        (true, false) => Verdict::Overlapping,
    }
}

pub fn is_on_an_edge_line(p: DVec2, corners: &[DVec2], scale: DVec2) -> bool {
    edges_of(corners).any(|[from, to]| {
        of_side((to - from).perp_dot(p - from), to - from, scale) == Verdict::Touching
    })
}

/// A seam between two triangles is inside the shape. Only the outline can be touched.
pub fn is_on_outline(p: DVec2, polygon: &Polygon, scale: DVec2) -> bool {
    edges_of(polygon.vertices()).any(|edge| {
        let [from, to] = edge.map(|end| (end - p) * scale);
        nearest_on_segment(from, to, DVec2::ZERO).length() <= TOLERANCE
    })
}

/// For a point that the test has found in the disk.
pub fn reaches_rim(p: DVec2, radius: f64, scale: DVec2) -> bool {
    p.length() >= radius - slack_along(p.normalize_or(DVec2::X), scale)
}
