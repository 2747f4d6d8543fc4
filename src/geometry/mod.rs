//! Shapes and the transforms that place them.
//!
//! y points up, angles run counter-clockwise, and vectors are columns.

mod aabb;
mod circle;
mod convex;
#[cfg(test)]
pub(crate) mod exact;
mod hull;
mod interval;
mod outline;
mod pieces;
mod placed;
mod polygon;
mod pose;
#[cfg(test)]
pub(crate) mod samples;
mod shape;
#[cfg(test)]
mod tests;
mod triangles;

pub(crate) use aabb::Aabb;
pub(crate) use circle::Circle;
pub(crate) use convex::{Convex, Edge, Parallelogram, Ring, stretch};
pub(crate) use interval::Interval;
pub(crate) use outline::{edges_of, nearest_on_segment, turn};
pub(crate) use placed::Placed;
pub use polygon::Polygon;
pub use pose::Pose;
pub(crate) use pose::{rotation, unit_vector};
pub use shape::{Shape, ShapeError};

/// Shapes closer than this, or overlapping by less, are touching.
///
/// It is 100 times smaller than the millionth that must count as a gap, and 100 times larger than
/// the rounding of a coordinate near one million.
pub(crate) const TOLERANCE: f64 = 1e-8;
