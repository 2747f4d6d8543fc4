//! The figure of pushing out: two slides on each axis, and a ghost of the shape after its push.

use glam::{DAffine2, DVec2};

use super::{Exit, PushOut};
use crate::collide::Verdict;
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::Placed;
use crate::scenes::common::axes::{Source, axis_name};
use crate::words::{Rich, Role};

/// More arrows than this could not be told apart.
const MOST_PUSHES: usize = 12;

fn pushed(shape: Placed<'_>, by: DVec2) -> Placed<'_> {
    Placed { transform: DAffine2::from_translation(by) * shape.transform, ..shape }
}

fn draw_pushed_shadow(context: SceneContext<'_>, axis: Axis, push: DVec2, sketch: &mut Sketch) {
    let (ghost, role) = (pushed(context.placed()[0], push), context.roles()[0]);
    let end = ghost.support(-push);
    sketch.line([end, axis.foot(end)]).role(Role::Touch).size(1.0).dashed().layer(Layer::Outline);
    axis.lowered(-7.0).bar(sketch, ghost.shadow(axis.direction), Lane::Near).role(role).fade(0.35);
}

impl PushOut {
    pub fn draw_search(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.trials.draw_swinging(context, moment, sketch, &|axis, index, sketch| {
            let (trial, exit) = (&self.trials.list[index], self.exit(index));
            match exit {
                Some(exit) if exit.verdict() == Verdict::Overlapping => {
                    let [measured, moved] =
                        [exit.depth_step, exit.push_step].map(|step| moment.reached(step));
                    sketch.faded(measured, |sketch| {
                        self.draw_slides(context, axis, exit, measured, sketch)
                    });
                    if moved > 0.0 {
                        let first = sketch.marks.len();
                        self.draw_push(context, exit.push() * moved, sketch);
                        draw_pushed_shadow(context, axis, exit.push() * moved, sketch);
                        // A long way out should not shrink the whole figure.
                        sketch.marks[first..].iter_mut().for_each(|mark| mark.framed = false);
                    }
                }
                Some(exit) => sketch.faded(moment.reached(exit.depth_step), |sketch| {
                    axis.compare(
                        sketch,
                        trial.shadows,
                        context.words.gap(trial.gap),
                        ("gap", index),
                    );
                }),
                None => {}
            }
            self.trials.draw_source(index, sketch);
            self.trials.draw_shadows(axis, index, context, moment, sketch);
        });
    }

    /// Both ways for the first shadow to leave the second, as arrows above the axis.
    fn draw_slides(
        &self,
        context: SceneContext<'_>,
        axis: Axis,
        exit: Exit,
        grown: f64,
        sketch: &mut Sketch,
    ) {
        let (words, [shadow, _]) = (context.words, self.trials.list[exit.index].shadows);
        for (tag, from, length) in
            [("forward", shadow.min, exit.forward), ("back", shadow.max, -exit.back)]
        {
            let is_taken = length * exit.sign > 0.0;
            let (role, rail) = if is_taken {
                (Role::Overlap, axis.lowered(-17.0))
            } else {
                (Role::Muted, axis.lowered(-44.0))
            };
            let [from, to] = [from, from + length * grown].map(|position| rail.at(position));
            sketch.arrow(from, to).role(role).size(if is_taken { 3.0 } else { 1.5 }).tag(tag);
            let text = say!(
                words,
                "named-value",
                name = words.text(&format!("push-{tag}")),
                value = words.gap_size(length)
            );
            let (at, toward) = if is_taken {
                (axis.foot(from.midpoint(to)) + axis.down * 26.0 * sketch.point, axis.down)
            } else {
                (from.midpoint(to), DVec2::ZERO)
            };
            let label = sketch.label(at, toward, text).role(role).tag(tag);
            if is_taken {
                label.style(LabelStyle::Pill)
            } else {
                label.size(12.0)
            };
        }
    }

    /// The push, and the shape after it.
    fn draw_push(&self, context: SceneContext<'_>, push: DVec2, sketch: &mut Sketch) {
        let (ghost, role) = (pushed(context.placed()[0], push), context.roles()[0]);
        sketch.fill_shape(ghost).role(role).fade(0.09);
        sketch.outline(sketch.contour(ghost)).role(role).size(2.0).dashed().layer(Layer::Outline);
        sketch.dot(self.middle).role(role);
        sketch.arrow(self.middle, self.middle + push).role(Role::Overlap).size(3.5).tag("push");
    }

    /// The axis that won, and the shape after its push.
    pub fn draw_result(&self, context: SceneContext<'_>, shown: f64, sketch: &mut Sketch) {
        let (words, winner, [a, b]) = (context.words, self.winner(), context.placed());
        let (trial, settled) = (&self.trials.list[winner.index], Moment::at(self.last_step()));
        let axis = Axis::beside(sketch, winner.axis, &[a, b, pushed(a, self.push())]);
        sketch.faded(2.0 * shown, |sketch| {
            if let Some(push) = self.contact.mtv {
                self.draw_push(context, push * shown, sketch);
                self.draw_deciding_edge(context, winner, sketch);
                let label = |text: Rich, sketch: &mut Sketch| {
                    let tip = self.middle + push * shown;
                    sketch.label(tip, push, text).role(Role::Overlap).tag("push");
                };
                // The arrows are what is compared here, and they would run through the shadows.
                if context.view == "all-pushes" {
                    label(say!(words, "axis-numbered", axis = winner.index + 1), sketch);
                    return self.draw_losers(context, winner, sketch);
                }
                label(words.vector(push), sketch);
                draw_pushed_shadow(context, axis, push * shown, sketch);
            }
            axis.compare(sketch, trial.shadows, winner.outcome(words), ("gap", winner.index));
            self.trials.draw_shadows(axis, winner.index, context, settled, sketch);
            axis.light(sketch);
            axis.draw(sketch, axis_name(words, winner.index, winner.axis));
        });
    }

    /// Of the edges that share the winning axis, the one that the shapes will rest on.
    fn draw_deciding_edge(&self, context: SceneContext<'_>, winner: Exit, sketch: &mut Sketch) {
        let sharing = self
            .trials
            .list
            .iter()
            .enumerate()
            .filter(|(index, trial)| trial.twin.unwrap_or(*index) == winner.index);
        for (_, trial) in sharing {
            if let Source::Edge { body, ends, .. } = trial.source
                && (trial.axis.dot(winner.push()) > 0.0) == (body == context.b)
            {
                sketch.line(ends).size(4.5).layer(Layer::Accent);
            }
        }
    }

    fn draw_losers(&self, context: SceneContext<'_>, winner: Exit, sketch: &mut Sketch) {
        for exit in self
            .exits
            .iter()
            .filter(|exit| exit.index != winner.index && self.exits.len() <= MOST_PUSHES)
        {
            let (tip, tag) = (self.middle + exit.push(), ("gap", exit.index));
            sketch
                .arrow(self.middle, tip)
                .role(Role::Muted)
                .size(1.2)
                .fade(0.7)
                .layer(Layer::Guide)
                .tag(tag)
                .unframed();
            let label = sketch.label(
                tip,
                exit.push(),
                say!(context.words, "axis-numbered", axis = exit.index + 1),
            );
            label.role(Role::Muted).size(12.0).style(LabelStyle::Note).tag(tag).unframed();
        }
    }

    /// Where faulty code leaves the shape, unless that is a place where it just touches.
    pub fn draw_faulty_result(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let [a, b] = context.placed();
        let ghost = pushed(a, self.push());
        if self.contact.mtv.is_some() && ghost.verdict(b) != Verdict::Touching {
            sketch.ghost(ghost, Role::Wrong);
        }
    }
}
