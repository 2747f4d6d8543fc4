//! Two circles meet when their centres are no farther apart than their radii can reach.

use glam::DVec2;

use super::Verdict;
use super::trace::Trace;
use crate::geometry::{Circle, TOLERANCE};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Offset(DVec2),
    Distance(f64),
    Reach(f64),
    Compared,
    DistanceSquared(f64),
    ReachSquared(f64),
    SquaresCompared,
}

pub fn test(a: Circle, b: Circle, trace: &mut impl Trace<Step>) -> Verdict {
    let offset = b.centre - a.centre;
    trace.note(Step::Offset(offset));
    let distance = offset.length();
    trace.note(Step::Distance(distance));
    let reach = a.radius + b.radius;
    trace.note(Step::Reach(reach));
    let gap = distance - reach;
    trace.note(Step::Compared);
    Verdict::from_gap(gap)
}

/// The same answer with no square root.
pub fn test_squared(a: Circle, b: Circle, trace: &mut impl Trace<Step>) -> Verdict {
    let offset = b.centre - a.centre;
    trace.note(Step::Offset(offset));
    let distance_sq = offset.dot(offset);
    trace.note(Step::DistanceSquared(distance_sq));
    let reach = a.radius + b.radius;
    trace.note(Step::Reach(reach));
    let reach_sq = reach * reach;
    trace.note(Step::ReachSquared(reach_sq));
    let gap = distance_sq - reach_sq;
    trace.note(Step::SquaresCompared);
    // Squaring stretches a tiny gap by 2 × reach.
    Verdict::within(gap, 2.0 * reach * TOLERANCE)
}
