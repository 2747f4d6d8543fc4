//! The ghosts that a chain leaves behind.

use glam::{DAffine2, DVec2};

use super::{Chain, Link};
use crate::figure::{LabelStyle, Layer, Sketch};
use crate::geometry::{Placed, Shape};
use crate::words::Role;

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
            draw_ghost(sketch, self.shape_at(done), of_shape);
            sketch.faded((1.3 - 0.3 * age).max(0.7), |sketch| {
                self.draw_path(sketch, link, age.min(1.0), of_point);
                sketch
                    .dot(self.point_at(done))
                    .role(of_point)
                    .size(4.0)
                    .hollow()
                    .layer(Layer::Guide)
                    .tag(self.point_tag(link));
            });
        }
    }

    fn draw_path(&self, sketch: &mut Sketch, link: usize, t: f64, role: Role) {
        let [from, to] = [0.0, t].map(|t| self.point_at(link as f64 + t));
        // A move often starts by passing the earlier stages, so its letter stands near its end.
        let along = if let Link::Translate(_) = self.links[link] { 0.72 } else { 0.5 };
        let (mut path, middle) = (vec![from, to], self.point_at(link as f64 + t * along));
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

/// Each ghost veils those drawn before it, so that a pile of them can be told apart.
pub fn draw_ghost(sketch: &mut Sketch, shape: Placed<'_>, role: Role) {
    sketch.fill_shape(shape).role(Role::Paper).fade(0.55).layer(Layer::Grid);
    sketch.fill_shape(shape).role(role).fade(0.1).layer(Layer::Grid);
    sketch
        .outline(sketch.contour(shape))
        .role(role)
        .size(1.2)
        .fade(0.8)
        .dashed()
        .layer(Layer::Grid);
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
