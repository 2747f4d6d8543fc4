#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::{Step, StepName};

/// These have the boxes of the broad phase's example. The first two boxes meet, and their triangles
/// do not.
const EXAMPLE: [[DVec2; 3]; 4] = [
    [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(0.0, 2.0)],
    [dvec2(4.0, 1.0), dvec2(4.0, 3.0), dvec2(1.0, 3.0)],
    [dvec2(1.0, 5.0), dvec2(3.0, 5.0), dvec2(1.0, 7.0)],
    [dvec2(3.0, 2.0), dvec2(5.0, 2.0), dvec2(3.0, 4.0)],
];

algorithm! {
    pub static COLLISIONS_BY_ALL_PAIRS = collisions_by_all_pairs(
        bodies: &[Vec<DVec2>]
    ) -> Vec<(usize, usize)>;
    example: EXAMPLE;
    prints: "Bodies that hit, from all pairs";
    cases: |random| (vec![random.polygon(), random.polygon(), random.polygon()],);
}

algorithm! {
    pub static COLLISIONS_BY_SWEEP = collisions_by_sweep(
        bodies: &[Vec<DVec2>]
    ) -> Vec<(usize, usize)>;
    example: EXAMPLE;
    prints: "Bodies that hit, from the sweep";
    cases: |random| (vec![random.polygon(), random.polygon(), random.polygon()],);
}

algorithm! {
    pub static COLLISIONS_BY_GRID = collisions_by_grid(
        bodies: &[Vec<DVec2>], cell_size: f64
    ) -> Vec<(usize, usize)>;
    example: EXAMPLE, 2.0;
    prints: "Bodies that hit, from the grid";
    cases: |random| (vec![random.polygon(), random.polygon(), random.polygon()], 2.0);
}
