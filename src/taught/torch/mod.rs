#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

use super::sat::Step;
use crate::geometry::{Interval, Placed};

algorithm! {
    pub static GAP_AT = gap_at(degrees: f64, a: Placed, b: Placed) -> f64;
    example:
        0.0,
        [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(1.0, 2.0)],
        [dvec2(3.0, 1.0), dvec2(5.0, 1.0), dvec2(4.0, 3.0)];
    prints: "The gap between the shadows";
    cases: |random| (random.degrees(), random.shape(), random.shape());
}

impl listing::Opaque for Placed<'_> {
    fn shadow_on(&self, axis: DVec2) -> (f64, f64) {
        let Interval { min, max } = self.shadow(axis);
        (min, max)
    }
}
