//! A point against a turned box. The box stays in its own coordinates, where its edges run along
//! the axes, and the point is brought to it by M⁻¹.

use glam::{DMat3, DVec2, DVec3};

use super::Verdict;
pub(crate) use super::to_world::{rotating, scaling, translating};
use super::trace::Trace;
use crate::geometry::{Aabb, Pose};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The point in the world.
    Column(DVec3),
    /// T⁻¹, then R⁻¹, then S⁻¹.
    Undo(DMat3),
    /// M⁻¹, and the point in the box's own coordinates.
    Local(DMat3, DVec2),
    /// The naive test's two corners, in the world.
    Corners([DVec2; 2]),
    /// What it takes for the box.
    Naive(Aabb),
    /// On x, then on y: how far the point is outside the box, as a length in the world.
    Gap(f64),
}

pub fn test(point: DVec2, size: DVec2, pose: Pose, trace: &mut impl Trace<Step>) -> Verdict {
    let p = to_local(point, pose, trace);
    let (min, max) = (-size / 2.0, size / 2.0);
    let gap_x = (min.x - p.x).max(p.x - max.x);
    trace.note(Step::Gap(gap_x * pose.scale.x.abs()));
    let gap_y = (min.y - p.y).max(p.y - max.y);
    trace.note(Step::Gap(gap_y * pose.scale.y.abs()));
    // The tolerance is a length in the world.
    let (sx, sy) = pose.scale.abs().into();
    Verdict::from_gap((gap_x * sx).max(gap_y * sy))
}

/// Undoes M = TRS, the last step first.
pub fn to_local(at: DVec2, pose: Pose, trace: &mut impl Trace<Step>) -> DVec2 {
    let p = at.extend(1.0);
    trace.note(Step::Column(p));
    let undo_t = translating(-pose.position);
    trace.note(Step::Undo(undo_t));
    let undo_r = rotating(-pose.rotation);
    trace.note(Step::Undo(undo_r));
    let undo_s = scaling(1.0 / pose.scale);
    trace.note(Step::Undo(undo_s));
    let inverse = undo_s * undo_r * undo_t;
    let local = (inverse * p).truncate();
    trace.note(Step::Local(inverse, local));
    local
}

/// Wrong for a turned box!
pub fn naive(p: DVec2, size: DVec2, pose: Pose, trace: &mut impl Trace<Step>) -> Verdict {
    let m = pose.matrix();
    let a = m.transform_point2(-size / 2.0);
    let b = m.transform_point2(size / 2.0);
    trace.note(Step::Corners([a, b]));
    let (min, max) = (a.min(b), a.max(b));
    trace.note(Step::Naive(Aabb { min, max }));
    let off_x = (min.x - p.x).max(p.x - max.x);
    trace.note(Step::Gap(off_x));
    let off_y = (min.y - p.y).max(p.y - max.y);
    trace.note(Step::Gap(off_y));
    Verdict::from_gap(off_x.max(off_y))
}
