#[rustfmt::skip]
pub(super) mod listing;

use glam::{DVec2, dvec2};

use super::slabs::Step;
use super::{Recording, sat};

algorithm! {
    /// Its steps are those of the slab test.
    pub static SWEEP_POLYGON =
        sweep_polygon(a: &[DVec2], motion: DVec2, b: &[DVec2]) -> Option<(f64, DVec2)>;
    example:
        [dvec2(0.0, 0.0), dvec2(2.0, 1.0), dvec2(0.0, 2.0)],
        dvec2(8.0, 0.0),
        [dvec2(4.0, -3.0), dvec2(5.0, -3.0), dvec2(5.0, 3.0), dvec2(4.0, 3.0)];
    prints: "The polygon's time of impact, and the normal";
    cases: |random| match random.below(4) {
        0 => (random.level_box(), random.motion(), random.level_box()),
        _ => (random.polygon(), random.motion(), random.polygon()),
    };
}

/// Leaves out every step on an axis that is parallel to an earlier one.
pub fn drop_twins(recording: &mut Recording<Step>, a: &[DVec2], b: &[DVec2]) {
    let axes = [sat::normals(a), sat::normals(b)].concat();
    let (mut twins, mut is_twin) = (sat::twins(&axes, &[a, b]).into_iter(), false);
    recording.retain(|step| {
        if matches!(step, Step::Axis { .. } | Step::Answer) {
            is_twin = twins.next().flatten().is_some();
        }
        !is_twin
    });
}
