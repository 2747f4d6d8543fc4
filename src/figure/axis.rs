//! An axis that shadows fall on, with the light that casts them.

use glam::DVec2;

use super::{LabelStyle, Layer, Mark, Sketch, clip, silhouette};
use crate::collide::Verdict;
use crate::geometry::{Interval, Placed};
use crate::words::{Rich, Role, Tag};

/// Distances from the shapes to the axis, in points.
const IDEAL_CLEARANCE: f64 = 58.0;
const LEAST_CLEARANCE: f64 = 20.0;
/// Room kept between the axis and the edge of the view, for its labels.
const LABEL_ROOM: f64 = 44.0;
/// How far the line runs on past the shadows.
const OVERHANG: f64 = 34.0;
/// A concave shape with more corners than this gets the plain band of a convex one.
const MOST_TRACED: usize = 80;
const BAR_WIDTH: f32 = 6.0;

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

/// Two shadows lie on either side of the line, so that both show where they overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Near,
    Far,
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

    /// Where a position is drawn in a lane.
    pub fn in_lane(&self, position: f64, lane: Lane) -> DVec2 {
        let side = if lane == Lane::Near { -1.0 } else { 1.0 };
        self.at(position) + self.down * side * (f64::from(BAR_WIDTH) / 2.0 + 0.5) * self.point
    }

    /// The line, with an arrowhead and its name at the end where positions grow.
    pub fn draw(&self, sketch: &mut Sketch, name: impl Into<Rich>) {
        let ends = self.span.grown(OVERHANG * self.point);
        sketch.arrow(self.at(ends.min), self.at(ends.max)).size(1.5).layer(Layer::Guide);
        sketch.label(self.at(ends.max), self.direction - self.down, name).style(LabelStyle::Note);
    }

    /// The beam, with its rays.
    pub fn light(&self, sketch: &mut Sketch) {
        let ends = self.span.grown(OVERHANG * self.point);
        let back = self.down * (self.shapes.min - 74.0 * self.point - self.level);
        let [left, right] = [ends.min, ends.max].map(|end| self.at(end));
        sketch
            .fill([left, right, right + back, left + back])
            .role(Role::Light)
            .fade(0.13)
            .layer(Layer::Light)
            .unframed();
        let rays = (ends.length() / (62.0 * self.point)).clamp(2.0, 40.0).round();
        for ray in 0..rays as usize {
            let start =
                left.lerp(right, (ray as f64 + 0.5) / rays) + back + self.down * 8.0 * self.point;
            sketch
                .arrow(start, start + self.down * 38.0 * self.point)
                .role(Role::Light)
                .layer(Layer::Light)
                .unframed();
        }
    }

    /// A shape's shadow: the band, and the bar where it lands. It is `fallen` of the way there.
    pub fn shadow(
        &self,
        sketch: &mut Sketch,
        shape: Placed<'_>,
        role: Role,
        lane: Lane,
        fallen: f64,
    ) {
        let ends = [shape.support(-self.direction), shape.support(self.direction)];
        let outline = if shape.shape.is_convex() { Vec::new() } else { shape.vertices() };
        if (1..=MOST_TRACED).contains(&outline.len()) {
            self.shade(sketch, &silhouette::lit_edges(&outline, self.down), role, fallen);
        } else {
            self.shade(sketch, &[ends], role, fallen);
        }
        self.land(sketch, ends, role, lane, fallen);
    }

    /// The shadow of the segment between two points.
    pub fn shadow_between(
        &self,
        sketch: &mut Sketch,
        ends: [DVec2; 2],
        role: Role,
        lane: Lane,
        fallen: f64,
    ) {
        self.shade(sketch, &[ends], role, fallen);
        self.land(sketch, ends, role, lane, fallen);
    }

    /// The band behind some segments.
    fn shade(&self, sketch: &mut Sketch, segments: &[[DVec2; 2]], role: Role, fallen: f64) {
        if fallen <= 0.0 {
            return;
        }
        let behind = |ends: &[DVec2; 2]| {
            let [low, high] = ends.map(|end| end.lerp(self.foot(end), fallen));
            let heights = ends.map(|end| end.dot(self.down) - self.level);
            // Across the axis, the band is two triangles that meet on it.
            if heights[0] * heights[1] < 0.0 {
                let crossing = ends[0].lerp(ends[1], heights[0] / (heights[0] - heights[1]));
                vec![vec![ends[0], low, crossing], vec![crossing, high, ends[1]]]
            } else {
                vec![vec![ends[0], low, high, ends[1]]]
            }
        };
        let band: Vec<Vec<DVec2>> = segments.iter().flat_map(behind).collect();
        sketch.fill_pieces(band.clone()).role(Role::Paper).layer(Layer::Shade);
        sketch.fill_pieces(band).role(role).fade(0.12).layer(Layer::Shadow);
    }

    /// The sides of a band, and its bar.
    fn land(&self, sketch: &mut Sketch, ends: [DVec2; 2], role: Role, lane: Lane, fallen: f64) {
        if fallen <= 0.0 {
            return;
        }
        for end in ends {
            let landed = end.lerp(self.foot(end), fallen);
            sketch
                .line([end, landed])
                .role(role)
                .size(1.0)
                .dashed()
                .fade(0.75)
                .layer(Layer::Shadow);
        }
        let interval = Interval::around(ends.map(|end| end.dot(self.direction)));
        self.bar(sketch, interval, lane)
            .role(role)
            .fade(3.0 * fallen - 2.0)
            .tag(Self::shadow_tag(role));
    }

    /// What the bar of a shadow in this role is tagged with.
    pub fn shadow_tag(role: Role) -> Tag {
        let body = if let Role::Shape(body) = role { body } else { usize::MAX };
        ("shadow", body).into()
    }

    /// A thick interval on the axis. One with no length is a dot.
    pub fn bar<'a>(&self, sketch: &'a mut Sketch, interval: Interval, lane: Lane) -> &'a mut Mark {
        let [from, to] = [interval.min, interval.max].map(|end| self.in_lane(end, lane));
        if interval.length() < self.point {
            return sketch.dot(from).size(5.0);
        }
        sketch.line([from, to]).size(BAR_WIDTH).layer(Layer::Accent)
    }

    /// A vertex on its way down to the axis.
    pub fn drop<'a>(
        &self,
        sketch: &'a mut Sketch,
        vertex: DVec2,
        role: Role,
        lane: Lane,
        fallen: f64,
    ) -> &'a mut Mark {
        let now = vertex.lerp(self.in_lane(vertex.dot(self.direction), lane), fallen);
        sketch.line([vertex, now]).role(role).size(1.0).dashed().fade(0.45).layer(Layer::Shadow);
        sketch.dot(now).role(role).size(3.0).hollow()
    }

    /// Writes beside a position, away from the shapes.
    pub fn note<'a>(
        &self,
        sketch: &'a mut Sketch,
        position: f64,
        text: impl Into<Rich>,
    ) -> &'a mut Mark {
        sketch.label(self.at(position) + self.down * 8.0 * self.point, self.down, text)
    }

    /// The room between two shadows, or the least slide that would part them, with its label.
    /// Where there is a gap, the line that separates the shapes runs through it.
    pub fn compare(
        &self,
        sketch: &mut Sketch,
        shadows: [Interval; 2],
        text: Rich,
        tag: impl Into<Tag>,
    ) {
        let [a, b] = shadows;
        let ends = Interval::around(if b.min - a.max >= a.min - b.max {
            [a.max, b.min]
        } else {
            [b.max, a.min]
        });
        let (verdict, tag) = (Verdict::from_gap(a.gap_to(b)), tag.into());
        if verdict != Verdict::Overlapping {
            let back = self.down * (self.shapes.min - 26.0 * self.point - self.level);
            let foot = self.at(ends.middle());
            sketch.line([foot + back, foot]).role(verdict).size(2.0).dashed().unframed();
        }
        self.measure(sketch, ends, verdict.into(), text, tag);
    }

    /// A bracket under a stretch of the axis, with a label in a lozenge.
    pub fn measure(
        &self,
        sketch: &mut Sketch,
        stretch: Interval,
        role: Role,
        text: Rich,
        tag: Tag,
    ) {
        let (rail, [from, to]) = (self.lowered(13.0), [stretch.min, stretch.max]);
        sketch
            .line([self.at(from), rail.at(from), rail.at(to), self.at(to)])
            .role(role)
            .size(2.5)
            .tag(tag);
        sketch
            .label(rail.at(stretch.middle()), self.down, text)
            .role(role)
            .style(LabelStyle::Pill)
            .tag(tag);
    }
}

fn joint_shadow(shapes: &[Placed<'_>], axis: DVec2) -> Interval {
    shapes.iter().map(|shape| shape.shadow(axis)).fold(Interval::EMPTY, Interval::union)
}
