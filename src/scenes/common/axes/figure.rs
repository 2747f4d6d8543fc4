//! The figure of a list of axes: one at a time in its beam of light, or all at once.

use glam::DVec2;

use super::formulas::{axis_name, end_tag, normal_name};
use super::{Phase, Source, Trial, Trials, draw_dents};
use crate::collide::Verdict;
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::Interval;
use crate::words::{Rich, Role};

pub const LANES: [Lane; 2] = [Lane::Near, Lane::Far];
/// Beyond these, single corners and axes are too many to tell apart.
pub const MOST_CORNERS: usize = 24;
const MOST_AXES: usize = 16;
/// In points.
const GAP_LABEL_REACH: f64 = 65.0;
/// How much more than the usual margin a note takes beside an upright axis.
const NOTE_DEPTH: f64 = 62.0;

impl Trials {
    /// The whole figure, in the view on show.
    pub fn draw(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        context.draw_bodies(sketch);
        self.draw_numbers(sketch);
        if context.view == "all-axes" {
            self.draw_all(context, moment, sketch);
        } else {
            self.draw_one(context, moment, sketch);
        }
        draw_dents(context, sketch);
    }

    pub fn draw_given(&self, context: SceneContext<'_>, step: usize, sketch: &mut Sketch) {
        context.draw_bodies(sketch);
        self.draw_numbers(sketch);
        // At a comparison or at the end, the choice of axis would hint at where the test stops.
        let (index, phase) = self.locate(step);
        if phase != Phase::Compare && step + 1 < self.needed {
            self.draw_source(index, sketch);
        }
    }

    pub fn draw_one(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        self.draw_swinging(context, moment, sketch, &|axis, index, sketch| {
            self.draw_on(axis, index, context, moment, sketch)
        });
    }

    /// The current axis as it swings into place. `draw_on` adds what belongs to an axis.
    pub fn draw_swinging(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
        draw_on: &dyn Fn(Axis, usize, &mut Sketch),
    ) {
        let (index, _) = self.locate(moment.step);
        let (trial, shapes) = (&self.list[index], context.placed());
        let arrived = moment.reached(trial.first_step);
        let mut axis = Axis::beside(sketch, trial.axis, &shapes);
        if let Some(before) = index.checked_sub(1).filter(|_| arrived < 1.0) {
            let old = Axis::beside(sketch, self.list[before].axis, &shapes);
            sketch.faded(1.0 - 4.0 * arrived, |sketch| draw_on(old, before, sketch));
            axis = old.swung(axis, arrived, sketch, &shapes);
        }
        sketch.faded(arrived, |sketch| draw_on(axis, index, sketch));
        axis.light(sketch);
        axis.draw(sketch, axis_name(context.words, index, trial.axis));
    }

    /// Every axis on its own side of the shapes, with the current one lit.
    pub fn draw_all(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (tried, _) = self.locate(moment.step);
        let current = self.list[tried].twin.unwrap_or(tried);
        let mut round: Vec<(usize, &Trial)> =
            self.distinct().filter(|(index, _)| *index < MOST_AXES || *index == current).collect();
        let upper = |trial: &Trial| trial.axis.perp() * trial.axis.perp().y.signum();
        round.sort_by(|one, other| upper(one.1).to_angle().total_cmp(&upper(other.1).to_angle()));
        let [a, b] = context.placed();
        for (place, (index, trial)) in round.into_iter().enumerate() {
            let down = upper(trial) * if place % 2 == 0 { -1.0 } else { 1.0 };
            let axis = Axis::lit_along(sketch, trial.axis, down, &|way| {
                a.shadow(way).union(b.shadow(way))
            });
            if index == tried {
                self.draw_on(axis, index, context, moment, sketch);
                axis.draw(sketch, axis_name(context.words, index, trial.axis));
            } else {
                for (which, lane) in LANES.into_iter().enumerate() {
                    axis.bar(sketch, trial.shadows[which], lane)
                        .role(context.roles()[which])
                        .fade(0.55);
                }
                let (verdict, [a, b]) = (Verdict::from_gap(trial.gap), trial.shadows);
                let between = (a.max.min(b.max) + a.min.max(b.min)) / 2.0;
                // The ends of the axes crowd together, so they have neither name nor arrowhead.
                let name = say!(context.words, "axis-numbered", axis = index + 1);
                let text =
                    rich![name.role(Role::Ink), Rich::line_break(), context.words.gap(trial.gap)];
                sketch.keep_in_view(axis.lowered(NOTE_DEPTH * axis.down.x.abs()).at(between));
                axis.note(sketch, between, text).role(verdict).size(12.0).tag(("gap", index));
                let ends = [axis.span.min, axis.span.max].map(|end| axis.at(end));
                sketch.line(ends).size(1.5).layer(Layer::Guide);
                if index == current {
                    self.draw_shadows(axis, tried, context, moment, sketch);
                    if moment.step + 1 < self.needed {
                        self.draw_source(tried, sketch);
                    }
                }
            }
        }
    }

    /// The edge, the shadows and the comparison of one trial, as far as they have happened.
    fn draw_on(
        &self,
        axis: Axis,
        index: usize,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let trial = &self.list[index];
        if trial.twin.is_none() {
            sketch.faded(moment.reached(trial.last_step), |sketch| {
                let text = context.words.gap_between(trial.gap, trial.shadows);
                axis.compare(sketch, trial.shadows, text, ("gap", index));
            });
        }
        self.draw_source(index, sketch);
        self.draw_shadows(axis, index, context, moment, sketch);
    }

    /// The shadows that have fallen on an axis so far.
    pub fn draw_shadows(
        &self,
        axis: Axis,
        index: usize,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let trial = &self.list[index];
        if trial.twin.is_some() {
            // Its shadows are known already.
            return sketch.faded(0.45, |sketch| {
                (0..2).for_each(|which| {
                    axis.shadow(
                        sketch,
                        context.placed()[which],
                        context.roles()[which],
                        LANES[which],
                        1.0,
                    )
                });
            });
        }
        for (which, lane) in LANES.into_iter().enumerate() {
            let (shape, role, step) =
                (context.placed()[which], context.roles()[which], trial.shadow_steps[which]);
            let fallen = moment.reached(step);
            axis.shadow(sketch, shape, role, lane, fallen);
            let corners =
                shape.as_circle().map_or_else(|| shape.corners(), |circle| vec![circle.centre]);
            for (corner, &at) in
                corners.iter().enumerate().filter(|_| fallen > 0.0 && corners.len() <= MOST_CORNERS)
            {
                axis.drop(sketch, at, role, lane, fallen).tag(("corner", 2 * corner + which));
            }
            sketch.faded(2.0 * fallen - 1.0, |sketch| {
                draw_ends(context, axis, trial.shadows, which, sketch)
            });
        }
    }

    /// The edge or the corner that an axis comes from, and its unit vector.
    pub fn draw_source(&self, index: usize, sketch: &mut Sketch) {
        let Trial { source, axis: normal, .. } = self.list[index];
        let middle = source.foot();
        let tip = middle + normal * 1.0_f64.clamp(40.0 * sketch.point, 70.0 * sketch.point);
        match source {
            Source::Edge { ends, .. } => {
                sketch.line(ends).size(4.5).layer(Layer::Accent).tag("edge");
                sketch.right_angle(middle, [normal, ends[1] - middle]);
            }
            Source::Corner { corner, centre } => {
                sketch.line([corner, centre]).size(1.5).tag("edge");
                sketch.dot(corner).size(7.5).tag("edge");
            }
        }
        sketch.arrow(middle, tip).tag(("normal", index));
        sketch.label(tip, normal + normal.perp(), normal_name(index)).size(16.0);
    }

    /// Each edge's axis number, just inside it.
    pub fn draw_numbers(&self, sketch: &mut Sketch) {
        if self.list.len() > MOST_AXES {
            return;
        }
        let point = sketch.point;
        let places = Vec::from_iter(self.list.iter().enumerate().filter_map(|(index, trial)| {
            let Source::Edge { body, ends: [from, to], .. } = trial.source else { return None };
            let at = from.midpoint(to) - trial.axis * 13.0 * point;
            (from.distance(to) > 44.0 * point).then_some((index, body, at))
        }));
        for &(index, body, at) in &places {
            // In a small or thin shape they would be printed over each other.
            if places.iter().all(|other| other.0 == index || other.2.distance(at) > 12.0 * point) {
                let label = sketch.label(at, DVec2::ZERO, (index + 1).to_string());
                label
                    .role(Role::Shape(body))
                    .size(12.0)
                    .style(LabelStyle::Glyph)
                    .tag(("normal", index));
            }
        }
    }
}

/// The numbers at the ends of the first or the second shadow.
pub fn draw_ends(
    context: SceneContext<'_>,
    axis: Axis,
    shadows: [Interval; 2],
    which: usize,
    sketch: &mut Sketch,
) {
    let ([a, b], Interval { min, max }) = (shadows, shadows[which]);
    let middle =
        if b.min - a.max >= a.min - b.max { a.max.midpoint(b.min) } else { b.max.midpoint(a.min) };
    let own_way = (min + max - a.middle() - b.middle()).signum();
    for (end, position) in [min, max].into_iter().enumerate() {
        let (text, aside) = (context.words.number(position), (position - middle) / sketch.point);
        // The label of the gap needs the room under the ends that are near it.
        let label = if aside.abs() < GAP_LABEL_REACH {
            let outwards =
                axis.direction * if aside.abs() < 1.0 { own_way } else { aside.signum() };
            sketch.label(axis.lowered(-7.0).at(position), 1.6 * outwards - axis.down, text)
        } else {
            axis.note(sketch, position, text)
        };
        label.role(context.roles()[which]).tag(end_tag(which, end));
    }
}
