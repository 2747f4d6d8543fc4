//! A point is in an axis-aligned box when it lies between min
//! and max on x, and between them on y.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::Trace;
use crate::taught::aabb::Step;

pub fn point_in_box(
    point: DVec2, box_min: DVec2, box_max: DVec2,
    trace: &mut impl Trace<Step>,
) -> bool {
    note!(trace, Step::Left(box_min.x - point.x));
    if point.x < box_min.x - TOLERANCE && trace.may_stop() { // @Left
        return false; // It is to the left. // @Left.stop
    }
    note!(trace, Step::Right(point.x - box_max.x));
    if point.x > box_max.x + TOLERANCE && trace.may_stop() { // @Right
        return false; // It is to the right. // @Right.stop
    }
    note!(trace, Step::Below(box_min.y - point.y));
    if point.y < box_min.y - TOLERANCE && trace.may_stop() { // @Below
        return false; // It is below. // @Below.stop
    }
    note!(trace, Step::Above(point.y - box_max.y));
    if point.y > box_max.y + TOLERANCE && trace.may_stop() { // @Above
        return false; // It is above. // @Above.stop
    }
    true // @Above.end
}
