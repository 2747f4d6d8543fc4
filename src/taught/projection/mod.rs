#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::Step;
pub use super::generated::projection::*;

algorithm! {
    pub static POSITION_ON_AXIS = position_on_axis(point: DVec2, n: DVec2) -> f64;
    example: dvec2(3.0, 4.0), dvec2(0.8, 0.6);
    prints: "The point's position on the axis";
    cases: |random| (random.point(), random.point());
}

algorithm! {
    pub static SHADOW_ON_AXIS = shadow_on_axis(polygon: &[DVec2], axis: DVec2) -> (f64, f64);
    mistakes: max_starts_at_zero;
    example: [dvec2(1.0, 2.0), dvec2(5.0, 5.0), dvec2(0.0, 5.0)], dvec2(0.8, 0.6);
    prints: "The shadow's min and max";
    cases: |random| (random.polygon(), random.point());
}
