//! A point against any shape: undo the shape's transform on the point, and test it against the
//! shape as it was drawn.

use glam::DVec2;

use super::Verdict;
use super::obb::to_local;
use super::trace::{Silent, Trace};
use crate::geometry::{Circle, Polygon, Pose, TOLERANCE, edges_of, nearest_on_segment};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The point in the shape's own coordinates.
    Local(DVec2),
    /// An edge's cross product with the point, and whether the point is outside, on or inside it.
    Side(f64, Verdict),
    /// How the point lies to the next triangle.
    Triangle(Verdict),
    Distance(f64),
    /// How far the point is outside the disk, in the disk's own coordinates.
    Gap(f64),
    /// Half the width and half the height of an undone circle.
    Radii(DVec2),
}

pub fn triangle(at: DVec2, abc: [DVec2; 3], pose: Pose, trace: &mut impl Trace<Step>) -> Verdict {
    let p = to_local(at, pose, &mut Silent);
    trace.note(Step::Local(p));
    sides(p, abc, pose, trace)
}

/// The corners run counter-clockwise.
pub fn sides(p: DVec2, abc: [DVec2; 3], pose: Pose, trace: &mut impl Trace<Step>) -> Verdict {
    let mut verdict = Verdict::Overlapping;
    for [from, to] in edges_of(&abc) {
        let edge = to - from;
        // Positive to the left of the edge.
        let cross = edge.perp_dot(p - from);
        let side = judge(-cross, edge.perp(), pose);
        trace.note(Step::Side(cross, side));
        if side == Verdict::Separated && trace.may_stop() {
            return Verdict::Separated;
        }
        verdict = farther(verdict, side);
    }
    verdict
}

pub fn polygon(point: DVec2, shape: &Polygon, pose: Pose, trace: &mut impl Trace<Step>) -> Verdict {
    let p = to_local(point, pose, &mut Silent);
    trace.note(Step::Local(p));
    let mut hit = false;
    for &abc in shape.triangles() {
        let verdict = sides(p, abc, pose, &mut Silent);
        hit |= verdict.is_collision();
        trace.note(Step::Triangle(verdict));
        if hit && trace.may_stop() {
            break;
        }
    }
    if !hit {
        Verdict::Separated
    } else if on_outline(p, shape, pose) {
        Verdict::Touching
    } else {
        Verdict::Overlapping
    }
}

/// An ellipse is a disk in its own coordinates.
pub fn disk(point: DVec2, radius: f64, pose: Pose, trace: &mut impl Trace<Step>) -> Verdict {
    let p = to_local(point, pose, &mut Silent);
    trace.note(Step::Local(p));
    let distance = p.length();
    trace.note(Step::Distance(distance));
    let gap = distance - radius;
    trace.note(Step::Gap(gap));
    judge(gap, p.normalize_or(DVec2::X), pose)
}

/// An ellipse: its centre and its two radii.
pub fn undo_circle(circle: Circle, pose: Pose, trace: &mut impl Trace<Step>) -> [DVec2; 2] {
    let p = to_local(circle.centre, pose, &mut Silent);
    trace.note(Step::Local(p));
    // Only the scale can change a circle's form.
    let radii = circle.radius / pose.scale.abs();
    trace.note(Step::Radii(radii));
    [p, radii]
}

/// A local gap, measured by a dot product with `normal`, against the world's tolerance.
fn judge(gap: f64, normal: DVec2, pose: Pose) -> Verdict {
    Verdict::within(gap, TOLERANCE * (normal / pose.scale).length())
}

fn farther(one: Verdict, other: Verdict) -> Verdict {
    if one == Verdict::Separated || other == Verdict::Overlapping { one } else { other }
}

/// A seam between two triangles is inside the shape. Only the outline can be touched.
fn on_outline(p: DVec2, shape: &Polygon, pose: Pose) -> bool {
    edges_of(shape.vertices()).any(|edge| {
        let [from, to] = edge.map(|end| (end - p) * pose.scale);
        nearest_on_segment(from, to, DVec2::ZERO).length() <= TOLERANCE
    })
}
