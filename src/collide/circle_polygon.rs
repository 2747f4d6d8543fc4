//! A circle has no edges, so it brings just one axis to the separating axis test: the line from
//! the polygon's nearest corner to its centre.
//!
//! The polygon is convex: its corners in world coordinates, counter-clockwise.

use glam::DVec2;

/// Axes are numbered like the polygon's edges, and the circle's own comes last.
pub use super::sat::Step;
use super::trace::Trace;
use super::{Verdict, sat};
use crate::geometry::{Circle, TOLERANCE};

pub fn test(circle: Circle, polygon: &[DVec2], trace: &mut impl Trace<Step>) -> Verdict {
    let mut axes = sat::normals(polygon);
    axes.push(own_axis(circle.centre, polygon));
    let size = sat::span(polygon);
    let mut widest = f64::NEG_INFINITY;
    for i in 0..axes.len() {
        let twin = sat::twin_of(&axes, i, size);
        let axis = axes[i];
        trace.note(Step::Axis { edge: i, axis, twin });
        if twin.is_some() {
            continue;
        }
        let round = circle.shadow(axis);
        trace.note(Step::ShadowOfA(round));
        let angular = sat::shadow(polygon, axis);
        trace.note(Step::ShadowOfB(angular));
        let gap = round.gap_to(angular);
        trace.note(Step::Gap(gap));
        if gap > TOLERANCE && trace.may_stop() {
            return Verdict::Separated;
        }
        widest = widest.max(gap);
    }
    Verdict::from_gap(widest)
}

/// From the nearest corner to the centre c.
pub fn own_axis(c: DVec2, polygon: &[DVec2]) -> DVec2 {
    let corner = nearest_corner(c, polygon);
    (c - corner).normalize_or(DVec2::X)
}

pub fn nearest_corner(c: DVec2, polygon: &[DVec2]) -> DVec2 {
    let mut nearest = polygon[0];
    for &v in polygon {
        if v.distance(c) < nearest.distance(c) {
            nearest = v;
        }
    }
    nearest
}
