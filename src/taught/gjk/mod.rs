#[rustfmt::skip]
pub(super) mod listing;
mod search;
mod simplex;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

use self::listing::Convex;
pub use self::listing::{Corner, PRECISION, Step};
pub use self::search::Search;
pub use self::simplex::Simplex;
pub use super::generated::gjk::*;
use crate::collide::Verdict;
use crate::geometry::{Placed, TOLERANCE};

algorithm! {
    pub static POLYGON_DISTANCE = polygon_distance(a: Placed<'_>, b: Placed<'_>) -> f64;
    mistakes: same_way_on_both;
    example:
        [dvec2(0.0, 0.0), dvec2(2.0, 0.0), dvec2(2.0, 2.0), dvec2(0.0, 2.0)],
        [dvec2(5.0, 6.0), dvec2(8.0, 6.0), dvec2(7.0, 9.0)];
    prints: "The distance between the polygons";
    cases: |random| (random.centred(), random.centred());
}

/// A concave shape is taken for its convex hull.
impl Convex for Placed<'_> {
    fn farthest_along(self, n: DVec2) -> DVec2 {
        self.support(n)
    }

    fn middle_point(self) -> DVec2 {
        self.origin()
    }

    fn corner_count(self) -> usize {
        self.vertices().len()
    }
}

/// What a distance says of two shapes. It cannot tell a touch from an overlap, so a query does.
pub fn verdict(distance: f64, a: Placed<'_>, b: Placed<'_>) -> Verdict {
    if distance > TOLERANCE {
        return Verdict::Separated;
    }
    match a.verdict(b) {
        Verdict::Overlapping => Verdict::Overlapping,
        _ => Verdict::Touching,
    }
}
