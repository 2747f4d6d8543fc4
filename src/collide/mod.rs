//! Collision tests, one algorithm to a file.

pub(crate) mod circle_circle;
pub(crate) mod circle_polygon;
pub(crate) mod concave;
pub(crate) mod epa;
pub(crate) mod gjk;
pub(crate) mod listing;
pub(crate) mod minkowski;
pub(crate) mod mistakes;
pub(crate) mod push_out;
pub(crate) mod query;
pub(crate) mod sat;
pub(crate) mod simplex;
#[cfg(test)]
mod tests;
pub(crate) mod trace;
mod verdict;

pub use query::{Contact, contact, distance, verdict};
pub use verdict::Verdict;
