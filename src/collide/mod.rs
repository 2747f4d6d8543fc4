//! Whether two shapes collide, how far apart they are, and how to part them.
//!
//! Every query takes two shapes, each with the transform that places it in the world. Any pairing
//! works, under any transform that has an inverse: turned, stretched, mirrored or sheared. With any
//! other transform a query still returns, but its answer means nothing.
//!
//! ```
//! use shadowgap::collide::{Verdict, contact, distance, verdict};
//! use shadowgap::geometry::{Pose, Shape};
//! use shadowgap::glam::dvec2;
//!
//! let ball = Shape::circle(1.0)?;
//! let floor = Shape::rect(dvec2(10.0, 2.0))?;
//! let ground = Pose::at(dvec2(0.0, -1.0)).matrix();
//! let at_height = |y| Pose::at(dvec2(0.0, y)).matrix();
//!
//! assert_eq!(distance(&ball, at_height(3.0), &floor, ground), 2.0);
//! assert_eq!(verdict(&ball, at_height(1.0), &floor, ground), Verdict::Touching);
//!
//! let sunk = contact(&ball, at_height(0.75), &floor, ground);
//! assert_eq!(sunk.verdict, Verdict::Overlapping);
//! assert_eq!(sunk.mtv, Some(dvec2(0.0, 0.25)));
//! # Ok::<(), shadowgap::geometry::ShapeError>(())
//! ```
//!
//! Two convex shapes are apart exactly when their shadows leave a gap on some axis. The widest gap
//! is their distance or, if it is negative, the depth of their overlap. All three queries rest on
//! that one number, and concave shapes are tested by their convex pieces.
//!
//! A gap or an overlap under 10⁻⁸ is [`Touching`](Verdict::Touching), so shapes that touch on paper
//! touch here too, for coordinates up to a million. No query allocates, except that a concave
//! polygon works out its pieces on first use.

pub(crate) mod broad;
pub(crate) mod query;
#[cfg(test)]
pub(crate) mod tests;
mod verdict;

#[doc(hidden)]
pub use broad::collisions_among;
pub use query::{Contact, contact, distance, verdict};
pub use verdict::Verdict;
