#[rustfmt::skip]
pub(super) mod listing;

use glam::{DVec2, dvec2};

use self::listing::Movable;
pub use self::listing::Step;
use crate::geometry::Placed;

algorithm! {
    /// It takes a step a frame, from frame 0, where the shell has not yet moved.
    pub static FIRST_HIT_FRAME = first_hit_frame(
        shell: Placed<'_>, motion: DVec2, wall: Placed<'_>, frames: usize
    ) -> Option<usize>;
    example:
        [dvec2(0.0, 0.0), dvec2(2.0, 1.0), dvec2(0.0, 2.0)],
        dvec2(1.5, 0.0),
        [dvec2(4.0, -3.0), dvec2(5.0, -3.0), dvec2(5.0, 3.0), dvec2(4.0, 3.0)],
        10_usize;
    prints: "The first frame with a hit";
    cases: |random| (random.shape(), random.point(), random.shape(), 1 + random.below(6));
}

impl Movable for Placed<'_> {
    fn hits_when_moved(self, by: DVec2, wall: Self) -> bool {
        self.moved(by).verdict(wall).is_collision()
    }
}
