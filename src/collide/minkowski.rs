//! The Minkowski difference A − B holds every point of A minus every point of B. So it holds the
//! origin exactly when the two share a point.
//!
//! Polygons are convex: their corners in world coordinates, counter-clockwise.

use glam::DVec2;

use super::trace::Trace;
use super::{Verdict, sat};
use crate::geometry::{TOLERANCE, edges_of, nearest_on_segment};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The next corner of the difference is vertex `a` minus vertex `b`. The side that leaves it is
    /// the edge of A from that vertex if `along_a`, and otherwise the edge of B, reversed.
    Corner { a: usize, b: usize, point: DVec2, along_a: bool },
    /// How far the origin is outside the side that starts at this corner of the difference.
    Side { index: usize, axis: DVec2, gap: f64 },
    /// The point of the outline nearest the origin. Its length is the distance, or the depth.
    Nearest(DVec2),
}

pub fn test(a: &[DVec2], b: &[DVec2], trace: &mut impl Trace<Step>) -> Verdict {
    let outline = difference(a, b, trace);
    let axes = sat::normals(&outline);
    let mut inside = true;
    for (index, &axis) in axes.iter().enumerate() {
        let gap = -sat::shadow(&outline, axis).max;
        trace.note(Step::Side { index, axis, gap });
        inside &= gap < -TOLERANCE;
    }
    let nearest = nearest_to_origin(&outline);
    trace.note(Step::Nearest(nearest));
    if inside {
        return Verdict::Overlapping;
    }
    Verdict::from_gap(nearest.length())
}

/// The edges of A and of −B, joined in order of angle.
pub fn difference(a: &[DVec2], b: &[DVec2], trace: &mut impl Trace<Step>) -> Vec<DVec2> {
    let mut i = farthest(a, DVec2::NEG_Y);
    let mut j = farthest(b, DVec2::Y);
    let (end_a, end_b) = (i + a.len(), j + b.len());
    let mut outline = Vec::new();
    while i < end_a || j < end_b {
        let turn = edge(a, i).perp_dot(-edge(b, j));
        let along_a = j == end_b || i < end_a && turn >= 0.0;
        let point = a[i % a.len()] - b[j % b.len()];
        outline.push(point);
        trace.note(Step::Corner { a: i % a.len(), b: j % b.len(), point, along_a });
        if along_a {
            i += 1;
        } else {
            j += 1;
        }
    }
    outline
}

/// From vertex i to the next, counting on round.
fn edge(polygon: &[DVec2], i: usize) -> DVec2 {
    let n = polygon.len();
    polygon[(i + 1) % n] - polygon[i % n]
}

fn farthest(polygon: &[DVec2], way: DVec2) -> usize {
    let reach = |&i: &usize| polygon[i].dot(way);
    let order = |i: &_, j: &_| reach(i).total_cmp(&reach(j));
    (0..polygon.len()).max_by(order).unwrap_or(0)
}

fn nearest_to_origin(outline: &[DVec2]) -> DVec2 {
    edges_of(outline)
        .map(|[p, q]| nearest_on_segment(p, q, DVec2::ZERO))
        .min_by(|p, q| p.length().total_cmp(&q.length()))
        .unwrap_or_default()
}
