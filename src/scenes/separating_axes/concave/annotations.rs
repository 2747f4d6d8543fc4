//! What is drawn over concave shapes: their hulls, the ground, and a touch.

use glam::DVec2;

use crate::collide::Verdict;
use crate::explain::SceneContext;
use crate::figure::{Axis, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::Convex;
use crate::words::Role;

/// The hull of each concave shape, in its own colour unless another is given.
pub fn draw_hulls(context: SceneContext<'_>, colour: Option<Role>, sketch: &mut Sketch) {
    for (placed, own) in context.placed().into_iter().zip(context.roles()) {
        let (Convex::Ring(hull), false) = (Convex::around(placed), placed.shape.is_convex()) else {
            continue;
        };
        let (corners, role): (Vec<DVec2>, _) =
            (hull.edges().map(|edge| edge.start).collect(), colour.unwrap_or(own));
        sketch.fill(corners.clone()).role(role).fade(0.1).layer(Layer::Shadow);
        sketch.outline(corners.clone()).role(role).size(2.0).dashed().tag("hull");
        // The longest side that the shape does not have spans its widest notch.
        let vertices = placed.corners();
        let is_own = |start: DVec2, end: DVec2| {
            let at = vertices.iter().position(|vertex| *vertex == start);
            at.is_some_and(|at| vertices[(at + 1) % vertices.len()].abs_diff_eq(end, sketch.point))
        };
        let lids = hull.edges().filter(|edge| !is_own(edge.start, edge.start + edge.along));
        if let Some(lid) =
            lids.max_by(|one, other| one.along.length().total_cmp(&other.along.length()))
        {
            let label = sketch.label(
                lid.start + lid.along / 2.0,
                lid.normal(),
                context.words.text("concave-hull"),
            );
            label.role(role).size(13.0).tag("hull");
        }
    }
}

/// For a step with no pair to show: the shadows of the whole shapes on the ground.
pub fn draw_ground(context: SceneContext<'_>, sketch: &mut Sketch) {
    let shapes = context.placed();
    let axis = Axis::beside(sketch, DVec2::X, &shapes);
    axis.draw_strip(sketch, context.words, "x");
    for (which, lane) in [Lane::Near, Lane::Far].into_iter().enumerate() {
        axis.shadow(sketch, shapes[which], context.roles()[which], lane, 1.0);
    }
}

/// Rings the place where two pieces touch, and says whether it is on a seam.
pub fn draw_touch(context: SceneContext<'_>, at: DVec2, is_on_seam: bool, sketch: &mut Sketch) {
    let (id, verdict) = match is_on_seam {
        true => ("concave-row-seam", Verdict::Overlapping),
        false => ("concave-row-outline", Verdict::Touching),
    };
    let radius = 16.0 * sketch.point;
    sketch.circle(at, radius).role(verdict).size(2.5).layer(Layer::Accent);
    let label = sketch.label(at - sketch.up * radius, -sketch.up, context.words.text(id));
    label.role(verdict).size(13.0).style(LabelStyle::Pill);
}
