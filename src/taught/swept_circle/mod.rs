#[rustfmt::skip]
pub(super) mod listing;

use glam::{DVec2, dvec2};

pub use self::listing::Step;

algorithm! {
    pub static SWEEP_CIRCLE =
        sweep_circle(centre: DVec2, r: f64, motion: DVec2, wall: &[DVec2]) -> Option<(f64, DVec2)>;
    example:
        dvec2(0.0, 0.0),
        1.0,
        dvec2(12.0, 0.0),
        [dvec2(4.0, -3.0), dvec2(5.0, -3.0), dvec2(5.0, 3.0), dvec2(4.0, 3.0)];
    prints: "The circle's time of impact, and the normal";
    cases: |random| {
        let wall = if random.below(4) == 0 { random.level_box() } else { random.polygon() };
        (random.point(), random.between(0.2, 1.5), random.motion(), wall)
    };
}
