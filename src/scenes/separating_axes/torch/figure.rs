//! The figure of the torch: its track, its beam, and the shadows that it throws.

use glam::DVec2;

use super::gaps::{ANGLE, lets_light_through, marks};
use super::{Torch, lamp};
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, Grip, LabelStyle, Layer, Sketch, clip};
use crate::geometry::{Circle, Interval, Placed, unit_vector};
use crate::scenes::common::axes::{LANES, draw_ends};
use crate::taught::sat::StepName;
use crate::words::Role;

/// In points: from the shapes to the lens, and at least from the shapes to the torch.
const TO_LENS: f64 = 34.0;
const TO_TORCH: f64 = 72.0;
/// How far the beam reaches past the shadows, and how far apart its rays are.
const SPILL: f64 = 22.0;
const RAY_SPACING: f64 = 24.0;
/// An axis within this many degrees of a normal lights that normal's edge.
const ALIGNED: f64 = 1.0;

/// Near enough to the smallest circle round the shapes.
fn circle_round(shapes: [Placed<'_>; 2]) -> Circle {
    let centre = shapes[0].bounds().union(shapes[1].bounds()).centre();
    let extremes = (0..24)
        .flat_map(|way| shapes.map(|shape| shape.support(unit_vector(15.0 * f64::from(way)))));
    Circle { centre, radius: extremes.map(|at| at.distance(centre)).fold(0.0, f64::max) }
}

impl Torch {
    pub fn draw_lit(&self, context: SceneContext<'_>, moment: Moment, sketch: &mut Sketch) {
        let (words, shapes, down) = (context.words, context.placed(), -self.axis.perp());
        let both = |way: DVec2| shapes[0].shadow(way).union(shapes[1].shadow(way));
        let axis = Axis::lit_along(sketch, self.axis, down, &both);
        let lens = both(down).min - TO_LENS * sketch.point;
        sketch.grid = false;
        sketch.faded(moment.reached(self.recording.find(StepName::Compared)), |sketch| {
            self.draw_comparison(context, axis, lens, sketch)
        });
        for (which, lane) in LANES.into_iter().enumerate() {
            let fallen = moment.reached(self.shadow_step(which));
            axis.shadow(sketch, shapes[which], context.roles()[which], lane, fallen);
            sketch.faded(2.0 * fallen - 1.0, |sketch| {
                draw_ends(context, axis, self.shadows, which, sketch)
            });
        }
        context.draw_bodies(sketch);
        axis.draw(
            sketch,
            say!(words, "torch-axis-name", angle = words.degrees(context.setting(ANGLE))),
        );
        draw_light(context, axis, lens, moment.reached(self.shadow_step(0)), sketch);
        if context.view == "marked-normals" {
            self.draw_normals(context, sketch);
        }
    }

    /// The gap or the overlap; and in a gap, the shaft of light and the separating line.
    fn draw_comparison(
        &self,
        context: SceneContext<'_>,
        axis: Axis,
        lens: f64,
        sketch: &mut Sketch,
    ) {
        axis.compare(
            sketch,
            self.shadows,
            context.words.gap_between(self.gap, self.shadows),
            "gap",
        );
        if !lets_light_through(self.gap) {
            return;
        }
        let [a, b] = self.shadows;
        let gap = Interval { min: a.max.min(b.max), max: a.min.max(b.min) };
        let top = |position: f64| axis.direction * position + axis.down * lens;
        let shaft = [top(gap.min), axis.at(gap.min), axis.at(gap.max), top(gap.max)];
        sketch.fill(shaft).role(Role::Light).fade(0.4).layer(Layer::Light);
        let foot = axis.at(gap.middle());
        sketch
            .right_angle(foot - axis.down * 8.0 * sketch.point, [-axis.down, axis.direction])
            .role(Role::Gap)
            .size(1.5);
        let at = top(gap.middle()) + axis.down * 20.0 * sketch.point;
        let label = sketch.label(at, axis.direction, context.words.text("torch-line"));
        label.role(Role::Gap).size(13.0).style(LabelStyle::Note).unframed();
    }

    fn draw_normals(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        for (index, mark) in marks(&context).unwrap_or_default().into_iter().enumerate() {
            let (middle, tag) = (mark.ends[0].midpoint(mark.ends[1]), ("mark", index));
            let is_aligned = mark.normal.perp_dot(self.axis).abs() < ALIGNED.to_radians();
            let role = if is_aligned { Role::Ink } else { Role::Shape(mark.body) };
            if is_aligned {
                sketch.line(mark.ends).size(4.5).layer(Layer::Accent);
            }
            sketch
                .arrow(middle, middle + mark.normal * 24.0 * sketch.point)
                .role(role)
                .size(1.5)
                .tag(tag);
        }
    }
}

/// The torch on its track, and its rays, which have come `fallen` of the way from the shapes.
fn draw_light(context: SceneContext<'_>, axis: Axis, lens: f64, fallen: f64, sketch: &mut Sketch) {
    let (point, Circle { centre, radius }) = (sketch.point, circle_round(context.placed()));
    let track = radius + TO_TORCH * point;
    // The torch stays within reach when the view has no room for its track.
    let room =
        clip::line(centre, -axis.down, sketch.view.grown(-(lamp::LENGTH / 2.0 + 6.0) * point));
    let distance = room.filter(|room| room.max > 0.0).map_or(track, |room| room.max.min(track));
    let lens = lens.max(centre.dot(axis.down) - distance + 24.0 * point);
    let at = centre - axis.down * distance;
    sketch.watched.push(centre - axis.down * track);
    sketch
        .circle(centre, track + lamp::LENGTH / 2.0 * point)
        .role(Role::Muted)
        .size(1.0)
        .fade(0.5)
        .dashed()
        .layer(Layer::Grid);
    let beam = axis.span.grown(SPILL * point);
    let top = |position: f64| axis.direction * position + axis.down * lens;
    let corners = [top(beam.min), axis.at(beam.min), axis.at(beam.max), top(beam.max)];
    sketch.fill(corners).role(Role::Light).fade(0.06 + 0.1 * fallen).layer(Layer::Light).unframed();
    let rays = (beam.length() / (RAY_SPACING * point)).clamp(2.0, 60.0).round();
    for ray in 0..rays as usize {
        let position = beam.min + beam.length() * (ray as f64 + 0.5) / rays;
        let (start, head) = (top(position), top(position) + axis.down * 28.0 * point);
        sketch
            .line([at, start])
            .role(Role::Light)
            .size(1.0)
            .fade(0.55)
            .layer(Layer::Light)
            .unframed();
        sketch
            .line([head, head.lerp(axis.at(position), fallen)])
            .role(Role::Light)
            .size(1.0)
            .fade(0.7)
            .layer(Layer::Light)
            .unframed();
        sketch.arrow(start, head).role(Role::Light).size(1.2).layer(Layer::Light).unframed();
    }
    lamp::draw_lens(sketch, at, [beam.min, beam.max].map(top), axis.down);
    lamp::draw(sketch, at, axis.down, Grip::Dial { setting: ANGLE, centre });
}
