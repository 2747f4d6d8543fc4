#[rustfmt::skip]
pub(super) mod listing;

use glam::{DVec2, dvec2};

pub use self::listing::{Step, StepName, normals, shadow};
pub use super::generated::sat::*;

algorithm! {
    pub static POLYGONS_HIT = polygons_hit(a: &[DVec2], b: &[DVec2]) -> bool;
    mistakes: one_shapes_normals, edge_as_axis;
    example:
        [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(2.0, 2.0), dvec2(0.0, 2.0)],
        [dvec2(1.0, 1.0), dvec2(4.0, 1.0), dvec2(3.0, 3.0)];
    cases: |random| (random.polygon(), random.polygon());
}
