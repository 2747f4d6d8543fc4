//! A box against a wall on its right. On paper the two can meet
//! exactly. In floating point they seldom do, and three ways of
//! asking whether they collide give different answers.

use crate::taught::Trace;

steps! {
    Stored,
    Right(f64),
    Gap(f64),
    Strict,
    OrEqual,
    Tolerant,
}

/// Is it a hit? Three ways to ask.
pub fn hits_wall(
    x: f64, width: f64, wall: f64, // @Stored
    trace: &mut impl Trace<Step>,
) -> (bool, bool, bool) {
    note!(trace, Step::Stored);
    let right = x + width; // @Right
    note!(trace, Step::Right(right), right);
    let gap = wall - right; // @Gap
    note!(trace, Step::Gap(gap), gap);
    let strict = wall < right; // @Strict
    note!(trace, Step::Strict, strict);
    let or_equal = wall <= right; // @OrEqual
    note!(trace, Step::OrEqual, or_equal);
    let tolerance = 1e-8; // @Tolerant
    let tolerant = gap <= tolerance; // @Tolerant
    note!(trace, Step::Tolerant, tolerance, tolerant);
    (strict, or_equal, tolerant)
}
