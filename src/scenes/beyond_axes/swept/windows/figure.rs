//! The figure of a narrowing window: a slab, the shadows across it, and the times on the path.

use super::wording::time;
use super::{Crossing, Windows};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, Lane, Layer, Sketch};
use crate::geometry::Interval;
use crate::scenes::beyond_axes::swept::shot::Shot;
use crate::taught::slabs::Window;
use crate::words::Role;

/// Times farther outside the frame are not marked on the path.
const MARKED: std::ops::Range<f64> = -0.6..1.6;

impl Windows {
    pub fn draw_moment(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (index, answered) = (self.index_at(moment.step), moment.reached(self.answer_step()));
        let Crossing { axis_step, times_step, .. } = self.crossings[index];
        if let Some(impact) = self.impact {
            sketch.faded(answered, |sketch| self.shot.draw_impact(context, impact, sketch));
        }
        self.shot.draw(context, sketch);
        let done = self.latest_begun(moment.step);
        for other in (0..self.crossings.len()).filter(|&other| self.is_ray && other != index) {
            let alpha = if other <= done { 0.6 } else { 0.35 };
            sketch.faded(alpha, |sketch| self.draw_slab(other, sketch));
        }
        sketch.faded(moment.reached(axis_step), |sketch| {
            self.draw_slab(index, sketch);
            let axis = self.draw_shadows(context, index, sketch);
            self.draw_speed(context, index, axis, sketch);
            let alpha = moment.reached(times_step) - answered;
            sketch.faded(alpha, |sketch| self.draw_times(context, index, axis, sketch));
        });
        self.draw_window(moment, done, sketch);
    }

    /// The strip that the still shape's shadow stands for.
    pub fn draw_slab(&self, index: usize, sketch: &mut Sketch) {
        let (axis, [_, slab]) = (self.crossings[index].axis, self.crossings[index].shadows);
        let across = Interval::around(sketch.view.corners().map(|corner| axis.perp_dot(corner)));
        let side = |at: f64| [across.min, across.max].map(|out| axis * at + axis.perp() * out);
        let ([p, q], [r, s]) = (side(slab.min), side(slab.max));
        sketch.fill([p, q, s, r]).role(Role::Light).fade(0.16).layer(Layer::Shadow).unframed();
        for ends in [[p, q], [r, s]] {
            sketch.line(ends).role(Role::Light).size(1.2).layer(Layer::Shadow).unframed();
        }
    }

    pub fn draw_shadows(
        &self,
        context: SceneContext<'_>,
        index: usize,
        sketch: &mut Sketch,
    ) -> Axis {
        let crossing = self.crossings[index];
        let axis = self.shot.axis(&context, sketch, crossing.axis, 1.0, 0.0);
        let name = self.axis_name(context.words, index);
        match self.is_ray {
            true => axis.draw_strip(sketch, context.words, &name.plain()),
            false => axis.draw(sketch, name),
        }
        Shot::draw_shadows(context, axis, sketch);
        for (which, Interval { min, max }) in crossing.shadows.into_iter().enumerate() {
            for position in [min, max].into_iter().take(if min == max { 1 } else { 2 }) {
                let number = axis.note(sketch, position, context.words.number(position));
                number.role(context.roles()[which]).size(13.0);
            }
        }
        axis
    }

    /// How far the moving shadow slides in the frame.
    fn draw_speed(&self, context: SceneContext<'_>, index: usize, axis: Axis, sketch: &mut Sketch) {
        let (crossing, rail) = (self.crossings[index], axis.lowered(-16.0));
        let from = self.shot.start.dot(crossing.axis);
        let (tail, tip) = (rail.at(from), rail.at(from + crossing.speed));
        sketch.arrow(tail, tip).role(context.roles()[0]).size(1.5).tag("speed");
        let text = rich!["s = ", context.words.number(crossing.speed)];
        let label = sketch.label(tail.lerp(tip, 0.25), -axis.down, text);
        label.role(context.roles()[0]).size(13.0).tag("speed");
    }

    /// When the shadows meet and part, and where a polygon is as they meet.
    fn draw_times(&self, context: SceneContext<'_>, index: usize, axis: Axis, sketch: &mut Sketch) {
        let (crossing, role) = (self.crossings[index], context.roles()[0]);
        let marked = crossing.ends().into_iter().enumerate().filter(|(_, at)| MARKED.contains(at));
        for (end, at) in marked.filter(|_| !crossing.is_still()) {
            let (first, place) = (sketch.marks.len(), self.shot.place(at));
            let text = rich![["t₁ = ", "t₂ = "][end], time(context.words, at)];
            let outwards = self.shot.motion.normalize() * (at - crossing.times.middle()).signum();
            let toward = self.shot.above(sketch) + outwards * 0.7;
            sketch.label(place, toward, text).size(13.0).tag(("time", end));
            sketch.line([self.shot.start, place]).role(role).size(1.0).dashed().fade(0.6);
            sketch.dot(place).size(4.5).hollow().layer(Layer::Handle).tag(("time", end));
            if !self.is_ray && at == crossing.times.min {
                let shell = self.shot.shell(&context, at);
                sketch.ghost(shell, role);
                axis.bar(sketch, shell.shadow(axis.direction), Lane::Near).role(role).fade(0.4);
            }
            sketch.marks[first..].iter_mut().for_each(|mark| mark.framed = false);
        }
    }

    /// What is left of the frame, shrinking along the path.
    fn draw_window(&self, moment: Moment, index: usize, sketch: &mut Sketch) {
        let before = index.checked_sub(1).map(|earlier| self.crossings[earlier].window);
        let (old, new) = (before.unwrap_or(Window::WHOLE_FRAME), self.crossings[index].window);
        let narrowed = moment.reached(self.crossings[index].window_step);
        let (to, alpha) = if new.is_shut() { (old, 1.0 - narrowed) } else { (new, 1.0) };
        if old.is_shut() {
            return;
        }
        let ends = [(old.enter, to.enter), (old.exit, to.exit)]
            .map(|(from, to)| self.shot.place(from).lerp(self.shot.place(to), narrowed));
        let alpha = if before.is_none() { alpha * narrowed } else { alpha };
        let line = sketch.line(ends).role(Role::Overlap).size(6.0);
        line.fade(alpha).layer(Layer::Accent).tag("window");
    }
}
