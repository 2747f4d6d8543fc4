//! The simplest broad phase: try every box against every other.

use super::broad::{Pair, Step, meet};
use super::trace::Trace;
use crate::geometry::Aabb;

pub fn pairs(boxes: &[Aabb], trace: &mut impl Trace<Step>) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for b in 0..boxes.len() {
        for a in 0..b {
            let hit = meet(boxes[a], boxes[b]);
            trace.note(Step::Tested { pair: [a, b], hit });
            if hit {
                pairs.push([a, b]);
            }
        }
    }
    pairs.sort();
    trace.note(Step::Finished);
    pairs
}

/// How many tests [`pairs`] makes.
pub fn tests_for(bodies: usize) -> usize {
    bodies * bodies.saturating_sub(1) / 2
}
