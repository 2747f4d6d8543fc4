//! The ghosts that a chain leaves behind, and shadows on a pair of axes.

use glam::{DAffine2, DVec2};

use super::{Chain, Link};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::{Placed, Shape};
use crate::words::{Role, Tag, Words};

/// In screen points. A shorter path gets no arrow and no letter.
const SHORTEST_PATH: f64 = 14.0;

impl Chain<'_> {
    /// A ghost wherever the shape has been, and the path of the point. Older ones are fainter.
    pub fn draw_trail(&self, sketch: &mut Sketch, progress: f64, [of_shape, of_point]: [Role; 2]) {
        for link in (0..self.links.len()).filter(|&link| progress > link as f64) {
            let (done, age) = (link as f64, progress - link as f64);
            if self.links[link].partly(1.0) == DAffine2::IDENTITY {
                continue;
            }
            sketch.faded(1.0 - 0.15 * age, |sketch| sketch.ghost(self.shape_at(done), of_shape));
            sketch.faded((1.3 - 0.3 * age).max(0.7), |sketch| {
                self.draw_path(sketch, link, age.min(1.0), of_point);
                sketch
                    .dot(self.point_at(done))
                    .role(of_point)
                    .size(4.0)
                    .hollow()
                    .tag(self.point_tag(link));
            });
        }
    }

    fn draw_path(&self, sketch: &mut Sketch, link: usize, t: f64, role: Role) {
        let [from, to] = [0.0, t].map(|t| self.point_at(link as f64 + t));
        let (mut path, middle) = (vec![from, to], self.point_at(link as f64 + t / 2.0));
        if let Link::Rotate(degrees) = self.links[link] {
            path = sketch.arc_points(
                DVec2::ZERO,
                from.length(),
                from.to_angle().to_degrees(),
                degrees * t,
            );
            sketch.line([from, DVec2::ZERO, to]).role(role).size(1.0).fade(0.4);
        }
        let clear_of_end = |sketch: &Sketch, points: f64| {
            path.iter().rposition(|at| at.distance(to) > points * sketch.point)
        };
        let Some(last) = clear_of_end(sketch, SHORTEST_PATH + 4.0) else { return };
        // The head stops short of the dot that it points at.
        let tip = to + (path[last] - to).normalize_or_zero() * 7.0 * sketch.point;
        let tag = self.point_tag(link + 1);
        sketch
            .line(path[..=last].iter().copied())
            .role(role)
            .size(1.8)
            .tag(tag)
            .layer(Layer::Accent);
        sketch.arrow(path[last], tip).role(role).size(1.8).tag(tag);
        let across = (to - from).perp();
        sketch
            .label(middle, across * across.dot(middle).signum(), self.link_name(link))
            .role(role)
            .size(15.0)
            .tag(tag);
    }
}

/// A point, as a shape that can cast a shadow.
pub fn point_at(place: DVec2) -> Placed<'static> {
    Placed { shape: &Shape::Point, transform: DAffine2::from_translation(place) }
}

/// A shape's own origin, with the directions of its own x and y.
pub fn draw_own_axes(sketch: &mut Sketch, placed: Placed<'_>, role: Role) {
    let origin = placed.origin();
    for (way, name) in [(placed.transform.x_axis, "x"), (placed.transform.y_axis, "y")] {
        let tip = origin + way.normalize_or_zero() * 24.0 * sketch.point;
        sketch.arrow(origin, tip).role(role).size(1.0).layer(Layer::Guide);
        sketch
            .label(origin.lerp(tip, 1.3), DVec2::ZERO, name)
            .role(role)
            .size(11.0)
            .style(LabelStyle::Glyph);
    }
    sketch.dot(origin).role(role).size(3.0);
}

/// Two axes at right angles, for shadows to fall on.
#[derive(Clone, Copy)]
pub struct Shadows(pub [Axis; 2]);

impl Shadows {
    /// Draws x and y, clear of some shapes.
    pub fn on_x_and_y(sketch: &mut Sketch, shapes: &[Placed<'_>]) -> Self {
        Self::on(sketch, [DVec2::X, DVec2::Y].map(|way| Axis::beside(sketch, way, shapes)))
    }

    pub fn on(sketch: &mut Sketch, axes: [Axis; 2]) -> Self {
        axes[0].draw(sketch, "x");
        axes[1].draw(sketch, "y");
        Self(axes)
    }

    pub fn cast(self, sketch: &mut Sketch, shape: Placed<'_>, role: Role, lane: Lane) {
        for axis in self.0 {
            axis.shadow(sketch, shape, role, lane, 1.0);
        }
    }

    /// Drops a point onto both axes.
    pub fn drop(self, sketch: &mut Sketch, point: DVec2, role: Role, tag: impl Into<Tag>) {
        let tag = tag.into();
        for axis in self.0 {
            axis.drop(sketch, point, role, Lane::Far, 1.0).size(4.0).tag(tag);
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
