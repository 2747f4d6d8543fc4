#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::{Step, StepName, to_local};
use super::Recording;
pub use super::generated::obb::*;
use crate::collide::Verdict;
use crate::geometry::{Aabb, Pose};

algorithm! {
    pub static POINT_IN_TURNED_BOX =
        point_in_turned_box(point: DVec2, position: DVec2, degrees: f64, size: DVec2) -> bool;
    mistakes: inverse_in_same_order;
    example: dvec2(5.0, 2.0), dvec2(4.0, 3.0), 45.0, dvec2(4.0, 1.0);
    prints: "The point is in the turned box";
    cases: |random| (random.point(), random.point(), random.degrees(), random.size() + 2.0);
}

algorithm! {
    pub static POINT_IN_SCALED_BOX = point_in_scaled_box(
        point: DVec2, position: DVec2, degrees: f64, scale: DVec2, size: DVec2
    ) -> bool;
    mistakes: inverse_in_same_order;
    example: dvec2(5.0, 2.0), dvec2(4.0, 3.0), 45.0, dvec2(1.0, 4.0), dvec2(4.0, 1.0);
    prints: "The point is in the box once that is scaled";
    cases: |random| (random.point(), random.point(), random.degrees(), random.scale(), random.size());
}

algorithm! {
    pub static POINT_IN_NAIVE_BOX = point_in_naive_box(
        p: DVec2, position: DVec2, degrees: f64, scale: DVec2, size: DVec2
    ) -> bool;
    example: dvec2(5.0, 2.0), dvec2(4.0, 3.0), 45.0, DVec2::ONE, dvec2(4.0, 1.0);
    prints: "The naive test, which can be wrong, says";
    cases: |random| (random.point(), random.point(), random.degrees(), random.scale(), random.size());
}

/// A run of the plainer test that will do for this pose, with a touch told from an overlap.
pub fn record(
    mistake: Option<&str>,
    point: DVec2,
    size: DVec2,
    Pose { position, rotation, scale }: Pose,
) -> (Verdict, Recording<Step>) {
    let (is_hit, recording) = if scale == DVec2::ONE {
        POINT_IN_TURNED_BOX
            .record(mistake, |run, trace| run(point, position, rotation, size, trace))
    } else {
        POINT_IN_SCALED_BOX
            .record(mistake, |run, trace| run(point, position, rotation, scale, size, trace))
    };
    let Step::Local(_, local) = recording.steps[recording.find(StepName::Local)] else {
        unreachable!("the steps never vary")
    };
    (verdict(is_hit, gaps(Aabb::centred(DVec2::ZERO, size), local, scale)), recording)
}

/// How far a point is outside a box on each of the box's axes, as lengths in the world.
pub fn gaps(bounds: Aabb, point: DVec2, scale: DVec2) -> DVec2 {
    (bounds.min - point).max(point - bounds.max) * scale.abs()
}

pub fn verdict(is_hit: bool, gaps: DVec2) -> Verdict {
    // A hit outside the box is a touch, even where rounding puts its gap past the tolerance.
    Verdict::of(is_hit, gaps.max_element().min(0.0))
}
