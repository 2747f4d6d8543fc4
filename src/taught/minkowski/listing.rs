//! The Minkowski difference A - B holds every point of A minus
//! every point of B. So it holds the origin exactly when the
//! two share a point.
//!
//! A polygon is convex: a list of its corners, counter-clockwise.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::Trace;
use crate::taught::sat::listing::normals;

steps! {
    /// The next corner of the difference is vertex `a` minus vertex `b`. The side that leaves it is
    /// the edge of A from that vertex if `along_a`, and otherwise the edge of B, reversed.
    Corner { a: usize, b: usize, point: DVec2, along_a: bool },
    /// How far the origin is outside the next side of the difference.
    Side { axis: DVec2, gap: f64 },
    /// The point of the outline nearest the origin.
    Nearest(DVec2),
}

/// The distance apart, or minus the depth of the overlap.
pub fn minkowski_gap(a: &[DVec2], b: &[DVec2], trace: &mut impl Trace<Step>) -> f64 {
    let outline = minkowski_difference(a, b, trace);
    let mut is_inside = true;
    for n in normals(&outline) { // @Side
        let reaches = outline.iter().map(|w| w.dot(n)); // @Side
        let gap = -reaches.fold(f64::NEG_INFINITY, f64::max); // @Side
        if gap >= -TOLERANCE { // @Side
            note!(trace, branch EntersIf);
            is_inside = false; // The origin is not behind it. // @Side.if
        }
        note!(trace, Step::Side { axis: n, gap }, outline, n, gap, is_inside);
    }
    let p = nearest_on_difference(&outline); // @Nearest
    note!(trace, Step::Nearest(p), p);
    if is_inside { -p.length() } else { p.length() } // @Nearest
}

/// The edges of A and of -B, joined in order of angle.
pub fn minkowski_difference(
    a: &[DVec2], b: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> Vec<DVec2> {
    // Start from the lowest corner of A - B.
    let mut i = farthest_index(a, -DVec2::Y);
    let mut j = farthest_index(b, DVec2::Y);
    let (end_a, end_b) = (i + a.len(), j + b.len());
    let mut outline = Vec::new();
    while i < end_a || j < end_b {
        let w = a[i % a.len()] - b[j % b.len()]; // @Corner
        outline.push(w); // @Corner
        let turn = edge_after(a, i).perp_dot(-edge_after(b, j)); // @Corner
        let along_a = j == end_b || (i < end_a && turn >= 0.0); // @Corner
        note!(trace, Step::Corner { a: i % a.len(), b: j % b.len(), point: w, along_a },
            i, j, end_a, end_b, w, outline, turn);
        if along_a { i += 1 } else { j += 1 } // @Corner
    }
    outline
}

fn farthest_index(polygon: &[DVec2], n: DVec2) -> usize {
    let mut best = 0;
    for (i, corner) in polygon.iter().enumerate() {
        if corner.dot(n) >= polygon[best].dot(n) {
            best = i;
        }
    }
    best
}

/// From corner i to the next, counting on round.
fn edge_after(polygon: &[DVec2], i: usize) -> DVec2 {
    let count = polygon.len();
    polygon[(i + 1) % count] - polygon[i % count]
}

/// The point of the outline that is nearest the origin.
fn nearest_on_difference(outline: &[DVec2]) -> DVec2 {
    let mut best = outline[0];
    for (i, &w) in outline.iter().enumerate() {
        let edge = edge_after(outline, i);
        let (along, whole) = (-w.dot(edge), edge.dot(edge));
        let is_beside = 0.0 < along && along < whole;
        let t = if is_beside { along / whole } else { 0.0 };
        let p = w + edge * t;
        if p.length() < best.length() {
            best = p;
        }
    }
    best
}
