//! Many bodies at once. A broad phase finds the pairs whose boxes meet, and only those go on to
//! the narrow phase, which tests their shapes.

use glam::DAffine2;

use super::grid::{self, Grid};
use super::sweep_and_prune;
use super::trace::{Silent, Trace};
use crate::geometry::{Aabb, Placed, Shape, TOLERANCE};

/// Two bodies by index, the lesser first.
pub type Pair = [usize; 2];

/// What each broad phase reports.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Sorted,
    /// The sweep has come to this body's left edge.
    Reached {
        body: usize,
    },
    /// This body has been listed in its cells.
    Filed {
        body: usize,
    },
    Tested {
        pair: Pair,
        hit: bool,
    },
    Finished,
}

/// How many are left after each stage.
#[derive(Clone, Copy, Debug)]
pub enum Phase {
    Boxes(usize),
    Candidates(usize),
    Collisions(usize),
}

/// The pairs of bodies that touch or overlap.
pub fn collisions(
    bodies: &[Placed],
    broad_phase: impl FnOnce(&[Aabb]) -> Vec<Pair>,
    trace: &mut impl Trace<Phase>,
) -> Vec<Pair> {
    let boxes: Vec<Aabb> = bodies.iter().map(box_of).collect();
    trace.note(Phase::Boxes(boxes.len()));
    let mut pairs = broad_phase(&boxes);
    trace.note(Phase::Candidates(pairs.len()));
    pairs.retain(|&[a, b]| {
        let verdict = bodies[a].verdict(bodies[b]);
        verdict.is_collision()
    });
    trace.note(Phase::Collisions(pairs.len()));
    pairs
}

/// A hair too large, so that no touch is lost.
pub fn box_of(body: &Placed) -> Aabb {
    body.bounds().grown(TOLERANCE / 2.0)
}

/// Whether the shadows of two boxes meet on both x and y.
#[inline]
pub fn meet(a: Aabb, b: Aabb) -> bool {
    (a.min.cmple(b.max) & b.min.cmple(a.max)).all()
}

/// For the benchmark: [`collisions`] by a grid with cells of this side, or else by sweep and prune.
pub fn collisions_among<'a>(
    bodies: impl Iterator<Item = (&'a Shape, DAffine2)>,
    cell: Option<f64>,
) -> Vec<Pair> {
    let bodies: Vec<Placed> =
        bodies.map(|(shape, transform)| Placed { shape, transform }).collect();
    let broad_phase = |boxes: &[Aabb]| match cell {
        Some(side) => grid::pairs(boxes, Grid::over(boxes, side), &mut Silent),
        None => sweep_and_prune::pairs(boxes, &mut Silent),
    };
    collisions(&bodies, broad_phase, &mut Silent)
}
