//! A broad phase finds the pairs of bodies whose boxes meet.
//!
//! All pairs tests every box against every other. Sweep and
//! prune tests only boxes whose shadows on x meet, and a grid
//! only boxes that share a cell. All three find the same pairs,
//! each as two places in the list of boxes, the lesser first.

use std::collections::{BTreeSet, HashMap};

use glam::DVec2;

use crate::taught::Trace;

steps! {
    Sorted,
    /// The sweep has come to this body's left edge.
    Reached { body: usize },
    /// This body has been listed in its cells.
    Filed { body: usize },
    /// The lesser body comes first.
    Tested { pair: [usize; 2], hit: bool },
    Finished,
}

pub fn all_pairs(boxes: &[Bounds], trace: &mut impl Trace<Step>) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for b in 0..boxes.len() {
        for a in 0..b { // Each pair only once.
            if bounds_meet(boxes[a], boxes[b]) { // @Tested
                note!(trace, branch EntersIf);
                pairs.push((a, b)); // @Tested.if
            }
            note!(trace, Step::tested(boxes, a, b), a, b);
        }
    }
    note!(trace, Step::Finished, pairs);
    pairs // @Finished
}

pub fn sweep_and_prune(
    boxes: &[Bounds],
    trace: &mut impl Trace<Step>,
) -> Vec<(usize, usize)> {
    let left = |i: usize| boxes[i].min.x;
    let mut order = Vec::from_iter(0..boxes.len()); // @Sorted
    order.sort_by(|&i, &j| left(i).total_cmp(&left(j))); // @Sorted
    note!(trace, Step::Sorted, order);
    let mut pairs = Vec::new();
    let mut crossed: Vec<usize> = Vec::new(); // Still open.
    for b in order { // @Reached
        crossed.retain(|&a| boxes[a].max.x >= left(b)); // @Reached
        note!(trace, Step::Reached { body: b }, b, crossed);
        for &a in &crossed {
            if bounds_meet(boxes[a], boxes[b]) { // @Tested
                note!(trace, branch EntersIf);
                pairs.push((a.min(b), a.max(b))); // @Tested.if
            }
            note!(trace, Step::tested(boxes, a, b), a);
        }
        crossed.push(b);
    }
    note!(trace, Step::Finished, pairs);
    pairs // @Finished
}

pub fn grid_pairs(
    boxes: &[Bounds], cell_size: f64,
    trace: &mut impl Trace<Step>,
) -> Vec<(usize, usize)> {
    let mut grid: HashMap<_, Vec<usize>> = HashMap::new();
    let mut pairs = Vec::new();
    for b in 0..boxes.len() {
        let mut near = BTreeSet::new(); // Each box once.
        for cell in cells_under(boxes[b], cell_size) { // @Filed
            let listed = grid.entry(cell).or_default(); // @Filed
            near.extend(listed.iter().copied()); // @Filed
            listed.push(b); // @Filed
        } // @Filed
        note!(trace, Step::Filed { body: b }, b, near);
        for a in near {
            if bounds_meet(boxes[a], boxes[b]) { // @Tested
                note!(trace, branch EntersIf);
                pairs.push((a, b)); // @Tested.if
            }
            note!(trace, Step::tested(boxes, a, b), a);
        }
    }
    note!(trace, Step::Finished, pairs);
    pairs // @Finished
}

/// The column and row of each cell that a box covers.
fn cells_under(
    bounds: Bounds, cell_size: f64,
) -> Vec<(i64, i64)> {
    let cell = |at: f64| (at / cell_size).floor() as i64;
    let mut cells = Vec::new();
    for column in cell(bounds.min.x)..=cell(bounds.max.x) {
        for row in cell(bounds.min.y)..=cell(bounds.max.y) {
            cells.push((column, row));
        }
    }
    cells
}

/// Their shadows must meet on both x and y.
pub fn bounds_meet(a: Bounds, b: Bounds) -> bool {
    let on_x = a.min.x <= b.max.x && b.min.x <= a.max.x;
    let on_y = a.min.y <= b.max.y && b.min.y <= a.max.y;
    on_x && on_y
}

/// The axis-aligned box round a body.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}
