//! A ray against a box. The box is where two slabs cross, so a
//! point is in the box just while it is in both.
//!
//! For a turned box, measure everything along its own axes.

use glam::DVec2;

use crate::geometry::{Interval, TOLERANCE};
use crate::taught::Trace;
use crate::taught::slabs::Window;

steps! {
    /// The shadows of the moving shape and the still one, and how far the first slides in a frame.
    Axis { axis: DVec2, shadows: [Interval; 2], speed: f64 },
    /// When those shadows meet.
    Times(Interval),
    Window(Window),
    Answer,
}

/// The first t from 0 to 1 at which start + t * motion is
/// in the box, or None.
pub fn ray_hits_box(
    start: DVec2, motion: DVec2,
    box_min: DVec2, box_max: DVec2,
    trace: &mut impl Trace<Step>,
) -> Option<f64> {
    let (mut t_entry, mut t_exit) = (0.0_f64, 1.0_f64);
    for axis in [DVec2::X, DVec2::Y] { // @Axis
        let low = box_min.dot(axis); // @Axis
        let high = box_max.dot(axis); // @Axis
        let (at, speed) = (start.dot(axis), motion.dot(axis)); // @Axis
        note!(trace,
            Step::Axis { axis, shadows: [Interval::at(at), Interval { min: low, max: high }], speed },
            axis, low, high, at, speed, t_entry, t_exit);
        let (t_in, t_out) = slab_times(at, speed, low, high); // @Times
        note!(trace, Step::Times(Interval { min: t_in, max: t_out }), t_in, t_out);
        t_entry = t_entry.max(t_in); // @Window
        t_exit = t_exit.min(t_out); // @Window
        note!(trace, Step::Window(Window { enter: t_entry, exit: t_exit }), t_entry, t_exit);
        if t_entry > t_exit && trace.may_stop() { // @Window
            return None; // No moment is left for a hit. // @Window.stop @Answer.else
        }
    }
    note!(trace, Step::Answer);
    Some(t_entry) // @Answer.end
}

/// When at + t * speed enters the slab, and when it leaves.
pub fn slab_times(
    at: f64, speed: f64, low: f64, high: f64,
) -> (f64, f64) {
    // A graze counts, in spite of rounding.
    let (low, high) = (low - TOLERANCE, high + TOLERANCE);
    if speed == 0.0 {
        if low <= at && at <= high {
            return (-f64::INFINITY, f64::INFINITY); // Always.
        }
        return (f64::INFINITY, -f64::INFINITY); // Never.
    }
    let t1 = (low - at) / speed;
    let t2 = (high - at) / speed;
    (t1.min(t2), t1.max(t2))
}
