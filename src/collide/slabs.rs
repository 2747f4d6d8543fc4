//! A ray against a box. The box is where two slabs cross, so a point is in the box just while it
//! is in both.
//!
//! For a turned box, measure everything along the box's own axes.

use glam::DVec2;

use super::impact::{Impact, Window};
use super::trace::Trace;
use crate::geometry::{Aabb, Interval, TOLERANCE};

pub const ALWAYS: Interval = Interval { min: f64::NEG_INFINITY, max: f64::INFINITY };
pub const NEVER: Interval = Interval::EMPTY;

/// Three steps for each axis, and then the answer.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The shadows of the moving shape and the still one, and how far the first slides in a frame.
    Axis {
        axis: DVec2,
        shadows: [Interval; 2],
        speed: f64,
    },
    /// When those shadows meet.
    Times(Interval),
    Window(Window),
    Answer,
}

/// Follows start + t × motion from t = 0 to 1.
pub fn test(
    start: DVec2,
    motion: DVec2,
    wall: Aabb,
    trace: &mut impl Trace<Step>,
) -> Option<Impact> {
    let mut window = Window::WHOLE_FRAME;
    let slabs = [wall.x(), wall.y()];
    for (i, slab) in slabs.into_iter().enumerate() {
        let axis = DVec2::AXES[i];
        let (at, speed) = (start[i], motion[i]);
        trace.note(Step::Axis { axis, shadows: [Interval::at(at), slab], speed });
        let times = crossing(at, speed, slab);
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

/// When at + t × speed is in the slab.
pub fn crossing(at: f64, speed: f64, slab: Interval) -> Interval {
    // A graze counts, in spite of rounding.
    let slab = slab.grown(TOLERANCE);
    if speed == 0.0 {
        let inside = slab.min <= at && at <= slab.max;
        return if inside { ALWAYS } else { NEVER };
    }
    let t1 = (slab.min - at) / speed;
    let t2 = (slab.max - at) / speed;
    Interval { min: t1.min(t2), max: t1.max(t2) }
}
