//! The two shapes and their shadows on x, at their natural size.

use glam::DVec2;

use super::Touching;
use crate::explain::SceneContext;
use crate::figure::{Axis, Sketch};
use crate::scenes::common::axes::LANES;
use crate::words::Role;

impl Touching {
    pub fn draw_shadows(&self, context: SceneContext<'_>, sketch: &mut Sketch) -> Axis {
        let (words, shapes) = (context.words, context.placed());
        let both = |way: DVec2| shapes[0].shadow(way).union(shapes[1].shadow(way));
        let axis = Axis::lit_along(sketch, DVec2::X, -sketch.up, &both).lowered(-12.0);
        context.draw_bodies(sketch);
        axis.light(sketch);
        axis.draw_strip(sketch, context.words, "x");
        for (body, lane) in self.bodies.into_iter().zip(LANES) {
            axis.shadow(sketch, context.scene.placed(body), Role::Shape(body), lane, 1.0);
        }
        axis.note(sketch, self.x, self.quantity("x", words.short(self.x, 9))).size(13.0);
        let wall = axis.at(self.wall) + axis.down * 8.0 * sketch.point;
        sketch
            .label(
                wall,
                axis.down + 2.0 * DVec2::X,
                self.quantity("wall", words.short(self.wall, 9)),
            )
            .size(13.0);
        let [from, to] = [self.x, self.right].map(|end| axis.lowered(-17.0).at(end));
        sketch.arrow(from, to).role(Role::Shape(self.bodies[0])).size(1.5).tag("width");
        sketch
            .label(
                from.midpoint(to),
                DVec2::ZERO,
                self.quantity("width", words.short(self.width, 9)),
            )
            .size(13.0);
        axis
    }
}
