//! Boxes can meet only if their shadows on x do. So sweep a line from left to right, and test each
//! box that it reaches against just those that it still crosses.

use super::pair::{Pair, meet};
use crate::geometry::Aabb;

/// The pairs whose boxes meet, in order. `on_test` is told of each pair that is tried.
pub fn pairs(boxes: &[Aabb], mut on_test: impl FnMut(Pair)) -> Vec<Pair> {
    let left = |i: usize| boxes[i].min.x;
    let right = |i: usize| boxes[i].max.x;
    let mut order = Vec::from_iter(0..boxes.len());
    order.sort_by(|&a, &b| left(a).total_cmp(&left(b)));
    let mut pairs = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for b in order {
        open.retain(|&a| right(a) >= left(b));
        for &a in &open {
            on_test([a.min(b), a.max(b)]);
            if meet(boxes[a], boxes[b]) {
                pairs.push([a.min(b), a.max(b)]);
            }
        }
        open.push(b);
    }
    pairs.sort();
    pairs
}
