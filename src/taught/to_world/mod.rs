#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DMat3, DVec2, dvec2};

pub use self::listing::{Step, StepName, rotating, scaling, translating};
pub use super::generated::to_world::*;

algorithm! {
    pub static TO_WORLD = to_world(point: DVec2, position: DVec2, degrees: f64, scale: DVec2) -> DVec2;
    mistakes: translate_first, sines_of_one_sign;
    example: dvec2(1.0, 1.0), dvec2(10.0, 0.0), 90.0, dvec2(2.0, 1.0);
    prints: "The point in the world";
    cases: |random| (random.point(), random.point(), random.degrees(), random.scale());
}

algorithm! {
    pub static TURN_AND_MOVE = turn_and_move(corner: DVec2, position: DVec2, degrees: f64) -> DVec2;
    mistakes: sines_of_one_sign;
    example: dvec2(2.0, 1.0), dvec2(10.0, 0.0), 90.0;
    prints: "The corner, turned and moved";
    cases: |random| (random.point(), random.point(), random.degrees());
}

algorithm! {
    pub static APPLY_IN_ORDER =
        apply_in_order(point: DVec2, first: DMat3, second: DMat3, third: DMat3) -> DVec2;
    example: dvec2(1.0, 1.0), translating(dvec2(10.0, 0.0)), rotating(90.0), scaling(dvec2(2.0, 1.0));
    prints: "The point after the matrices, in the order given";
    cases: |random| (random.point(), random.matrix(), random.matrix(), random.matrix());
}
