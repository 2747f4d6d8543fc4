//! A box against a wall on its right. On paper the two can meet exactly. In floating point they
//! seldom do, and three ways of asking "do they collide?" give different answers.

use super::trace::Trace;
use crate::geometry::TOLERANCE;

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Stored,
    Right(f64),
    Gap(f64),
    /// Whether the next of the three comparisons reports a hit.
    Hit(bool),
}

/// Is it a hit? Three ways to ask.
pub fn hits(x: f64, width: f64, wall: f64, trace: &mut impl Trace<Step>) -> [bool; 3] {
    trace.note(Step::Stored);
    let right = x + width;
    trace.note(Step::Right(right));
    let gap = wall - right;
    trace.note(Step::Gap(gap));
    let strict = wall < right;
    trace.note(Step::Hit(strict));
    let or_equal = wall <= right;
    trace.note(Step::Hit(or_equal));
    let tolerant = gap <= TOLERANCE;
    trace.note(Step::Hit(tolerant));
    [strict, or_equal, tolerant]
}
