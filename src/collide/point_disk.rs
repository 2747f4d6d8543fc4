//! A disk is all the points that are no farther from its centre than its radius.

use glam::DVec2;

use super::Verdict;
use super::trace::Trace;
use crate::geometry::Circle;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Offset(DVec2),
    Distance(f64),
    Gap(f64),
}

pub fn test(p: DVec2, disk: Circle, trace: &mut impl Trace<Step>) -> Verdict {
    let offset = p - disk.centre;
    trace.note(Step::Offset(offset));
    let (dx, dy) = (offset.x, offset.y);
    let distance = (dx * dx + dy * dy).sqrt();
    trace.note(Step::Distance(distance));
    let gap = distance - disk.radius;
    trace.note(Step::Gap(gap));
    Verdict::from_gap(gap)
}
