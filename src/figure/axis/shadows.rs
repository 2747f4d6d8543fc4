//! The light, and the shadows that it casts on an axis.

use glam::DVec2;

use super::{Axis, OVERHANG, silhouette};
use crate::figure::{Layer, Mark, Sketch};
use crate::geometry::{Interval, Placed};
use crate::words::{Role, Tag};

/// A concave shape with more corners than this gets the plain band of a convex one.
const MOST_TRACED: usize = 80;
const BAR_WIDTH: f32 = 6.0;

/// Two shadows lie on either side of the line, so that both show where they overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Near,
    Far,
}

impl Axis {
    /// Where a position is drawn in a lane.
    pub fn in_lane(&self, position: f64, lane: Lane) -> DVec2 {
        let side = if lane == Lane::Near { -1.0 } else { 1.0 };
        self.at(position) + self.down * side * (f64::from(BAR_WIDTH) / 2.0 + 0.5) * self.point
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
}
