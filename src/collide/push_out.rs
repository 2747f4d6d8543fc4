//! The minimum translation vector: of all the pushes that would part two shadows, the shortest
//! also parts the shapes.
//!
//! Polygons are convex: their corners in world coordinates, counter-clockwise.

use glam::DVec2;

use super::trace::Trace;
use super::{Contact, Verdict, sat};
use crate::geometry::{Interval, TOLERANCE, edges_of};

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
    /// The lesser of the two slides that would clear b. It is negative when there is a gap.
    Depth {
        forward: f64,
        back: f64,
        depth: f64,
    },
    /// Which way a slides along this axis, and whether no earlier axis did as well.
    Push {
        sign: f64,
        is_best: bool,
    },
    Shortest(DVec2),
}

/// The shortest move that frees a from b.
pub fn test(a: &[DVec2], b: &[DVec2], trace: &mut impl Trace<Step>) -> Contact {
    let axes = [axes_of(a), axes_of(b)].concat();
    let size = sat::span(a).max(sat::span(b));
    let mut least = f64::INFINITY;
    let mut shortest = DVec2::ZERO;
    for edge in 0..axes.len() {
        let twin = sat::twin_of(&axes, edge, size);
        let axis = axes[edge];
        trace.note(Step::Axis { edge, axis, twin });
        if twin.is_some() {
            continue;
        }
        let on_a = sat::shadow(a, axis);
        trace.note(Step::ShadowOfA(on_a));
        let on_b = sat::shadow(b, axis);
        trace.note(Step::ShadowOfB(on_b));
        let forward = on_b.max - on_a.min;
        let back = on_a.max - on_b.min;
        let depth = forward.min(back);
        trace.note(Step::Depth { forward, back, depth });
        if depth < -TOLERANCE && trace.may_stop() {
            return Contact::SEPARATED;
        }
        let sign = (back - forward).signum();
        let is_best = depth < least;
        if is_best {
            least = depth;
            shortest = axis * sign * depth;
        }
        trace.note(Step::Push { sign, is_best });
    }
    let verdict = Verdict::from_gap(-least);
    let contact = Contact::new(verdict, shortest);
    trace.note(Step::Shortest(shortest));
    contact
}

/// Only on a unit axis is a depth a distance.
pub fn axes_of(polygon: &[DVec2]) -> Vec<DVec2> {
    let axis_of = |[from, to]: [DVec2; 2]| {
        let normal = (from - to).perp();
        normal.normalize_or(DVec2::X)
    };
    edges_of(polygon).map(axis_of).collect()
}
