//! A point against a triangle, a polygon or a stretched disk, in the shape's own coordinates.

pub mod circle;
mod figure;
mod wording;

use glam::DVec2;

use super::chain::pose_of;
use super::undo::{self, Undo, flat_warning};
use super::{Explanation, Facts, Moment, Outline, Run, Setup, Sighting, Stage, Test, Working};
use crate::collide::Verdict;
use crate::collide::any_shape::{self, Step};
use crate::collide::listing::listing;
use crate::collide::trace::Recording;
use crate::figure::{Badge, Sketch};
use crate::geometry::{Polygon, Shape};
use crate::lesson::Scene;

pub static TEST: Test =
    Test { automatic: true, ellipses: true, ..Test::new("any-shape", fits, run) };

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    matches!(scene.bodies[a].shape, Shape::Circle { .. } | Shape::Polygon(_))
        && undo::takes_point(scene, a, b)
}

/// The shape, as its test takes it.
enum Form {
    Triangle([DVec2; 3]),
    Triangles(Polygon),
    Disk(f64),
}

struct AnyShape {
    form: Form,
    verdict: Verdict,
    recording: Recording<Step>,
    local: DVec2,
}

/// The undo is a single step, and the first.
const UNDO: usize = 0;

fn run(setup: &Setup) -> Box<dyn Run> {
    let ([shape, point], pose) = (setup.placed(), pose_of(setup));
    let form = match shape.shape {
        Shape::Circle { radius } => Form::Disk(*radius),
        Shape::Polygon(polygon) if polygon.vertices().len() > 3 => Form::Triangles(polygon.clone()),
        _ => Form::Triangle(
            Undo::new(setup, point).home().corners().try_into().expect("the test fits"),
        ),
    };
    let (verdict, recording) = Recording::of(|trace| match &form {
        Form::Triangle(corners) => any_shape::triangle(point.origin(), *corners, pose, trace),
        Form::Triangles(polygon) => any_shape::polygon(point.origin(), polygon, pose, trace),
        Form::Disk(radius) => any_shape::disk(point.origin(), *radius, pose, trace),
    });
    let Step::Local(local) = recording.steps[UNDO] else {
        unreachable!("every test starts with the undo")
    };
    Box::new(AnyShape { form, verdict, recording, local })
}

fn undo_of(setup: &Setup) -> Undo<'_> {
    Undo::new(setup, setup.placed()[1])
}

fn draw_world(stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
    sketch.body(&stage.scene, stage.b);
    let trail = 1.0 - moment.reached(UNDO + 1);
    undo_of(&stage).draw_world(stage, undo::DONE * moment.reached(UNDO), trail, sketch);
}

/// The corners of a triangle's edge, by the step that tests it.
fn edge_of(corners: [DVec2; 3], step: usize) -> [DVec2; 2] {
    [corners[step - 1], corners[step % 3]]
}

impl Run for AnyShape {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        let listing = match self.form {
            Form::Triangle(_) => listing!("any_shape.rs": triangle, sides),
            Form::Triangles(_) => listing!("any_shape.rs": polygon),
            Form::Disk(_) => listing!("any_shape.rs": disk),
        };
        Outline::old_of(listing, &self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        undo_of(setup).facts(self.local, facts);
        let count = |is_it: fn(&Step) -> bool| {
            self.recording.steps.iter().filter(|step| is_it(step)).count()
        };
        match &self.form {
            Form::Triangle(corners) => {
                facts.add(
                    "edges-failed",
                    count(|step| matches!(step, Step::Side(_, Verdict::Separated))),
                );
                for (step, name) in [(1, "ab"), (2, "bc"), (3, "ca")] {
                    let (Step::Side(cross, _), [from, to]) =
                        (self.recording.steps[step], edge_of(*corners, step))
                    else {
                        continue;
                    };
                    let size =
                        (to - from).abs().element_sum() + (self.local - from).abs().element_sum();
                    facts.add(format!("corner-{}", &name[..1]), from);
                    facts.add(format!("cross-{name}"), cross).rounded_against(size);
                    facts.add(format!("cross-{name}-reversed"), -cross).rounded_against(size);
                }
            }
            Form::Triangles(polygon) => {
                facts.add("triangles", polygon.triangles().len());
                facts.add("triangles-tried", self.recording.needed() - 1);
            }
            Form::Disk(radius) => {
                let outwards = Sighting::Length { from: DVec2::ZERO, direction: self.local };
                facts.add("radius", *radius).role(setup.roles()[0]);
                undo_of(setup)
                    .chain
                    .allow_rounding(facts.add("distance", self.local.length()).seen(outwards));
                facts.add(
                    "world-distance",
                    setup.placed()[0].origin().distance(setup.placed()[1].origin()),
                );
            }
        }
    }

    fn explain(&self, stage: Stage<'_>, step: usize) -> Explanation {
        self.explanation(stage, step)
    }

    fn working(&self, stage: Stage<'_>, step: usize) -> Working {
        self.table(stage, step)
    }

    fn draw(&self, stage: Stage<'_>, moment: Moment, sketch: &mut Sketch) {
        if stage.pane == undo::WORLD {
            return draw_world(stage, moment, sketch);
        }
        undo_of(&stage).draw_local(stage, undo::DONE * moment.reached(UNDO), sketch);
        self.draw_form(sketch, stage);
        self.draw_test(stage, moment, sketch);
    }

    fn draw_given(&self, stage: Stage<'_>, _: usize, sketch: &mut Sketch) {
        undo_of(&stage).draw_given(stage, sketch);
        if stage.pane != undo::WORLD {
            self.draw_form(sketch, stage);
        }
    }

    fn badges(&self, stage: Stage<'_>) -> Vec<Badge> {
        [stage.badge(self.verdict)].into_iter().chain(flat_warning(stage)).collect()
    }

    fn panes(&self, _: &Setup) -> usize {
        undo::PANES
    }
}
