//! A side of the polytope, as a step reports it.

use glam::DVec2;

/// The side of the polytope that is nearest the origin. The depth is at least `distance`.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// It runs from this corner to the next.
    pub index: usize,
    /// Outward, and of length 1.
    pub normal: DVec2,
    pub distance: f64,
}
