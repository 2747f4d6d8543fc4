//! The star itself, and arrows with their components.

use glam::DVec2;

use super::given::{Given, TIPS, at_home};
use crate::explain::SceneContext;
use crate::figure::{Lane, Layer, Sketch};
use crate::geometry::{Placed, edges_of};
use crate::scenes::common::chain::{Shadows, point_at};
use crate::words::{Role, Words};

impl Given {
    /// Cut like a compass rose: each tip has a light facet and a dark one.
    fn draw_facets(self, context: SceneContext<'_>, placed: Placed<'_>, sketch: &mut Sketch) {
        sketch.fill_shape(placed).role(Role::Paper).layer(Layer::BodyBacking);
        for ends in edges_of(&at_home(&context).vertices()) {
            let tip = self.tips().iter().position(|tip| ends.contains(tip));
            let (role, strength) = tip.map_or((Role::Light, 0.75), |tip| (TIPS[tip].role, 0.36));
            let shade = if ends[0].length() > ends[1].length() { 1.0 } else { 0.5 };
            let facet = [self.star.o, ends[0], ends[1]]
                .map(|corner| placed.transform.transform_point2(corner));
            sketch.fill(facet).role(role).fade(strength * shade);
        }
    }

    /// The star in the world, which can be dragged, and any other bodies.
    pub(super) fn draw_star(self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let placed = context.placed()[0];
        self.draw_facets(context, placed, sketch);
        sketch.outline(placed.vertices()).role(Role::Muted).size(2.0).layer(Layer::Outline);
        self.draw_dots(placed, 6.0, sketch);
        sketch.draggable(placed, context.a);
        context.draw_bystanders(sketch, &[context.a]);
    }

    /// The star in its own coordinates.
    pub(super) fn draw_home(self, context: SceneContext<'_>, sketch: &mut Sketch) {
        let home = at_home(&context);
        sketch.faded(0.35, |sketch| self.draw_facets(context, home, sketch));
        sketch.outline(home.vertices()).role(Role::Muted).size(1.2).dashed().layer(Layer::Outline);
        self.draw_dots(home, 4.5, sketch);
    }

    fn draw_dots(self, placed: Placed<'_>, size: f32, sketch: &mut Sketch) {
        for (tip, local) in TIPS.iter().zip(self.tips()) {
            sketch
                .dot(placed.transform.transform_point2(local))
                .role(tip.role)
                .size(size - 1.5)
                .layer(Layer::Guide);
        }
        sketch.dot(placed.origin()).size(size + 1.5).layer(Layer::Handle);
        sketch.dot(placed.origin()).role(Role::Light).size(size).layer(Layer::Handle);
    }
}

/// x and y, clear of the star and of some more points.
pub fn axes_beside(context: SceneContext<'_>, points: &[DVec2], sketch: &mut Sketch) -> Shadows {
    let shapes: Vec<Placed<'_>> =
        points.iter().map(|&point| point_at(point)).chain([context.placed()[0]]).collect();
    Shadows::on_x_and_y(sketch, context.words, &shapes)
}

/// An arrow drawn from a place.
#[derive(Clone, Copy)]
pub struct Arrow {
    pub from: DVec2,
    pub vector: DVec2,
    pub role: Role,
    pub tag: &'static str,
}

impl Arrow {
    pub fn tip(self) -> DVec2 {
        self.from + self.vector
    }

    pub fn draw(self, sketch: &mut Sketch) {
        sketch.arrow(self.from, self.tip()).role(self.role).size(3.5).tag(self.tag);
    }

    /// Its shadows are its x and y components.
    pub fn cast(self, sketch: &mut Sketch, words: &Words, axes: Shadows, lane: Lane, fallen: f64) {
        for axis in axes.0 {
            axis.shadow_between(sketch, [self.from, self.tip()], self.role, lane, fallen);
            let [middle, component] =
                [self.from.midpoint(self.tip()), self.vector].map(|part| part.dot(axis.direction));
            axis.note(sketch, middle, words.number(component))
                .role(self.role)
                .size(13.0)
                .fade(2.0 * fallen - 1.0)
                .tag(self.tag);
        }
    }
}
