//! The dot product with a unit vector is a position along it. A shadow is all such positions of a
//! shape, and the corners alone decide its ends.

use glam::DVec2;

use super::trace::{Silent, Trace};
use crate::geometry::{Interval, unit_vector};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Axis(DVec2),
    /// How far along the axis a point's x takes it, and its y.
    PartOfX(f64),
    PartOfY(f64),
    Position(f64),
    /// Where the corner with this index lands.
    Corner(usize, f64),
    /// The shadow of the corners up to that one.
    Widened(usize, Interval),
}

/// The dot product v · n.
pub fn position(v: DVec2, n: DVec2, trace: &mut impl Trace<Step>) -> f64 {
    let from_x = v.x * n.x;
    trace.note(Step::PartOfX(from_x));
    let from_y = v.y * n.y;
    trace.note(Step::PartOfY(from_y));
    let along = from_x + from_y;
    trace.note(Step::Position(along));
    along
}

pub fn shadow(corners: &[DVec2], n: DVec2, trace: &mut impl Trace<Step>) -> Interval {
    let mut min = f64::INFINITY;
    let mut max = f64::NEG_INFINITY;
    for (i, &v) in corners.iter().enumerate() {
        let along = position(v, n, &mut Silent);
        trace.note(Step::Corner(i, along));
        (min, max) = (min.min(along), max.max(along));
        trace.note(Step::Widened(i, Interval { min, max }));
    }
    Interval { min, max }
}

/// A unit vector is (cos, sin) of its angle.
pub fn axis(degrees: f64, length: f64, trace: &mut impl Trace<Step>) -> DVec2 {
    let n = length * unit_vector(degrees);
    trace.note(Step::Axis(n));
    n
}
