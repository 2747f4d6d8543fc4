//! The Minkowski difference of two convex polygons, built side by side and then tested.

mod figure;

use glam::DVec2;

use super::difference::{self, Pane, gap_or_reach, subtraction};
use super::{
    Explanation, Facts, Moment, Outline, Row, Run, Setup, Sighting, Stage, Test, Value, Working,
};
use crate::collide::Verdict;
use crate::collide::gjk::{Corner, support};
use crate::collide::listing::listing;
use crate::collide::minkowski::{self, Step};
use crate::collide::trace::Recording;
use crate::figure::Sketch;
use crate::geometry::{Shape, nearest_on_segment};
use crate::lesson::Scene;
use crate::words::{Rich, Role, Words};

pub static TEST: Test = Test::new("minkowski", fits, run);

/// The table shows this many sides on each side of the current one.
const ROWS_AROUND: usize = 20;

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    let has_edges =
        |body: usize| matches!(scene.bodies[body].shape, Shape::Rect { .. } | Shape::Polygon(_));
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
    let (verdict, recording) = Recording::of(|trace| minkowski::test(&of_a, &of_b, trace));
    let (mut sides, mut nearest) = (Vec::new(), DVec2::ZERO);
    for step in &recording.steps {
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
            Step::Side { index, axis, gap } => (sides[index].axis, sides[index].gap) = (axis, gap),
            Step::Nearest(point) => nearest = point,
        }
    }
    Box::new(Minkowski { verdict, recording, sides, nearest })
}

impl Side {
    /// "a₂" or "b₁".
    fn vertex_name(&self, setup: &Setup, which: usize) -> Rich {
        let name = format!("{}{}", ["a", "b"][which], Words::subscript(self.vertices[which] + 1));
        Rich::from(name).role(setup.roles()[which]).bold()
    }

    fn edge_name(&self, stage: Stage<'_>) -> Rich {
        say!(
            stage.words,
            "axis-edge",
            edge = self.vertices[self.owner] + 1,
            shape = &stage.names()[self.owner]
        )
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
        Outline::of(listing!("minkowski.rs": test, difference), &self.recording)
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
        let rightmost = support(a, b, DVec2::X);
        facts.add("rightmost", rightmost.point).seen(Sighting::Arrow { from: rightmost.on_b });
        facts.add("rightmost-of-both", rightmost.on_a - b.support(DVec2::X));
        facts.add("rightmost-reversed", -rightmost.point);
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        let (words, whole, count) = (stage.words, difference::name(&stage), self.sides.len());
        let side = &self.sides[step % count];
        let (id, formula) = match self.recording.steps[step] {
            Step::Corner { along_a, .. } => {
                let symbols =
                    rich![side.vertex_name(&stage, 0), " − ", side.vertex_name(&stage, 1), " = "];
                (
                    if along_a { "along-a" } else { "along-b" }.to_owned(),
                    rich![symbols, subtraction(stage, "w", side.start)],
                )
            }
            Step::Side { axis, gap, .. } => {
                let (normal, result) = (
                    rich!["n = ", words.vector(axis)].tag("n"),
                    gap_or_reach(words, gap).bold().tag("gap"),
                );
                (
                    format!("side-{}", Verdict::from_gap(gap).id()),
                    rich![
                        normal,
                        "      −max(w · n) = ",
                        Value::Gap(gap).show(words),
                        "   →   ",
                        result
                    ],
                )
            }
            Step::Nearest(point) => {
                let formula = rich![
                    "p = ",
                    words.vector(point),
                    "      ‖p‖ = ",
                    words.gap_size(self.gap()).bold()
                ];
                (format!("end-{}", self.verdict.id()), formula.tag("p"))
            }
        };
        let [a, b] = stage.names();
        Explanation {
            caption: say!(
                words,
                format!("minkowski-{id}"),
                a = a,
                b = b,
                whole = whole,
                edge = side.edge_name(stage)
            ),
            formula,
        }
    }

    fn working(&self, stage: Stage<'_>, step: usize) -> Working {
        let (words, count) = (stage.words, self.sides.len());
        let is_building = step < count;
        let current = if is_building { step } else { step - count };
        let near = self
            .sides
            .iter()
            .enumerate()
            .skip(current.saturating_sub(ROWS_AROUND))
            .take(2 * ROWS_AROUND);
        let rows = near.map(|(index, side)| {
            let label =
                rich![Rich::from((index + 1).to_string()).bold(), "   ", side.edge_name(stage)]
                    .tag(("side", index));
            match is_building {
                true => Row::new(label, words.vector(side.start.point)).at_step(index),
                false => Row::new(label, gap_or_reach(words, side.gap).role(Role::Muted))
                    .at_step(count + index),
            }
        });
        let last =
            Row::new(words.text("minkowski-row-nearest"), words.gap(self.gap()).bold().tag("p"))
                .at_step(2 * count);
        Working::new(
            words.text(if is_building {
                "minkowski-table-corners"
            } else {
                "minkowski-table-sides"
            }),
            rows.chain([last]).collect(),
        )
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        Pane::draw(stage, sketch, |pane, sketch| self.draw_step(pane, moment, sketch));
    }

    fn draw_given(&self, stage: Stage<'_>, _: usize, sketch: &mut Sketch) {
        Pane::draw(stage, sketch, |_, _| ());
    }

    fn panes(&self, _: &Setup) -> usize {
        difference::PANES
    }
}
