//! Why a circle cannot take the point's place: an uneven S⁻¹ makes an ellipse of it.

use glam::{DAffine2, DVec2};

use super::wording::{explain_undo, undo_row};
use super::{draw_world, undo_of, undo_step};
use crate::collide::{self, Verdict};
use crate::explain::{
    Explanation, Facts, Moment, Outline, Row, Run, SceneContext, SceneKind, Setup, Working,
};
use crate::figure::{Badge, LabelStyle, Sketch};
use crate::geometry::Shape;
use crate::lesson::Scene;
use crate::scenes::common::chain::{pose_of, stands_alone};
use crate::scenes::common::undo;
use crate::taught::Recording;
use crate::taught::any_shape::{Step, StepName, UNDO_CIRCLE};
use crate::words::Role;

pub static KIND: SceneKind = SceneKind::new("undone-circle", fits, run);

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    let is_angular = scene.bodies[a].shape.is_polygonal();
    is_angular && stands_alone(scene, a) && scene.placed(b).as_circle().is_some()
}

struct UndoneCircle {
    recording: Recording<Step>,
    radius: f64,
    centre: DVec2,
    radii: DVec2,
    verdict: Verdict,
    /// What comes of keeping it round, with the radius that it has along x.
    kept_round: Verdict,
}

fn run(setup: &Setup) -> Box<dyn Run> {
    let [shape, circle] = setup.placed();
    let circle = circle.as_circle().expect("the test fits");
    let pose = pose_of(setup);
    let ((centre, radii), recording) = UNDO_CIRCLE.record(None, |run, trace| {
        run(circle.centre, circle.radius, pose.position, pose.rotation, pose.scale, trace)
    });
    let round = Shape::Circle { radius: radii.x };
    let kept_round = collide::verdict(
        shape.shape,
        DAffine2::IDENTITY,
        &round,
        DAffine2::from_translation(centre),
    );
    Box::new(UndoneCircle {
        recording,
        radius: circle.radius,
        centre,
        radii,
        verdict: setup.true_verdict(),
        kept_round,
    })
}

impl Run for UndoneCircle {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        undo_of(setup).facts(self.centre, facts);
        facts.add("radii", self.radii).role(setup.roles()[1]);
        facts.add("round-verdict", self.kept_round).role(self.kept_round);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let Step::Radii(radii) = self.recording.steps[step] else {
            return explain_undo(context, self.centre);
        };
        let (words, scale) = (context.words, pose_of(&context).scale.abs());
        let parts = [scale.x, scale.y]
            .map(|factor| rich![words.number(self.radius), " / ", words.number(factor)]);
        let radii = words.vector(radii).role(context.roles()[1]).bold().tag("radii");
        let id = if scale.x == scale.y { "any-circle-round" } else { "any-circle-stretched" };
        let formula = rich![
            words.tuple(["r / sx".into(), "r / sy".into()]),
            " = ",
            words.tuple(parts),
            " = ",
            radii
        ];
        Explanation { caption: say!(words, id), formula }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let words = context.words;
        let radii = Row::new(
            words.text("any-row-radii"),
            words.vector(self.radii).role(context.roles()[1]).tag("radii"),
        );
        Working::new(
            words.text("working"),
            vec![
                undo_row(context, self.centre).at_step(undo_step(&self.recording)),
                radii.at_step(self.recording.find(StepName::Radii)),
            ],
        )
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let undo_step = undo_step(&self.recording);
        if context.pane == undo::WORLD {
            return draw_world(context, moment, undo_step, sketch);
        }
        undo_of(&context).draw_local(context, undo::DONE * moment.reached(undo_step), sketch);
        sketch.faded(moment.reached(self.recording.find(StepName::Radii)), |sketch| {
            let [across, up] = [DVec2::X, DVec2::Y].map(|way| self.centre + way * self.radii);
            sketch.line([across, self.centre, up]).role(context.roles()[1]).size(2.0).tag("radii");
            sketch.circle(self.centre, self.radii.x).role(Role::Wrong).size(2.0).dashed();
            let side = DVec2::X * self.centre.x.signum();
            let label = sketch.label(
                self.centre + side * self.radii.x,
                side,
                say!(context.words, "any-kept-round"),
            );
            label.role(Role::Wrong).style(LabelStyle::Note);
        });
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        undo_of(&context).draw_given(context, sketch);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        vec![
            context.badge_of("obb-really", self.verdict),
            context.badge_of("any-if-round", self.kept_round),
        ]
    }

    fn panes(&self, _: &Setup) -> usize {
        undo::PANES
    }
}
