//! Two axis-aligned boxes collide unless one lies wholly to the
//! left of the other, to its right, below it or above it.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::Trace;

steps! {
    Left(f64),
    Right(f64),
    Below(f64),
    Above(f64),
}

pub fn boxes_hit(
    min_a: DVec2, max_a: DVec2, min_b: DVec2, max_b: DVec2,
    trace: &mut impl Trace<Step>,
) -> bool {
    // There are only four ways to miss.
    note!(trace, Step::Left(min_a.x - max_b.x));
    if min_a.x > max_b.x + TOLERANCE && trace.may_stop() { // @Left
        return false; // B is to the left of A. // @Left.stop
    }
    note!(trace, Step::Right(min_b.x - max_a.x));
    if min_b.x > max_a.x + TOLERANCE && trace.may_stop() { // @Right
        return false; // B is to the right. // @Right.stop
    }
    note!(trace, Step::Below(min_a.y - max_b.y));
    if min_a.y > max_b.y + TOLERANCE && trace.may_stop() { // @Below
        return false; // B is below. // @Below.stop
    }
    note!(trace, Step::Above(min_b.y - max_a.y));
    if min_b.y > max_a.y + TOLERANCE && trace.may_stop() { // @Above
        return false; // B is above. // @Above.stop
    }
    true // @Above.end
}

pub fn rects_hit(a: Rect, b: Rect, trace: &mut impl Trace<Step>) -> bool {
    note!(trace, Step::Left(a.x - (b.x + b.width)));
    if a.x > b.x + b.width + TOLERANCE && trace.may_stop() { // @Left
        return false; // B is to the left of A. // @Left.stop
    }
    note!(trace, Step::Right(b.x - (a.x + a.width)));
    if b.x > a.x + a.width + TOLERANCE && trace.may_stop() { // @Right
        return false; // B is to the right. // @Right.stop
    }
    note!(trace, Step::Above(a.y - (b.y + b.height)));
    if a.y > b.y + b.height + TOLERANCE && trace.may_stop() { // @Above
        return false; // B is above. // @Above.stop
    }
    note!(trace, Step::Below(b.y - (a.y + a.height)));
    if b.y > a.y + a.height + TOLERANCE && trace.may_stop() { // @Below
        return false; // B is below. // @Below.stop
    }
    true // @Below.end
}

/// On a screen y points down, and (x, y) is the top left.
#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}
