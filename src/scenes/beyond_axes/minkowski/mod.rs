//! The Minkowski difference of two convex polygons, built side by side and then tested.

mod figure;
mod wording;

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Moment, Outline, Run, SceneContext, SceneKind, Setup, Value, ValueMark,
    Working,
};
use crate::figure::Sketch;
use crate::geometry::nearest_on_segment;
use crate::lesson::Scene;
use crate::scenes::common::difference::{self, Pane, Room};
use crate::taught::Recording;
use crate::taught::gjk::Corner;
use crate::taught::minkowski::{MINKOWSKI_GAP, Step};
use crate::words::{Rich, Words};

pub static KIND: SceneKind = SceneKind::new("minkowski", fits, run);

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    let has_edges = |body: usize| scene.bodies[body].shape.is_polygonal();
    difference::are_convex(scene, a, b) && has_edges(a) && has_edges(b)
}

/// There is a step to add each side, then one to test each, and a last for the nearest point.
struct Minkowski {
    verdict: Verdict,
    recording: Recording<Step>,
    sides: Vec<Side>,
    nearest: DVec2,
}

struct Side {
    start: Corner,
    /// Those of A and of B that it starts from.
    vertices: [usize; 2],
    /// Which of the two shapes it is an edge of.
    owner: usize,
    axis: DVec2,
    gap: f64,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [of_a, of_b] = setup.placed().map(|placed| placed.corners());
    let (gap, recording) =
        MINKOWSKI_GAP.record(setup.mistake_id(), |run, trace| run(&of_a, &of_b, trace));
    let (mut sides, mut nearest) = (Vec::<Side>::new(), DVec2::ZERO);
    for (index, step) in recording.steps.iter().enumerate() {
        match *step {
            Step::Corner { a, b, point, along_a } => {
                let start = Corner { point, on_a: of_a[a], on_b: of_b[b] };
                sides.push(Side {
                    start,
                    vertices: [a, b],
                    owner: usize::from(!along_a),
                    axis: DVec2::X,
                    gap: 0.0,
                });
            }
            Step::Side { axis, gap } => {
                let side = index - sides.len();
                (sides[side].axis, sides[side].gap) = (axis, gap);
            }
            Step::Nearest(point) => nearest = point,
        }
    }
    Box::new(Minkowski { verdict: Verdict::from_gap(gap), recording, sides, nearest })
}

impl Side {
    /// "a₂" or "b₁".
    fn vertex_name(&self, setup: &Setup, which: usize) -> Rich {
        let name = format!("{}{}", ["a", "b"][which], Words::subscript(self.vertices[which] + 1));
        Rich::from(name).role(setup.roles()[which]).bold()
    }
}

impl Minkowski {
    fn ends(&self, side: usize) -> [Corner; 2] {
        [side, side + 1].map(|side| self.sides[side % self.sides.len()].start)
    }

    /// The nearest point with the points that it comes from, and the outward direction there.
    fn nearest_corner(&self) -> (Corner, DVec2) {
        let distance = |&side: &usize| {
            let [from, to] = self.ends(side);
            nearest_on_segment(from.point, to.point, self.nearest).distance(self.nearest)
        };
        let index = (0..self.sides.len()).min_by(|p, q| distance(p).total_cmp(&distance(q)));
        let (side, point) = (&self.sides[index.unwrap_or(0)], self.nearest);
        let on_a = if side.owner == 0 { side.start.on_b + point } else { side.start.on_a };
        let way = if self.verdict == Verdict::Separated { -point.normalize() } else { side.axis };
        (Corner { point, on_a, on_b: on_a - point }, way)
    }

    /// Negative for an overlap.
    fn gap(&self) -> f64 {
        self.nearest.length() * if self.verdict == Verdict::Overlapping { -1.0 } else { 1.0 }
    }
}

impl Run for Minkowski {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        let count = self.sides.len();
        let bends = |&side: &usize| {
            !self.sides[side].axis.abs_diff_eq(self.sides[(side + 1) % count].axis, 1e-9)
        };
        facts.add("edges", count);
        facts.add("sides", (0..count).filter(bends).count());
        facts.add(
            "gaps",
            self.sides
                .iter()
                .filter(|side| Verdict::from_gap(side.gap) == Verdict::Separated)
                .count(),
        );
        facts.add("gap", Value::Gap(self.gap())).role(self.verdict);
        facts.add("nearest", self.nearest);
        let [a, b] = setup.placed();
        let rightmost = Corner::farthest(a, b, DVec2::X);
        facts.add("rightmost", rightmost.point).seen(ValueMark::Arrow { from: rightmost.on_b });
        facts.add("rightmost-of-both", rightmost.on_a - b.support(DVec2::X));
        facts.add("rightmost-reversed", -rightmost.point);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.table(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        Pane::draw(context, Room::ToEnter, sketch, |pane, sketch| {
            self.draw_step(pane, moment, sketch)
        });
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        Pane::draw(context, Room::ToEnter, sketch, Pane::question_mark);
    }

    fn panes(&self, _: &Setup) -> usize {
        difference::PANES
    }
}
