//! Many bodies at once. A broad phase finds the pairs whose
//! boxes meet. Only those go on to the narrow phase, which
//! tests their shapes.

use glam::DVec2;

use crate::geometry::TOLERANCE;
use crate::taught::broad_phase::listing::{Bounds, all_pairs, grid_pairs, sweep_and_prune};
use crate::taught::sat::listing::polygons_hit;
use crate::taught::{Silent, Trace};

steps! {
    Boxes,
    Candidates,
    Collisions,
}

pub fn collisions_by_all_pairs(
    bodies: &[Vec<DVec2>],
    trace: &mut impl Trace<Step>,
) -> Vec<(usize, usize)> {
    let boxes = boxes_round(bodies); // @Boxes
    note!(trace, Step::Boxes);
    let candidates = all_pairs(&boxes, &mut Silent); // @Candidates
    note!(trace, Step::Candidates);
    note!(trace, Step::Collisions);
    narrow_phase(bodies, candidates) // @Collisions
}

pub fn collisions_by_sweep(
    bodies: &[Vec<DVec2>],
    trace: &mut impl Trace<Step>,
) -> Vec<(usize, usize)> {
    let boxes = boxes_round(bodies); // @Boxes
    note!(trace, Step::Boxes);
    let candidates = sweep_and_prune(&boxes, &mut Silent); // @Candidates
    note!(trace, Step::Candidates);
    note!(trace, Step::Collisions);
    narrow_phase(bodies, candidates) // @Collisions
}

pub fn collisions_by_grid(
    bodies: &[Vec<DVec2>], cell_size: f64,
    trace: &mut impl Trace<Step>,
) -> Vec<(usize, usize)> {
    let boxes = boxes_round(bodies); // @Boxes
    note!(trace, Step::Boxes);
    let candidates = grid_pairs(&boxes, cell_size, &mut Silent); // @Candidates
    note!(trace, Step::Candidates);
    note!(trace, Step::Collisions);
    narrow_phase(bodies, candidates) // @Collisions
}

/// Any exact test will do. This one is for polygons.
fn narrow_phase(
    bodies: &[Vec<DVec2>], candidates: Vec<(usize, usize)>,
) -> Vec<(usize, usize)> {
    let mut collisions = Vec::new();
    for (a, b) in candidates {
        if polygons_hit(&bodies[a], &bodies[b], &mut Silent) {
            collisions.push((a, b));
        }
    }
    collisions
}

/// Each a hair too large, so that no touch is lost.
fn boxes_round(bodies: &[Vec<DVec2>]) -> Vec<Bounds> {
    let mut boxes = Vec::new();
    for body in bodies {
        let (mut min, mut max) = (body[0], body[0]);
        for corner in body {
            min.x = min.x.min(corner.x);
            min.y = min.y.min(corner.y);
            max.x = max.x.max(corner.x + TOLERANCE);
            max.y = max.y.max(corner.y + TOLERANCE);
        }
        boxes.push(Bounds { min, max });
    }
    boxes
}
