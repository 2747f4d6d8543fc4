//! From a shape's own coordinates to the world: the matrices S, R and T, and their product M.
//!
//! A point is the column (x, y, 1). The 1 is what lets a matrix move it.

use glam::{DMat3, DVec2, DVec3};

use super::trace::Trace;
use crate::geometry::{Pose, unit_vector};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The point, before any matrix.
    Column(DVec3),
    /// One matrix, and the point after it.
    Applied(DMat3, DVec3),
    /// All the matrices as one.
    Product(DMat3),
}

/// Scales, then rotates, then translates.
pub fn to_world(at: DVec2, pose: Pose, trace: &mut impl Trace<Step>) -> DVec2 {
    let [s, r, t] = matrices(pose);
    let p = at.extend(1.0);
    trace.note(Step::Column(p));
    let scaled = s * p;
    trace.note(Step::Applied(s, scaled));
    let turned = r * scaled;
    trace.note(Step::Applied(r, turned));
    let moved = t * turned;
    trace.note(Step::Applied(t, moved));
    // One matrix does all three at once.
    let m = t * r * s;
    trace.note(Step::Product(m));
    (m * p).truncate()
}

/// For a corner that is at its full size already.
pub fn turn_and_move(corner: DVec2, pose: Pose, trace: &mut impl Trace<Step>) -> DVec2 {
    let a = corner.extend(1.0);
    trace.note(Step::Column(a));
    let r = rotating(pose.rotation);
    let turned = r * a;
    trace.note(Step::Applied(r, turned));
    let t = translating(pose.position);
    let moved = t * turned;
    trace.note(Step::Applied(t, moved));
    let m = t * r;
    trace.note(Step::Product(m));
    (m * a).truncate()
}

/// Any three matrices, in the order given.
pub fn in_order(local: DVec2, order: [DMat3; 3], trace: &mut impl Trace<Step>) -> DVec2 {
    let [first, second, third] = order;
    let p = local.extend(1.0);
    trace.note(Step::Column(p));
    let once = first * p;
    trace.note(Step::Applied(first, once));
    let twice = second * once;
    trace.note(Step::Applied(second, twice));
    let thrice = third * twice;
    trace.note(Step::Applied(third, thrice));
    // The first to act stands next to the point.
    let m = third * second * first;
    trace.note(Step::Product(m));
    (m * p).truncate()
}

pub fn matrices(pose: Pose) -> [DMat3; 3] {
    let s = scaling(pose.scale);
    let r = rotating(pose.rotation);
    let t = translating(pose.position);
    [s, r, t]
}

pub fn scaling(by: DVec2) -> DMat3 {
    from_rows([by.x, 0.0, 0.0], [0.0, by.y, 0.0])
}

pub fn rotating(degrees: f64) -> DMat3 {
    let (cos, sin) = unit_vector(degrees).into();
    from_rows([cos, -sin, 0.0], [sin, cos, 0.0])
}

pub fn translating(by: DVec2) -> DMat3 {
    from_rows([1.0, 0.0, by.x], [0.0, 1.0, by.y])
}

/// The bottom row is always 0 0 1.
fn from_rows(top: [f64; 3], middle: [f64; 3]) -> DMat3 {
    DMat3::from_cols_array_2d(&[top, middle, [0.0, 0.0, 1.0]]).transpose()
}
