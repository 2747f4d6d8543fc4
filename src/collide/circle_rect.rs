//! A circle meets a box when it holds the box's nearest point, which clamping its centre finds.

use glam::DVec2;

use super::Verdict;
use super::trace::Trace;
use crate::geometry::{Aabb, Circle, unit_vector};

/// The first four are where the nearest point has got to.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    TurnedBack(DVec2),
    Start(DVec2),
    ClampedX(DVec2),
    ClampedY(DVec2),
    Distance(f64),
    Gap(f64),
}

pub fn test(disk: Circle, rect: Aabb, trace: &mut impl Trace<Step>) -> Verdict {
    let centre = disk.centre;
    let mut nearest = centre;
    trace.note(Step::Start(nearest));
    if centre.x < rect.min.x {
        nearest.x = rect.min.x;
    } else if centre.x > rect.max.x {
        nearest.x = rect.max.x;
    }
    trace.note(Step::ClampedX(nearest));
    if centre.y < rect.min.y {
        nearest.y = rect.min.y;
    } else if centre.y > rect.max.y {
        nearest.y = rect.max.y;
    }
    trace.note(Step::ClampedY(nearest));
    let distance = centre.distance(nearest);
    trace.note(Step::Distance(distance));
    let gap = distance - disk.radius;
    trace.note(Step::Gap(gap));
    Verdict::from_gap(gap)
}

/// For `rect` turned about its own middle.
pub fn test_turned(
    mut disk: Circle,
    rect: Aabb,
    degrees: f64,
    trace: &mut impl Trace<Step>,
) -> Verdict {
    let back = unit_vector(-degrees);
    let arm = disk.centre - rect.centre();
    disk.centre = rect.centre() + back.rotate(arm);
    trace.note(Step::TurnedBack(disk.centre));
    test(disk, rect, trace)
}
