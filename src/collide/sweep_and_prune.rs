//! Boxes can meet only if their shadows on x do. So sweep a line from left to right, and test each
//! box that it reaches against just those that it still crosses.

use super::broad::{Pair, Step, meet};
use super::trace::Trace;
use crate::geometry::Aabb;

pub fn pairs(boxes: &[Aabb], trace: &mut impl Trace<Step>) -> Vec<Pair> {
    let left = |i: usize| boxes[i].min.x;
    let right = |i: usize| boxes[i].max.x;
    let mut order = Vec::from_iter(0..boxes.len());
    order.sort_by(|&a, &b| left(a).total_cmp(&left(b)));
    trace.note(Step::Sorted);
    let mut pairs = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for b in order {
        open.retain(|&a| right(a) >= left(b));
        trace.note(Step::Reached { body: b });
        for &a in &open {
            let hit = meet(boxes[a], boxes[b]);
            trace.note(Step::Tested { pair: [a.min(b), a.max(b)], hit });
            if hit {
                pairs.push([a.min(b), a.max(b)]);
            }
        }
        open.push(b);
    }
    pairs.sort();
    trace.note(Step::Finished);
    pairs
}
