#[rustfmt::skip]
pub(super) mod listing;
#[cfg(test)]
mod tests;

use glam::{DVec2, dvec2};

pub use self::listing::nearest_corner;
pub use super::generated::circle_polygon::*;
use super::sat::Step;

algorithm! {
    /// Axes are numbered like the polygon's edges, and the circle's own comes last.
    pub static CIRCLE_HITS_POLYGON =
        circle_hits_polygon(centre: DVec2, radius: f64, polygon: &[DVec2]) -> bool;
    mistakes: edges_only, axis_from_middle, shadow_without_radius, nearest_corner_decides;
    example: dvec2(3.0, 2.0), 1.5, [dvec2(0.0, 0.0), dvec2(4.0, 0.0), dvec2(0.0, 3.0)];
    prints: "The circle hits the polygon";
    cases: |random| {
        let (polygon, radius) = (random.polygon(), random.between(0.3, 2.0));
        // Right on a corner, the circle's own axis has no direction. Just off one, it decides.
        let radii = [0.0, 0.7, 1.05, 1.1, 1.5][random.below(5)];
        let from_corner = crate::geometry::unit_vector(random.degrees()) * radii * radius;
        (polygon[0] + from_corner, radius, polygon)
    };
}
