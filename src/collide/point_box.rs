//! A point is in an axis-aligned box when min.x ≤ p.x ≤ max.x and min.y ≤ p.y ≤ max.y.

use glam::DVec2;

use super::Verdict;
pub use super::aabb::Step;
use super::trace::Trace;
use crate::geometry::{Aabb, TOLERANCE};

/// How far is p beyond each edge?
pub fn test(p: DVec2, rect: Aabb, trace: &mut impl Trace<Step>) -> Verdict {
    let left = rect.min.x - p.x;
    trace.note(Step::Gap(left));
    if left > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let right = p.x - rect.max.x;
    trace.note(Step::Gap(right));
    if right > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let below = rect.min.y - p.y;
    trace.note(Step::Gap(below));
    if below > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let above = p.y - rect.max.y;
    trace.note(Step::Gap(above));
    if above > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let on_x = left.max(right);
    let on_y = below.max(above);
    Verdict::from_gap(on_x.max(on_y))
}
