//! The dot product with a unit vector is a position along it. A
//! shadow is all such positions of a shape, and the corners alone
//! decide its ends.
//!
//! A longer axis multiplies every position by its length.

use glam::DVec2;

use crate::geometry::Interval;
use crate::taught::Trace;

steps! {
    Axis(DVec2),
    /// How far along the axis a point's x takes it, and its y.
    PartOfX(f64),
    PartOfY(f64),
    Position(f64),
    /// Where the next corner lands.
    Corner(f64),
    /// The shadow of the corners so far.
    Widened(Interval),
}

/// The dot product: a true position only if n is 1 long.
/// For any other n, divide the result by its length.
pub fn position_on_axis(point: DVec2, n: DVec2, trace: &mut impl Trace<Step>) -> f64 { // @Axis
    note!(trace, Step::Axis(n));
    let from_x = point.x * n.x; // @PartOfX
    note!(trace, Step::PartOfX(from_x), from_x);
    let from_y = point.y * n.y; // @PartOfY
    note!(trace, Step::PartOfY(from_y), from_y);
    note!(trace, Step::Position(from_x + from_y));
    from_x + from_y // @Position
}

/// The least and greatest dot product with the axis.
pub fn shadow_on_axis(
    polygon: &[DVec2], axis: DVec2, // @Axis
    trace: &mut impl Trace<Step>,
) -> (f64, f64) {
    // The first corner will replace both.
    let mut shadow_min = f64::INFINITY;
    let mut shadow_max = f64::NEG_INFINITY;
    note!(trace, Step::Axis(axis));
    for v in polygon { // @Corner
        let along = v.x * axis.x + v.y * axis.y; // @Corner
        note!(trace, Step::Corner(along), v, along);
        shadow_min = shadow_min.min(along); // @Widened
        shadow_max = shadow_max.max(along); // @Widened
        note!(trace, Step::Widened(Interval { min: shadow_min, max: shadow_max }), shadow_min, shadow_max);
    }
    (shadow_min, shadow_max) // @Widened.end
}
