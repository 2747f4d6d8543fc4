//! The tempting test: an upright box between two transformed corners.

use glam::DVec2;

use super::between::Between;
use super::faults::draw_faults;
use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Fault, Moment, Outline, Row, Run, SceneContext, Setup, Working,
};
use crate::figure::{Badge, Lane, Layer, Sketch};
use crate::geometry::{Aabb, Pose};
use crate::scenes::common::chain::box_size_of;
use crate::scenes::common::chain::{Shadows, pose_facts, pose_of};
use crate::scenes::common::shell::Flight;
use crate::taught::obb::{self, POINT_IN_NAIVE_BOX, Step, StepName};
use crate::taught::{Recording, Silent};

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
        let (size, pose @ Pose { position, rotation, scale }) =
            (box_size_of(setup), pose_of(setup));
        let is_in = POINT_IN_NAIVE_BOX.with(None);
        let flight = Flight::aimed(setup, setup.b, |at| {
            is_in(at, position, rotation, scale, size, &mut Silent)
        });
        let point = flight.position;
        let (is_hit, recording) = POINT_IN_NAIVE_BOX
            .record(None, |run, trace| run(point, position, rotation, scale, size, trace));
        let [Step::Corners(corners), Step::NaiveBox(bounds), ..] = recording.steps[..] else {
            unreachable!("the steps never vary")
        };
        let guess = obb::verdict(is_hit, obb::gaps(bounds, point, DVec2::ONE));
        let (verdict, _) = obb::record(setup.mistake_id(), point, size, pose);
        Self { verdict, flight, guess, recording, corners, bounds }
    }

    fn between(&self) -> [Between; 2] {
        Between::both(self.bounds, self.flight.position, DVec2::ONE)
    }

    fn draw_corners(&self, sketch: &mut Sketch) {
        for (corner, name) in self.corners.into_iter().zip(["a", "b"]) {
            sketch.dot(corner).size(5.0).tag(name);
            sketch.label(corner, corner - self.bounds.centre(), name).size(16.0).tag(name);
        }
    }
}

impl Run for Naive {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        pose_facts(setup, facts);
        facts.add("naive-verdict", self.guess).role(self.guess);
        Between::facts(self.between(), facts);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, half, [a, b]) = (context.words, box_size_of(&context) / 2.0, self.corners);
        let corner = |name: &str, local: DVec2, world: DVec2| {
            rich![name, " = M", words.vector(local), " = ", words.vector(world).bold()].tag(name)
        };
        let end = |name: &str, at: DVec2| rich![name, " = ", words.vector(at).bold()].tag(name);
        let compared = |axis: usize| Between::explain(self.between(), context, axis, self.guess);
        let (id, formula) = match self.recording.steps[step] {
            Step::Corners(_) => {
                ("obb-naive-corners", rich![corner("a", -half, a), "      ", corner("b", half, b)])
            }
            Step::NaiveBox(_) => (
                "obb-naive-box",
                rich![end("min", self.bounds.min), "      ", end("max", self.bounds.max)],
            ),
            Step::BetweenX => return compared(0),
            _ => {
                let id = match Fault::in_verdict(Some(self.verdict), Some(self.guess)) {
                    Some(Fault::FalseHit) => "obb-naive-false-hit",
                    Some(_) => "obb-naive-false-miss",
                    None => "obb-naive-lucky",
                };
                (id, compared(1).formula)
            }
        };
        Explanation { caption: say!(words, id), formula }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let words = context.words;
        let row = |name: &str, at: DVec2, step: StepName| {
            Row::new(name, words.vector(at).tag(name)).at_step(self.recording.find(step))
        };
        let [x, y] = self.between().map(|between| between.row(words));
        let corners = [
            row("a", self.corners[0], StepName::Corners),
            row("b", self.corners[1], StepName::Corners),
        ];
        let rest = [
            row("min", self.bounds.min, StepName::NaiveBox),
            row("max", self.bounds.max, StepName::NaiveBox),
            x.at_step(self.recording.find(StepName::BetweenX)),
            y.at_step(self.recording.find(StepName::BetweenY)),
        ];
        Working::new(words.text("working"), corners.into_iter().chain(rest).collect())
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let ([of_box, of_point], boxed) =
            (context.roles(), self.recording.find(StepName::NaiveBox));
        self.flight.draw_bodies(context, context.b, sketch);
        self.draw_corners(sketch);
        let shadows = Shadows::on_x_and_y(sketch, context.words, &context.placed());
        shadows.drop(sketch, self.flight.position, of_point, "local");
        sketch.faded(moment.reached(boxed), |sketch| {
            draw_faults(context, self.bounds, self.flight.position, sketch);
            sketch.outline(self.bounds.corners()).size(1.8).dashed().layer(Layer::Guide);
        });
        for axis in shadows.0 {
            let Aabb { min, max } = self.bounds;
            let ends = if axis.direction == DVec2::X {
                [min, DVec2::new(max.x, min.y)]
            } else {
                [min, DVec2::new(min.x, max.y)]
            };
            axis.shadow_between(sketch, ends, of_box, Lane::Near, moment.reached(boxed));
        }
        Between::draw(
            self.between(),
            context,
            shadows,
            moment,
            self.recording.find(StepName::BetweenX),
            sketch,
        );
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        context.draw_bodies(sketch);
        self.draw_corners(sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        vec![
            context.badge_of("obb-really", self.verdict),
            context.badge_of("obb-naively", self.guess),
        ]
    }

    fn clock_stop(&self) -> Option<f64> {
        self.flight.hit_time
    }
}
