#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

use super::aabb::Step;
pub use super::generated::point_box::*;

algorithm! {
    pub static POINT_IN_BOX = point_in_box(point: DVec2, box_min: DVec2, box_max: DVec2) -> bool;
    mistakes: x_for_y;
    example: dvec2(3.0, 1.0), dvec2(0.0, 0.0), dvec2(4.0, 2.0);
    prints: "The point is in the box";
    cases: |random| {
        let (min, max) = whole_box(random);
        (random.point().round(), min, max)
    };
}
