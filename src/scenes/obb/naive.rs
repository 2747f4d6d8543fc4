//! The tempting test: an upright box between two transformed corners, and where it is wrong.

use glam::DVec2;

use super::between::Between;
use super::{size_of, test};
use crate::collide::Verdict;
use crate::collide::listing::listing;
use crate::collide::obb::{self, Step};
use crate::collide::trace::{Recording, Silent};
use crate::figure::{Badge, LabelStyle, Lane, Layer, Sketch, clip};
use crate::geometry::{Aabb, edges_of};
use crate::scenes::chain::{Shadows, pose_facts, pose_of};
use crate::scenes::shell::Flight;
use crate::scenes::{Explanation, Facts, Fault, Moment, Outline, Row, Run, Setup, Stage, Working};
use crate::words::Role;

const CORNERS: usize = 0;
const BOX: usize = 1;
const FIRST_GAP: usize = 2;
/// In screen points squared. A smaller region gets no label.
const LEAST_LABELLED: f64 = 300.0;

pub struct Naive {
    flight: Flight,
    /// What the real test answers, and what the naive one does.
    verdict: Verdict,
    guess: Verdict,
    recording: Recording<Step>,
    corners: [DVec2; 2],
    bounds: Aabb,
}

impl Naive {
    pub fn new(setup: &Setup) -> Self {
        let (size, pose) = (size_of(setup), pose_of(setup));
        let flight = Flight::aimed(setup, setup.b, |at| {
            obb::naive(at, size, pose, &mut Silent).is_collision()
        });
        let (guess, recording) =
            Recording::of(|trace| obb::naive(flight.position, size, pose, trace));
        let [Step::Corners(corners), Step::Naive(bounds), ..] = recording.steps[..] else {
            unreachable!("the steps never vary")
        };
        Self {
            verdict: test(setup, flight.position, &mut Silent),
            flight,
            guess,
            recording,
            corners,
            bounds,
        }
    }

    fn between(&self) -> [Between; 2] {
        Between::both(&self.recording.steps[FIRST_GAP..], self.bounds, self.flight.position)
    }

    fn draw_corners(&self, sketch: &mut Sketch) {
        for (corner, name) in self.corners.into_iter().zip(["a", "b"]) {
            sketch.dot(corner).size(5.0).tag(name);
            sketch.label(corner, corner - self.bounds.centre(), name).size(16.0).tag(name);
        }
    }

    fn draw_faults(&self, stage: Stage<'_>, sketch: &mut Sketch) {
        for (fault, pieces) in faults(&stage.placed()[0].corners(), self.bounds) {
            if let Some(largest) =
                pieces.iter().max_by(|one, other| area(one).total_cmp(&area(other)))
                && area(largest) > LEAST_LABELLED * sketch.point * sketch.point
            {
                let middle = largest.iter().sum::<DVec2>() / largest.len() as f64;
                // Each piece has a twin across the centre. The one farther from the point is labelled.
                let twin = 2.0 * self.bounds.centre() - middle;
                let at = if twin.distance(self.flight.position)
                    > middle.distance(self.flight.position)
                {
                    twin
                } else {
                    middle
                };
                sketch
                    .label(at, DVec2::ZERO, stage.words.text(fault.message()))
                    .role(fault.role())
                    .size(13.0)
                    .style(LabelStyle::Pill);
            }
            sketch.fill_pieces(pieces.clone()).role(Role::Paper);
            sketch.fill_pieces(pieces).role(fault.role()).fade(0.3);
        }
    }
}

/// Where the naive box is wrong about the real one, in each way.
fn faults(real: &[DVec2], naive: Aabb) -> [(Fault, Vec<Vec<DVec2>>); 2] {
    let naive = naive.corners();
    [(Fault::FalseHit, outside(&naive, real)), (Fault::FalseMiss, outside(real, &naive))]
}

/// The part of one convex polygon that is outside another, as convex pieces.
/// Both run counter-clockwise.
fn outside(polygon: &[DVec2], other: &[DVec2]) -> Vec<Vec<DVec2>> {
    let (mut rest, mut pieces) = (polygon.to_vec(), Vec::new());
    for [from, to] in edges_of(other) {
        let inwards = (to - from).perp();
        if inwards == DVec2::ZERO {
            continue;
        }
        pieces.push(clip::half_plane(&rest, inwards, inwards.dot(from)));
        rest = clip::half_plane(&rest, -inwards, -inwards.dot(from));
    }
    pieces.retain(|piece| area(piece) > 0.0);
    pieces
}

fn area(polygon: &[DVec2]) -> f64 {
    edges_of(polygon).map(|[from, to]| (from - polygon[0]).perp_dot(to - polygon[0]) / 2.0).sum()
}

impl Run for Naive {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(listing!("obb.rs": naive), &self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        pose_facts(setup, facts);
        facts.add("naive-verdict", self.guess).role(self.guess);
        Between::facts(self.between(), facts);
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        let (words, half, [a, b]) = (stage.words, size_of(&stage) / 2.0, self.corners);
        let corner = |name: &str, local: DVec2, world: DVec2| {
            rich![name, " = M", words.vector(local), " = ", words.vector(world).bold()].tag(name)
        };
        let end = |name: &str, at: DVec2| rich![name, " = ", words.vector(at).bold()].tag(name);
        let (id, formula) = match step {
            CORNERS => {
                ("obb-naive-corners", rich![corner("a", -half, a), "      ", corner("b", half, b)])
            }
            BOX => (
                "obb-naive-box",
                rich![end("min", self.bounds.min), "      ", end("max", self.bounds.max)],
            ),
            _ => {
                let mut explanation =
                    Between::explain(self.between(), stage, step - FIRST_GAP, self.guess);
                if step > FIRST_GAP {
                    let id = match Fault::in_verdict(Some(self.verdict), Some(self.guess)) {
                        Some(Fault::FalseHit) => "obb-naive-false-hit",
                        Some(_) => "obb-naive-false-miss",
                        None => "obb-naive-lucky",
                    };
                    explanation.caption = say!(words, id);
                }
                return explanation;
            }
        };
        Explanation { caption: say!(words, id), formula }
    }

    fn working(&self, stage: Stage<'_>, _: usize) -> Working {
        let words = stage.words;
        let row = |name: &str, at: DVec2, step: usize| {
            Row::new(name, words.vector(at).tag(name)).at_step(step)
        };
        let [x, y] = self.between().map(|between| between.row(words));
        let corners = [row("a", self.corners[0], CORNERS), row("b", self.corners[1], CORNERS)];
        let rest = [
            row("min", self.bounds.min, BOX),
            row("max", self.bounds.max, BOX),
            x.at_step(FIRST_GAP),
            y.at_step(FIRST_GAP + 1),
        ];
        Working::new(words.text("working"), corners.into_iter().chain(rest).collect())
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        let [of_box, of_point] = stage.roles();
        self.flight.draw_bodies(stage, stage.b, sketch);
        self.draw_corners(sketch);
        let shadows = Shadows::on_x_and_y(sketch, &stage.placed());
        shadows.drop(sketch, self.flight.position, of_point, "local");
        sketch.faded(moment.reached(BOX), |sketch| {
            self.draw_faults(stage, sketch);
            sketch.outline(self.bounds.corners()).size(1.8).dashed().layer(Layer::Guide);
        });
        for axis in shadows.0 {
            let Aabb { min, max } = self.bounds;
            let ends = if axis.direction == DVec2::X {
                [min, DVec2::new(max.x, min.y)]
            } else {
                [min, DVec2::new(min.x, max.y)]
            };
            axis.shadow_between(sketch, ends, of_box, Lane::Near, moment.reached(BOX));
        }
        Between::draw(self.between(), stage, shadows, moment, FIRST_GAP, sketch);
    }

    fn draw_given(&self, stage: Stage<'_>, _: usize, sketch: &mut Sketch) {
        stage.draw_bodies(sketch);
        self.draw_corners(sketch);
    }

    fn badges(&self, stage: Stage<'_>) -> Vec<Badge> {
        vec![stage.badge_of("obb-really", self.verdict), stage.badge_of("obb-naively", self.guess)]
    }

    fn clock_stop(&self) -> Option<f64> {
        self.flight.hit_time
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Shape;
    use crate::geometry::samples::{Sample, for_seeds};

    #[test]
    fn the_shading_is_exactly_where_the_naive_test_is_wrong() {
        for_seeds(500, |dice| {
            let (size, point) = (dice.point(1.0) + 2.5, dice.point(2.0));
            let pose = dice.rigid_pose(0.5).scaled(dice.point(1.5));
            let (guess, recording) = Recording::of(|trace| obb::naive(point, size, pose, trace));
            let Step::Naive(bounds) = recording.steps[BOX] else { panic!() };
            let real = Sample::new(Shape::rect(size).unwrap(), pose).placed().corners();
            let holds = |piece: &Vec<DVec2>| {
                edges_of(piece).all(|[from, to]| (to - from).perp_dot(point - from) >= 0.0)
            };
            let shaded =
                faults(&real, bounds).into_iter().find(|(_, pieces)| pieces.iter().any(holds));
            let verdict = obb::test(point, size, pose, &mut Silent);
            assert_eq!(shaded.map(|found| found.0), Fault::in_verdict(Some(verdict), Some(guess)));
        });
    }
}
