//! The difference as it is built, each side in the colour of the shape that gave it.

use glam::DVec2;

use super::Minkowski;
use crate::explain::Moment;
use crate::figure::{LabelStyle, Layer, Sketch};
use crate::scenes::common::difference::Pane;
use crate::taught::minkowski::Step;
use crate::words::Role;

/// With more than this, the differences of all vertices are too many to show.
const MOST_DIFFERENCES: usize = 48;

impl Minkowski {
    pub(super) fn draw_step(&self, pane: &Pane<'_>, moment: Moment, sketch: &mut Sketch) {
        let (index, t) = (moment.step % self.sides.len(), moment.t);
        let side = &self.sides[index];
        if !pane.shows_shapes() {
            self.draw_outline(pane, moment, sketch);
        }
        match self.recording.steps[moment.step] {
            Step::Corner { .. } => {
                self.draw_corner(pane, index, sketch);
                pane.vector(side.start, 1.0, Role::Ink, ("w", "w".into()), sketch);
                self.draw_side(pane, index, t, sketch);
                if pane.shows_shapes() {
                    sketch.faded(0.6, |sketch| pane.shadows(side.axis, t, 0.0, sketch));
                }
            }
            Step::Side { .. } => {
                pane.shadows(side.axis, t, t, sketch);
                let middle = self.draw_side(pane, index, 1.0, sketch);
                // A side from B is its edge reversed, so B's own normal points the other way.
                let (way, name) = if pane.shows_shapes() && side.owner == 1 {
                    (-side.axis, "−n")
                } else {
                    (side.axis, "n")
                };
                let tip = middle + way * 36.0 * sketch.point * t;
                sketch.arrow(middle, tip).tag("n");
                sketch.label(tip, way + way.perp(), name).fade(t).tag("n");
            }
            Step::Nearest(_) => {
                let (nearest, way) = self.nearest_corner();
                pane.last_shadows(way, t, sketch);
                pane.vector(nearest, t, self.verdict.into(), ("p", "p".into()), sketch);
            }
        }
    }

    /// The sides so far, and the inside once they close.
    fn draw_outline(&self, pane: &Pane<'_>, moment: Moment, sketch: &mut Sketch) {
        let (count, corners) = (self.sides.len(), self.sides.iter().map(|side| side.start.point));
        let closed = moment.reached(count - 1);
        pane.draggable(corners.clone().collect(), sketch);
        sketch.fill(corners.clone()).role(Role::Paper).fade(closed).layer(Layer::BodyBacking);
        sketch.fill(corners).role(Role::Muted).fade(0.14 * closed);
        for (index, side) in self.sides.iter().enumerate().take(moment.step) {
            let ends = self.ends(index).map(|end| end.point);
            sketch
                .line(ends)
                .role(pane.context.roles()[side.owner])
                .size(3.0)
                .layer(Layer::Outline)
                .tag(("side", index));
        }
        let [a, b] = pane.context.placed().map(|placed| placed.corners());
        if a.len() * b.len() <= MOST_DIFFERENCES {
            for point in a.iter().flat_map(|a| b.iter().map(move |b| *a - *b)) {
                sketch.dot(point).role(Role::Muted).size(2.6).layer(Layer::Outline);
            }
        }
    }

    /// The two vertices of a corner, or all of B subtracted from that vertex of A.
    fn draw_corner(&self, pane: &Pane<'_>, index: usize, sketch: &mut Sketch) {
        let (context, side) = (pane.context, &self.sides[index]);
        if pane.shows_shapes() {
            for (which, at) in [side.start.on_a, side.start.on_b].into_iter().enumerate() {
                sketch.dot(at).role(context.roles()[which]).size(5.0);
                sketch.label(
                    at,
                    at - context.placed()[which].bounds().centre(),
                    side.vertex_name(&context, which),
                );
            }
            return;
        }
        let ghost: Vec<DVec2> =
            context.placed()[1].corners().into_iter().map(|b| side.start.on_a - b).collect();
        let (middle, role) = (ghost.iter().sum::<DVec2>() / ghost.len() as f64, context.roles()[1]);
        sketch.fill(ghost.clone()).role(role).fade(0.1);
        sketch.outline(ghost).role(role).size(1.2).dashed().layer(Layer::Outline);
        let name = rich![side.vertex_name(&context, 0), " − ", &context.names()[1]];
        sketch.label(middle, DVec2::ZERO, name).size(13.0).style(LabelStyle::Name);
        sketch.dot(side.start.point).size(5.0).tag("w");
    }

    /// A side of A − B, or the edge that it copies, `grown` of its length. Returns its middle.
    fn draw_side(&self, pane: &Pane<'_>, index: usize, grown: f64, sketch: &mut Sketch) -> DVec2 {
        let owner = self.sides[index].owner;
        let [from, to] = self
            .ends(index)
            .map(|end| if pane.shows_shapes() { [end.on_a, end.on_b][owner] } else { end.point });
        sketch
            .line([from, from.lerp(to, grown)])
            .role(pane.context.roles()[owner])
            .size(6.0)
            .tag(("side", index));
        from.midpoint(to)
    }
}
