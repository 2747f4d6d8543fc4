//! The figure of two circles: the triangle between the centres, the radii and the shadows.

use glam::DVec2;

use super::Circles;
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::scenes::common::radial::{axis_name, draw_legs, free_side};
use crate::taught::circle_circle::StepName;
use crate::words::Role;

impl Circles {
    /// The step that finds d, or d². Either form of the test has just one of them.
    fn distance_step(&self) -> usize {
        self.recording.find(StepName::Distance).min(self.recording.find(StepName::DistanceSquared))
    }

    pub(super) fn draw_steps(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let (words, [a, _], last) = (context.words, self.circles, self.recording.steps.len() - 1);
        let axis = Axis::beside(sketch, self.direction(), &context.placed());
        let shadows = self.circles.map(|circle| circle.shadow(axis.direction));
        sketch.faded(moment.reached(last), |sketch| {
            axis.compare(sketch, shadows, words.gap_between(self.gap(), shadows), "gap")
        });
        self.draw_triangle(context, moment, sketch);
        self.draw_radii(context, moment, sketch);
        context.draw_bodies(sketch);
        axis.light(sketch);
        axis.draw(sketch, axis_name(words, "circles-axis", self.distance()));
        for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
            axis.shadow(sketch, context.placed()[which], context.roles()[which], lane, 1.0);
            axis.drop(sketch, self.circles[which].centre, context.roles()[which], lane, 1.0);
        }
        sketch.faded(moment.reached(self.recording.find(StepName::Reach)), |sketch| {
            sketch
                .circle(a.centre, self.numbers.reach)
                .role(Role::Muted)
                .size(1.2)
                .dashed()
                .tag("reach")
                .unframed();
            let at =
                a.centre + self.numbers.reach * DVec2::from_angle(0.9).rotate(self.direction());
            sketch
                .label(at, at - a.centre, "r₁ + r₂")
                .role(Role::Muted)
                .style(LabelStyle::Note)
                .tag("reach")
                .unframed();
        });
    }

    fn draw_triangle(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (words, [a, b], offset) = (context.words, self.circles, self.numbers.offset);
        let beside = free_side(offset);
        let is_squared = context.view == "squared";
        sketch.faded(
            moment
                .emphasis(self.distance_step())
                .max(moment.reached(self.recording.steps.len() - 1)),
            |sketch| {
                let value = if is_squared {
                    rich!["d² = ", words.number(self.numbers.distance_sq)]
                } else {
                    rich!["d = ", words.number(self.distance())]
                };
                sketch
                    .line([a.centre, a.centre.lerp(b.centre, moment.reached(self.distance_step()))])
                    .size(2.5)
                    .tag("d")
                    .layer(Layer::Accent);
                sketch
                    .label(a.centre.midpoint(b.centre) + beside * 9.0 * sketch.point, beside, value)
                    .tag("d");
            },
        );
        sketch.faded(moment.emphasis(self.recording.find(StepName::Offset)), |sketch| {
            draw_legs(words, [a.centre, b.centre], sketch)
        });
    }

    /// The radii laid along d, each from its own centre, side by side where they overlap.
    fn draw_radii(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let grown = moment.reached(self.recording.find(StepName::Reach));
        for (which, sign) in [1.0, -1.0].into_iter().enumerate() {
            let (circle, role) = (self.circles[which], context.roles()[which]);
            let aside = self.direction().perp() * sign * 4.5 * sketch.point;
            let ends = [0.0, grown]
                .map(|t| circle.centre + aside + self.direction() * sign * circle.radius * t);
            let (tag, symbol) = [("r1", "r₁ = "), ("r2", "r₂ = ")][which];
            sketch.line(ends).role(role).size(5.0).tag(tag).layer(Layer::Accent);
            let text = rich![symbol, context.words.number(circle.radius)];
            // Near the centre, since the label of d takes the middle.
            sketch
                .label(ends[0].lerp(ends[1], 0.3), aside, text)
                .role(role)
                .size(13.0)
                .fade(grown)
                .tag(tag);
        }
    }
}
