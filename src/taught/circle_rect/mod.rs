#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::{Step, StepName};
pub use super::generated::circle_rect::*;

algorithm! {
    pub static CIRCLE_HITS_BOX = circle_hits_box(
        centre: DVec2, radius: f64, box_min: DVec2, box_max: DVec2
    ) -> bool;
    mistakes: starts_at_origin, circle_as_box, radius_forgotten, to_the_outline, to_the_corners;
    example: dvec2(5.0, 3.0), 1.5, dvec2(0.0, 0.0), dvec2(4.0, 2.0);
    prints: "The circle hits the box";
    cases: |random| {
        let (min, max) = whole_box(random);
        (random.point(), random.between(0.1, 2.0), min, max)
    };
}

algorithm! {
    pub static CIRCLE_HITS_TURNED_BOX = circle_hits_turned_box(
        centre: DVec2, radius: f64, box_min: DVec2, box_max: DVec2, degrees: f64
    ) -> bool;
    mistakes: starts_at_origin, circle_as_box, radius_forgotten, to_the_outline, to_the_corners;
    example: dvec2(5.0, 3.0), 1.5, dvec2(0.0, 0.0), dvec2(4.0, 2.0), -30.0;
    prints: "The circle hits the turned box";
    cases: |random| {
        let (min, max) = whole_box(random);
        (random.point(), random.between(0.1, 2.0), min, max, random.degrees())
    };
}
