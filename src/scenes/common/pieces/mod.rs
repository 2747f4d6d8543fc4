//! What the concave and the compound scene share: two convex pieces, on their best axis.

use glam::DVec2;

use crate::collide::query::gap::Gap;
use crate::explain::{SceneContext, Setup};
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::{Convex, Interval, Placed};
use crate::taught::concave::{Findings, Pair};
use crate::words::{Rich, Role, Words};

/// Two convex pieces, and the widest gap between their shadows.
#[derive(Clone, Copy)]
pub struct Meeting<'a> {
    pub pieces: [Convex<'a>; 2],
    pub roles: [Role; 2],
    pub gap: Gap,
}

impl<'a> Meeting<'a> {
    pub fn of_pieces(shapes: [Placed<'a>; 2], roles: [Role; 2], pair: Pair) -> Self {
        let pieces = [0, 1].map(|which| shapes[which].convex_pieces()[pair.pieces[which]]);
        Self { pieces, roles, gap: pair.gap }
    }

    /// The closest pieces of two bodies. There are none to show if all their boxes are apart.
    pub fn of_bodies(setup: &'a Setup, bodies: [usize; 2]) -> Option<Self> {
        let shapes = bodies.map(|body| setup.scene.placed(body));
        let closest = Findings::of_pieces(shapes, None).closest?;
        Some(Self::of_pieces(shapes, bodies.map(Role::Shape), closest))
    }

    fn ends(&self, which: usize) -> [DVec2; 2] {
        [-self.gap.axis, self.gap.axis].map(|way| self.pieces[which].support(way))
    }

    pub fn shadows(&self) -> [(Interval, Role); 2] {
        [0, 1].map(|which| {
            (
                Interval::around(self.ends(which).map(|end| end.dot(self.gap.axis))),
                self.roles[which],
            )
        })
    }

    /// Where the gap begins: the place on the first piece that faces the second.
    pub fn start_of_gap(&self) -> DVec2 {
        let (axis, across) = (self.gap.axis, self.gap.axis.perp());
        // A flat side has no one farthest point. Tilting the axis each way finds its two ends.
        let [a, b] = [(self.pieces[0], axis), (self.pieces[1], -axis)].map(|(piece, way)| {
            Interval::around(
                [-1e-7, 1e-7].map(|tilt| piece.support(way + across * tilt).dot(across)),
            )
        });
        let facing = Interval { min: a.min.max(b.min), max: a.max.min(b.max) };
        axis * self.shadows()[0].0.max + across * facing.middle()
    }

    /// The shadows, `fallen` of the way to an axis that is clear of `shapes`.
    pub fn draw(
        &self,
        context: SceneContext<'_>,
        shapes: &[Placed<'_>],
        fallen: f64,
        sketch: &mut Sketch,
    ) {
        let shadows = self.shadows().map(|(shadow, _)| shadow);
        let mut axis = Axis::beside(sketch, self.gap.axis, shapes);
        axis.span = shadows[0].union(shadows[1]);
        sketch.faded(fallen, |sketch| {
            axis.compare(
                sketch,
                shadows,
                context.words.gap_between(self.gap.width, shadows),
                "gap",
            );
            axis.light(sketch);
            axis.draw(sketch, context.words.text("pieces-axis"));
        });
        for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
            axis.shadow_between(sketch, self.ends(which), self.roles[which], lane, fallen);
            // A body hides the top of its shadow's band, but a hull has no body.
            if let Convex::Ring(ring) = self.pieces[which] {
                let corners = || ring.edges().map(|edge| edge.start);
                sketch.fill(corners()).role(Role::Paper).layer(Layer::Shadow);
                sketch.fill(corners()).role(self.roles[which]).fade(0.1).layer(Layer::Shadow);
            }
        }
    }

    /// Marks the two pieces as those at which faulty code stopped.
    pub fn draw_as_mistake(&self, text: String, sketch: &mut Sketch) {
        for piece in self.pieces {
            if let Convex::Ring(ring) = piece {
                let outline = sketch.outline(ring.edges().map(|edge| edge.start));
                outline.role(Role::Wrong).size(3.0).dashed().layer(Layer::Accent);
            }
        }
        let label = sketch.label(self.pieces[0].support(-self.gap.axis), -self.gap.axis, text);
        label.role(Role::Wrong).size(13.0).style(LabelStyle::Pill);
    }

    /// "min B = 1.20 > 0.40 = max A → gap 0.80".
    pub fn formula(&self, words: &Words, names: &[Rich; 2]) -> Rich {
        let [(a, role_a), (b, role_b)] = self.shadows();
        let [left, sign, right] = words.compare(b.min, a.max, self.gap.verdict());
        let left =
            rich!["min ", &names[1], " = ", left].role(role_b).bold().tag(Axis::shadow_tag(role_b));
        let right =
            rich![right, " = max ", &names[0]].role(role_a).bold().tag(Axis::shadow_tag(role_a));
        rich![left, " ", sign, " ", right, "   →   ", words.gap(self.gap.width).bold().tag("gap")]
    }
}

#[cfg(test)]
mod tests;
