#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::{Step, StepName};
pub use super::generated::point_disk::*;

algorithm! {
    pub static POINT_IN_DISK = point_in_disk(point: DVec2, centre: DVec2, radius: f64) -> bool;
    mistakes: root_forgotten;
    example: dvec2(4.0, 5.0), dvec2(1.0, 1.0), 6.0;
    prints: "The point is in the disk";
    cases: |random| (random.point(), random.point(), random.between(0.2, 5.0));
}
