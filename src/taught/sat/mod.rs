#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;
mod twins;

use glam::{DVec2, dvec2};

pub use self::listing::{Step, StepName, normals, shadow};
pub use self::twins::{AxisStep, distinct_axes, skip_twins, twins};
pub use super::generated::sat::*;
use crate::collide::Verdict;

algorithm! {
    pub static POLYGONS_HIT = polygons_hit(a: &[DVec2], b: &[DVec2]) -> bool;
    mistakes:
        one_shapes_normals, edge_as_axis, shadow_end_inside, shadow_max_from_zero, normal_only_swaps;
    example:
        [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(2.0, 2.0), dvec2(0.0, 2.0)],
        [dvec2(1.0, 1.0), dvec2(4.0, 1.0), dvec2(3.0, 3.0)];
    prints: "No axis separates the polygons";
    cases: |random| (random.polygon(), random.polygon());
}

impl AxisStep for Step {
    fn axis(&self) -> Option<DVec2> {
        if let Self::Axis(axis) = *self { Some(axis) } else { None }
    }
}

/// Tells a touch from an overlap, by the widest gap between the shadows of a run.
pub fn verdict(is_hit: bool, steps: &[Step]) -> Verdict {
    let gaps = steps.windows(2).filter_map(|steps| match *steps {
        [Step::ShadowOfA(a), Step::ShadowOfB(b)] => Some(a.gap_to(b)),
        _ => None,
    });
    Verdict::of(is_hit, gaps.fold(f64::NEG_INFINITY, f64::max))
}
