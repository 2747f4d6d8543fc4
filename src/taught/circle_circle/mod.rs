#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::{Step, StepName};
pub use super::generated::circle_circle::*;

algorithm! {
    pub static CIRCLES_HIT_WITH_ROOT = circles_hit_with_root(
        centre_a: DVec2, radius_a: f64, centre_b: DVec2, radius_b: f64
    ) -> bool;
    example: dvec2(0.0, 0.0), 2.0, dvec2(4.0, 3.0), 3.5;
    prints: "The circles hit, by distance";
    cases: |random| (random.point(), random.size().x, random.point(), random.size().x);
}

algorithm! {
    pub static CIRCLES_HIT = circles_hit(
        centre_a: DVec2, radius_a: f64, centre_b: DVec2, radius_b: f64
    ) -> bool;
    mistakes: squares_added;
    example: dvec2(0.0, 0.0), 2.0, dvec2(4.0, 3.0), 3.5;
    prints: "The circles hit, by squared distance";
    cases: |random| (random.point(), random.size().x, random.point(), random.size().x);
}
