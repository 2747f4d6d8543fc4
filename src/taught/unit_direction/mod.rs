#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DMat3, DVec2, dvec2};

pub use self::listing::{Step, StepName};
pub use super::generated::unit_direction::*;
use super::to_world::scaling;

algorithm! {
    pub static HEADING_AND_NORMAL =
        heading_and_normal(m: DMat3, d: DVec2, e: DVec2) -> (DVec2, DVec2);
    mistakes: normal_like_edge;
    example: scaling(dvec2(2.0, 1.0)), dvec2(0.6, 0.8), dvec2(-1.0, 1.0);
    prints: "The heading and the normal in the world";
    cases: |random| (random.matrix(), random.point(), random.point());
}
