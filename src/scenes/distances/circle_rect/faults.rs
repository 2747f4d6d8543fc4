//! What each faulty test of a circle against a box looks at.

use glam::DVec2;

use super::{CircleRect, way_out};
use crate::explain::{SceneContext, ValueMark};
use crate::figure::{LabelStyle, Sketch};
use crate::geometry::Aabb;
use crate::lesson::Answer;
use crate::words::Role;

impl CircleRect {
    /// The nearest point of the box's edges, even from inside it.
    pub(super) fn on_outline(&self) -> DVec2 {
        if self.region().clamps() > 0 {
            return self.nearest();
        }
        self.centre + way_out(self.rect, self.centre) * self.radial.distance
    }

    /// All that is left of a circle without its radius.
    pub(super) fn draw_bare_centre(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let centre = Answer::Vector(self.radial.circle.centre);
        let text = say!(context.words, "circle-rect-faulty-circle");
        ValueMark::Point.draw(sketch, &centre, Role::Wrong, text);
    }

    /// What faulty code tests in place of the circle.
    pub(super) fn draw_square(&self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let square = Aabb::centred(self.centre, DVec2::splat(2.0 * self.radial.circle.radius));
        let corners = square.corners().map(|corner| self.in_world(corner));
        sketch.outline(corners).role(Role::Wrong).size(2.0).dashed();
        let label = sketch.label(
            corners[2].midpoint(corners[3]),
            self.world_way(DVec2::Y),
            context.words.text("circle-rect-faulty-circle"),
        );
        label.role(Role::Wrong).size(12.0).style(LabelStyle::Pill);
    }

    /// Where faulty code takes the nearest point to be.
    pub(super) fn draw_stray_point(
        &self,
        context: SceneContext<'_>,
        place: DVec2,
        sketch: &mut Sketch,
    ) {
        let at = self.in_world(place);
        sketch.line([self.radial.circle.centre, at]).role(Role::Wrong).size(2.0).dashed();
        ValueMark::Point.draw(
            sketch,
            &Answer::Vector(at),
            Role::Wrong,
            say!(context.words, "circle-rect-faulty-point"),
        );
    }
}
