#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::{Step, minkowski_difference};

algorithm! {
    pub static MINKOWSKI_GAP = minkowski_gap(a: &[DVec2], b: &[DVec2]) -> f64;
    example:
        [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(2.0, 2.0), dvec2(0.0, 2.0)],
        [dvec2(5.0, 6.0), dvec2(8.0, 6.0), dvec2(7.0, 9.0)];
    prints: "The gap between the polygons";
    cases: |random| match random.below(4) {
        0 => (random.level_box(), random.level_box()),
        _ => (random.polygon(), random.polygon()),
    };
}
