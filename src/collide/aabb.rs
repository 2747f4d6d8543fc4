//! Two axis-aligned boxes miss in just four ways: one lies wholly to the left of the other, to its
//! right, below it or above it.

use super::Verdict;
use super::trace::Trace;
use crate::geometry::{Aabb, TOLERANCE};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// A min edge less the opposite max edge. The comparison min ≤ max fails if it is positive.
    Gap(f64),
}

/// A box as most screen libraries keep it. With y down, (x, y) is its top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl From<Aabb> for Rect {
    fn from(aabb: Aabb) -> Self {
        Self { x: aabb.min.x, y: aabb.min.y, width: aabb.size().x, height: aabb.size().y }
    }
}

/// How far is b beyond each edge of a?
pub fn test(a: Aabb, b: Aabb, trace: &mut impl Trace<Step>) -> Verdict {
    let left = a.min.x - b.max.x;
    trace.note(Step::Gap(left));
    if left > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let right = b.min.x - a.max.x;
    trace.note(Step::Gap(right));
    if right > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let below = a.min.y - b.max.y;
    trace.note(Step::Gap(below));
    if below > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let above = b.min.y - a.max.y;
    trace.note(Step::Gap(above));
    if above > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    by_widest([left, right, below, above])
}

/// (x, y) is the top left, and y points down.
pub fn test_screen(a: Rect, b: Rect, trace: &mut impl Trace<Step>) -> Verdict {
    let left = a.x - (b.x + b.width);
    trace.note(Step::Gap(left));
    if left > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let right = b.x - (a.x + a.width);
    trace.note(Step::Gap(right));
    if right > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let above = a.y - (b.y + b.height);
    trace.note(Step::Gap(above));
    if above > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    let below = b.y - (a.y + a.height);
    trace.note(Step::Gap(below));
    if below > TOLERANCE && trace.may_stop() {
        return Verdict::Separated;
    }
    by_widest([left, right, above, below])
}

/// A widest gap of zero is a touch.
fn by_widest(gaps: [f64; 4]) -> Verdict {
    let [a, b, c, d] = gaps;
    Verdict::from_gap(a.max(b).max(c).max(d))
}
