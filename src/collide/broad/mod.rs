//! Many bodies at once, tuned for thousands. A broad phase finds the pairs whose boxes meet, and
//! only those go on to the narrow phase, which tests their shapes.

mod cells;
pub mod grid;
mod pair;
pub mod sweep_and_prune;

use glam::DAffine2;

use self::grid::Grid;
pub use self::pair::Pair;
use crate::geometry::{Aabb, Placed, Shape, TOLERANCE};

/// The pairs that touch or overlap, by a grid with cells of this side, or else by sweep and prune.
pub fn collisions_among<'a>(
    bodies: impl Iterator<Item = (&'a Shape, DAffine2)>,
    cell: Option<f64>,
) -> Vec<Pair> {
    let bodies: Vec<Placed> =
        bodies.map(|(shape, transform)| Placed { shape, transform }).collect();
    let boxes: Vec<Aabb> = bodies.iter().map(box_of).collect();
    let candidates = match cell {
        Some(side) => grid::pairs(&boxes, Grid::over(&boxes, side), |_| {}),
        None => sweep_and_prune::pairs(&boxes, |_| {}),
    };
    narrow_phase(&bodies, candidates)
}

/// Keeps the pairs whose shapes touch or overlap.
pub fn narrow_phase(bodies: &[Placed], mut candidates: Vec<Pair>) -> Vec<Pair> {
    candidates.retain(|&[a, b]| bodies[a].verdict(bodies[b]).is_collision());
    candidates
}

/// A hair too large, so that no touch is lost.
pub fn box_of(body: &Placed) -> Aabb {
    body.bounds().grown(TOLERANCE / 2.0)
}
