//! One direction of light. If it leaves a gap between two
//! shadows, the shapes are apart.
//!
//! A polygon is a list of its corners.

use glam::DVec2;

use crate::geometry::{Interval, unit_vector};
use crate::taught::Trace;
use crate::taught::sat::{Step, shadow};

/// The gap between two shadows. An overlap is negative.
pub fn gap_at(
    degrees: f64, a: impl Opaque, b: impl Opaque,
    trace: &mut impl Trace<Step>,
) -> f64 {
    let axis = unit_vector(degrees); // @Axis
    note!(trace, Step::Axis(axis), axis);
    let (min_a, max_a) = a.shadow_on(axis); // @ShadowOfA
    note!(trace, Step::ShadowOfA(Interval { min: min_a, max: max_a }), min_a, max_a);
    let (min_b, max_b) = b.shadow_on(axis); // @ShadowOfB
    note!(trace, Step::ShadowOfB(Interval { min: min_b, max: max_b }), min_b, max_b);
    note!(trace, Step::Compared);
    // Either shadow may be the one that comes first.
    f64::max(min_b - max_a, min_a - max_b) // @Compared
}

/// Any shape that casts a shadow, such as a polygon.
pub trait Opaque {
    fn shadow_on(&self, axis: DVec2) -> (f64, f64);
}

impl Opaque for &Vec<DVec2> {
    fn shadow_on(&self, axis: DVec2) -> (f64, f64) {
        shadow(self, axis)
    }
}
