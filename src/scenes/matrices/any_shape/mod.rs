//! A point against a triangle, a polygon or a stretched disk, in the shape's own coordinates.

pub mod circle;
mod figure;
mod wording;

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Moment, Outline, Run, SceneContext, SceneKind, Setup, ValueMark, Working,
};
use crate::figure::{Badge, Sketch};
use crate::lesson::Scene;
use crate::scenes::common::chain::pose_of;
use crate::scenes::common::undo::{self, Undo, flat_warning};
use crate::taught::Recording;
use crate::taught::any_shape::{Form, Step, StepName};

pub static KIND: SceneKind =
    SceneKind { automatic: true, ellipses: true, ..SceneKind::new("any-shape", fits, run) };

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    let shape = &scene.bodies[a].shape;
    (shape.disk_radius().is_some() || shape.as_polygon().is_some())
        && undo::takes_point(scene, a, b)
}

struct AnyShape {
    form: Form,
    verdict: Verdict,
    recording: Recording<Step>,
    local: DVec2,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let ([shape, point], pose) = (setup.placed(), pose_of(setup));
    let form = match (shape.shape.disk_radius(), shape.shape.as_polygon()) {
        (Some(radius), _) => Form::Disk(radius),
        (_, Some(polygon)) if polygon.vertices().len() > 3 => Form::Triangles(polygon.clone()),
        _ => Form::Triangle(
            Undo::new(setup, point).home().corners().try_into().expect("the test fits"),
        ),
    };
    let (verdict, local, recording) = form.record(point.origin(), pose);
    Box::new(AnyShape { form, verdict, recording, local })
}

fn undo_of(setup: &Setup) -> Undo<'_> {
    Undo::new(setup, setup.placed()[1])
}

/// The undo is a single step.
fn undo_step(recording: &Recording<Step>) -> usize {
    recording.find(StepName::Local)
}

fn draw_world(context: SceneContext<'_>, moment: Moment, undo_step: usize, sketch: &mut Sketch) {
    sketch.body(&context.scene, context.b);
    let trail = 1.0 - moment.reached(undo_step + 1);
    undo_of(&context).draw_world(context, undo::DONE * moment.reached(undo_step), trail, sketch);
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
        Outline::of(&self.recording)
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
                let outwards = ValueMark::Length { from: DVec2::ZERO, direction: self.local };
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

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        self.explanation(context, step)
    }

    fn working(&self, context: SceneContext<'_>, step: usize) -> Working {
        self.table(context, step)
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let undo_step = undo_step(&self.recording);
        if context.pane == undo::WORLD {
            return draw_world(context, moment, undo_step, sketch);
        }
        undo_of(&context).draw_local(context, undo::DONE * moment.reached(undo_step), sketch);
        self.draw_form(sketch, context);
        self.draw_test(context, moment, sketch);
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        undo_of(&context).draw_given(context, sketch);
        if context.pane != undo::WORLD {
            self.draw_form(sketch, context);
        }
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        [context.badge(self.verdict)].into_iter().chain(flat_warning(context)).collect()
    }

    fn panes(&self, _: &Setup) -> usize {
        undo::PANES
    }
}
