//! An axis that shadows fall on, and how it finds a place clear of the shapes.

mod measures;
mod shadows;
mod silhouette;

use glam::DVec2;

pub use self::shadows::Lane;
pub use self::silhouette::lit_edges;
use super::{LabelStyle, Layer, Sketch, clip};
use crate::geometry::{Interval, Placed};
use crate::words::{Rich, Role, Words};

/// Distances from the shapes to the axis, in points.
const IDEAL_CLEARANCE: f64 = 58.0;
const LEAST_CLEARANCE: f64 = 20.0;
/// Room kept between the axis and the edge of the view, for its labels.
const LABEL_ROOM: f64 = 44.0;
/// How far the line runs on past the shadows.
const OVERHANG: f64 = 34.0;
const STRIP_OVERHANG: f64 = 14.0;
/// It holds both lanes of shadows.
const STRIP_WIDTH: f32 = 15.0;
const STRIP_NAME_ROOM: f64 = 130.0;

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// A position along the axis is a dot product with this unit vector.
    pub direction: DVec2,
    /// The way the light travels: from the shapes to the axis.
    pub down: DVec2,
    /// The positions that the shadows cover.
    pub span: Interval,
    /// How far along `down` the axis lies, and the shapes do.
    level: f64,
    shapes: Interval,
    point: f64,
}

impl Axis {
    /// An axis that is clear of some shapes and in view: below them, or to their left, if it can.
    pub fn beside(sketch: &Sketch, direction: DVec2, shapes: &[Placed<'_>]) -> Self {
        Self::clear_of(sketch, direction, &|way| joint_shadow(shapes, way))
    }

    /// As [`beside`](Self::beside), for some points.
    pub fn beside_points(sketch: &Sketch, direction: DVec2, points: &[DVec2]) -> Self {
        Self::clear_of(sketch, direction, &|way| {
            Interval::around(points.iter().map(|point| point.dot(way)))
        })
    }

    fn clear_of(sketch: &Sketch, direction: DVec2, shadow_on: &dyn Fn(DVec2) -> Interval) -> Self {
        let direction = direction.normalize_or(DVec2::X);
        let usual = direction.perp() * direction.perp().dot(-sketch.up - 0.05 * DVec2::X).signum();
        let [usual, other] =
            [usual, -usual].map(|down| Self::lit_along(sketch, direction, down, shadow_on));
        let room = |axis: &Self| {
            axis.deepest_level(sketch, [axis.span.min, axis.span.max]) - axis.shapes.max
        };
        let is_cramped =
            room(&usual) < 0.0 && room(&other) > room(&usual) + LABEL_ROOM * sketch.point;
        if is_cramped { other } else { usual }
    }

    /// The axis on a chosen side: `down` is perpendicular to `direction`.
    pub fn lit_along(
        sketch: &Sketch,
        direction: DVec2,
        down: DVec2,
        shadow_on: &dyn Fn(DVec2) -> Interval,
    ) -> Self {
        let (span, shapes, point) = (shadow_on(direction), shadow_on(down), sketch.point);
        let axis = Self {
            direction,
            down,
            span,
            level: shapes.max + IDEAL_CLEARANCE * point,
            shapes,
            point,
        };
        let whole = axis
            .deepest_level(sketch, [span.min, span.max])
            .max(shapes.max + LEAST_CLEARANCE * point);
        // Zoomed in, an axis across the shapes is better than one out of sight.
        let in_sight = axis.deepest_level(sketch, [sketch.view.centre().dot(direction); 2])
            + 0.5 * LABEL_ROOM * point;
        let level = axis.level.min(whole);
        Self { level: if in_sight > shapes.min { level.min(in_sight) } else { level }, ..axis }
    }

    /// The farthest level at which both positions are still in view.
    fn deepest_level(&self, sketch: &Sketch, positions: [f64; 2]) -> f64 {
        let view = sketch.view.grown(-LABEL_ROOM * self.point);
        let deepest = |position: f64| {
            clip::line(self.direction * position, self.down, view).map(|inside| inside.max)
        };
        positions
            .map(|position| deepest(position).unwrap_or(f64::NEG_INFINITY))
            .into_iter()
            .fold(f64::INFINITY, f64::min)
    }

    /// Part of the way through a swing to another axis, round the same shapes.
    pub fn swung(self, to: Self, t: f64, sketch: &Sketch, shapes: &[Placed<'_>]) -> Self {
        if t >= 1.0 {
            return to;
        }
        let down = DVec2::from_angle(self.down.angle_between(to.down) * t).rotate(self.down);
        let direction = down.perp() * to.down.perp().dot(to.direction).signum();
        Self::lit_along(sketch, direction, down, &|way| joint_shadow(shapes, way))
    }

    /// The same axis, some points farther from the shapes.
    pub fn lowered(self, points: f64) -> Self {
        Self { level: self.level + points * self.point, ..self }
    }

    pub fn at(&self, position: f64) -> DVec2 {
        self.direction * position + self.down * self.level
    }

    /// Where a point's shadow lands.
    pub fn foot(&self, point: DVec2) -> DVec2 {
        self.at(point.dot(self.direction))
    }

    /// The line, with an arrowhead and its name at the end where positions grow.
    pub fn draw(&self, sketch: &mut Sketch, name: impl Into<Rich>) {
        let ends = self.span.grown(OVERHANG * self.point);
        sketch.arrow(self.at(ends.min), self.at(ends.max)).size(1.5).layer(Layer::Guide);
        sketch.label(self.at(ends.max), self.direction - self.down, name).style(LabelStyle::Note);
    }

    /// A pale strip that catches the shadows along a coordinate. It lies wherever there is room, so
    /// as an arrow named x or y it would be taken for the axis through the origin.
    pub fn draw_strip(&self, sketch: &mut Sketch, words: &Words, coordinate: &str) {
        let ends = self.span.grown(STRIP_OVERHANG * self.point);
        let [from, to] = [ends.min, ends.max].map(|end| self.at(end));
        sketch.line([from, to]).role(Role::Muted).size(STRIP_WIDTH).fade(0.16).layer(Layer::Grid);
        let name = say!(words, "shadows-on", coordinate = coordinate);
        // With no room past its end, the name would be pushed back over the shapes.
        let has_room = |(end, way): &(DVec2, DVec2)| {
            sketch.view.contains(*end + DVec2::X * way.x * STRIP_NAME_ROOM * self.point)
        };
        let places = [(to, self.direction), (from, -self.direction)];
        let (end, way) = places.into_iter().find(has_room).unwrap_or(places[0]);
        let label = sketch.label(end, way, name);
        label.role(Role::Muted).size(12.0).style(LabelStyle::Note);
    }
}

fn joint_shadow(shapes: &[Placed<'_>], axis: DVec2) -> Interval {
    shapes.iter().map(|shape| shape.shadow(axis)).fold(Interval::EMPTY, Interval::union)
}
