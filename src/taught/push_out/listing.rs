//! The minimum translation vector: of all the pushes that would
//! part two shadows, the shortest also parts the shapes.
//!
//! A polygon is convex: its corners, counter-clockwise.

use glam::DVec2;

use crate::geometry::{Interval, TOLERANCE};
use crate::taught::Trace;
use crate::taught::sat::shadow;

steps! {
    Axis(DVec2),
    ShadowOfA(Interval),
    ShadowOfB(Interval),
    /// The lesser of the two slides that would clear b. It is negative when there is a gap.
    Depth { forward: f64, back: f64, depth: f64 },
    /// Which way a slides along this axis, and whether no earlier axis did as well.
    Push { sign: f64, is_best: bool },
    Shortest(DVec2),
}

/// The shortest move that frees a. None if it is free.
pub fn push_out(a: &[DVec2], b: &[DVec2], trace: &mut impl Trace<Step>) -> Option<DVec2> {
    let mut least = f64::INFINITY;
    let mut shortest = DVec2::ZERO;
    for axis in [unit_axes(a), unit_axes(b)].concat() { // @Axis
        note!(trace, Step::Axis(axis), axis, least, shortest);
        let (min_a, max_a) = shadow(a, axis); // @ShadowOfA
        note!(trace, Step::ShadowOfA(Interval { min: min_a, max: max_a }), min_a, max_a);
        let (min_b, max_b) = shadow(b, axis); // @ShadowOfB
        note!(trace, Step::ShadowOfB(Interval { min: min_b, max: max_b }), min_b, max_b);
        let forward = max_b - min_a; // @Depth
        let back = max_a - min_b; // @Depth
        let depth = forward.min(back); // @Depth
        note!(trace, Step::Depth { forward, back, depth }, forward, back, depth);
        if depth < -TOLERANCE && trace.may_stop() { // @Depth
            return None; // A gap: no push is needed. // @Depth.stop
        }
        let sign = if forward <= back { 1.0 } else { -1.0 }; // @Push
        let is_best = depth < least - TOLERANCE; // @Push
        if is_best { // @Push
            note!(trace, branch EntersIf);
            (least, shortest) = (depth, axis * sign * depth); // @Push.if
        }
        note!(trace, Step::Push { sign, is_best }, sign, least, shortest);
    }
    note!(trace, Step::Shortest(shortest));
    Some(shortest) // @Shortest
}

/// Only on an axis of length 1 is a depth a distance.
pub fn unit_axes(polygon: &[DVec2]) -> Vec<DVec2> {
    let mut found = Vec::new();
    for i in 0..polygon.len() {
        let next = (i + 1) % polygon.len();
        let edge = polygon[next] - polygon[i];
        let normal = DVec2::new(edge.y, -edge.x);
        found.push(normal.normalize_or(DVec2::X));
    }
    found
}
