//! Shadows on two axes at right angles.

use glam::DVec2;

use crate::figure::{Axis, Lane, Layer, Sketch, lit_edges};
use crate::geometry::Placed;
use crate::words::{Role, Tag, Words};

/// The shadow of a polygon with more corners does not follow it into its hollows.
const MOST_CORNERS_TRACED: usize = 100;

#[derive(Clone, Copy)]
pub struct Shadows(pub [Axis; 2]);

impl Shadows {
    /// Draws the strips for x and y, clear of some shapes.
    pub fn on_x_and_y(sketch: &mut Sketch, words: &Words, shapes: &[Placed<'_>]) -> Self {
        Self::on(sketch, words, [DVec2::X, DVec2::Y].map(|way| Axis::beside(sketch, way, shapes)))
    }

    pub fn on(sketch: &mut Sketch, words: &Words, axes: [Axis; 2]) -> Self {
        axes[0].draw_strip(sketch, words, "x");
        axes[1].draw_strip(sketch, words, "y");
        Self(axes)
    }

    /// Two bands cross here, and ghosts lie on them, so they are paler than a single axis's.
    pub fn cast(self, sketch: &mut Sketch, shape: Placed<'_>, role: Role, lane: Lane) {
        for axis in self.0 {
            let ends = [-axis.direction, axis.direction].map(|way| shape.support(way));
            sketch.fill_pieces(band(axis, shape, ends)).role(role).fade(0.06).layer(Layer::Shadow);
            for end in ends {
                sketch
                    .line([end, axis.foot(end)])
                    .role(role)
                    .size(1.0)
                    .dashed()
                    .fade(0.6)
                    .layer(Layer::Shadow);
            }
            axis.bar(sketch, shape.shadow(axis.direction), lane)
                .role(role)
                .tag(Axis::shadow_tag(role));
        }
    }

    /// Drops a point onto both axes.
    pub fn drop(self, sketch: &mut Sketch, point: DVec2, role: Role, tag: impl Into<Tag>) {
        let tag = tag.into();
        for axis in self.0 {
            let foot = axis.in_lane(point.dot(axis.direction), Lane::Far);
            sketch.line([point, foot]).role(role).size(1.0).dashed().fade(0.7).tag(tag);
            sketch.dot(foot).role(role).tag(tag);
        }
    }

    /// Drops a point, and writes its coordinates where it lands.
    pub fn read_off(self, sketch: &mut Sketch, words: &Words, point: DVec2, role: Role, tag: &str) {
        self.drop(sketch, point, role, tag);
        for axis in self.0 {
            let position = point.dot(axis.direction);
            axis.note(sketch, position, words.number(position)).role(role).size(13.0).tag(tag);
        }
    }
}

/// The shade between a shape and an axis, as convex pieces. `ends` are its outermost points.
fn band(axis: Axis, shape: Placed<'_>, ends: [DVec2; 2]) -> Vec<Vec<DVec2>> {
    let strip = |[left, right]: [DVec2; 2]| vec![left, axis.foot(left), axis.foot(right), right];
    let corners = shape.vertices();
    if shape.shape.is_convex() || corners.len() > MOST_CORNERS_TRACED {
        return vec![strip(ends)];
    }
    lit_edges(&corners, axis.down).into_iter().map(strip).collect()
}
