//! What the two tests of axis-aligned boxes share: four comparisons, each of a min with a max.

mod figure;
mod wording;

pub use figure::draw_corner;

use crate::collide::Verdict;
use crate::geometry::Aabb;
use crate::taught::Recording;
use crate::taught::aabb::{Step, widest_gap};

pub struct Comparisons {
    /// A point is a box of no size, and comes second.
    pub boxes: [Aabb; 2],
    pub notation: Notation,
    pub verdict: Verdict,
    pub recording: Recording<Step>,
}

/// How edges are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// min.x ≤ P.x
    Point,
    /// A.min.x ≤ B.max.x
    MinMax,
    /// A.x ≤ B.x + B.width
    Screen,
}

/// One step: is the first edge, a min, at most the second, a max?
#[derive(Clone, Copy)]
struct Comparison {
    step: usize,
    /// 0 for x and 1 for y.
    axis: usize,
    edges: [Edge; 2],
    gap: f64,
}

#[derive(Clone, Copy)]
struct Edge {
    /// Which of the pair it belongs to.
    owner: usize,
    axis: usize,
    is_max: bool,
    position: f64,
}

const AXES: [&str; 2] = ["x", "y"];

impl Comparisons {
    pub fn new(boxes: [Aabb; 2], notation: Notation, run: (bool, Recording<Step>)) -> Self {
        let (is_hit, recording) = run;
        Self { boxes, notation, verdict: Verdict::of(is_hit, widest_gap(&recording)), recording }
    }

    fn all(&self) -> impl Iterator<Item = Comparison> {
        self.recording.steps.iter().map(Step::gap).enumerate().map(|(step, gap)| {
            let (axis, low, high) = (step / 2, step % 2, 1 - step % 2);
            let min = Edge { owner: low, axis, is_max: false, position: self.boxes[low].min[axis] };
            let max =
                Edge { owner: high, axis, is_max: true, position: self.boxes[high].max[axis] };
            Comparison { step, axis, edges: [min, max], gap }
        })
    }
}

impl Comparison {
    fn verdict(self) -> Verdict {
        Verdict::from_gap(self.gap)
    }

    fn holds(self) -> bool {
        self.verdict().is_collision()
    }
}

impl Edge {
    fn tag(self) -> (&'static str, usize) {
        (if self.is_max { "max-edge" } else { "min-edge" }, 2 * self.owner + self.axis)
    }
}
