//! The separating axis test in motion. On each axis the shadows meet for a stretch of time, and
//! the shapes meet just while they do so on every axis.
//!
//! Polygons are convex: their corners in world coordinates, counter-clockwise.

use glam::DVec2;

use super::impact::{Impact, Window};
use super::sat;
use super::slabs::{Step, crossing};
use super::trace::Trace;
use crate::geometry::Interval;

/// Slides a by t × motion, from t = 0 to 1.
pub fn test(
    a: &[DVec2],
    motion: DVec2,
    b: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> Option<Impact> {
    let mut window = Window::WHOLE_FRAME;
    for axis in distinct_axes(a, b) {
        let on_a = sat::shadow(a, axis);
        let on_b = sat::shadow(b, axis);
        let speed = motion.dot(axis);
        trace.note(Step::Axis { axis, shadows: [on_a, on_b], speed });
        // The slides that make the shadows meet.
        let min = on_b.min - on_a.max;
        let max = on_b.max - on_a.min;
        let slab = Interval { min, max };
        let times = crossing(0.0, speed, slab);
        trace.note(Step::Times(times));
        window.narrow(times, -axis * speed.signum());
        trace.note(Step::Window(window));
        if window.is_shut() && trace.may_stop() {
            return None;
        }
    }
    let impact = window.impact();
    trace.note(Step::Answer);
    impact
}

/// The normals of both polygons, less those parallel to an earlier one.
fn distinct_axes(a: &[DVec2], b: &[DVec2]) -> Vec<DVec2> {
    let axes = [sat::normals(a), sat::normals(b)].concat();
    let size = sat::span(a).max(sat::span(b));
    let is_new = |&edge: &usize| sat::twin_of(&axes, edge, size).is_none();
    (0..axes.len()).filter(is_new).map(|edge| axes[edge]).collect()
}
