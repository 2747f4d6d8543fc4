//! A point against a turned box: first the naive way, then by undoing the box's transform.

mod between;
mod faults;
mod naive;

use glam::{DMat3, DVec2};

use self::between::Between;
use crate::collide::Verdict;
use crate::explain::{
    Explanation, Facts, Mistake, Moment, Outline, Row, Run, SceneContext, SceneKind, Setup, Value,
    Working,
};
use crate::figure::{Badge, LabelStyle, Sketch};
use crate::geometry::{Aabb, Placed, Pose};
use crate::lesson::Scene;
use crate::scenes::common::chain::box_size_of;
use crate::scenes::common::chain::{affine, multiplied, point_at, pose_of};
use crate::scenes::common::shell::{self, Flight};
use crate::scenes::common::undo::{self, Undo, flat_warning};
use crate::taught::obb::{self, POINT_IN_SCALED_BOX, Step, StepName, inverse_in_same_order};
use crate::taught::{Recording, Silent};
use crate::words::{Rich, Role};

pub static KIND: SceneKind = SceneKind {
    views: &["undo", "naive-box", undo::CLOSE_UP],
    settings: &[shell::AIM, shell::CLOCK],
    mistakes: &[Mistake::in_verdict(inverse_in_same_order::ID, 1)],
    automatic: true,
    ..SceneKind::new("obb", fits, run)
};

fn fits(scene: &Scene, a: usize, b: usize) -> bool {
    scene.bodies[a].shape.is_box() && undo::takes_point(scene, a, b)
}

fn run(setup: &Setup) -> Box<dyn Run> {
    if setup.view == "naive-box" {
        return Box::new(naive::Naive::new(setup));
    }
    let (size, pose @ Pose { position, rotation, scale }) = (box_size_of(setup), pose_of(setup));
    let is_in = POINT_IN_SCALED_BOX.with(setup.mistake_id());
    let flight =
        Flight::aimed(setup, setup.b, |at| is_in(at, position, rotation, scale, size, &mut Silent));
    let (verdict, recording) = obb::record(setup.mistake_id(), flight.position, size, pose);
    let Step::Local(inverse, local) = recording.steps[recording.find(StepName::Local)] else {
        unreachable!("the steps never vary")
    };
    Box::new(Obb { flight, verdict, recording, inverse, local })
}

struct Obb {
    flight: Flight,
    verdict: Verdict,
    recording: Recording<Step>,
    inverse: DMat3,
    local: DVec2,
}

impl Obb {
    fn undo<'a>(&self, setup: &'a Setup) -> Undo<'a> {
        Undo::new(setup, self.flight.placed())
    }

    fn between(&self, setup: &Setup) -> [Between; 2] {
        Between::both(
            Aabb::centred(DVec2::ZERO, box_size_of(setup)),
            self.local,
            pose_of(setup).scale,
        )
    }
}

impl Run for Obb {
    fn verdict(&self) -> Option<Verdict> {
        Some(self.verdict)
    }

    fn outline(&self, _: &Setup) -> Outline {
        Outline::of(&self.recording)
    }

    fn facts(&self, setup: &Setup, facts: &mut Facts) {
        self.undo(setup).facts(self.local, facts);
        facts.add("max", box_size_of(setup) / 2.0).role(setup.roles()[0]);
        facts.add("min", -box_size_of(setup) / 2.0).role(setup.roles()[0]);
        facts
            .add("struck", Value::yes_or_no(self.flight.has_left() && self.verdict.is_collision()));
        Between::facts(self.between(setup), facts);
    }

    fn explain(&self, context: SceneContext<'_>, step: usize) -> Explanation {
        let (words, undo, [shape, point]) = (context.words, self.undo(&context), context.names());
        let styled = |text: Rich, done: usize| {
            text.role(context.roles()[1]).bold().tag(undo.chain.point_tag(done))
        };
        let column = |done: usize| undo.chain.point_at(done as f64).extend(1.0);
        let undone = |matrix: DMat3| {
            let name = styled(undo.chain.point_name(&point.plain(), step).into(), step);
            let result = styled(words.column(column(step)), step);
            rich![name, " = ", multiplied(words, matrix, column(step - 1), result)]
        };
        let compared =
            |axis: usize| Between::explain(self.between(&context), context, axis, self.verdict);
        let (id, formula) = match self.recording.steps[step] {
            Step::Column(p) => {
                let matrix = words.matrix(pose_of(&context).matrix());
                (
                    "obb-start",
                    rich![
                        "M = TRS = ",
                        matrix,
                        "        ",
                        &point,
                        " = ",
                        styled(words.column(p), 0)
                    ],
                )
            }
            Step::UndoT(matrix) => ("obb-undo-t", undone(matrix)),
            Step::UndoR(matrix) => ("obb-undo-r", undone(matrix)),
            Step::UndoS(matrix) => ("obb-undo-s", undone(matrix)),
            Step::Local(inverse, local) => ("obb-local", undo.formula(context, inverse, local)),
            Step::BetweenX => return compared(0),
            Step::BetweenY => return compared(1),
            Step::Corners(_) | Step::NaiveBox(_) => unreachable!("only the naive test has these"),
        };
        Explanation { caption: say!(words, id, shape = shape, point = point), formula }
    }

    fn working(&self, context: SceneContext<'_>, _: usize) -> Working {
        let (words, undo, name) = (context.words, self.undo(&context), context.names()[1].plain());
        let stages = (0..self.recording.find(StepName::Local)).map(|done| {
            let value = words
                .vector(undo.chain.point_at(done as f64))
                .role(context.roles()[1])
                .tag(undo.chain.point_tag(done));
            Row::new(undo.chain.point_name(&name, done), value)
        });
        let inverse = Row::new("M⁻¹", words.matrix(affine(self.inverse)));
        let rows =
            stages.chain([inverse]).chain(self.between(&context).map(|between| between.row(words)));
        Working::new(
            words.text("working"),
            rows.enumerate().map(|(step, row)| row.at_step(step)).collect(),
        )
    }

    fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let undo = self.undo(&context);
        let progress = undo.chain.progress(moment, self.recording.find(StepName::UndoT));
        let first_comparison = self.recording.find(StepName::BetweenX);
        if context.pane == undo::WORLD {
            self.flight.draw_body(context, context.b, sketch);
            // The way back would be taken for a shell's path.
            let is_shell = context.scene.settings.contains_key(shell::AIM.id);
            let trail = if is_shell { 1.0 - moment.reached(first_comparison) } else { 1.0 };
            return undo.draw_world(context, progress, trail, sketch);
        }
        let shadows = undo.draw_local(context, progress, sketch);
        for handle in &mut sketch.handles {
            handle.grip = self.flight.grip(context.b, self.flight.position);
        }
        Between::draw(self.between(&context), context, shadows, moment, first_comparison, sketch);
        for (name, corner) in
            [("min", -box_size_of(&context) / 2.0), ("max", box_size_of(&context) / 2.0)]
        {
            sketch.dot(corner).role(context.roles()[0]).tag(name);
            sketch
                .label(corner, corner * DVec2::Y, name)
                .role(context.roles()[0])
                .size(13.0)
                .tag(name);
        }
        if self.flight.has_left() && progress == undo::DONE {
            let start = self.inverse.transform_point2(self.flight.start);
            sketch.line([start, self.local]).role(context.roles()[1]).size(2.0).unframed();
            sketch.unframed(|sketch| sketch.ghost(point_at(start), context.roles()[1]));
        }
    }

    fn draw_given(&self, context: SceneContext<'_>, _: usize, sketch: &mut Sketch) {
        self.undo(&context).draw_given(context, sketch);
    }

    /// In the world, the box as the faulty code finds it; at home, the point as it does.
    fn draw_as_mistake(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let phantom = Placed { transform: affine(self.inverse).inverse(), ..context.placed()[0] };
        let (shape, id) = if context.pane == undo::WORLD {
            (phantom, "obb-faulty-box")
        } else {
            (point_at(self.local), "faulty-mark")
        };
        sketch.ghost(shape, Role::Wrong);
        sketch
            .label(shape.support(sketch.up), sketch.up, say!(context.words, id))
            .role(Role::Wrong)
            .style(LabelStyle::Note);
    }

    fn badges(&self, context: SceneContext<'_>) -> Vec<Badge> {
        [context.badge(self.verdict)].into_iter().chain(flat_warning(context)).collect()
    }

    fn panes(&self, _: &Setup) -> usize {
        undo::PANES
    }

    fn clock_stop(&self) -> Option<f64> {
        self.flight.hit_time
    }
}
