//! One direction of light. If it leaves a gap between two shadows, the shapes are apart.

pub use super::sat::Step;
use super::trace::Trace;
use crate::geometry::{Placed, unit_vector};

/// The gap between the shadows on an axis.
/// An overlap is a negative gap.
pub fn gap_at(degrees: f64, a: Placed, b: Placed, trace: &mut impl Trace<Step>) -> f64 {
    let axis = unit_vector(degrees);
    trace.note(Step::Axis { edge: 0, axis, twin: None });
    let shadow_a = a.shadow(axis);
    trace.note(Step::ShadowOfA(shadow_a));
    let shadow_b = b.shadow(axis);
    trace.note(Step::ShadowOfB(shadow_b));
    let b_ahead = shadow_b.min - shadow_a.max;
    let a_ahead = shadow_a.min - shadow_b.max;
    let gap = b_ahead.max(a_ahead);
    trace.note(Step::Gap(gap));
    gap
}
