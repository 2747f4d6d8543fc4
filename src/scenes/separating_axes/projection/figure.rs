//! The figure of a projection: the ruler, the light, and each corner as it lands.

use glam::{DVec2, dvec2};

use super::{PARTS, Projection, corner_name, ruler};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::Interval;
use crate::scenes::common::axes::{MOST_CORNERS, end_tag};
use crate::taught::projection::Step;
use crate::words::Role;

impl Projection {
    /// The axis, lit from the side that most of the shape is on.
    fn axis(&self, context: SceneContext<'_>, sketch: &Sketch) -> Axis {
        let (shape, across) = (context.placed()[0], self.direction().perp());
        let down = -across * shape.shadow(across).middle().signum();
        ruler::through_origin(sketch, self.direction(), down, shape)
    }

    /// All that is there before anything is projected.
    pub fn draw_setting(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let (words, axis, shape, role) =
            (context.words, self.axis(context, sketch), context.placed()[0], context.roles()[0]);
        sketch.arrow(DVec2::ZERO, self.n).size(3.5).tag("n");
        sketch.dot(DVec2::ZERO);
        sketch.label(self.n * 0.6, -axis.down, "n").size(17.0).tag("n");
        context.draw_bodies(sketch);
        if self.is_point() {
            let at = self.corners[0];
            sketch
                .label(at + axis.direction * 8.0 * sketch.point, axis.direction, words.vector(at))
                .role(role)
                .size(13.0);
        } else if self.corners.len() <= MOST_CORNERS {
            let middle = shape.bounds().centre();
            for (index, &corner) in self.corners.iter().enumerate() {
                sketch
                    .label(corner, corner - middle, corner_name(index))
                    .role(role)
                    .tag(("corner", index));
            }
        }
        axis.light(sketch);
        if shape.shadow(axis.down).max > 0.0 {
            ruler::through_origin(sketch, axis.direction, -axis.down, shape).light(sketch);
        }
        ruler::draw(sketch, words, axis);
    }

    pub fn draw_shadow(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let axis = self.axis(context, sketch);
        ruler::add_knob(sketch, axis);
        if self.is_point() {
            self.draw_point(context, axis, moment, sketch);
        } else {
            self.draw_polygon(context, axis, moment, sketch);
        }
        if !self.is_unit() {
            let shown = moment.reached(self.recording.steps.len() - 1);
            sketch.faded(shown, |sketch| self.draw_stretched(context, axis, sketch));
        }
    }

    /// A number by the axis: the dot product, or with a long axis the distance that it stands for.
    fn draw_reading(
        &self,
        context: SceneContext<'_>,
        axis: Axis,
        along: f64,
        tag: (&str, usize),
        sketch: &mut Sketch,
    ) {
        let position = along / self.length;
        let label = axis.lowered(14.0).note(sketch, position, context.words.number(position));
        label.role(context.roles()[0]).style(LabelStyle::Pill).tag(tag);
    }

    /// The walk to the point, across and then up, and the shadow of each leg.
    fn draw_point(
        &self,
        context: SceneContext<'_>,
        axis: Axis,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let (v, role) = (self.corners[0], context.roles()[0]);
        let turn = dvec2(v.x, 0.0);
        for (step, noted) in self.recording.steps.iter().enumerate() {
            let grown = moment.reached(step);
            let (part, value, [from, to]) = match *noted {
                Step::PartOfX(value) => (0, value, [DVec2::ZERO, turn]),
                Step::PartOfY(value) => (1, value, [turn, v]),
                Step::Position(along) => {
                    sketch.faded(grown, |sketch| {
                        self.draw_reading(context, axis, along, ("corner", 0), sketch);
                        let (foot, bar) = (axis.foot(v), [DVec2::ZERO, axis.foot(v) * grown]);
                        sketch.line(bar).role(role).size(9.0).fade(0.3).tag(("corner", 0));
                        sketch.line([v, v.lerp(foot, grown)]).role(role).size(2.5).dashed();
                        sketch.right_angle(foot, [v - foot, -foot]);
                        sketch.dot(foot).role(role).size(6.5).tag(("corner", 0));
                    });
                    continue;
                }
                _ => continue,
            };
            // Once the sum is there, its two parts have done their work.
            let shown = grown - moment.reached(self.recording.steps.len() - 1);
            sketch.faded(shown, |sketch| {
                let (to, role, tag) = (from.lerp(to, grown), PARTS[part], ("part", part));
                sketch.arrow(from, to).role(role).size(2.5).tag(tag);
                sketch.line([to, axis.foot(to)]).role(role).size(1.0).dashed();
                let rail = axis.lowered(-30.0 - 12.0 * part as f64);
                let [start, end] = [from, to].map(|end| rail.foot(end));
                sketch.line([axis.foot(to), end]).role(role).size(1.0).dashed();
                sketch.arrow(start, end).role(role).size(4.0).tag(tag);
                sketch
                    .label(start.midpoint(end), -axis.down, context.words.number(value))
                    .role(role)
                    .tag(tag);
                let leg = rich![["x = ", "y = "][part], context.words.number(v[part])];
                sketch
                    .label(from.midpoint(to), [-v.y * DVec2::Y, v.x * DVec2::X][part] + 1e-9, leg)
                    .role(role)
                    .size(13.0);
            });
        }
    }

    fn draw_polygon(
        &self,
        context: SceneContext<'_>,
        axis: Axis,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let (role, last) = (context.roles()[0], self.recording.steps.len() - 1);
        let is_current =
            |step: usize| (step..step + 2).contains(&moment.step) && moment.step != last;
        let mut ends: Option<[(DVec2, f64); 2]> = None;
        for (corner, along, step) in self.landings().take_while(|landing| landing.2 <= moment.step)
        {
            let (at, fallen, tag) =
                (self.corners[corner], moment.reached(step), ("corner", corner));
            if moment.step == step {
                sketch.faded(fallen, |sketch| self.draw_reading(context, axis, along, tag, sketch));
            }
            if is_current(step) {
                sketch
                    .line([at, at.lerp(axis.foot(at), fallen)])
                    .role(role)
                    .size(2.5)
                    .dashed()
                    .tag(tag);
                sketch.dot(at).role(role).size(9.0).fade(0.35);
            }
            if is_current(step) || self.corners.len() <= MOST_CORNERS {
                axis.drop(sketch, at, role, Lane::Near, fallen)
                    .size(4.0)
                    .layer(Layer::Handle)
                    .tag(tag);
            }
            // An end of the shadow slides out to each corner that lies beyond it.
            let widened = moment.reached(step + 1);
            let slide = |(old, reading): (DVec2, f64)| {
                (old.lerp(at, widened), reading + (along - reading) * widened)
            };
            ends = match ends {
                None if widened > 0.0 => Some([(at, along); 2]),
                Some([low, high]) if along < low.1 => Some([slide(low), high]),
                Some([low, high]) if along > high.1 => Some([low, slide(high)]),
                same => same,
            };
        }
        let Some([low, high]) = ends else { return };
        axis.shadow_between(sketch, [low.0, high.0], role, Lane::Near, 1.0);
        if matches!(self.recording.steps[moment.step], Step::Widened(_)) {
            let readings = if low.1 == high.1 { &[low.1][..] } else { &[low.1, high.1] };
            for (end, &along) in readings.iter().enumerate() {
                self.draw_reading(context, axis, along, end_tag(0, end), sketch);
            }
        }
    }

    /// Beside the true shadow.
    pub fn draw_faulty_shadow(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let axis = self.axis(context, sketch);
        axis.bar(sketch, self.shadow, Lane::Far).role(Role::Wrong);
    }

    /// Where the dot products would put the shadow, if they were taken for distances.
    fn draw_stretched(&self, context: SceneContext<'_>, axis: Axis, sketch: &mut Sketch) {
        let (words, Interval { min, max }) = (context.words, self.shadow);
        axis.bar(sketch, self.shadow, Lane::Far).role(Role::Wrong).tag("stretched");
        let text = match self.is_point() {
            true => rich![context.name(context.a), " · n = ", words.number(min)],
            false => rich!["v · n = ", words.number(min), " … ", words.number(max)],
        };
        let label = axis.lowered(14.0).note(sketch, self.shadow.middle(), text);
        label.role(Role::Wrong).style(LabelStyle::Pill).tag("stretched");
    }
}
