//! A point against any shape: undo the shape's transform on the
//! point, and test it against the shape as it was drawn.
//!
//! A triangle is its three corners, counter-clockwise. Neither
//! factor of a scale may be zero.

use glam::DVec2;

use crate::collide::Verdict;
use crate::geometry::TOLERANCE;
use crate::taught::any_shape::verdicts;
use crate::taught::obb::to_local;
use crate::taught::{Silent, Trace};

steps! {
    /// The point in the shape's own coordinates.
    Local(DVec2),
    /// An edge's cross product with the point, and whether the point is outside, on or inside it.
    Side(f64, Verdict),
    /// How the point lies to the next triangle.
    Triangle(Verdict),
    Distance(f64),
    /// How far the point is outside the disk, in the disk's own coordinates.
    Compared { gap: f64 },
    /// Half the width and half the height of an undone circle.
    Radii(DVec2),
}

pub fn point_in_triangle(
    point: DVec2, position: DVec2, degrees: f64,
    scale: DVec2, corners: &[DVec2],
    trace: &mut impl Trace<Step>,
) -> bool {
    let p = to_local(point, position, degrees, scale, &mut Silent); // @Local
    note!(trace, Step::Local(p), p);
    for i in 0..3 {
        let edge = corners[(i + 1) % 3] - corners[i]; // @Side
        // Positive to the left of the edge, which is inside.
        let side = edge.perp_dot(p - corners[i]); // @Side
        note!(trace, Step::Side(side, Verdict::within(-side, slack_beside(edge, scale))), i, edge, side);
        if side < -slack_beside(edge, scale) && trace.may_stop() { // @Side
            return false; // @Side.stop
        }
    }
    true // @Side.end
}

/// For a polygon that has been cut into triangles.
pub fn point_in_triangles(
    point: DVec2, position: DVec2, degrees: f64,
    scale: DVec2, triangles: &[Vec<DVec2>],
    trace: &mut impl Trace<Step>,
) -> bool {
    let p = to_local(point, position, degrees, scale, &mut Silent); // @Local
    note!(trace, Step::Local(p), p);
    for corners in triangles { // @Triangle
        note!(trace, Step::Triangle(verdicts::of(
            left_of_every_edge(p, corners, scale),
            verdicts::is_on_an_edge_line(p, corners, |edge| slack_beside(edge, scale)),
        )), corners);
        if left_of_every_edge(p, corners, scale) && trace.may_stop() { // @Triangle
            return true; // One triangle is enough. // @Triangle.stop
        }
    }
    false // @Triangle.end
}

pub fn left_of_every_edge(
    p: DVec2, corners: &[DVec2], scale: DVec2,
) -> bool {
    for i in 0..3 {
        let edge = corners[(i + 1) % 3] - corners[i];
        let side = edge.perp_dot(p - corners[i]);
        // The slack keeps p from slipping out at a seam.
        if side < -slack_beside(edge, scale) {
            return false;
        }
    }
    true
}

/// An ellipse is a disk in its own coordinates.
pub fn point_in_ellipse(
    point: DVec2, position: DVec2, degrees: f64,
    scale: DVec2, radius: f64,
    trace: &mut impl Trace<Step>,
) -> bool {
    let p = to_local(point, position, degrees, scale, &mut Silent); // @Local
    note!(trace, Step::Local(p), p);
    let distance = p.length(); // @Distance
    note!(trace, Step::Distance(distance), distance);
    let slack = slack_along(p.normalize_or(DVec2::X), scale);
    note!(trace, Step::Compared { gap: distance - radius });
    distance <= radius + slack // @Compared
}

/// Gives an ellipse: its centre, and its two radii.
pub fn undo_circle(
    centre: DVec2, radius: f64,
    position: DVec2, degrees: f64, scale: DVec2,
    trace: &mut impl Trace<Step>,
) -> (DVec2, DVec2) {
    let p = to_local(centre, position, degrees, scale, &mut Silent); // @Local
    note!(trace, Step::Local(p), p);
    // Only the scale can change a circle's form.
    let radius_x = radius / scale.x.abs(); // @Radii
    let radius_y = radius / scale.y.abs(); // @Radii
    note!(trace, Step::Radii(DVec2::new(radius_x, radius_y)), radius_x, radius_y);
    (p, DVec2::new(radius_x, radius_y))
}

/// The world's tolerance, in a cross product with an edge.
pub fn slack_beside(edge: DVec2, scale: DVec2) -> f64 {
    slack_along(DVec2::new(edge.y, -edge.x), scale)
}

/// The world's tolerance, in a dot product with a normal.
pub fn slack_along(n: DVec2, scale: DVec2) -> f64 {
    TOLERANCE * f64::hypot(n.x / scale.x, n.y / scale.y)
}
