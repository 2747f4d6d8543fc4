//! The separating axis theorem: two convex polygons are apart exactly when their shadows leave a
//! gap on the normal of one of their edges.
//!
//! Polygons are their corners in world coordinates, counter-clockwise.

use glam::DVec2;

use super::Verdict;
use super::trace::Trace;
use crate::geometry::{Aabb, Interval, TOLERANCE};

/// Edges are numbered from 0 round the first polygon, and on round the second.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// `twin` is an earlier edge that gave the same axis, so that this one is skipped.
    Axis {
        edge: usize,
        axis: DVec2,
        twin: Option<usize>,
    },
    ShadowOfA(Interval),
    ShadowOfB(Interval),
    Gap(f64),
}

pub fn test(a: &[DVec2], b: &[DVec2], trace: &mut impl Trace<Step>) -> Verdict {
    let mut axes = normals(a);
    axes.extend(normals(b));
    let size = span(a).max(span(b));
    let mut widest = f64::NEG_INFINITY;
    for edge in 0..axes.len() {
        let twin = twin_of(&axes, edge, size);
        let axis = axes[edge];
        trace.note(Step::Axis { edge, axis, twin });
        if twin.is_some() {
            continue;
        }
        let shadow_a = shadow(a, axis);
        trace.note(Step::ShadowOfA(shadow_a));
        let shadow_b = shadow(b, axis);
        trace.note(Step::ShadowOfB(shadow_b));
        let gap = shadow_a.gap_to(shadow_b);
        trace.note(Step::Gap(gap));
        if gap > TOLERANCE && trace.may_stop() {
            return Verdict::Separated;
        }
        widest = widest.max(gap);
    }
    Verdict::from_gap(widest)
}

/// The outward unit normal of each edge.
pub fn normals(polygon: &[DVec2]) -> Vec<DVec2> {
    let mut normals = Vec::new();
    for i in 0..polygon.len() {
        let next = (i + 1) % polygon.len();
        let edge = polygon[next] - polygon[i];
        let normal = DVec2::new(edge.y, -edge.x);
        normals.push(normal.normalize_or(DVec2::X));
    }
    normals
}

/// From the least dot product to the greatest.
pub fn shadow(polygon: &[DVec2], axis: DVec2) -> Interval {
    Interval::around(polygon.iter().map(|v| v.dot(axis)))
}

/// An earlier axis that is parallel, or so nearly
/// that shapes of this size cast the same shadows.
pub fn twin_of(axes: &[DVec2], edge: usize, size: f64) -> Option<usize> {
    let slack = TOLERANCE / 10.0 / size.max(1.0);
    let sine = |i: usize| axes[i].perp_dot(axes[edge]);
    (0..edge).find(|&i| sine(i).abs() < slack)
}

/// The diagonal of the box round a polygon.
pub fn span(polygon: &[DVec2]) -> f64 {
    Aabb::around(polygon.iter().copied()).size().length()
}
