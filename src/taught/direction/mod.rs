#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DMat3, DVec2, dvec2};

pub use self::listing::{Step, StepName};
pub use super::generated::direction::*;
use super::to_world::{rotating, translating};

algorithm! {
    pub static ARROWS_BY_ENDS = arrows_by_ends(m: DMat3, o: DVec2, tips: &[DVec2]) -> Vec<DVec2>;
    example:
        (translating(dvec2(7.0, 5.0)) * rotating(90.0)),
        DVec2::ZERO,
        [dvec2(0.0, 3.0), dvec2(-2.0, -3.0)];
    prints: "The arrows, from their two ends";
    cases: |random| (random.matrix(), random.point(), vec![random.point(), random.point()]);
}

algorithm! {
    pub static ARROWS_DIRECTLY = arrows_directly(
        o: DVec2, tips: &[DVec2], position: DVec2, degrees: f64, scale: DVec2
    ) -> Vec<DVec2>;
    mistakes: w_is_one;
    example: DVec2::ZERO, [dvec2(0.0, 3.0), dvec2(-2.0, -3.0)], dvec2(7.0, 5.0), 90.0, DVec2::ONE;
    prints: "The arrows, as directions";
    cases: |random| {
        let tips = vec![random.point(), random.point()];
        (random.point(), tips, random.point(), random.degrees(), random.scale())
    };
}

algorithm! {
    pub static DIRECTION_TO_WORLD =
        direction_to_world(direction: DVec2, position: DVec2, degrees: f64, scale: DVec2) -> DVec2;
    mistakes: w_is_one;
    example: dvec2(0.0, 3.0), dvec2(7.0, 5.0), 90.0, DVec2::ONE;
    prints: "The direction in the world";
    cases: |random| (random.point(), random.point(), random.degrees(), random.scale());
}
