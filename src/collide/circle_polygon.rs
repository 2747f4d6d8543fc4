//! A circle has no edges, so it brings just one axis to the separating axis test: the line from
//! the polygon's nearest vertex to its centre.
//!
//! The polygon is convex: its corners in world coordinates, counter-clockwise.

use glam::DVec2;

use super::trace::Trace;
use super::{Verdict, sat};
use crate::geometry::{Circle, Interval, TOLERANCE};

/// Axes are numbered like the polygon's edges, and the circle's own comes last.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    NearestVertex(DVec2),
    Axis { index: usize, axis: DVec2 },
    ShadowOfCircle(Interval),
    ShadowOfPolygon(Interval),
    Gap(f64),
}

pub fn test(circle: Circle, polygon: &[DVec2], trace: &mut impl Trace<Step>) -> Verdict {
    let mut axes = sat::normals(polygon);
    let vertex = nearest_vertex(polygon, circle.centre);
    trace.note(Step::NearestVertex(vertex));
    let offset = circle.centre - vertex;
    axes.push(offset.normalize_or(DVec2::X));
    test_axes(circle, polygon, &axes, trace)
}

/// Without the circle's axis: false hits at corners.
pub fn test_edges_only(circle: Circle, polygon: &[DVec2], trace: &mut impl Trace<Step>) -> Verdict {
    let axes = sat::normals(polygon);
    test_axes(circle, polygon, &axes, trace)
}

#[expect(clippy::needless_range_loop, reason = "a step needs a statement to light")]
pub fn test_axes(
    circle: Circle,
    polygon: &[DVec2],
    axes: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> Verdict {
    let mut widest = f64::NEG_INFINITY;
    for index in 0..axes.len() {
        let axis = axes[index];
        trace.note(Step::Axis { index, axis });
        let shadow_a = circle.shadow(axis);
        trace.note(Step::ShadowOfCircle(shadow_a));
        let shadow_b = sat::shadow(polygon, axis);
        trace.note(Step::ShadowOfPolygon(shadow_b));
        let gap = shadow_a.gap_to(shadow_b);
        trace.note(Step::Gap(gap));
        if gap > TOLERANCE && trace.may_stop() {
            return Verdict::Separated;
        }
        widest = widest.max(gap);
    }
    Verdict::from_gap(widest)
}

pub fn nearest_vertex(polygon: &[DVec2], to: DVec2) -> DVec2 {
    let mut nearest = polygon[0];
    for &vertex in polygon {
        if vertex.distance(to) < nearest.distance(to) {
            nearest = vertex;
        }
    }
    nearest
}
