//! The separating axis test in motion. On each axis the shadows
//! meet for a stretch of time, and the shapes meet just while
//! they do so on every axis. Time runs from 0 to 1.
//!
//! A polygon is convex: a list of its corners, counter-clockwise.

use glam::DVec2;

use crate::geometry::Interval;
use crate::taught::Trace;
use crate::taught::sat::listing::{normals, shadow};
use crate::taught::slabs::listing::slab_times;
use crate::taught::slabs::{Step, Window};

/// When a, sliding by t * motion, meets b, and the normal.
pub fn sweep_polygon(
    a: &[DVec2], motion: DVec2, b: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> Option<(f64, DVec2)> {
    let (mut t_entry, mut t_exit) = (0.0, 1.0_f64);
    let mut normal = DVec2::ZERO;
    for axis in [normals(a), normals(b)].concat() { // @Axis
        let (min_a, max_a) = shadow(a, axis); // @Axis
        let (min_b, max_b) = shadow(b, axis); // @Axis
        let speed = motion.dot(axis); // @Axis
        note!(trace,
            Step::Axis { axis, shadows: [(min_a, max_a), (min_b, max_b)].map(|(min, max)| Interval { min, max }), speed },
            axis, min_a, max_a, min_b, max_b, speed, t_entry, t_exit);
        // The slides that make the shadows meet.
        let (low, high) = (min_b - max_a, max_b - min_a); // @Times
        let (t_in, t_out) = slab_times(0.0, speed, low, high); // @Times
        note!(trace, Step::Times(Interval { min: t_in, max: t_out }), low, high, t_in, t_out);
        if t_in > t_entry { // @Window
            note!(trace, branch EntersIf);
            t_entry = t_in; // @Window.if
            normal = if speed > 0.0 { -axis } else { axis }; // @Window.if
        }
        t_exit = t_exit.min(t_out); // @Window
        note!(trace, Step::Window(Window { enter: t_entry, exit: t_exit }), t_entry, t_exit, normal);
        if t_entry > t_exit && trace.may_stop() { // @Window
            return None; // No moment is left for a hit. // @Window.stop @Answer.else
        }
    }
    note!(trace, Step::Answer);
    Some((t_entry, normal)) // @Answer.end
}
