//! The figure of a broad phase: boxes, their shadows, and a line for each pair that is tested.

use glam::{DVec2, dvec2};

use super::{Stepped, all_placed};
use crate::collide::broad::Pair;
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::Aabb;
use crate::scenes::beyond_axes::broad::method::Method;
use crate::scenes::beyond_axes::broad::{cells_under, draw_grid, number_grid};
use crate::taught::broad_phase::Step;
use crate::words::Role;

/// Shadows that overlap are stacked in lanes, this many points apart.
const LANE: f64 = 13.0;
const MOST_LANES: usize = 8;
/// Lines are drawn for no more than the latest of the tests.
const MOST_LINES: usize = 300;
const MOST_FILLED: usize = 30;
const MOST_ALARMS: usize = 4;

impl Stepped {
    /// The bodies in their boxes, with all their shadows on x. It returns the x axis.
    pub fn draw_scene(&self, context: SceneContext<'_>, sketch: &mut Sketch) -> Axis {
        let axis = Axis::beside(sketch, DVec2::X, &all_placed(&context));
        let axis = axis.lowered(-LANE);
        axis.draw_strip(sketch, context.words, "x");
        if self.method == Method::Grid {
            draw_grid(self.grid, sketch);
            number_grid(self.grid, context.words, sketch);
        }
        let mut order: Vec<usize> = (0..self.boxes.len()).collect();
        order.sort_by(|&a, &b| self.boxes[a].min.x.total_cmp(&self.boxes[b].min.x));
        let mut lane_ends = [f64::NEG_INFINITY; MOST_LANES];
        for body in order {
            let (bounds, role) = (self.boxes[body], Role::Shape(body));
            sketch.body(&context.scene, body);
            sketch.outline(bounds.corners()).role(role).size(1.0).fade(0.7);
            let is_free = |end: &f64| end + 22.0 * sketch.point < bounds.min.x;
            let lane = lane_ends.iter().position(is_free).unwrap_or(MOST_LANES - 1);
            lane_ends[lane] = lane_ends[lane].max(bounds.max.x);
            let rail = axis.lowered(7.0 + LANE * lane as f64);
            rail.bar(sketch, bounds.x(), Lane::Far).role(role);
            sketch.watched.push(rail.lowered(LANE).at(bounds.centre().x));
            for x in [bounds.min.x, bounds.max.x] {
                let ends = [dvec2(x, bounds.centre().y), rail.in_lane(x, Lane::Far)];
                sketch.line(ends).role(role).size(1.0).fade(0.22).layer(Layer::Shadow);
            }
            let name = &context.scene.bodies[body].name;
            if name.chars().count() == 1 {
                let at = rail.in_lane(bounds.min.x - 8.0 * sketch.point, Lane::Far);
                let label = sketch.label(at, DVec2::ZERO, name.as_str());
                label.role(role).size(11.0).style(LabelStyle::Glyph);
            }
        }
        axis
    }

    pub fn draw_moment(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let x_axis = self.draw_scene(context, sketch);
        let y_axis = Axis::beside(sketch, DVec2::Y, &all_placed(&context)).lowered(-LANE);
        let so_far = &self.recording.steps[..=moment.step];
        for (index, step) in so_far.iter().enumerate().rev().take(MOST_LINES) {
            if let Step::Tested { pair, hit: false } = *step {
                let line = sketch.line(self.ends(pair)).role(Role::Muted).size(1.0);
                line.fade(0.55 * moment.reached(index)).layer(Layer::Grid);
            }
        }
        let found = so_far.iter().filter_map(|step| match *step {
            Step::Tested { pair, hit: true } => Some(pair),
            _ => None,
        });
        for pair in found.rev().take(MOST_LINES) {
            let [a, b] = pair.map(|body| self.boxes[body]);
            let shared = Aabb { min: a.min.max(b.min), max: a.max.min(b.max) }.corners();
            sketch.fill(shared).role(Role::Overlap).fade(0.3).layer(Layer::Outline);
            sketch.outline(shared).role(Role::Overlap).tag("candidates");
        }
        match so_far[moment.step] {
            Step::Tested { pair, hit } => sketch.faded(moment.t, |sketch| {
                y_axis.draw_strip(sketch, context.words, "y");
                self.draw_test(pair, hit, [x_axis, y_axis], sketch);
            }),
            Step::Reached { body } | Step::Filed { body } => {
                for lit in self.partners(body, moment.step).into_iter().chain([body]) {
                    let outline = sketch.outline(self.boxes[lit].corners());
                    outline.role(Role::Shape(lit)).size(3.0).fade(moment.t);
                }
            }
            Step::Finished => {
                return sketch.faded(moment.t, |sketch| self.draw_outcome(context, sketch));
            }
            Step::Sorted => {}
        }
        self.draw_progress(moment, sketch);
    }

    fn ends(&self, pair: Pair) -> [DVec2; 2] {
        pair.map(|body| self.boxes[body].centre())
    }

    /// Two boxes lit, with their shadows on both axes.
    fn draw_test(&self, pair: Pair, hit: bool, axes: [Axis; 2], sketch: &mut Sketch) {
        let role = if hit { Role::Overlap } else { Role::Gap };
        sketch.line(self.ends(pair)).role(role).size(2.5).layer(Layer::Grid);
        for (body, lane) in pair.into_iter().zip([Lane::Near, Lane::Far]) {
            let (bounds, role) = (self.boxes[body], Role::Shape(body));
            sketch.outline(bounds.corners()).role(role).size(3.0);
            let [x, y] = axes;
            let band =
                |axis: Axis| Aabb::around([bounds.min, bounds.max].map(|end| axis.foot(end)));
            for axis in [x, y] {
                let band = band(axis).union(bounds).corners();
                sketch.fill(band).role(role).fade(0.12).layer(Layer::Shadow);
            }
            y.bar(sketch, bounds.y(), lane).role(role);
        }
    }

    /// The sweep line on its way to the latest body, or that body's cells.
    fn draw_progress(&self, moment: Moment, sketch: &mut Sketch) {
        let steps = self.recording.steps[..=moment.step].iter().enumerate().rev();
        let mut taken = steps.filter_map(|(index, step)| match *step {
            Step::Reached { body } | Step::Filed { body } => Some((index, self.boxes[body])),
            _ => None,
        });
        let Some((index, bounds)) = taken.next() else { return };
        let arrived = moment.reached(index);
        if self.method == Method::Grid {
            let filled = taken.take(MOST_FILLED).map(|(_, bounds)| cells_under(self.grid, bounds));
            for cells in filled {
                sketch.fill(cells).role(Role::Muted).fade(0.07).layer(Layer::Light).unframed();
            }
            let cells = sketch.fill(cells_under(self.grid, bounds));
            cells.role(Role::Light).fade(0.3 * arrived).layer(Layer::Light).unframed();
            return;
        }
        let from = taken.next().map_or(bounds.min, |(_, earlier)| earlier.min);
        let (at, view) = (from.lerp(bounds.min, arrived), sketch.view);
        let swept = Aabb { max: dvec2(at.x.max(view.min.x), view.max.y), ..view }.corners();
        sketch.fill(swept).role(Role::Light).fade(0.13).layer(Layer::Light).unframed();
        sketch.rule(at, DVec2::Y).role(Role::Light).size(3.0);
    }

    /// What the narrow phase makes of the pairs that were found.
    fn draw_outcome(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        for pair in self.candidates.iter().take(MOST_ALARMS) {
            let [a, b] = pair.map(|body| self.boxes[body]);
            let at = a.min.max(b.min).midpoint(a.max.min(b.max));
            let (id, role) = match self.collisions.binary_search(pair) {
                Ok(_) => ("broad-collision", Role::Overlap),
                Err(_) => ("broad-false-alarm", Role::Muted),
            };
            let aside = (b.centre() - a.centre()).perp().normalize_or(sketch.up);
            let aside = aside * aside.dot(sketch.up).signum();
            let at = at + aside * 22.0 * sketch.point;
            sketch
                .label(at, aside, context.words.text(id))
                .role(role)
                .size(12.0)
                .style(LabelStyle::Pill);
        }
    }
}
