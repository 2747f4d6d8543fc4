//! A heading beside the unit circle, and a normal beside its leaning double.

use super::Stretched;
use crate::explain::{Moment, SceneContext};
use crate::figure::{LabelStyle, Lane, Layer, Sketch};
use crate::scenes::matrices::star::figure::{Arrow, axes_beside};
use crate::taught::unit_direction::{Step, StepName};
use crate::words::{Role, Words};

impl Stretched {
    pub(super) fn draw_steps(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        for (index, &step) in self.recording.steps.iter().enumerate() {
            sketch
                .faded(moment.reached(index), |sketch| self.draw_step(context.words, step, sketch));
        }
        self.given.draw_star(context, sketch);
        let axes = axes_beside(context, &[self.unit.tip(), self.normal.tip()], sketch);
        let reached = |step: StepName| moment.reached(self.recording.find(step));
        self.unit.cast(sketch, context.words, axes, Lane::Near, reached(StepName::Unit));
        self.normal.cast(sketch, context.words, axes, Lane::Far, reached(StepName::Normal));
    }

    fn draw_step(&self, words: &Words, step: Step, sketch: &mut Sketch) {
        let (unit, normal) = (self.unit, self.normal);
        match step {
            Step::Scaled(scaled) => {
                let scaled = Arrow { vector: scaled, role: Role::Red, tag: "length", ..unit };
                let text = rich!["‖Md‖ = ", words.number(scaled.vector.length())];
                sketch
                    .label(scaled.tip(), -scaled.vector.perp(), text)
                    .role(Role::Red)
                    .tag(scaled.tag);
                scaled.draw(sketch);
                sketch.circle(unit.from, 1.0).size(1.2).dashed();
                sketch
                    .label(
                        unit.from + unit.vector.perp(),
                        unit.vector.perp(),
                        words.text("star-unit-circle"),
                    )
                    .style(LabelStyle::Note);
            }
            Step::Unit(_) => {
                sketch
                    .label(unit.from.midpoint(unit.tip()), unit.vector.perp(), "u")
                    .size(16.0)
                    .tag(unit.tag);
                unit.draw(sketch);
            }
            Step::LocalNormal(_) => {
                let (leaning, angle) = self.leaning();
                let (tip, text) = (normal.from + leaning, rich!["Mn: ", angle.show(words)]);
                sketch
                    .label(tip, 2.0 * leaning - normal.vector, text)
                    .role(Role::Wrong)
                    .tag("leaning");
                sketch.line(self.world_edge()).size(4.0).layer(Layer::Accent).tag("edge");
                sketch.arrow(normal.from, tip).role(Role::Wrong).size(2.5).dashed().tag("leaning");
            }
            Step::NormalMatrix(_) => {}
            Step::Normal(_) => {
                sketch
                    .label(normal.tip(), normal.vector, "n′: 90°")
                    .role(normal.role)
                    .tag(normal.tag);
                let along = self.world_edge()[0] - normal.from;
                let free_side = along * -along.dot(self.leaning().0).signum();
                sketch.right_angle(normal.from, [normal.vector, free_side]).size(1.5);
                normal.draw(sketch);
            }
        }
    }
}
