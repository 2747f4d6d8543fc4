//! From a shape's own coordinates to the world, by matrices:
//! S scales, R rotates and T translates.
//!
//! A point is the column (x, y, 1). The 1 is what lets a matrix
//! move it.

use glam::{DMat3, DVec2, DVec3};

use crate::geometry::{from_rows, unit_vector};
use crate::taught::Trace;

steps! {
    /// The point, before any matrix.
    Column(DVec3),
    /// A matrix, and the point after it.
    First(DMat3, DVec3),
    Second(DMat3, DVec3),
    Third(DMat3, DVec3),
    /// All the matrices as one.
    Product(DMat3),
}

pub fn to_world(
    point: DVec2, position: DVec2, degrees: f64,
    scale: DVec2,
    trace: &mut impl Trace<Step>,
) -> DVec2 {
    let p = point.extend(1.0); // @Column
    note!(trace, Step::Column(p), p);
    let s = scaling(scale); // @First
    note!(trace, Step::First(s, s * p), s);
    let r = rotating(degrees); // @Second
    note!(trace, Step::Second(r, r * (s * p)), r);
    let t = translating(position); // @Third
    note!(trace, Step::Third(t, t * (r * (s * p))), t);
    // The matrix next to the point acts first.
    let m = t * r * s; // @Product
    note!(trace, Step::Product(m), m);
    (m * p).truncate() // @Product
}

pub fn turn_and_move(
    corner: DVec2, position: DVec2, degrees: f64,
    trace: &mut impl Trace<Step>,
) -> DVec2 {
    let a = corner.extend(1.0); // @Column
    note!(trace, Step::Column(a), a);
    let r = rotating(degrees); // @First
    note!(trace, Step::First(r, r * a), r);
    let t = translating(position); // @Second
    note!(trace, Step::Second(t, t * (r * a)), t);
    // The matrix next to the corner acts first.
    let m = t * r; // @Product
    note!(trace, Step::Product(m), m);
    (m * a).truncate() // @Product
}

pub fn apply_in_order(
    point: DVec2,
    first: DMat3, second: DMat3, third: DMat3,
    trace: &mut impl Trace<Step>,
) -> DVec2 {
    let p = point.extend(1.0); // @Column
    note!(trace, Step::Column(p), p);
    let mut m = first; // @First
    note!(trace, Step::First(first, m * p), m);
    // What acts later goes on the left.
    m = second * m; // @Second
    note!(trace, Step::Second(second, m * p), m);
    m = third * m; // @Third
    note!(trace, Step::Third(third, m * p), m);
    note!(trace, Step::Product(m));
    (m * p).truncate() // @Product
}

pub fn scaling(by: DVec2) -> DMat3 {
    from_rows([
        [by.x, 0.0, 0.0],
        [0.0, by.y, 0.0],
        [0.0, 0.0, 1.0],
    ])
}

/// Counter-clockwise, about the origin.
pub fn rotating(degrees: f64) -> DMat3 {
    let DVec2 { x: cos, y: sin } = unit_vector(degrees);
    from_rows([
        [cos, -sin, 0.0],
        [sin, cos, 0.0],
        [0.0, 0.0, 1.0],
    ])
}

pub fn translating(by: DVec2) -> DMat3 {
    from_rows([
        [1.0, 0.0, by.x],
        [0.0, 1.0, by.y],
        [0.0, 0.0, 1.0],
    ])
}
