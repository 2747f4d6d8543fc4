//! Shapes with their seams, or wrapped in their hulls.

use glam::DVec2;

use super::wording::piece_name;
use super::{Concave, MOST_NUMBERED};
use crate::collide::Verdict;
use crate::explain::{Moment, SceneContext};
use crate::figure::{Axis, Form, LabelStyle, Lane, Layer, Sketch};
use crate::geometry::Convex;
use crate::taught::concave::StepName;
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

impl Concave {
    /// Both shapes with their seams, and the pieces under test picked out.
    pub(super) fn draw_pieces(
        &self,
        context: SceneContext<'_>,
        moment: Moment,
        sketch: &mut Sketch,
    ) {
        let first_mark = sketch.marks.len();
        context.draw_bodies(sketch);
        let pair = self.pair_at(moment.step);
        // The light goes through the pieces that are not under test, so they pale.
        let rest = if pair.is_some() {
            1.0 - 0.55 * moment.reached(self.found.recording.find(StepName::Pair))
        } else {
            1.0
        };
        for (which, placed) in
            context.placed().into_iter().enumerate().filter(|(_, placed)| !placed.shape.is_convex())
        {
            let (pieces, role) = (placed.pieces(), context.roles()[which]);
            let is_numbered = pieces.len() <= MOST_NUMBERED;
            for mark in sketch.marks[first_mark..].iter_mut().filter(|mark| mark.role == role) {
                match mark.form {
                    // The pieces' names stand in for the shape's.
                    Form::Label { .. } => mark.fade(if is_numbered { 0.0 } else { 1.0 }),
                    _ => mark.fade(rest),
                };
            }
            for (index, piece) in pieces.iter().enumerate() {
                let tag = (["piece-of-a", "piece-of-b"][which], index);
                sketch
                    .outline(piece.clone())
                    .role(role)
                    .size(1.0)
                    .fade(
                        if is_numbered { 0.8 } else { 0.35 }
                            * rest
                            * moment.reached(self.prepared()),
                    )
                    .layer(Layer::Outline);
                if pair.is_some_and(|pair| pair.pieces[which] == index) {
                    sketch.fill(piece.clone()).role(role).fade(0.25 * moment.t);
                    sketch.outline(piece.clone()).role(role).size(3.5).fade(moment.t).tag(tag);
                }
                if is_numbered {
                    let middle = piece.iter().sum::<DVec2>() / piece.len() as f64;
                    sketch
                        .label(middle, DVec2::ZERO, piece_name(&context, which, index))
                        .size(17.0)
                        .style(LabelStyle::Name);
                }
            }
        }
    }
}
