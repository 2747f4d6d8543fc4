//! Collision tests, one algorithm to a file.

pub(crate) mod circle_circle;
pub(crate) mod listing;
pub(crate) mod mistakes;
pub(crate) mod query;
pub(crate) mod sat;
pub(crate) mod trace;
mod verdict;

pub use query::{Contact, contact, distance, verdict};
pub use verdict::Verdict;
